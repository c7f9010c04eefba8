"""The part of an account's own words that style is measured on, counted once for all its pairs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.ngrams import KINDS, Places, counts_by_part
from linkaudit.extract.text.views import FLAT, VIEWS, View
from linkaudit.style.contrast import QUARTERS, Quarters, quarters_of
from linkaudit.style.jargon import Jargon
from linkaudit.style.rates import Rates
from linkaudit.style.word_use import Tokens, WordUse, tokens_of, word_use
from linkaudit.support.deferred import shared_property
from linkaudit.support.threads import lock_for

T = TypeVar("T")

# More text adds little accuracy. With a cap, the largest accounts get no more false alarms, and no more time.
MOST_PIECES = 1200
_PERIOD_POSTS = 250
_PERIOD_PIECES = 400
_MOST_PERIODS = 8
_SAMPLED_TIMES = 25
END_POSTS = 100


@dataclass(frozen=True, eq=False, repr=False)
class Record:
    """A sample as one attacker counts it."""

    texts: Sequence[str]
    view: View
    language: str
    most: int
    writings: dict[Any, Any] = field(default_factory=dict)  # what `writing_of` has made of it, by index

    @shared_property
    def pieces(self) -> list[str]:
        """The pieces that are counted: all of them, or `most` that are spread evenly."""
        # An empty piece stands in where the flat view finds nothing but emoji.
        return evenly(self.view.pieces(evenly(self.texts, self.most)), self.most) or [""]

    @shared_property
    def quarter_of(self) -> Places:
        """The quarter that each piece belongs to."""
        return quarters_of(self.pieces)

    @shared_property
    def ngrams(self) -> Quarters:
        """Its n-grams, grouped by kind."""
        return Quarters(*counts_by_part(self.pieces, self.quarter_of, QUARTERS, self.view.kinds), len(KINDS))

    @shared_property
    def rates(self) -> Rates:
        """How often it shows each habit and word."""
        return Rates(self.pieces, self.language)


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    """Posts from `own_words` in one language, oldest first."""

    texts: Sequence[str]
    times: NDArray[np.float64]  # in seconds; NaN where unknown
    language: str
    most: int = MOST_PIECES
    # What `compare` has measured against other samples, for as long as they exist.
    measured: "WeakKeyDictionary[Sample, dict[Any, Any]]" = field(
        default_factory=WeakKeyDictionary, init=False
    )
    _word_uses: dict[Jargon, WordUse] = field(default_factory=dict, init=False)

    @shared_property
    def records(self) -> dict[View, Record]:
        """Its record in each view."""
        return {view: Record(self.texts, view, self.language, self.most) for view in VIEWS}

    @shared_property
    def tokens(self) -> Tokens:
        """The bare words of the flat view."""
        return tokens_of(self.records[FLAT].pieces, self.language)

    def word_use(self, jargon: Jargon) -> WordUse:
        """Return the words and word pairs, grouped by their rarity. The sample remembers them."""
        with lock_for((self, jargon)):
            if jargon not in self._word_uses:
                quarter_of = self.records[FLAT].quarter_of
                self._word_uses[jargon] = word_use(self.tokens, quarter_of, self.language, jargon)
            return self._word_uses[jargon]

    @property
    def size(self) -> int:
        """The number of words that are counted."""
        return len(self.tokens.hashes)

    @shared_property
    def periods(self) -> tuple["Sample", ...]:
        """A long account in stretches of time, since an old account has had several voices; else none."""
        count = min(len(self.texts) // _PERIOD_POSTS, _MOST_PERIODS)
        edges: list[int] = (
            np.linspace(0, len(self.texts), count + 1).astype(int).tolist() if count > 1 else []
        )
        return tuple(
            Sample(self.texts[start:end], self.times[start:end], self.language, _PERIOD_PIECES)
            for start, end in pairwise(edges)
        )

    @shared_property
    def ends(self) -> tuple["Sample", ...]:
        """Its first and its last `END_POSTS` posts, if it has twice as many; else none."""
        rows = np.arange(len(self.texts))
        is_long = len(rows) >= 2 * END_POSTS
        return (self.part(rows[:END_POSTS]), self.part(rows[-END_POSTS:])) if is_long else ()

    def part(self, rows: NDArray[np.intp]) -> "Sample":
        """Return a sample of only these posts."""
        return Sample([self.texts[row] for row in rows.tolist()], self.times[rows], self.language, self.most)

    def nearest_period(self, other: "Sample") -> "Sample":
        """Return the period that is closest in time to the other's posts; the latest if times say nothing."""
        return min(reversed(self.periods), key=other._distance, default=self)

    @shared_property
    def _some_times(self) -> NDArray[np.float64]:
        known = self.times[~np.isnan(self.times)]
        return known[:: len(known) // _SAMPLED_TIMES + 1]

    def _distance(self, period: "Sample") -> float:
        gaps = np.abs(self._some_times[:, None] - period._some_times)
        return float(gaps.mean()) if gaps.size else np.inf


def attempts(one: Sample, other: Sample) -> list[tuple[Sample, Sample]]:
    """Return what an attacker would set side by side: all posts, and then the periods nearest each other."""
    if not one.periods and not other.periods:
        return [(one, other)]
    return [(one, other), (one.nearest_period(other), other.nearest_period(one))]


def evenly(items: Sequence[T], most: int) -> list[T]:
    """Return all items, or `most` of them at even steps."""
    if len(items) <= most:
        return list(items)
    return [items[row] for row in np.linspace(0, len(items) - 1, most).astype(int).tolist()]
