"""What style alone says about a pair of accounts, in any language, with or without a crowd."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import account_language, language_name, shared_languages
from linkaudit.extract.text.own_words import published_words
from linkaudit.model.account import Account
from linkaudit.model.evidence import AT_RISK, FOUND, LINKED, Cause, Finding, Verdict
from linkaudit.style.account_samples import deleted_sample, sample_of
from linkaudit.style.assessment import (
    AT_RISK_SCORE,
    CLEARED_SCORE,
    UNDECIDED_SCORE,
    Assessment,
    assess,
    first_among_look_alikes,
)
from linkaudit.style.calibration import bundled_calibration
from linkaudit.style.comparison import compare
from linkaudit.style.crowd_match import fit_notices, nothing_to_compare
from linkaudit.style.curves import SHORT_LIST
from linkaudit.style.ends import assess_end
from linkaudit.style.sample import END_POSTS, Sample
from linkaudit.style.several_writers import likely_parts
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import AccountRef, Message

_HIGHEST_RISK = 0.85
_HIGHEST_LEAD = 0.45
# Each further part that is tried is one more chance for strangers, so a part has to score this much higher.
_PART_MARGIN = 0.25
# What people write in a second language is plainer, and often on one subject, so strangers score higher.
_SECOND_LANGUAGE_MARGIN = 0.6

_LINKED = N_("The two accounts write alike, with a likeness that look-alike strangers hardly ever reach.")
_ALIKE = N_("The two accounts write more alike than most look-alike strangers do.")
_WORDS_ALONE = N_("{why} It shows in the words alone, whatever the capitals, punctuation, emoji and spacing.")
_AND_RANK = N_("{why} A search of {crowd:,} accounts by the writing alone finds yours in place {rank:,}.")
_AND_FIRST = N_("{why} A search of {crowd:,} accounts by the writing alone puts yours first.")
_IN_LANGUAGE = N_("{why} This is judged on their posts in {language}.")
_IN_DELETED = N_("{why} It shows in the deleted posts of {account}.")
_IN_PART = N_("{why} It shows in a part of {account}, which several people write.")
_IN_ENDS = (
    N_("{why} It shows in the first {count} posts of {account}."),
    N_("{why} It shows in the last {count} posts of {account}."),
)
_CLEARED = N_("The two accounts write differently: nearly all pairs by one person are more alike than this.")
_BETWEEN = N_(
    "The writing is not alike enough to link the accounts, and not different enough to rule a link out."
)
_END_BETWEEN = Message(
    "end_between", N_("Most of the writing differs, but a part is not different enough to rule a link out.")
)
_ONLY_SURFACE = N_(
    "The accounts differ in capitals, punctuation, emoji or spacing, which is easy to see through. Their "
    "words are not different enough to rule a link out."
)
_FEW_POSTS = Nn_(
    "{account} has {count:,} post in its own words, too few to rule out a link by style.",
    "{account} has {count:,} posts in its own words, too few to rule out a link by style.",
)
_SEVERAL_WRITERS = N_(
    "No part of {account} was found that writes like the other account. Several people write it, so a small "
    "part could be missed."
)
_CANNOT_TELL = N_("Style cannot tell. {reason}")
_SHORT_LIST_LIKELY = N_(
    "If you are already one of {suspects} look-alike suspects, style would put you first about {chance:.0%} "
    "of the time."
)
_SHORT_LIST_CERTAIN = N_(
    "If you are already one of {suspects} look-alike suspects, style would almost surely put you first."
)
_SHORT_LIST_UNLIKELY = N_(
    "If you are already one of {suspects} look-alike suspects, style would rarely put you first."
)


@dataclass(frozen=True)
class StyleJudgement:
    """The style check's result. Its scores are -1 where a pair is cleared, 0 at risk, and 1 linked."""

    finding: Finding
    short_list: Message | None = None  # what it means for someone who is already a suspect
    notices: tuple[Message, ...] = ()
    score: float | None = None  # the worse of the two views; None where nothing could be compared
    disguised_score: float | None = None  # case, punctuation, emoji and spacing cannot move this one
    crowd_fits: bool = False
    language: str | None = None  # the one that was compared


