"""Posts as plain numpy columns.

Each step on a pandas table costs as much as reading dozens of posts, so only the finished account has such
tables. A column that is absent holds its empty value in every row.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.account import POST_COLUMNS

Columns = dict[str, NDArray[Any]]

FLAGS = ("repost", "deleted", "superseded")
# Besides `POST_COLUMNS`: how many pictures a post has, and whose record it is where the export says.
_EMPTY_VALUES = {**POST_COLUMNS, **dict.fromkeys(FLAGS, False), "pictures": 0, "author": ""}


def no_records() -> Columns:
    """Return the columns of no posts."""
    return {"id": np.empty(0, object), "time": np.empty(0, "datetime64[s]"), "text": np.empty(0, object)}


def as_column(values: Sequence[Any] | NDArray[Any]) -> NDArray[Any]:
    """Return the values as a flat array, even where they are tuples."""
    return values if isinstance(values, np.ndarray) else np.fromiter(values, object, len(values))


def column(records: Columns, name: str) -> NDArray[Any]:
    """Return a column, or its empty value for each row if the records lack it."""
    if name in records:
        return records[name]
    empty = _EMPTY_VALUES[name]
    values = np.empty(len(records["time"]), type(empty) if isinstance(empty, int | float) else object)
    values.fill(empty)
    return values


def rows_of(records: Columns, rows: NDArray[np.intp] | NDArray[np.bool_]) -> Columns:
    """Return some rows of every column."""
    return {name: values[rows] for name, values in records.items()}


def joined(batches: Sequence[Columns]) -> Columns:
    """Return the rows of all batches, in their order."""
    if len(batches) <= 1:
        return batches[0] if batches else no_records()
    names = dict.fromkeys(name for batch in batches for name in batch)
    return {name: np.concatenate([column(batch, name) for batch in batches]) for name in names}
