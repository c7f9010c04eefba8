"""Small steps on arrays that the readers and the signals share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def offsets_of(texts: Sequence[str]) -> NDArray[np.intp]:
    """Return where each text starts when one character is put before each, and where a further one would."""
    return np.cumsum(np.append(0, np.fromiter(map(len, texts), np.intp)) + 1)


def runs(starts: NDArray[np.integer], lengths: NDArray[np.integer]) -> NDArray[np.intp]:
    """Return every position of the runs that have these starts and lengths."""
    positions = np.arange(lengths.sum())
    positions += (starts + lengths - lengths.cumsum()).repeat(lengths)
    return positions


def distances(times: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return how far each of `times` is from the nearest of `others`, which must be ascending."""
    padded = np.concatenate(([-np.inf], others, [np.inf]))
    after = np.searchsorted(padded, times)
    return np.minimum(padded[after] - times, times - padded[after - 1])
