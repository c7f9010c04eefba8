"""Keeping what can be read of a record that has an odd field."""

import re
from collections import Counter
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

# msgspec ends its message with the place of the fault, such as "- at `$.embed.images[0].alt`".
_PLACE = re.compile(r"- at `\$(.*)`\Z")
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+)\]")
_MOST_ODD_FIELDS = 8


def salvage(record: Any, kind: type[T], gaps: Counter[str]) -> T | None:
    """Return a decoded record as `kind`, without any values that do not fit, or None if it is no such record.

    `record` loses those values too, and `gaps` counts it as read in part.
    """
    removed = 0
    while removed <= _MOST_ODD_FIELDS:
        try:
            converted = msgspec.convert(record, kind)
        except msgspec.ValidationError as error:
            if not _remove_odd_value(record, str(error)):
                break
            removed += 1
        else:
            if removed:
                gaps["partly_read_records"] += 1
            return converted
    return None


def _remove_odd_value(record: Any, complaint: str) -> bool:
    place = _PLACE.search(complaint)
    steps = [name or int(index) for name, index in _STEP.findall(place[1])] if place else []
    try:
        for step in steps[:-1]:
            record = record[step]
        del record[steps[-1]]
    except (LookupError, TypeError):
        return False
    return True