def judge_style(
    one: Account,
    other: Account,
    crowd: Crowd | None,
    several_writers: tuple[bool, bool] = (False, False),
) -> StyleJudgement:
    """Return the verdict of the attacker who does best. `crowd` is used only if it is of the pair's language.

    An account with `several_writers` is searched for a part that writes like the other, and is never cleared.
    """
    (one, first_shared), (other, second_shared) = sorted(
        zip((one, other), several_writers, strict=True), key=lambda each: each[0].ref.key
    )
    if reason := nothing_to_compare(one, other):
        why = Message("style_cannot_tell", _CANNOT_TELL, reason=reason)
        return StyleJudgement(_finding(Verdict.CANNOT_TELL, 0.0, why))
    language = shared_languages(one, other)[0]
    samples = sample_of(one, language), sample_of(other, language)
    whole = assess(compare(*samples, crowd), bundled_calibration())
    if account_language(one) != account_language(other):
        whole = replace(whole, margin=_SECOND_LANGUAGE_MARGIN)
    shorter = (one, other)[len(samples[1].texts) < len(samples[0].texts)]
    judgement = _judgement(
        whole, _why(whole, shorter.ref, min(len(each.texts) for each in samples)), language
    )
    if any(
        len(sample.texts) < 0.8 * _published(each) for each, sample in zip((one, other), samples, strict=True)
    ):
        judgement = _explained(judgement, "style_in_language", _IN_LANGUAGE, language=language_name(language))

    shared = [each for each, is_shared in ((one, first_shared), (other, second_shared)) if is_shared]
    if shared and whole.verdict not in FOUND:
        why = Message("several_writers", _SEVERAL_WRITERS, account=shared[0].ref)
        judgement = replace(
            judgement, finding=_finding(Verdict.CANNOT_TELL, judgement.finding.strength, why), short_list=None
        )
    parts = [each for each in _part_judgements(one, other, shared, crowd) if each.finding.verdict in FOUND]
    if whole.verdict not in FOUND:
        ends = _end_judgements(one, other, language, crowd, whole)
        parts += (each for each in ends if each.finding.verdict.rank < judgement.finding.verdict.rank)
    judgement = min([judgement, *parts], key=lambda each: (each.finding.verdict.rank, -each.finding.strength))
    notices = fit_notices(one, other, crowd, whole.crowd_fits) if crowd else ()
    return replace(judgement, notices=notices, crowd_fits=whole.crowd_fits)


def _published(account: Account) -> int:
    return len(published_words(account).texts)


def _part_judgements(
    one: Account, other: Account, shared: list[Account], crowd: Crowd | None
) -> Iterator[StyleJudgement]:
    """Yield what further languages, deleted posts and one writer's posts show. They can only alarm."""

    def judged(first: Sample, second: Sample, margin: float = _PART_MARGIN) -> StyleJudgement:
        part = replace(assess(compare(first, second, crowd), bundled_calibration()), margin=margin)
        return _judgement(part, _why_found(part, with_rank=False), first.language)

    language, *further = shared_languages(one, other)
    for each in further:
        judgement = judged(sample_of(one, each), sample_of(other, each))
        yield _explained(judgement, "style_in_language", _IN_LANGUAGE, language=language_name(each))
    for account, against in ((one, other), (other, one)):
        theirs = sample_of(against, language)
        if deleted := deleted_sample(account, theirs):
            judgement = judged(deleted, theirs)
            yield _explained(judgement, "style_in_deleted", _IN_DELETED, account=account.ref)
        if account in shared:
            for part in likely_parts(account, theirs):
                judgement = judged(part.posts, part.against, part.margin)
                yield _explained(judgement, "style_in_part", _IN_PART, account=account.ref)


