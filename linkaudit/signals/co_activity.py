"""Posts within minutes of each other, and shared silences, beyond what the two rhythms explain.

Chance is measured by sliding one account's times along the other's. Weeks keep both weekly rhythms, days
keep the season, hours keep the day's news and posts scheduled on the hour, and an account's usual gap keeps
any other timer. The highest of those rates is what the true alignment has to beat.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.arrays import distances
from linkaudit.extract.moments import moments_of
from linkaudit.extract.pointers import ties_to
from linkaudit.extract.record import DAY, HOUR, MINUTE, WEEK, public_record
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding, PostRef
from linkaudit.model.remedy import Remedy
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message

CLOSE = 5 * MINUTE
_STEPS = np.array([-2, -1, 1, 2])
_FEWEST_DAYS = 4  # with posts together; fewer may be one match or storm that strangers both watched
_SILENCE, _SILENCE_GAPS, _SILENCE_SLACK = 4 * DAY, 4, 1.5 * DAY
_LEAST_CHANCE = 0.25
_WORTH_SHOWING = 3.0


@dataclass(frozen=True, eq=False, repr=False)
class Coincidences:
    """What two accounts did at the same time, and how much of it chance explains."""

    times: NDArray[np.float64]  # sittings that both accounts share
    expected: float
    silences: NDArray[np.float64]  # n x 2: the start and end of each shared silence
    expected_silences: float

    @property
    def score(self) -> float:
        """The sum of the two Poisson log-likelihood ratios, from 0 upwards."""
        return _surprise(len(self.times), self.expected) + _surprise(
            len(self.silences), self.expected_silences
        )


def coincidences(a: Account, b: Account) -> Coincidences:
    """Return the shared sittings and silences, the same in either order."""
    sparse, busy = sorted((a, b), key=lambda account: (len(moments_of(account).sittings), account.ref.key))
    return Coincidences(*_close_posts(sparse, busy), *_shared_silences(sparse, busy))


def _find(pair: SearchInput) -> Iterator[Finding]:
    a, b = pair.accounts
    found = coincidences(a, b)
    if found.score < _WORTH_SHOWING:
        return
    evidence = []
    if _surprise(len(found.times), found.expected):
        template = Nn_(
            "The accounts posted within five minutes of each other once; "
            "chance explains about {expected:,.0f}.",
            "The accounts posted within five minutes of each other {count:,} times; "
            "chance explains about {expected:,.0f}.",
        )
        message = Message("close_posts", template, count=len(found.times), expected=found.expected)
        evidence.append(_evidence(message, remedies.CLOSE_POSTS, a, b, found.times, CLOSE))
    if _surprise(len(found.silences), found.expected_silences):
        template = Nn_(
            "Both accounts fell silent and came back on the same days once.",
            "Both accounts fell silent and came back on the same days {count:,} times.",
        )
        message = Message("shared_silences", template, count=len(found.silences))
        evidence.append(_evidence(message, remedies.SILENCES, a, b, found.silences.ravel(), _SILENCE_SLACK))
    if 2 * _surprise(len(found.times), found.expected) < found.score:
        evidence.reverse()
    strength = strengths.CO_ACTIVITY.strength(found.score)
    if len(np.unique(found.times // DAY)) + 2 * len(found.silences) < _FEWEST_DAYS:
        strength = min(strength, strengths.LEAD)
    yield finding(strength, Cause.TIMING, evidence, pair.accounts)


def _evidence(
    message: Message, remedy: Remedy, a: Account, b: Account, times: NDArray[np.float64], within: float
) -> Evidence:
    posts: list[PostRef] = []
    for account in (a, b):
        moments = moments_of(account)
        posts += map(
            public_record(account).ref, moments.rows[distances(moments.times, times) <= within].tolist()
        )
    return Evidence(message, remedy, tuple(posts))


def _close_posts(sparse: Account, busy: Account) -> tuple[NDArray[np.float64], float]:
    ours, theirs = moments_of(sparse), moments_of(busy)
    others = theirs.times
    if not len(others) or (ours.on_timer and theirs.on_timer):
        return np.zeros(0), 0.0

    def overlapping(times: NDArray[np.float64]) -> NDArray[np.float64]:
        return times[(times >= others[0] - CLOSE) & (times <= others[-1] + CLOSE)]

    # An answer or a repost comes soon after its original whoever sends it, and counts as a tie.
    tied = [public_record(x).exact_seconds[list(ties_to(x, y))] for x, y in ((sparse, busy), (busy, sparse))]
    answers = np.sort(np.concatenate(tied))
    times = overlapping(ours.sittings)
    times = times[distances(times, answers[~np.isnan(answers)]) > 3 * CLOSE]
    apart = distances(times, others)
    # Nobody posts from two accounts in one second. A timer does, and a cross-poster shows as duplicates.
    times, apart = times[apart > 0], apart[apart > 0]
    rates = [0.0]
    for period in {
        HOUR,
        DAY,
        WEEK,
        *(each.usual_gap for each in (ours, theirs) if each.usual_gap > HOUR / 2),
    }:
        shifted = overlapping((times + period * _STEPS[:, None]).ravel())
        if len(shifted) >= max(1, len(times)):
            rates.append(float((distances(shifted, others) <= CLOSE).mean()))
    # Too short a stretch to slide has no measure of chance.
    return times[apart <= CLOSE], (max(rates) if rates[1:] else 1.0) * len(times)


def _shared_silences(sparse: Account, busy: Account) -> tuple[NDArray[np.float64], float]:
    ours, theirs = _silences(sparse), _silences(busy)
    if not len(ours) or not len(theirs):
        return ours[:0], 0.0

    def shared(silences: NDArray[np.float64]) -> NDArray[np.float64]:
        # Silences are longer than twice the slack, so only this one can match.
        candidates = theirs[
            np.searchsorted(theirs[:, 0], silences[:, 0] - _SILENCE_SLACK).clip(max=len(theirs) - 1)
        ]
        apart = np.abs(candidates - silences).max(axis=1)
        return silences[(apart > 0) & (apart <= _SILENCE_SLACK)]

    return shared(ours), float(
        np.mean([len(shared(ours + weeks * WEEK)) for weeks in (*_STEPS, *(3 * _STEPS))])
    )


@per_posts
def _silences(account: Account) -> NDArray[np.float64]:
    """Return the gaps of days that are long for this account."""
    times = moments_of(account).sittings
    gaps = np.diff(times)
    long = (
        np.flatnonzero(gaps >= max(_SILENCE, _SILENCE_GAPS * np.quantile(gaps, 0.85)))
        if len(gaps)
        else gaps[:0]
    )
    return np.column_stack((times[:-1], times[1:]))[long.astype(np.intp)]


def _surprise(seen: int, expected: float) -> float:
    """Return the Poisson log-likelihood ratio, where a quarter more than chance is still no surprise."""
    chance = 1.25 * expected + _LEAST_CHANCE
    return seen * math.log(seen / chance) - seen + chance if seen > chance else 0.0


CO_ACTIVITY = Search(titles.CO_ACTIVITY, _find)
