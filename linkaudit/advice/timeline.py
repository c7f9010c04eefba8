"""Linkability period by period: did the later posts of a secret account stop giving it away?"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.exposure import deciding_source, exposures, pair_verdict, seen_by
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing.checks import CHECKS
from linkaudit.auditing.checks.interface import Check, CheckInput
from linkaudit.auditing.judging import compare_with_audience
from linkaudit.auditing.results import Report
from linkaudit.auditing.verdict import PairVerdict, decide
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import TABLES, Account
from linkaudit.model.evidence import FOUND, Finding, Ground, Verdict
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import AccountRef, Message
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import without_library_threads

LATEST_POSTS = 100

_FEWEST_POSTS, _MOST_PERIODS = 50, 8
_LATEST = Nn_("Last {count:,} post", "Last {count:,} posts")
_SUMMARIES = {
    "too_few": N_("{secret} has too few posts to compare one period with another."),
    "new_voice": N_(
        "The latest posts of {secret} read like someone else's, and no link to {known} was found in them."
    ),
    "new_voice_with_slips": N_(
        "The latest posts of {secret} read like someone else's, but something else in them still points to "
        "{known}. {why}"
    ),
    "still_found": N_("The latest posts of {secret} by themselves still give “{verdict}”. {why}"),
    "now_found": N_("It is getting worse: the latest posts of {secret} give “{verdict}”. {why}"),
    "no_longer_found": N_(
        "The latest posts of {secret} no longer point to {known}, though they are not different enough to "
        "rule a link out."
    ),
    "unsettled": N_("The latest posts of {secret} neither point to {known} nor rule a link out. {why}"),
    "never_found": N_(
        "No period of {secret} points to {known}, and its latest posts read like someone else's."
    ),
}
_WHOLE_TODAY = N_("{summary} The account as a whole still gives “{verdict}”.")
_WHOLE_IN_COPIES = N_("{summary} Anyone who kept copies gets “{verdict}”.")
_WORST_PERIOD = N_(
    "{summary} One period gives “{verdict}”, which is worse than the account as a whole. An attacker may "
    "read only that period, so go by it."
)
# For one account, by the verdict on its latest posts against its early ones.
_OWN_VOICE = {
    Verdict.LINKED: N_("The latest posts of {secret} still read like its early ones."),
    Verdict.AT_RISK: N_("The latest posts of {secret} still read somewhat like its early ones."),
    Verdict.CANNOT_TELL: N_(
        "LinkAudit cannot tell whether the latest posts of {secret} read like its early ones. That is no "
        "sign that your writing has changed."
    ),
    Verdict.NO_LINK_FOUND: N_(
        "The latest posts of {secret} read like someone else's, beside its early ones. Add your other "
        "account to see whether they read like that."
    ),
}
_POSTS_ONLY = Message(
    "posts_only",
    N_("Each period is judged by its own posts. The profile, follows and platform records are left out."),
)
_AGAINST_EARLY_POSTS = Message(
    "against_early_posts",
    N_("Each period is set against the earlier half of the account, by its writing alone."),
)


@dataclass(frozen=True, repr=False)
class Period:
    """The verdict on one stretch of a secret account's posts, against all of the known account."""

    label: Message
    first_day: date | None  # None where the posts have no dates
    last_day: date | None
    posts: int  # deleted ones included
    verdict: Verdict
    why: Message
    strength: float
    source: str  # the `Finding.source` of the deciding evidence
    style: Verdict  # by the writing alone

    def to_dict(self) -> dict[str, Any]:
        """Return the period as plain values for JSON."""
        return {
            "first_day": self.first_day and self.first_day.isoformat(),
            "last_day": self.last_day and self.last_day.isoformat(),
            "posts": self.posts,
            "verdict": self.verdict.value,
            "why": self.why.text(),
            "source": self.source,
            "style_verdict": self.style.value,
        }


