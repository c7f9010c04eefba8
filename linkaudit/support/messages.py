"""Sentences as a code with typed fields, so that translation and redaction each happen in one place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TypeAlias

from linkaudit.support.i18n import _, ngettext

HIDDEN = "•••"

_HIDDEN_LIST = re.compile(rf"([“«]?{HIDDEN}[”»]?)(?:[;,،؛] \1)+")


class Public(str):
    """Text that says nothing about the user, such as a file format's name. Any other string is private."""


class Telling(int):
    """A number that would help to find the user, such as their town's population. Any other is public."""


class _Hidden:
    """Stands in any field, whatever its format."""

    def __format__(self, specification: str) -> str:
        return HIDDEN


@dataclass(frozen=True)
class AccountRef:
    """An account in a sentence: shown by its name, or by its alias where names are hidden."""

    key: str
    name: str


Field: TypeAlias = "int | float | str | date | AccountRef | Message"


@dataclass(frozen=True)
class Redaction:
    """Asks for text without anything of the user's. `aliases` maps `AccountRef.key` to "Account A"."""

    aliases: Mapping[str, str] = field(default_factory=dict)


class Message:
    """A sentence that is not yet translated or filled in.

    `Message("few_posts", N_("Only {count:,} posts"), count=3)`. A template from `Nn_` needs `count`.
    """

    __slots__ = ("code", "fields", "template")

    def __init__(self, code: str, template: str | tuple[str, str], /, **fields: Field) -> None:
        self.code = code
        self.template = template
        self.fields = fields

    def text(self, redaction: Redaction | None = None) -> str:
        """Return the sentence in the user's language; with a redaction, without its private fields."""
        if isinstance(self.template, tuple):
            count = self.fields["count"]
            assert isinstance(count, int)
            template = ngettext(*self.template, count)
        else:
            template = _(self.template)
        text = template.format(**{name: _shown(value, redaction) for name, value in self.fields.items()})
        return text if redaction is None else _HIDDEN_LIST.sub(r"\1", text)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        # No fields: a repr can reach a terminal or a log.
        return f"Message({self.code!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.fields) == (other.code, other.fields)

    def __hash__(self) -> int:
        return hash(self.code)


def _shown(value: Field, redaction: Redaction | None) -> object:
    if isinstance(value, Message):
        return value.text(redaction)
    if isinstance(value, AccountRef):
        return value.name if redaction is None else redaction.aliases.get(value.key, HIDDEN)
    if redaction is not None and isinstance(value, str | date | Telling) and not isinstance(value, Public):
        return _Hidden()
    return value.strftime("%Y-%m-%d") if isinstance(value, date) else value