def _end_judgements(
    one: Account, other: Account, language: str, crowd: Crowd | None, whole: Assessment
) -> Iterator[StyleJudgement]:
    """Yield what the first and last posts of each account show. They can alarm, or leave doubt."""
    is_cleared = whole.verdict is Verdict.NO_LINK_FOUND
    for account, against in (one, other), (other, one):
        for end, template in zip(sample_of(account, language).ends, _IN_ENDS, strict=False):
            part = assess_end(end, sample_of(against, language), crowd, is_cleared=is_cleared)
            if part and part.score - whole.margin >= UNDECIDED_SCORE:
                part = replace(part, margin=whole.margin + _PART_MARGIN)
                why = _why_found(part, with_rank=False) if part.verdict in FOUND else _END_BETWEEN
                judgement = _judgement(part, why, language)
                yield _explained(judgement, "style_in_end", template, account=account.ref, count=END_POSTS)


def _judgement(assessment: Assessment, why: Message, language: str) -> StyleJudgement:
    verdict = assessment.verdict
    # A low score from a handful of posts is no comfort on a short list either.
    is_thin = verdict is Verdict.CANNOT_TELL and assessment.is_thin
    return StyleJudgement(
        _finding(verdict, _strength(assessment.score - assessment.margin, verdict), why),
        short_list=None
        if is_thin
        else _short_list(first_among_look_alikes(assessment.score, SHORT_LIST, bundled_calibration())),
        score=assessment.score,
        disguised_score=assessment.flat_score,
        language=language,
    )


def _finding(verdict: Verdict, strength: float, why: Message) -> Finding:
    return Finding("style", verdict, strength, why, Cause.TOPIC, can_clear=True)


def _explained(
    judgement: StyleJudgement, code: str, template: str, **fields: Message | AccountRef | int
) -> StyleJudgement:
    why = Message(code, template, why=judgement.finding.why, **fields)
    return replace(judgement, finding=replace(judgement.finding, why=why))


def _why(assessment: Assessment, shorter: AccountRef, posts: int) -> Message:
    if assessment.verdict in FOUND:
        return _why_found(assessment, with_rank=True)
    if assessment.verdict is Verdict.NO_LINK_FOUND:
        return Message("style_cleared", _CLEARED)
    if assessment.is_thin:
        return Message("few_posts", _FEW_POSTS, account=shorter, count=posts)
    if assessment.plain_score < CLEARED_SCORE:
        return Message("style_only_surface", _ONLY_SURFACE)
    return Message("style_between", _BETWEEN)


def _why_found(assessment: Assessment, *, with_rank: bool) -> Message:
    is_linked = assessment.verdict is Verdict.LINKED
    why = Message("style_linked", _LINKED) if is_linked else Message("style_alike", _ALIKE)
    if assessment.plain_score < AT_RISK_SCORE:
        why = Message(why.code, _WORDS_ALONE, why=why)
    if with_rank and assessment.crowd_fits:
        template = _AND_FIRST if assessment.rank == 1 else _AND_RANK
        why = Message(why.code, template, why=why, rank=assessment.rank or 0, crowd=assessment.crowd_size + 1)
    return why


def _strength(score: float, verdict: Verdict) -> float:
    """Return a score on the scale that all findings share: a tanh curve through 0.5 at 0 and 0.9 at 1."""
    strength = (1 + math.tanh(score * math.atanh(2 * LINKED - 1))) / 2
    if verdict is Verdict.AT_RISK:
        return min(max(strength, AT_RISK), _HIGHEST_RISK)
    return strength if verdict is Verdict.LINKED else min(strength, _HIGHEST_LEAD)


def _short_list(first: float) -> Message:
    if first >= 0.95:
        return Message("short_list_certain", _SHORT_LIST_CERTAIN, suspects=SHORT_LIST)
    if first >= 0.1:
        return Message("short_list_likely", _SHORT_LIST_LIKELY, suspects=SHORT_LIST, chance=first)
    return Message("short_list_unlikely", _SHORT_LIST_UNLIKELY, suspects=SHORT_LIST)
