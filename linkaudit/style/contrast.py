"""Each account as its own yardstick: how far two accounts are from each other, and each from itself.

What strangers share through era, language or genre is also shared by the two halves of each account, so it
cancels in a ratio. No crowd is needed. docs/method/style.md gives the reasoning.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.ngrams import Keys, Places

Terms = NDArray[np.float64]

# Features are banded by the pieces of both accounts that have them: 2 to 4, 5 to 16, and more.
_BAND_OF_COUNT = np.array([0] * 5 + [1] * 12 + [2])
_BANDS = 3
# These keep a logarithm steady where a short record gives a cosine of 0 or 1, or no repeats.
_LEAST_COSINE, _LEAST_DISTANCE, _CHANCE_FEATURES = 0.005, 0.01, 3


@dataclass(frozen=True, eq=False, repr=False)
class Halves:
    """How many pieces have each feature, in the early and the late half of a record."""

    keys: Keys  # sorted
    counts: NDArray[np.float32]  # 2 x features
    groups: Places  # each feature's group: its kind, or its band of rarity
    group_count: int

    @cached_property
    def whole(self) -> NDArray[np.float32]:
        """The count of each feature in both halves together."""
        return self.counts[0] + self.counts[1]

    @cached_property
    def totals(self) -> Terms:
        """The sum of the counts of each half and group, as 2 x groups. It is never 0."""
        return np.array([self.by_group(half) for half in self.counts]) + 0.5

    @cached_property
    def roots(self) -> NDArray[np.float32]:
        """The root of each count's share of its group, so that a half's group has length 1."""
        return np.sqrt(self.counts / self.totals.astype(np.float32).take(self.groups, axis=1))

    @cached_property
    def within(self) -> Terms:
        """The cosine of the two halves in each group."""
        return self.by_group(self.roots[0] * self.roots[1])

    def by_group(self, values: NDArray[np.floating], rows: Places | slice = slice(None)) -> Terms:
        """Return the sum in each group of one value for each feature in `rows`."""
        return np.bincount(self.groups[rows], values, self.group_count).astype(np.float64)


@dataclass(frozen=True, eq=False, repr=False)
class Contrast:
    """Two records, counted in the same way."""

    one: Halves
    other: Halves

    @cached_property
    def shared(self) -> tuple[Places, Places]:
        """The rows in each record of the features that both have."""
        places = self.one.keys.searchsorted(self.other.keys)
        found = np.flatnonzero(places < len(self.one.keys))
        found = found[self.one.keys[places[found]] == self.other.keys[found]]
        return places[found], found

    @cached_property
    def across(self) -> Terms:
        """The mean cosine of a half of one record with a half of the other, in each group."""
        mine, theirs = self.shared
        roots = self.one.roots.take(mine, axis=1).sum(axis=0) * self.other.roots.take(theirs, axis=1).sum(axis=0)
        return self.one.by_group(roots, mine) / 4

    def cosine_terms(self) -> Terms:
        """Return 3 x groups: log x, log w and log((1 - x) / (1 - w)).

        x is `across` and w the geometric mean of the two `within`, all from 0 to 1. The last term is near 0
        for one writer and rises for two.
        """
        across, within = self.across, np.sqrt(self.one.within * self.other.within)
        distances = (1 + _LEAST_DISTANCE - across) / (1 + _LEAST_DISTANCE - within)
        return np.log([across + _LEAST_COSINE, within + _LEAST_COSINE, distances])

    def repeat_terms(self) -> Terms:
        """Return 3 x groups x bands: where two uses of one feature fall, as log(observed / expected).

        They fall in different accounts, in different halves of one, or in one half. A feature with n uses
        has n(n - 1) such pairs and weighs 1 in all. If the pieces were dealt out at random, every term would
        be 0 on average, whatever the sizes of the records.
        """
        (mine, theirs), one, other = self.shared, self.one, self.other
        pooled = one.whole[mine] + other.whole[theirs]
        totals = one.totals.sum(axis=0) + other.totals.sum(axis=0)
        shares = one.totals.sum(axis=0) / totals
        cells, weights = _cells(one.groups[mine], pooled)
        across = self._by_cell(cells, weights * one.whole[mine] * other.whole[theirs])
        features = -self._by_cell(cells, None)  # the loop meets each shared feature twice
        apart, together = np.zeros((2, one.group_count, _BANDS))
        for record, rows in ((one, mine), (other, theirs)):
            uses = record.whole.copy()
            uses[rows] = pooled
            repeated = np.flatnonzero(uses > 1)
            cells, weights = _cells(record.groups[repeated], uses[repeated])
            early, late = record.counts.take(repeated, axis=1)
            parts = record.totals[..., None] / totals[:, None]
            features += self._by_cell(cells, None)
            apart += self._by_cell(cells, weights * early * late) * parts.sum(axis=0) / parts.prod(axis=0)
            pairs = self._by_cell(cells, weights * (early * (early - 1) + late * (late - 1)))
            together += pairs * parts.sum(axis=0) / (parts**2).sum(axis=0)
        observed = np.array([across / (shares * (1 - shares))[:, None], apart, together])
        return np.log((observed + _CHANCE_FEATURES) / (features + _CHANCE_FEATURES))

    def _by_cell(self, cells: Places, values: NDArray[np.floating] | None) -> Terms:
        return np.bincount(cells, values, self.one.group_count * _BANDS).reshape(-1, _BANDS).astype(np.float64)


def _cells(groups: Places, uses: NDArray[np.float32]) -> tuple[Places, NDArray[np.float32]]:
    """Return each feature's place among groups x bands, and the weight of one pair of its uses."""
    return groups * _BANDS + _BAND_OF_COUNT.take(uses.astype(np.intp), mode="clip"), 1 / (uses * (uses - 1))
