"""Lists inside a sentence."""

from collections.abc import Sequence

from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message

_LONGEST_VALUE = 40


def listed(values: Sequence[str], most: int = 3) -> Message:
    """Return the first few distinct values with commas between them, and how many more there are."""
    distinct = [each[:_LONGEST_VALUE] + "…" * (len(each) > _LONGEST_VALUE) for each in dict.fromkeys(values)]
    shown = ", ".join(distinct[:most])
    if len(distinct) <= most:
        return Message("values", "{values}", values=shown)
    template = Nn_("{values} and {count:,} more", "{values} and {count:,} more")
    return Message("more_values", template, values=shown, count=len(distinct) - most)
