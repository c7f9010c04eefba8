"""Small steps on arrays that the readers and the signals share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


def offsets_of(texts: Sequence[str]) -> NDArray[np.intp]:
    """Return where each text starts when one character is put before each, and where a further one would."""
    return np.cumsum(np.append(0, np.fromiter(map(len, texts), np.intp)) + 1)


def runs(starts: NDArray[np.integer], lengths: NDArray[np.integer]) -> NDArray[np.intp]:
    """Return every position of the runs that have these starts and lengths."""
    positions = np.arange(lengths.sum())
    positions += (starts + lengths - lengths.cumsum()).repeat(lengths)
    return positions


def to_planes(values: NDArray[Any], dtype: DTypeLike) -> NDArray[np.uint8]:
    """Return all first bytes, then all second bytes and so on: like bytes side by side pack far smaller."""
    return np.ascontiguousarray(values.astype(dtype)[:, None].view(np.uint8).T)


def from_planes(planes: NDArray[np.uint8], kind: str) -> NDArray[Any]:
    """Return the numbers that `to_planes` stored. `kind` is "u" for whole numbers and "f" for floats."""
    numbers = planes[-1].astype(f"u{len(planes)}")
    for plane in planes[-2::-1]:
        numbers <<= 8
        numbers |= plane
    return numbers.view(f"{kind}{len(planes)}")


def distances(times: NDArray[np.float64], others: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return how far each of `times` is from the nearest of `others`, which must be ascending."""
    padded = np.concatenate(([-np.inf], others, [np.inf]))
    after = np.searchsorted(padded, times)
    return np.minimum(padded[after] - times, times - padded[after - 1])
