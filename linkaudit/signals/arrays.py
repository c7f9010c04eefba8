"""Small steps on arrays that several searches share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def offsets_of(texts: Sequence[str]) -> NDArray[np.intp]:
    """Where each text starts when one character is put before each, and where a further one would."""
    return np.cumsum(np.append(0, np.fromiter(map(len, texts), np.intp)) + 1)


def runs(starts: NDArray[np.intp], lengths: NDArray[np.intp]) -> NDArray[np.intp]:
    """Every position of the runs that have these starts and lengths."""
    return np.arange(lengths.sum()) + (starts + lengths - lengths.cumsum()).repeat(lengths)


def hash_order(hashes: NDArray[np.uint64]) -> NDArray[np.intp]:
    """A stable `argsort`. numpy is quick only at sorting plain values, or what is nearly in order."""
    low = np.uint64(2 ** len(hashes).bit_length() - 1)
    nearly = (np.sort(hashes & ~low | np.arange(len(hashes), dtype=np.uint64)) & low).astype(np.intp)
    return nearly[np.argsort(hashes[nearly], kind="stable")]
