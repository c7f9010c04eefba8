"""Lists and shares inside a sentence."""

from collections.abc import Sequence

from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_LONGEST_VALUE = 40


def listed(values: Sequence[str], most: int = 3) -> Message:
    distinct = [each[:_LONGEST_VALUE] + "…" * (len(each) > _LONGEST_VALUE) for each in dict.fromkeys(values)]
    shown = ", ".join(distinct[:most])
    if len(distinct) <= most:
        return Message("values", "{values}", values=shown)
    template = Nn_("{values} and {count:,} more", "{values} and {count:,} more")
    return Message("more_values", template, values=shown, count=len(distinct) - most)


def percent(share: float) -> Message:
    if share < 0.001:
        return Message("tiny_share", N_("under 0.1%"))
    return Message("share", "{share:.1%}" if share < 0.01 else "{share:.0%}", share=share)
