"""The positions with which an account's own posts are tagged."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.record import public_record
from linkaudit.model.account import Account, per_posts

_DECIMALS = 3  # of a degree: about 100 metres


@dataclass(frozen=True, eq=False, repr=False)
class Geotags:
    """An account's tagged posts, live or once public, grouped into spots about 100 metres wide."""

    spots: NDArray[np.float64]  # n x 2: latitude and longitude, the most used first
    rows: NDArray[np.intp]  # the tagged rows of `public_record`
    spot_of: NDArray[np.intp]  # each of those rows' place in `spots`


@per_posts
def geotags_of(account: Account) -> Geotags:
    """Return the spots at which the owner has posted."""
    record = public_record(account)
    points = np.column_stack([record.column(name)[: record.written] for name in ("latitude", "longitude")])
    points = points.round(_DECIMALS)
    # Apps write 0, 0 when they have no position.
    rows = np.flatnonzero((np.abs(points) <= (90, 180)).all(axis=1) & points.any(axis=1))
    spots, found, counts = np.unique(points[rows], axis=0, return_inverse=True, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return Geotags(spots[order], rows, np.argsort(order)[found.ravel()])
