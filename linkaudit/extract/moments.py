"""The times at which a person, and not a timer, was at the keyboard."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.record import MINUTE, public_record
from linkaudit.model.account import Account, per_posts

_SITTING = 10 * MINUTE
# A timer repeats one gap. Its share of the gaps, to the minute, is never this high for a person.
_TIMER_SHARE = 0.5


@dataclass(frozen=True, eq=False, repr=False)
class Moments:
    """When an account did something in public."""

    times: NDArray[np.float64]  # of every post, repost and like with a real time of day, ascending
    rows: NDArray[np.intp]  # theirs in `public_record`
    sittings: NDArray[np.float64]  # the first of those times in any ten minutes, so a thread counts once
    usual_gap: float  # the most frequent time between sittings
    on_timer: bool


@per_posts
def moments_of(account: Account) -> Moments:
    """Return an account's times, without those whose time of day or zone is unknown."""
    record = public_record(account)
    rows = np.flatnonzero(~np.isnan(record.exact_seconds))
    rows = rows[np.argsort(record.seconds[rows], kind="stable")]
    times = record.seconds[rows]
    sittings = times[np.unique(times // _SITTING, return_index=True)[1]]
    gaps, counts = np.unique(np.round(np.diff(sittings) / MINUTE) * MINUTE, return_counts=True)
    # A timer faster than a sitting shows between posts, and a slower one between sittings.
    post_counts = np.unique(np.diff(np.unique(times)), return_counts=True)[1]
    on_timer = any(each.max(initial=0) > max(2, _TIMER_SHARE * each.sum()) for each in (counts, post_counts))
    return Moments(times, rows, sittings, float(gaps[counts.argmax()]) if len(gaps) else 0.0, on_timer)
