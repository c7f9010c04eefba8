"""Which hours of the day a secret account should move its posts to."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.model.account import Account
from linkaudit.signals.rhythm import rhythm_of
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_BUSY_HOURS, _QUIET_HOURS = 3, 6
_BUSY = N_("Post less from {start} to {end} UTC, when both accounts are busiest.")
_QUIET = N_("Schedule more posts from {start} to {end} UTC, when you post least elsewhere.")


def hours_advice(secret: Account, others: Sequence[Account]) -> list[Message]:
    """Return the stretch of the day that the accounts share most, and the one that the others use least."""
    own, theirs = _day(secret), np.sum([_day(other) for other in others], axis=0)
    busy = int(_windows(np.minimum(own, theirs / len(others)), _BUSY_HOURS).argmax())
    is_busy = (np.arange(24) - busy) % 24 < _BUSY_HOURS
    quiet = int(_windows(theirs + is_busy * len(others), _QUIET_HOURS).argmin())
    return [
        Message(code, template, start=f"{start:02}:00", end=f"{(start + length) % 24:02}:00")
        for code, template, start, length in (
            ("busy_hours", _BUSY, busy, _BUSY_HOURS),
            ("quiet_hours", _QUIET, quiet, _QUIET_HOURS),
        )
    ]


def _day(account: Account) -> NDArray[np.float64]:
    """Return the share of the account's posts in each hour of the day, in UTC."""
    counts = rhythm_of(account).hour_of_week.sum(axis=0)
    return counts / max(counts.sum(), 1)


def _windows(day: NDArray[np.float64], length: int) -> NDArray[np.float64]:
    """Return the sum over `length` hours from each hour on, across midnight too."""
    return np.sum([np.roll(day, -hour) for hour in range(length)], axis=0)
