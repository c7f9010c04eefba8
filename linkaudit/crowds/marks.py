"""Which features mark out which accounts of a crowd."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.extract.arrays import runs

_BLOCK = 8  # marks; fetching them in blocks is three times as fast as one by one
_PAGE = 8000  # features at once; a product needs a wide copy of their marks


class FeatureWeights(Protocol):
    """A table with a row for each of some features, such as an array."""

    def __getitem__(self, rows: slice, /) -> NDArray[np.float32]: ...


@dataclass(frozen=True, eq=False)
class MarkTable:
    """A sparse table of ones, features x accounts. It takes about 2 bytes a mark, where scipy's takes 8."""

    counts: NDArray[np.int32]  # how many accounts each feature marks
    edges: NDArray[np.int32]  # each feature's first block, and then the number of blocks
    blocks: NDArray[np.unsignedinteger]  # of accounts; a feature's last one is filled up with `crowd_size`
    crowd_size: int
    size: int  # the number of marks

    @classmethod
    def of(cls, counts: NDArray[np.integer], accounts: NDArray[np.integer], crowd_size: int) -> "MarkTable":
        """Return the table of these marks, which come feature by feature. Raise `ValueError` if unsound."""
        # scipy trusts the places that it is given, and would write outside its arrays.
        if counts.sum() != len(accounts) or accounts.max(initial=0) >= crowd_size:
            raise ValueError("the marks do not fit the crowd")
        counts = counts.astype(np.int32)
        missing = -counts % _BLOCK
        is_mark = np.tile([True, False], len(counts)).repeat(np.column_stack([counts, missing]).ravel())
        blocks = np.full(len(is_mark), crowd_size, np.min_scalar_type(crowd_size))
        blocks[is_mark] = accounts
        edges = np.append(np.int32(0), (counts + missing) // _BLOCK).cumsum(dtype=np.int32)
        return cls(counts, edges, blocks.reshape(-1, _BLOCK), crowd_size, len(accounts))

    @property
    def accounts(self) -> NDArray[np.unsignedinteger]:
        """The account of each mark, as `of` takes them."""
        return self.blocks[self.blocks < self.crowd_size]

    def by_account(self, features: NDArray[np.int32], weights: FeatureWeights) -> NDArray[np.float32]:
        """Return, for each account, the sum of the rows of `weights` whose features mark it."""
        totals = self._rows(features[:_PAGE]).T @ weights[:_PAGE]
        for first in range(_PAGE, len(features), _PAGE):
            totals += self._rows(features[first : first + _PAGE]).T @ weights[first : first + _PAGE]
        return totals[:-1]

    def by_feature(self, values: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return, for each feature, the sum of the values of the accounts that it marks."""
        features, values = np.arange(len(self.counts), dtype=np.int32), np.append(values, np.float32(0))
        pages = np.split(features, range(_PAGE, len(features), _PAGE))
        return np.concatenate([self._rows(page) @ values for page in pages])

    def _rows(self, features: NDArray[np.int32]) -> sparse.csr_array:
        """Return features x accounts, with one more column that takes the filling."""
        firsts = self.edges[features]
        lengths = self.edges[features + 1] - firsts
        accounts = self.blocks.take(runs(firsts, lengths), axis=0).astype(np.int32).ravel()
        starts = np.append(np.int32(0), lengths * _BLOCK).cumsum(dtype=np.int32)
        entries = np.ones(len(accounts), np.float32), accounts, starts
        return sparse.csr_array(entries, (len(features), self.crowd_size + 1))
