"""Text as arrays of numbers, and the one hash of a word. Stored crowds hold these hashes: never change it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]

# 2**64 over the golden ratio: multiplying by it spreads small numbers over all bits.
MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_CODE_POINT_BITS = np.uint64(21)


def code_points(text: str) -> NDArray[np.uint32]:
    """Return the number of each character of a text."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def text_of(points: NDArray[np.uint32]) -> str:
    """Return the text that has these code points."""
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def per_character(
    points: NDArray[np.uint32], describe: Callable[[int], tuple[int, int]]
) -> NDArray[np.uint32]:
    """Return 2 x points: the two numbers that `describe` gives. It is asked once for each distinct point."""
    places = points.astype(np.intp)
    present = np.zeros(points.max(initial=0) + 1, bool)
    present[places] = True
    distinct = np.flatnonzero(present)
    table = np.zeros((2, len(present)), np.uint32)
    table.T[distinct] = np.reshape(list(map(describe, distinct.tolist())), (-1, 2))
    return table.take(places, axis=1)


def mixed(values: Hashes) -> Hashes:
    """Return a hash of each number."""
    values = (values + np.uint64(1)) * MULTIPLIER
    return (values ^ values >> np.uint64(29)) * MULTIPLIER


def word_hashes(letters: NDArray[np.uint32], lengths: NDArray[np.intp]) -> Hashes:
    """Return a 64-bit hash of each word: the sum of the hashes of its letters, each with its place.

    `letters` are the code points of all words end to end, and `lengths` say how many each has, at least one.
    """
    starts = lengths.cumsum() - lengths
    places = (np.arange(len(letters)) - starts.repeat(lengths)).astype(np.uint64)
    return np.add.reduceat(mixed(letters + (places << _CODE_POINT_BITS)), starts)
