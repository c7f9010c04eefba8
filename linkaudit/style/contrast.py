"""Each account as its own yardstick: how far two accounts are from each other, and each from itself.

What strangers share through era, language or genre is also shared by the two halves of each account, so it
cancels in a ratio. No crowd is needed. docs/method/style.md gives the reasoning.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import Floats
from linkaudit.extract.text.ngrams import Keys, Places, kinds_of

Terms = NDArray[np.float64]

QUARTERS = 4
_STRETCHES = 16
# These keep a logarithm steady where a short record has nothing in common with another, or with itself.
_LEAST_USES, _LEAST_SHARE, _CHANCE_FEATURES = 0.5, 0.002, 2
_GAP_SCALE = 60
# With fewer uses in both accounts together, no split between them is surprising.
_TESTED_USES = 4


def quarters_of(pieces: Sequence[str]) -> Places:
    """Return each piece's quarter: 2 for the late half of the text, plus 1 for every other stretch of it."""
    lengths = np.fromiter(map(len, pieces), np.intp, len(pieces))
    stretches = (2 * lengths.cumsum() - lengths) * _STRETCHES // max(2 * lengths.sum(), 1)
    if len(pieces) < 2 * _STRETCHES:
        return 2 * (stretches >= _STRETCHES // 2) + np.arange(len(pieces)) % 2
    return 2 * (stretches >= _STRETCHES // 2) + stretches % 2


def halved(quarters: NDArray[np.number]) -> Floats:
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
        self.groups = kinds_of(keys).astype(np.uint8)
        self.counts = halved(counts)  # cuts x halves x features
        self.whole: Floats = self.counts[0, 0] + self.counts[0, 1]
        self.totals = by_group(self.counts, self.groups, group_count) + 0.5  # cuts x halves x groups; never 0


def by_group(values: NDArray[np.floating], groups: NDArray[np.uint8], group_count: int) -> Terms:
    """Return the sum in each group along the last axis. `groups` is sorted, with one for each value."""
    edges = _edges(groups, group_count)
    filled = np.flatnonzero(np.diff(edges))
    sums = np.zeros((*values.shape[:-1], group_count))
    sums[..., filled] = np.add.reduceat(values, edges[filled], axis=-1)
    return sums


class Contrast:
    """Two records side by side. Only features with two uses can be in two halves, so only those are kept."""

    def __init__(self, one: Quarters, other: Quarters) -> None:
        places = one.keys.searchsorted(other.keys)
        found = np.flatnonzero(places < len(one.keys))
        found = found[one.keys[places[found]] == other.keys[found]]
        self.shared: tuple[Places, Places] = places[found], found  # the rows in each of what both have

        in_other = np.full(len(one.keys), -1)
        in_other[self.shared[0]] = found
        mine = np.flatnonzero((one.whole > 1) | (in_other >= 0))
        is_only_theirs = other.whole > 1
        is_only_theirs[found] = False
        only_theirs = np.flatnonzero(is_only_theirs)
        groups = np.concatenate([one.groups[mine], other.groups[only_theirs]])
        order = np.argsort(groups, kind="stable")
        rows = np.append(mine, np.full(len(only_theirs), -1)), np.append(in_other[mine], only_theirs)
        self._groups, self._group_count = groups[order], one.group_count
        # Both are accounts x cuts x halves x features or groups.
        self._counts = np.array([_counts_in(one, rows[0][order]), _counts_in(other, rows[1][order])])
        self._totals = np.array([one.totals, other.totals], np.float32)

    def likeness_terms(self) -> Terms:
        """Return 3 x cuts x groups: log x, log(x / w) and asinh(60 (w - x)). One writer has x near w.

        x is the mean likeness of halves from different accounts, and w that of one account's two halves. A
        likeness is the sum of f(a) f(b) over the features, for each use in the smaller half; it is mostly
        from 0 to 1. The counts are scaled to the smaller record, so that x and w are measured alike whatever
        the two sizes, and f(a) = a / sqrt(a + 1) keeps a few frequent features from deciding.
        """
        size = self._totals.mean(axis=2).min(axis=0)
        scaled = self._counts * self._for_each(size[:, None] / self._totals, self._groups)
        scaled /= np.sqrt(scaled + 1)
        one, other = scaled[:, :, 0] + scaled[:, :, 1]
        across = self._sums(one * other, self._groups) / 4
        within = self._sums(scaled[:, :, 0] * scaled[:, :, 1], self._groups).mean(axis=0)
        least = _LEAST_USES + _LEAST_SHARE * size
        return np.array(
            [
                np.log((across + least) / size),
                np.log((across + least) / (within + least)),
                np.arcsinh(_GAP_SCALE * (within - across) / size),
            ]
        )

    def difference_terms(self) -> Terms:
        """Return cuts x groups: log(features that differ between the accounts / those within one).

        A feature counts as tanh(z^2 / 2), where z is how far its uses are from an even split, in binomial
        deviations. So many small differences outweigh one pet subject. The terms are near 0 for one writer.
        """
        tested = np.flatnonzero(self._counts[:, 0].sum(axis=(0, 1)) >= _TESTED_USES)
        counts, groups = self._counts.take(tested, axis=-1), self._groups[tested]

        def differing(first: Floats, second: Floats, share: Floats) -> Terms:
            uses, share = first + second, self._for_each(share, groups)
            squares = np.square(first - uses * share) / (uses * share * (1 - share) + 0.25)
            return self._sums(np.tanh(squares / 2), groups) + _CHANCE_FEATURES

        totals = self._totals.sum(axis=2)
        one, other = counts[:, :, 0] + counts[:, :, 1]
        across = differing(one, other, totals[0] / totals.sum(axis=0))
        within = differing(counts[:, :, 0], counts[:, :, 1], self._totals[:, :, 0] / totals).mean(axis=0)
        return np.log(across / within)

    def _sums(self, values: Floats, groups: NDArray[np.uint8]) -> Terms:
        return by_group(values, groups, self._group_count)

    def _for_each(self, of_groups: Floats, groups: NDArray[np.uint8]) -> Floats:
        """Return each feature's value along the last axis, given that of each group."""
        return of_groups.repeat(np.diff(_edges(groups, self._group_count)), axis=-1)


def _counts_in(record: Quarters, rows: Places) -> Floats:
    """Return cuts x halves x rows, with 0 where the row is -1."""
    if not len(record.keys):
        return np.zeros((2, 2, len(rows)), np.float32)
    return record.counts.take(rows, axis=-1) * (rows >= 0)


def _edges(groups: NDArray[np.uint8], group_count: int) -> Places:
    return groups.searchsorted(np.arange(group_count + 1, dtype=np.uint8))