@dataclass(frozen=True, eq=False, repr=False)
class Timeline:
    """How one pair's linkability has changed."""

    known: int  # the same as `secret` where one account is set against its own past
    secret: int
    periods: tuple[Period, ...]  # oldest first, with about equal numbers of posts; none if there are too few
    latest: Period | None  # the last 100 posts in the owner's words; None if that is the whole account
    summary: Message
    note: Message = _POSTS_ONLY

    def to_dict(self) -> dict[str, Any]:
        """Return an item of `over_time[]` in the JSON."""
        return {
            "known": self.known,
            "secret": self.secret,
            "periods": [period.to_dict() for period in self.periods],
            "latest": self.latest and self.latest.to_dict(),
            "summary": self.summary.text(),
        }


@without_library_threads()
def timeline(
    report: Report, known: int, secret: int, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> Timeline:
    """Return the verdict on each period of `secret`, and on its last 100 posts. Every post is read again.

    If `known` is `secret`, its later periods are set against its earlier half.
    """
    account, edges = report.accounts[secret].account, _edges(report.accounts[secret].account)
    reference, latest_posts = report.accounts[known].account, _latest_posts(account)
    checks = [check for check in CHECKS if check.ground is not Ground.PROFILE]
    if known == secret:
        edges = edges[len(edges) // 2 :]
        if not edges:
            return Timeline(known, secret, (), None, _too_few(account.ref), _AGAINST_EARLY_POSTS)
        reference = _between(account, None, edges[0])
        checks = [check for check in CHECKS if check.ground is Ground.WRITING]
        if latest_posts and not latest_posts.posts["time"].iat[0] >= edges[0]:
            latest_posts = None
    roles = report.accounts[known].role, report.accounts[secret].role

    def judged(posts: Account, part: Progress, label: Message | None = None) -> Period:
        pair = CheckInput((reference, posts), roles, report.settings)
        return _judged(pair, checks, concern.attacker, part, label)

    spans = list(pairwise(edges))
    periods = [judged(_between(account, *span), part) for span, part in progress.part(0, 0.9).each(spans)]
    label = Message("latest_posts", _LATEST, count=LATEST_POSTS)
    latest = judged(latest_posts, progress.part(0.9, 1), label) if latest_posts else None
    if known == secret:
        voice = (latest or periods[-1]).verdict
        summary = Message(f"own_voice_{voice}", _OWN_VOICE[voice], secret=account.ref)
        return Timeline(known, secret, tuple(periods), latest, summary, _AGAINST_EARLY_POSTS)
    summary = _summary(periods, latest, reference.ref, account.ref)
    whole = pair_verdict(report.pair(known, secret), concern.attacker)
    if summary.code in ("new_voice", "no_longer_found", "unsettled", "never_found"):
        summary = _with_the_whole(summary, whole)
    # Among eight periods of a stranger, one is often at risk by chance, so only a link is pointed out.
    verdicts = {period.verdict for period in (*periods, latest) if period}
    if Verdict.LINKED in verdicts and whole.verdict is not Verdict.LINKED:
        summary = Message(
            summary.code, _WORST_PERIOD, summary=summary, verdict=VERDICT_LABELS[Verdict.LINKED]
        )
    return Timeline(known, secret, tuple(periods), latest, summary)


def timelines(
    report: Report, concern: Concern = USUAL_CONCERN, progress: Progress = SILENT
) -> list[Timeline]:
    """Return a timeline for each account to hide, against the account that matters most to it."""
    leading = {each.secret: each.known for each in reversed(exposures(report, concern))}
    pairs = [(0, 0)] if report.self_audit else sorted(leading.items())
    return [timeline(report, known, secret, concern, part) for (secret, known), part in progress.each(pairs)]


def _latest_posts(account: Account) -> Account | None:
    """Return the account from the first of its last 100 posts in its own words; None if it has no more."""
    if len(rows := account_words(account).rows) <= LATEST_POSTS:
        return None
    posts = account.posts.iloc[rows[-LATEST_POSTS] :].reset_index(drop=True)
    return _between(account, posts["time"].iat[0], None).revised(posts=posts)


def _times(account: Account) -> "pd.Series[pd.Timestamp]":
    """Return the known times of the account's own posts, deleted ones included, in order."""
    return pd.concat([account.posts["time"], account.once_public["time"]]).dropna().sort_values()


def _edges(account: Account) -> list[pd.Timestamp | None]:
    """Return the midnights that cut the posts into periods of about equal size, between two open ends."""
    times = _times(account)
    count = min(len(times) // _FEWEST_POSTS, _MOST_PERIODS)
    if count < 2:
        return []
    days = times.iloc[np.arange(1, count) * len(times) // count].dt.normalize().unique()
    inner = [day for day in days if day > times.iat[0]]
    return [None, *inner, None] if inner else []


def _between(account: Account, start: pd.Timestamp | None, end: pd.Timestamp | None) -> Account:
    """Return the account with only what it did from `start` until `end`, and no platform records."""
    tables = {}
    for name in TABLES:
        table = getattr(account, name)
        inside = table["time"].notna()
        inside &= True if start is None else table["time"] >= start
        inside &= True if end is None else table["time"] < end
        tables[name] = table[inside].reset_index(drop=True)
    return account.revised(**tables, identifiers=())


def _judged(
    pair: CheckInput,
    checks: Sequence[Check[Any]],
    attacker: Attacker,
    progress: Progress,
    label: Message | None,
) -> Period:
    """Return the verdict on the pair's second account, which is one stretch of the secret one."""
    part = pair.accounts[1]
    findings = [
        finding
        for check, _part in progress.each(checks)
        for finding in compare_with_audience(check, pair).findings
        if _is_from_posts(finding, part.ref)
    ]
    # In the posts alone, the platform sees what an approved follower sees.
    reader = Attacker.STRANGERS if attacker is Attacker.STRANGERS else Attacker.ACQUAINTANCES
    verdict = decide(seen_by(reader, findings))
    days = [time.date() for time in _times(part).iloc[[0, -1]]] if len(_times(part)) else [None, None]
    style = [each.verdict for each in findings if each.ground is Ground.WRITING]
    return Period(
        label or Message("period", N_("{first} to {last}"), first=days[0] or "", last=days[1] or ""),
        days[0],
        days[1],
        len(part.posts) + len(part.once_public),
        verdict.verdict,
        verdict.why,
        verdict.strength,
        deciding_source(verdict, reader),
        min(style, key=lambda each: each.rank, default=Verdict.CANNOT_TELL),
    )


def _is_from_posts(finding: Finding, secret: AccountRef) -> bool:
    """Return False for a finding that would be the same in every period, such as a follow or a bio."""
    return not finding.evidence or any(
        any(post.account == secret for post in item.posts) or not item.accounts for item in finding.evidence
    )


def _too_few(secret: AccountRef) -> Message:
    return Message("too_few", _SUMMARIES["too_few"], secret=secret)


def _with_the_whole(summary: Message, whole: PairVerdict) -> Message:
    """Return good news about the latest posts with the verdict on the whole account, if that is bad."""
    if whole.verdict_today in FOUND:
        return Message(
            summary.code, _WHOLE_TODAY, summary=summary, verdict=VERDICT_LABELS[whole.verdict_today]
        )
    if whole.verdict in FOUND:
        return Message(summary.code, _WHOLE_IN_COPIES, summary=summary, verdict=VERDICT_LABELS[whole.verdict])
    return summary


def _summary(periods: list[Period], latest: Period | None, known: AccountRef, secret: AccountRef) -> Message:
    last = latest or (periods[-1] if periods else None)
    if last is None:
        return _too_few(secret)
    was_found = any(period.verdict in FOUND for period in periods if period is not last)
    if last.verdict in FOUND and last.style is Verdict.NO_LINK_FOUND:
        code = "new_voice_with_slips"
    elif last.verdict in FOUND:
        found = [period.verdict in FOUND for period in periods[:-1]]
        # The first period showed no link, and once one appeared it stayed.
        is_new = bool(found) and not found[0] and found == sorted(found)
        code = "now_found" if is_new else "still_found"
    elif last.verdict is Verdict.CANNOT_TELL:
        code = "no_longer_found" if was_found else "unsettled"
    else:
        code = "new_voice" if was_found else "never_found"
    label = VERDICT_LABELS[last.verdict]
    return Message(code, _SUMMARIES[code], known=known, secret=secret, verdict=label, why=last.why)
