"""The day on which each post was written, and the day that stands for today."""

from datetime import date, timedelta

import numpy as np

from linkaudit.extract.record import DAY, PublicRecord, public_record
from linkaudit.model.account import Account

_EPOCH = date(1970, 1, 1)
_PLAUSIBLE_DAYS = range(0, 100_000)  # since the epoch; an export can hold any number as a time


def day_of(record: PublicRecord, row: int) -> date | None:
    """Return the day of a post in UTC, if it is known."""
    seconds = record.seconds[row]
    if np.isnan(seconds) or (days := int(seconds // DAY)) not in _PLAUSIBLE_DAYS:
        return None
    return _EPOCH + timedelta(days)


def last_day(account: Account) -> date | None:
    """Return the day of the export, or else of its newest post. It stands for today, so results repeat."""
    if account.exported:
        return account.exported.date()
    record = public_record(account)
    return day_of(record, int(np.nan_to_num(record.seconds).argmax())) if record.texts else None
