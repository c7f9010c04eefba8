"""The generic record in which Meta writes profiles, follows, likes, comments and logins."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from linkaudit.importers.json_files import first_key
from linkaudit.importers.members import Member
from linkaudit.importers.meta.files import mended
from linkaudit.importers.parts import Part
from linkaudit.importers.side_files import optional, read_list
from linkaudit.support.progress import Progress

_HANDLE_IN_LINK = re.compile(r"//[^/]+/(?:_u/|@)?(?!(?:p|reel|tv)/)([\w.]+)")


class Value(Struct, gc=False):
    """One value of an entry. Which of its fields are filled depends on the file."""

    value: str = ""
    href: str = ""
    uri: str = ""
    timestamp: float | None = None
    label: str = ""


class Entry(Struct, gc=False):
    """A record whose values stand in a list, or under labels in the owner's language."""

    title: str = ""
    timestamp: float | None = None
    string_list_data: tuple[Value, ...] = ()
    label_values: tuple[Value, ...] = ()
    string_map_data: dict[str, Value] = {}
    media_map_data: dict[str, Value] = {}

    @property
    def values(self) -> tuple[Value, ...]:
        """All its values, in their order."""
        return (*self.string_list_data, *self.string_map_data.values(), *self.label_values)

    @property
    def labelled(self) -> dict[str, str]:
        """Each text by its lower-case label."""
        pairs = [*self.string_map_data.items(), *((each.label, each) for each in self.label_values)]
        return {mended(label).lower(): mended(each.value).strip() for label, each in pairs}

    @property
    def seconds(self) -> float | None:
        """Its time, in seconds since 1970."""
        return next(filter(None, [self.timestamp, *(each.timestamp for each in self.values)]), None)

    @property
    def link(self) -> str:
        """Its first address, or ""."""
        return next(filter(None, (each.href for each in self.values)), "")

    @property
    def linked_handle(self) -> str:
        """The lower-case handle in its link, or ""."""
        found = _HANDLE_IN_LINK.search(self.link)
        return found[1].lower() if found else ""


def read_entries(members: Iterable[Member], part: Part, progress: Progress) -> Iterator[Entry]:
    """Yield the entries of side files, each of which is a list or an object that holds one."""
    for member in members:
        with optional(part):
            yield from read_list(member, Entry, part, progress, first_key(member))
