"""A bundled table from hashed keys to small numbers, which is searched for many keys at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.arrays import from_planes, to_planes

Keys = NDArray[np.uint32]


def keys_of(hashes: NDArray[np.uint64]) -> Keys:
    """Return the part of each hash that a table stores."""
    return (hashes >> np.uint64(32)).astype(np.uint32)


@dataclass(frozen=True, eq=False)
class Lookup:
    """A whole number for each of some keys."""

    keys: Keys  # ascending
    values: NDArray[Any]

    def get(self, keys: Keys, missing: int = 0) -> NDArray[Any]:
        """Return the value of each key, and `missing` for those that the table lacks."""
        if not len(self.keys):
            return np.full(len(keys), missing)
        found = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[found] == keys, self.values[found], missing)

    def arrays(self, name: str) -> dict[str, Any]:
        """Return the arrays to save. The gaps between keys, byte by byte, compress better than the keys."""
        gaps = np.diff(self.keys, prepend=np.uint32(0))
        return {f"{name}_gaps": to_planes(gaps, "<u4"), f"{name}_values": self.values}

    @classmethod
    def read(cls, arrays: Mapping[str, Any], name: str) -> Self:
        """Return the table that `arrays` saved under this name."""
        gaps = from_planes(arrays[f"{name}_gaps"], "u")
        return cls(np.cumsum(gaps, dtype=np.uint32), arrays[f"{name}_values"])

    @classmethod
    def of_first(cls, keys: Keys, values: NDArray[Any]) -> Self:
        """Return a table in which a key that is given several times has its first value."""
        distinct, firsts = np.unique(keys, return_index=True)
        return cls(distinct, values[firsts])
