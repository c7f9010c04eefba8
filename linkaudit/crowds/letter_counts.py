"""A crowd's letter counts, at nested record sizes of whole posts.

Naive Bayes favours the longer of two records, so the user is only ever compared with records of the same
size. docs/reference/crowds.md describes the arrays of the file.
"""

import io
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.arrays import crowd_arrays
from linkaudit.crowds.catalogue import Crowd
from linkaudit.importers import inflating
from linkaudit.support.files import write_private
from linkaudit.support.progress import Progress

FILE_NAME = "letters.npz"


@dataclass(frozen=True)
class NestedCounts:
    """The letter counts of one set of posts, for every account and record size."""

    sizes: tuple[int, ...]
    reach: NDArray[np.integer]  # at how many of the sizes each account is listed
    # By alphabet, sizes x symbols x accounts: what the posts since the size before have added.
    steps: Mapping[str, NDArray[np.integer]]


def write_letter_counts(folder: Path, post_sets: Mapping[str, NestedCounts], progress: Progress) -> None:
    """Write the counts of each set of posts into a crowd's folder."""
    arrays: dict[str, NDArray[np.integer]] = {}
    for (name, counts), part in progress.each(list(post_sets.items())):
        arrays[f"{name}-sizes"] = np.array(counts.sizes, np.int32)
        arrays[f"{name}-reach"] = counts.reach.astype(np.uint8)
        for (alphabet, steps), stretch in part.each(list(counts.steps.items())):
            # Rows of like frequency side by side pack a fifth smaller.
            order = np.argsort(steps.sum(axis=(0, 2)), kind="stable")
            arrays[f"{name}-{alphabet}-rows"] = np.argsort(order).astype(np.int32)
            for (size, step), _ in stretch.each(list(zip(counts.sizes, steps, strict=True))):
                arrays[f"{name}-{alphabet}-{size}"] = _packed(step[order])
    content = io.BytesIO()
    np.savez(content, **arrays)  # type: ignore[arg-type]
    write_private(folder / FILE_NAME, content.getvalue())


@lru_cache(maxsize=16)
def record_sizes(crowd: Crowd, post_set: str) -> tuple[int, ...]:
    """Return the record sizes that the crowd holds for a set of posts, in rising order."""
    with crowd_arrays(crowd, FILE_NAME) as arrays:
        return tuple(map(int, arrays[f"{post_set}-sizes"]))


def letter_counts(crowd: Crowd, post_set: str, alphabet: str, size: int) -> NDArray[np.integer]:
    """Return symbols x accounts: the counts in the record of each account that is listed at this size."""
    sizes = [step for step in record_sizes(crowd, post_set) if step <= size]
    with crowd_arrays(crowd, FILE_NAME) as arrays:
        rows = arrays[f"{post_set}-{alphabet}-rows"]
        listed = arrays[f"{post_set}-reach"].reshape(crowd.size) >= len(sizes)
        counts: NDArray[np.integer] = np.zeros((len(rows), crowd.size), np.uint8)
        for step in sizes:
            added = _unpacked(arrays[f"{post_set}-{alphabet}-{step}"]).reshape(counts.shape)
            counts = np.add(counts, added, dtype=np.min_scalar_type(int(counts.max()) + int(added.max())))
        return counts[rows].compress(listed, axis=1)


def _packed(table: NDArray[np.integer]) -> NDArray[np.uint8]:
    content = io.BytesIO()
    np.save(content, table.astype(np.min_scalar_type(table.max()), order="C"))
    # Counts have runs of zeros but no repeated phrases, and looking for those only costs.
    packer = zlib.compressobj(memLevel=9, strategy=zlib.Z_RLE)
    return np.frombuffer(packer.compress(content.getbuffer()) + packer.flush(), np.uint8)


def _unpacked(packed: NDArray[np.uint8]) -> NDArray[np.integer]:
    return np.load(io.BytesIO(inflating.zlib.decompress(packed.tobytes())))
