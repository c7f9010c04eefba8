"""Dates as exports write them, parsed a column at a time. The system's locale plays no part."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Times = NDArray[np.datetime64]

_NO_TIME = np.datetime64("NaT", "s")
_X_FORM = "Thu Mar 03 08:05:09 +0000 2022"
_X_DIGITS = [place for place, character in enumerate(_X_FORM) if character.isdigit()]
_MONTHS = np.array(b"Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split())
_MONTH_ORDER = np.argsort(_MONTHS)
# A column of the ISO forms that exports use, a line each. numpy reads those several times as fast as pandas.
_PLAIN_UTC = re.compile(
    r"(?:(?:19|20)\d\d-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d++)?(?:Z| \+0000)?\n)++", re.ASCII
)
# Anything beyond is a fault, and would stretch every timeline.
_EARLIEST, _LATEST = np.datetime64("1900-01-01", "s"), np.datetime64("2200-01-01", "s")


def parse_times(stamps: Sequence[str]) -> Times:
    """Return UTC seconds from X's own form or from ISO 8601; NaT for anything else."""
    if _PLAIN_UTC.fullmatch("\n".join([*stamps, ""])):
        with suppress(ValueError):  # such as February 30
            return np.array([stamp[: len("2022-03-03 08:05:09")] for stamp in stamps], "datetime64[s]")
    lengths = np.fromiter(map(len, stamps), np.intp, len(stamps))
    in_x_form = lengths == len(_X_FORM)
    column = np.array(stamps, dtype=object)
    times = np.full(len(stamps), "NaT", "datetime64[s]")
    if in_x_form.any():
        times[in_x_form] = _parse_x_form(column[in_x_form].tolist())
    if (others := np.isnat(times) & (lengths > 0)).any():
        # pandas would also read a bare year, and the word "now".
        written = [stamp if len(stamp) >= len("2022-3-3") else "" for stamp in column[others]]
        parsed = pd.to_datetime(written, format="ISO8601", utc=True, errors="coerce", cache=False)
        times[others] = parsed.tz_convert(None).to_numpy()
    times[(times < _EARLIEST) | (times > _LATEST)] = _NO_TIME
    return times


def times_of_seconds(seconds: Sequence[float | None] | NDArray[np.int64]) -> Times:
    """Return times from seconds since 1970; NaT for None, for 0, and for any that cannot be real."""
    numbers = np.array(seconds, float)
    is_real = (numbers > 0) & (numbers < _LATEST.astype(np.int64))
    return np.where(is_real, np.where(is_real, numbers, 0).astype(np.int64).astype("datetime64[s]"), _NO_TIME)


def parse_time(stamp: str | None) -> datetime | None:
    """Return one date as `parse_times` reads it, or None."""
    return as_datetime(parse_times([stamp])[0]) if stamp else None


def as_datetime(time: np.datetime64) -> datetime | None:
    """Return a numpy time as a `datetime` in UTC, or None for NaT."""
    return None if np.isnat(time) else cast(datetime, time.item()).replace(tzinfo=UTC)


def _parse_x_form(stamps: list[str]) -> Times:
    characters = np.frombuffer("".join(stamps).encode("ascii", "replace"), np.uint8).reshape(-1, len(_X_FORM))
    digits = characters[:, _X_DIGITS] - np.uint8(ord("0"))
    pairs = digits[:, ::2].astype(np.int64) * 10 + digits[:, 1::2]
    day, hour, minute, second, zone_hours, zone_minutes, century, year = pairs.T
    names = characters[:, 4:7].copy().view("S3").ravel()
    month = _MONTH_ORDER[np.searchsorted(_MONTHS, names, sorter=_MONTH_ORDER) % 12]
    zone = (zone_hours * 60 + zone_minutes) * np.where(characters[:, 20] == ord("-"), -60, 60)

    months = ((century * 100 + year - 1970) * 12 + month).astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (day - 1).astype("timedelta64[D]")
    times: Times = days + (hour * 3600 + minute * 60 + second - zone).astype("timedelta64[s]")
    valid = (digits < 10).all(axis=1) & (_MONTHS[month] == names) & (days.astype("datetime64[M]") == months)
    times[~valid | (hour > 23) | (minute > 59) | (second > 60)] = _NO_TIME
    return times
