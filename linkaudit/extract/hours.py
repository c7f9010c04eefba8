"""The hours of the week at which an account is active, and the time zone that they suggest."""

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.moments import moments_of
from linkaudit.extract.record import DAY, HOUR
from linkaudit.model.account import Account, per_posts

_EPOCH_HOUR = 72  # 1970 began on a Thursday
_FEWEST_HOURS, _FEWEST_DAYS = 30, 7
# With eight hours this quiet, their middle is taken to be a quarter past three, local time.
_NIGHT_HOURS, _NIGHT_SHARE, _MIDDLE_OF_NIGHT = 8, 0.15, 3.25
# Pearson's statistic over the 24 hours; posts at random times stay under it 999 times in 1,000.
_FLAT = 49.7


def hour_of_week(hours: NDArray[np.float64]) -> NDArray[np.int64]:
    """Return 7 x 24 counts, in UTC and with Monday first, of times in hours since 1970."""
    return np.bincount((hours.astype(np.int64) + _EPOCH_HOUR) % 168, minlength=168).reshape(7, 24)


@per_posts
def weekly_pattern(account: Account) -> NDArray[np.int64] | None:
    """Return in how many weeks each hour was active; None for a timer, few posts or random times."""
    moments = moments_of(account)
    hours = np.unique(moments.times // HOUR)
    if moments.on_timer or len(hours) < _FEWEST_HOURS or len(np.unique(moments.times // DAY)) < _FEWEST_DAYS:
        return None
    week = hour_of_week(hours)
    day = week.sum(axis=0)
    return week if ((day - day.mean()) ** 2).sum() / day.mean() > _FLAT else None


@per_posts
def utc_offset_of(account: Account) -> int | None:
    """Return the time zone, in hours, that puts the quietest hours in the night; None if none are quiet."""
    if (week := weekly_pattern(account)) is None:
        return None
    day = week.sum(axis=0)
    nights = sum(np.roll(day, -hour) for hour in range(_NIGHT_HOURS))
    if np.min(nights) > _NIGHT_SHARE * day.sum():
        return None
    quietest = np.flatnonzero(nights == np.min(nights)) + _NIGHT_HOURS / 2
    middle = np.angle(np.exp(2j * np.pi * quietest / 24).sum()) * 24 / (2 * np.pi)
    return (round(_MIDDLE_OF_NIGHT - float(middle)) + 11) % 24 - 11
