"""Which features mark out which accounts of a crowd."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.extract.arrays import runs

_PAGE = 4000  # features gathered at once, which bounds the temporary arrays


@dataclass(frozen=True, eq=False)
class MarkTable:
    """A sparse table of ones, features x accounts. It takes 2 bytes a mark, where scipy's takes 5."""

    counts: NDArray[np.int32]  # how many accounts each feature marks
    starts: NDArray[np.int32]  # where those begin in `accounts`
    accounts: NDArray[np.unsignedinteger]
    crowd_size: int

    @classmethod
    def of(cls, counts: NDArray[np.integer], accounts: NDArray[np.integer], crowd_size: int) -> "MarkTable":
        """Return the table of these marks, which come feature by feature. Raise `ValueError` if unsound."""
        # scipy trusts the places that it is given, and would write outside its arrays.
        if counts.sum() != len(accounts) or accounts.max(initial=0) >= crowd_size:
            raise ValueError("the marks do not fit the crowd")
        counts = counts.astype(np.int32)
        narrow = accounts.astype(np.min_scalar_type(crowd_size), copy=False)
        return cls(counts, counts.cumsum(dtype=np.int32) - counts, narrow, crowd_size)

    def rows(self, features: NDArray[np.int32]) -> sparse.csr_array:
        """Return the rows of some features, as features x accounts."""
        starts, counts = self.starts[features], self.counts[features]
        pages = (slice(first, first + _PAGE) for first in range(0, max(len(counts), 1), _PAGE))
        parts = [self.accounts.take(runs(starts[page], counts[page])) for page in pages]
        return self._table(np.concatenate(parts, dtype=np.int32), counts)

    def totals(self, values: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return, for each feature, the sum of the values of the accounts that it marks."""
        firsts = np.arange(_PAGE, len(self.counts), _PAGE)
        pages = zip(np.split(self.accounts, self.starts[firsts]), np.split(self.counts, firsts), strict=True)
        return np.concatenate(
            [self._table(accounts.astype(np.int32), counts) @ values for accounts, counts in pages]
        )

    def _table(self, accounts: NDArray[np.int32], counts: NDArray[np.int32]) -> sparse.csr_array:
        entries = np.ones(len(accounts), np.float32), accounts, np.append(0, counts).cumsum(dtype=np.int32)
        return sparse.csr_array(entries, (len(counts), self.crowd_size))
