"""Linkability period by period: did the later posts of a secret account stop giving it away?"""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from linkaudit.advice.concern import USUAL_CONCERN, Attacker, Concern
from linkaudit.advice.exposure import deciding_source, seen_by
from linkaudit.advice.verdict_words import VERDICT_LABELS
from linkaudit.auditing.checks import CHECKS
from linkaudit.auditing.checks.interface import CheckInput
from linkaudit.auditing.judging import compare_with_audience
from linkaudit.auditing.results import Report
from linkaudit.auditing.verdict import decide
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
        "The latest posts of {secret} read like someone else's, and nothing in them points to {known}. "
        "The older posts still do."
    ),
    "new_voice_with_slips": N_(
        "The latest posts of {secret} read like someone else's, but something else in them still points to "
        "{known}. {why}"
    ),
    "still_found": N_("The latest posts of {secret} by themselves still give “{verdict}”. {why}"),
    "now_found": N_("It is getting worse: the latest posts of {secret} give “{verdict}”. {why}"),
    "no_longer_found": N_(
        "The latest posts of {secret} no longer point to {known}, though they are not different enough to "
        "rule a link out. The older posts still point to it."
    ),
    "unsettled": N_("The latest posts of {secret} neither point to {known} nor rule a link out. {why}"),
    "never_found": N_(
        "No period of {secret} points to {known}, and its latest posts read like someone else's."
    ),
}
_POSTS_ONLY = Message(
    "posts_only",
    N_("Each period is judged by its own posts. The profile, follows and platform records are left out."),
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

    known: int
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
    """Return the verdict on each period of `secret`, and on its last 100 posts. Every post is read again."""
    account = report.accounts[secret].account
    spans = list(pairwise(_edges(account)))
    periods = [
        _judged(report, known, secret, _between(account, *span), concern.attacker, part)
        for span, part in progress.part(0, 0.9).each(spans)
    ]
    latest = None
    if len(rows := account_words(account).rows) > LATEST_POSTS:
        posts = account.posts.iloc[rows[-LATEST_POSTS] :].reset_index(drop=True)
        part = _between(account, posts["time"].iat[0], None).revised(posts=posts)
        label = Message("latest_posts", _LATEST, count=LATEST_POSTS)
        latest = _judged(report, known, secret, part, concern.attacker, progress.part(0.9, 1), label)
    summary = _summary(periods, latest, report.accounts[known].account.ref, account.ref)
    return Timeline(known, secret, tuple(periods), latest, summary)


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
    report: Report,
    known: int,
    secret: int,
    part: Account,
    attacker: Attacker,
    progress: Progress,
    label: Message | None = None,
) -> Period:
    roles = report.accounts[known].role, report.accounts[secret].role
    pair = CheckInput((report.accounts[known].account, part), roles, report.settings)
    findings = [
        finding
        for check, _part in progress.each([check for check in CHECKS if check.ground is not Ground.PROFILE])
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


def _summary(periods: list[Period], latest: Period | None, known: AccountRef, secret: AccountRef) -> Message:
    last = latest or (periods[-1] if periods else None)
    if last is None:
        return Message("too_few", _SUMMARIES["too_few"], secret=secret)
    was_found = any(period.verdict in FOUND for period in periods if period is not last)
    if last.verdict in FOUND and last.style is Verdict.NO_LINK_FOUND:
        code = "new_voice_with_slips"
    elif last.verdict in FOUND:
        is_new = bool(periods) and all(period.verdict not in FOUND for period in periods[:-1])
        code = "now_found" if is_new else "still_found"
    elif last.verdict is Verdict.CANNOT_TELL:
        code = "no_longer_found" if was_found else "unsettled"
    else:
        code = "new_voice" if was_found else "never_found"
    label = VERDICT_LABELS[last.verdict]
    return Message(code, _SUMMARIES[code], known=known, secret=secret, verdict=label, why=last.why)
