"""Each account as its own yardstick: how far two accounts are from each other, and each from itself.

What strangers share through era, language or genre is also shared by the two halves of each account, so it
cancels in a ratio. No crowd is needed. docs/method/style.md gives the reasoning.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.ngrams import Keys, Places, kinds_of

Terms = NDArray[np.float64]

QUARTERS = 4
_STRETCHES = 16
# Features are banded by the pieces of both accounts that have them: 2 to 4, 5 to 16, and more.
_BAND_OF_COUNT = np.array([0] * 5 + [1] * 12 + [2])
_BANDS = 3
# These keep a logarithm steady where a short record gives a cosine of 0 or 1, or no repeats.
_LEAST_COSINE, _LEAST_DISTANCE, _CHANCE_FEATURES = 0.005, 0.01, 3


def quarters_of(pieces: Sequence[str]) -> Places:
    """Return each piece's quarter: 2 for the late half of the text, plus 1 for every other stretch of it."""
    lengths = np.fromiter(map(len, pieces), np.intp, len(pieces))
    stretches = (2 * lengths.cumsum() - lengths) * _STRETCHES // max(2 * lengths.sum(), 1)
    if len(pieces) < 2 * _STRETCHES:
        return 2 * (stretches >= _STRETCHES // 2) + np.arange(len(pieces)) % 2
    return 2 * (stretches >= _STRETCHES // 2) + stretches % 2


def halved(quarters: NDArray[np.number]) -> NDArray[np.float32]:
    """Return 2 cuts x 2 halves x ... from 4 quarters x ...: early and late, then the alternate stretches."""
    first, second, third, fourth = quarters.astype(np.float32)
    return np.array([[first + second, third + fourth], [first + third, second + fourth]])


class Quarters:
    """How many pieces have each feature, in the halves of a record that is cut in two ways.

    Early against late shows how far a writer drifts. Alternate stretches show chance alone.
    """

    def __init__(self, keys: Keys, counts: Places, group_count: int) -> None:
        """`keys` are sorted, with their group in place of a kind. `counts` is 4 quarters x keys."""
        self.keys, self.group_count = keys, group_count
        self.groups = kinds_of(keys)
        self.counts = halved(counts)  # cuts x halves x features
        self.whole: NDArray[np.float32] = self.counts[0, 0] + self.counts[0, 1]
        self.totals = self.by_group(self.counts) + 0.5  # cuts x halves x groups; never 0
        # The root of each count's share of its group, so that a half has length 1 in each group.
        roots = np.sqrt(self.counts / self.totals.astype(np.float32).take(self.groups, axis=-1))
        self.roots: NDArray[np.float32] = (roots[:, 0] + roots[:, 1]) / 2  # cuts x features
        self.within = self.by_group(roots[:, 0] * roots[:, 1])  # the halves' cosine, as cuts x groups

    def by_group(self, values: NDArray[np.floating], rows: Places | slice = slice(None)) -> Terms:
        """Return the sum in each group, along the last axis, of values for the features in sorted `rows`."""
        edges = self.groups[rows].searchsorted(np.arange(self.group_count + 1))
        sums = [values[..., start:end].sum(axis=-1) for start, end in pairwise(edges.tolist())]
        return np.stack(sums, axis=-1).astype(np.float64)


@dataclass(frozen=True, eq=False, repr=False)
class Contrast:
    """Two records, counted in the same way."""

    one: Quarters
    other: Quarters

    @cached_property
    def shared(self) -> tuple[Places, Places]:
        """The rows in each record of the features that both have."""
        places = self.one.keys.searchsorted(self.other.keys)
        found = np.flatnonzero(places < len(self.one.keys))
        found = found[self.one.keys[places[found]] == self.other.keys[found]]
        return places[found], found

    @cached_property
    def across(self) -> Terms:
        """The mean cosine of a half of one record with a half of the other, as cuts x groups."""
        mine, theirs = self.shared
        return self.one.by_group(
            self.one.roots.take(mine, axis=1) * self.other.roots.take(theirs, axis=1), mine
        )

    def cosine_terms(self) -> Terms:
        """Return 3 x cuts x groups: log x, log(x / w) and log((1 - x) / (1 - w)).

        x is `across` and w the geometric mean of the two `within`, all from 0 to 1. The last two terms are
        near 0 for one writer.
        """
        across, within = self.across, np.sqrt(self.one.within * self.other.within)
        likeness = (across + _LEAST_COSINE) / (within + _LEAST_COSINE)
        distance = (1 + _LEAST_DISTANCE - across) / (1 + _LEAST_DISTANCE - within)
        return np.log([across + _LEAST_COSINE, likeness, distance])

    def repeat_terms(self) -> Terms:
        """Return 3 x groups x bands: where two uses of one feature fall, as log(observed / expected).

        They fall in different accounts, in different halves of one, or in one half. A feature with n uses
        has n(n - 1) such pairs and weighs 1 in all. If the pieces were dealt out at random, every term would
        be 0 on average, whatever the sizes of the records.
        """
        (mine, theirs), one, other = self.shared, self.one, self.other
        pooled = one.whole[mine] + other.whole[theirs]
        totals = one.totals[0].sum(axis=0) + other.totals[0].sum(axis=0)
        shares = one.totals[0].sum(axis=0) / totals
        cells, weights = _cells(one.groups[mine], pooled)
        across = self._by_cell(cells, weights * one.whole[mine] * other.whole[theirs])
        features = -self._by_cell(cells, None)  # the loop meets each shared feature twice
        apart, together = np.zeros((2, one.group_count, _BANDS))
        for record, rows in ((one, mine), (other, theirs)):
            uses = record.whole.copy()
            uses[rows] = pooled
            repeated = np.flatnonzero(uses > 1)
            cells, weights = _cells(record.groups[repeated], uses[repeated])
            early, late = record.counts[0].take(repeated, axis=1)
            parts = record.totals[0, ..., None] / totals[:, None]
            features += self._by_cell(cells, None)
            apart += self._by_cell(cells, weights * early * late) * parts.sum(axis=0) / parts.prod(axis=0)
            pairs = self._by_cell(cells, weights * (early * (early - 1) + late * (late - 1)))
            together += pairs * parts.sum(axis=0) / (parts**2).sum(axis=0)
        observed = np.array([across / (shares * (1 - shares))[:, None], apart, together])
        return np.log((observed + _CHANCE_FEATURES) / (features + _CHANCE_FEATURES))

    def _by_cell(self, cells: Places, values: NDArray[np.floating] | None) -> Terms:
        return (
            np.bincount(cells, values, self.one.group_count * _BANDS).reshape(-1, _BANDS).astype(np.float64)
        )


def _cells(groups: Places, uses: NDArray[np.float32]) -> tuple[Places, NDArray[np.float32]]:
    """Return each feature's place among groups x bands, and the weight of one pair of its uses."""
    return groups * _BANDS + _BAND_OF_COUNT.take(uses.astype(np.intp), mode="clip"), 1 / (uses * (uses - 1))
