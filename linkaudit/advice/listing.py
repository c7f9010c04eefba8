"""Lists inside a sentence."""

from collections.abc import Iterable, Sequence
from functools import reduce

from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import AccountRef, Message

_LONGEST_VALUE = 40
_MORE = Nn_("{values} and {count:,} more", "{values} and {count:,} more")


def listed(values: Iterable[str | AccountRef | Message], most: int = 3) -> Message:
    """Return the first few distinct values with commas between them, and how many more there are."""
    distinct = list(dict.fromkeys(filter(None, values)))
    first, *rest = [_shortened(value) for value in distinct[:most]] or [""]
    shown = reduce(_joined, rest, Message("value", "{value}", value=first))
    if len(distinct) <= most:
        return shown
    return Message("more_values", _MORE, values=shown, count=len(distinct) - most)


def quoted(values: Iterable[str]) -> list[Message]:
    """Return each of the user's words or passages in quotation marks, to stand inside a sentence."""
    return [Message("quoted", N_("“{value}”"), value=_shortened(value)) for value in values if value]


def verbatim(values: Sequence[str]) -> tuple[Message, ...]:
    """Return each of the user's distinct values as a message of its own, which a redaction hides."""
    return tuple(Message("value", "{value}", value=value) for value in dict.fromkeys(values) if value)


def _joined(earlier: Message, value: str | AccountRef | Message) -> Message:
    return Message("values", N_("{earlier}, {value}"), earlier=earlier, value=value)


def _shortened(value: str | AccountRef | Message) -> str | AccountRef | Message:
    return value[:_LONGEST_VALUE] + "…" if isinstance(value, str) and len(value) > _LONGEST_VALUE else value
