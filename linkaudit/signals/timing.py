"""The data behind the pictures of a pair's timing."""

import numpy as np

from linkaudit.extract.record import DAY, public_record
from linkaudit.model.account import Account
from linkaudit.signals.co_activity import coincidences
from linkaudit.signals.results import Timing
from linkaudit.signals.rhythm import rhythm_of

_MOST_STEPS = 240


def timing_of(a: Account, b: Account) -> Timing:
    """Return both rhythms and a shared timeline, whose steps are days, or weeks for long-lived accounts."""
    rhythms = rhythm_of(a), rhythm_of(b)
    days = [
        seconds[~np.isnan(seconds)] // DAY for seconds in (public_record(a).seconds, public_record(b).seconds)
    ]
    both = np.concatenate(days).astype(np.int64)
    if not len(both):
        return Timing(
            rhythms, np.zeros(0, "datetime64[D]"), np.zeros((2, 0), np.int64), np.zeros(0, np.int64)
        )
    span = int(np.ptp(both)) + 1
    step = 1 if span <= _MOST_STEPS else 7 * -(-span // (7 * _MOST_STEPS))
    edges = np.arange(both.min(), both.max() + step + 1, step)
    counts = np.array([np.histogram(each, edges)[0] for each in days])
    together = np.histogram(coincidences(a, b).times // DAY, edges)[0]
    return Timing(rhythms, edges.astype("datetime64[D]"), counts, together)
