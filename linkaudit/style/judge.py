"""What style alone says about a pair. Being first in the crowd is not enough: strangers often are."""

import math
from dataclasses import dataclass

import numpy as np

from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Account
from linkaudit.model.evidence import AT_RISK, LINKED, Cause, Finding, Verdict
from linkaudit.style.calibration import StyleCalibration, bundled_calibration
from linkaudit.style.comparison import Comparison, compare
from linkaudit.style.crowd_match import fit_notices, wordless
from linkaudit.style.curves import SHORT_LIST, top_chances
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

POSTS_TO_CLEAR = 15
POSTS_TO_LINK = 5
# The calibration comes from crowds of thousands. In a small one it is far easier to lead.
CALIBRATED_CROWD = 1000

_STANDS_OUT = 0.5
_HIGHEST_RISK = 0.85

_LINKED = N_(
    "The two accounts write alike. Style alone puts one in place {rank:,} of {crowd:,}, with a likeness that "
    "look-alike strangers hardly ever reach."
)
_ALIKE = N_(
    "The two accounts write more alike than most look-alike strangers do. Style alone puts one in place "
    "{rank:,} of {crowd:,}."
)
_ALIKE_BUT = N_(
    "Style puts one account in place {rank:,} of {crowd:,}, though that may overstate the risk. {doubt}"
)
_STANDS_OUT_ONLY = N_(
    "Style puts one account in place {rank:,} of {crowd:,}, enough to stand out among {suspects} suspects. "
    "Strangers from one circle often do too."
)
_CLEARED = N_("The two accounts write differently: nearly all pairs by one person are more alike than this.")
_BETWEEN = N_(
    "The writing is not alike enough to link the accounts, and not different enough to rule a link out."
)
_FEW_POSTS = Nn_(
    "{account} has {count:,} post in its own words, too few to rule out a link by style.",
    "{account} has {count:,} posts in its own words, too few to rule out a link by style.",
)
_SMALL_CROWD = N_("A crowd of {crowd:,} accounts is too small to settle it: that takes {needed:,}.")
_MISSING_CIRCLE = N_("Two strangers can look like this when the crowd has nobody from their circle.")
_NO_CROWD = N_("Style cannot tell, since no crowd fits these accounts.")
_CANNOT_TELL = N_("Style cannot tell. {reason}")
_SHORT_LIST_LIKELY = N_(
    "If you are already one of {suspects} suspects, style would put you first about {chance:.0%} of the time."
)
_SHORT_LIST_CERTAIN = N_(
    "If you are already one of {suspects} suspects, style would almost surely put you first."
)
_SHORT_LIST_UNLIKELY = N_(
    "If you are already one of {suspects} suspects, style would rarely put you first: you would be about "
    "number {place}."
)


@dataclass(frozen=True)
class StyleJudgement:
    finding: Finding
    short_list: Message | None = None  # what it means for someone who is already a suspect
    notices: tuple[Message, ...] = ()


def judge_style(
    one: Account, other: Account, crowd: Crowd | None, problem: Message | None = None
) -> StyleJudgement:
    """`problem` says why there is no crowd."""
    if reason := wordless(*sorted((one, other), key=lambda account: account.ref.key)):
        return _cannot_tell(reason)
    if crowd is None or crowd.kind != "low":
        return _cannot_tell(problem)
    judgement = conclude(compare(one, other, crowd), bundled_calibration())
    notices = (*fit_notices(one, crowd), *fit_notices(other, crowd))
    return StyleJudgement(judgement.finding, judgement.short_list, notices)


def conclude(comparison: Comparison, calibration: StyleCalibration) -> StyleJudgement:
    if comparison.misfit:
        return _cannot_tell(comparison.misfit)
    odds = calibration.log_odds(comparison.terms)
    cleared, at_risk, linked = calibration.thresholds(comparison.posts)
    strength = _strength(odds, at_risk, linked)
    place = {"rank": comparison.rank, "crowd": comparison.crowd_size + 1}
    first = float(top_chances(np.array([comparison.rank]), comparison.crowd_size, SHORT_LIST)[0, 0])
    few = Message("few_posts", _FEW_POSTS, account=comparison.shorter, count=comparison.posts)
    small = None
    if comparison.crowd_size < CALIBRATED_CROWD:
        small = Message("small_crowd", _SMALL_CROWD, crowd=comparison.crowd_size, needed=CALIBRATED_CROWD)
    doubt = small or comparison.second_language
    if odds >= linked and calibration.suggests_missing_circle(comparison.terms):
        doubt = doubt or Message("missing_circle", _MISSING_CIRCLE)

    if odds >= linked and first >= _STANDS_OUT and not doubt and comparison.posts >= POSTS_TO_LINK:
        verdict, why = Verdict.LINKED, Message("style_linked", _LINKED, **place)
    elif odds >= at_risk or first >= _STANDS_OUT:
        verdict, strength = Verdict.AT_RISK, min(max(strength, AT_RISK), _HIGHEST_RISK)
        if doubt:
            why = Message("style_alike_but", _ALIKE_BUT, doubt=doubt, **place)
        elif odds >= at_risk:
            why = Message("style_alike", _ALIKE, **place)
        else:
            why = Message("style_stands_out", _STANDS_OUT_ONLY, suspects=SHORT_LIST, **place)
    elif comparison.posts < POSTS_TO_CLEAR:
        verdict, why = Verdict.CANNOT_TELL, few
    elif small or odds >= cleared:
        verdict, why = Verdict.CANNOT_TELL, small or Message("style_between", _BETWEEN)
    else:
        verdict, why = Verdict.NO_LINK_FOUND, Message("style_cleared", _CLEARED)
    # A low rank from a handful of posts is no comfort either.
    short_list = None if why is few else _short_list(first, comparison)
    return StyleJudgement(Finding("style", verdict, strength, why, Cause.TOPIC, can_clear=True), short_list)


def _strength(odds: float, at_risk: float, linked: float) -> float:
    """The scale that all evidence shares, laid through the two thresholds."""
    share = (odds - at_risk) / (linked - at_risk)
    return (1 + math.tanh(share * math.atanh(2 * LINKED - 1))) / 2


def _short_list(first: float, comparison: Comparison) -> Message:
    if first >= 0.95:
        return Message("short_list_certain", _SHORT_LIST_CERTAIN, suspects=SHORT_LIST)
    if first >= 0.1:
        return Message("short_list_likely", _SHORT_LIST_LIKELY, suspects=SHORT_LIST, chance=first)
    place = 1 + round((SHORT_LIST - 1) * (comparison.rank - 1) / comparison.crowd_size)
    return Message("short_list_unlikely", _SHORT_LIST_UNLIKELY, suspects=SHORT_LIST, place=place)


def _cannot_tell(reason: Message | None) -> StyleJudgement:
    why = (
        Message("style_cannot_tell", _CANNOT_TELL, reason=reason)
        if reason
        else Message("no_crowd", _NO_CROWD)
    )
    return StyleJudgement(Finding("style", Verdict.CANNOT_TELL, 0.0, why, Cause.TOPIC, can_clear=True))
