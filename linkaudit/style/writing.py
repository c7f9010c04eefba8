"""An account's writing in the terms of one crowd, whole and by period, and the attacker's tries on a pair."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import StyleIndex
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_posts
from linkaudit.style.counting import Records, count, merged
from linkaudit.style.curves import ranks_among
from linkaudit.style.scoring import Anonymous, Identified, as_anonymous, as_identified
from linkaudit.support.progress import SILENT, Progress

_PERIOD_POSTS = 250
_MOST_PERIODS = 6
_SAMPLED_TIMES = 25


@dataclass(frozen=True, eq=False, repr=False)
class Writing:
    """Some of an account's own words. Each role is worked out once, however many pairs need it."""

    index: StyleIndex
    texts: list[str]
    times: NDArray[np.float64]  # in seconds, sorted, where known
    record: Records
    coverage: float  # the share of its words that the crowd knows
    periods: tuple["Writing", ...] = ()

    @cached_property
    def identified(self) -> Identified:
        return as_identified(self.index, self.record)

    @cached_property
    def anonymous(self) -> Anonymous:
        return as_anonymous(self.index, self.record)

    def nearest_period(self, other: "Writing") -> "Writing":
        """The period whose posts are closest in time to the other's; the latest where times say nothing."""
        return min(reversed(self.periods), key=other._distance, default=self)

    def _distance(self, period: "Writing") -> float:
        if not len(self.times) or not len(period.times):
            return np.inf
        mine, theirs = (times[:: len(times) // _SAMPLED_TIMES + 1] for times in (self.times, period.times))
        return np.abs(mine[:, None] - theirs).mean()


@dataclass(frozen=True, eq=False)
class Try:
    """One way for the attacker to set two records against each other."""

    identified: Writing
    anonymous: Writing

    @cached_property
    def parts(self) -> tuple[float, float]:
        overlap, likeness = self.anonymous.anonymous.parts(self.identified.identified)
        return float(overlap[0]), float(likeness[0])

    @cached_property
    def score(self) -> float:
        return float(self.anonymous.anonymous.fused(*np.array(self.parts, np.float32)[:, None])[0])

    @cached_property
    def rank(self) -> int:
        return int(ranks_among(np.array([self.score]), self.anonymous.anonymous.crowd_scores)[0])


def tries(identified: Writing, anonymous: Writing) -> list[Try]:
    """All posts; and then, since an old account has had several voices, the periods nearest each other."""
    whole = Try(identified, anonymous)
    if not identified.periods and not anonymous.periods:
        return [whole]
    return [whole, Try(identified.nearest_period(anonymous), anonymous.nearest_period(identified))]


def worst(attempts: list[Try]) -> Try:
    return min(attempts, key=lambda attempt: (attempt.rank, -attempt.score))


@per_posts
def writing_of(account: Account, index: StyleIndex, progress: Progress = SILENT, /) -> Writing:
    words = account_words(account)
    times = account.posts["time"].to_numpy("datetime64[s]")[words.rows]
    seconds = (times - np.datetime64(0, "s")) / np.timedelta64(1, "s")
    size = len(words.texts)
    edges = np.linspace(0, size, np.clip(size // _PERIOD_POSTS, 1, _MOST_PERIODS) + 1).astype(int)
    periods = []
    for span, part in progress.each(list(map(slice, edges[:-1], edges[1:]))):
        texts = words.texts[span]
        periods.append(Writing(index, texts, _known(seconds[span]), *count(index.vocabulary, texts, part)))
    if len(periods) == 1:
        return periods[0]
    record = merged(index.vocabulary, [each.record for each in periods])
    coverage = float(np.mean([each.coverage for each in periods]))
    return Writing(index, words.texts, _known(seconds), record, coverage, tuple(periods))


def _known(seconds: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.sort(seconds[~np.isnan(seconds)])
