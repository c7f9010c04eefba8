"""Collecting a reader's posts. An odd record is skipped and counted; only mostly odd files are refused."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from linkaudit.importers.columns import FLAGS, Columns, as_column, joined, rows_of
from linkaudit.importers.dates import Times, parse_times
from linkaudit.importers.members import Member
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts, problem
from linkaudit.support.errors import ArchiveError


class Row(Struct, gc=False):
    """One post, with its date as written. The fields are those of `POST_COLUMNS` and `FLAGS`."""

    id: str
    time: str
    text: str = ""
    attached_text: str = ""
    mentions: tuple[str, ...] = ()
    reply_to_user: str = ""
    reply_to_user_id: str = ""
    reply_to_post: str = ""
    source_user: str = ""
    source_post: str = ""
    media: tuple[str, ...] = ()
    picture_positions: tuple[tuple[float, float], ...] = ()
    pictures: int = 0  # how many it has, whether or not they are in `media`
    repost: bool = False
    deleted: bool = False
    superseded: bool = False


class Records:
    """Collects a part's posts as columns. They are counted as they are read, then added batch by batch.

    A record that could not be read keeps its place, with no time, until `store` drops it.
    """

    def __init__(self) -> None:
        self._counts: Counter[Member] = Counter()
        self._total = 0
        self._batches: list[Columns] = []
        self._first_fault: ArchiveError | None = None

    def count(self, member: Member, posts: int) -> None:
        """Note that a file holds this many more records, and refuse it if that passes the limit."""
        self._counts[member] += posts
        self._total += posts
        check_posts(self._total)

    def note_fault(self, code: str, member: Member, **fields: int) -> None:
        """Remember why a record is odd, in case so many are that the export must be refused."""
        self._first_fault = self._first_fault or problem(code, member=member.label, **fields)

    def note_incomplete(self, position: int) -> None:
        """As `note_fault`, for a record of the next batch that lacks its id, date or text."""
        if not self._first_fault:
            position += sum(len(batch["id"]) for batch in self._batches)
            self._first_fault = self._fault_at("incomplete_post", position)

    def add(self, columns: Mapping[str, Sequence[Any] | NDArray[Any]]) -> None:
        """Add a batch of counted posts."""
        flags = {flag: np.zeros(len(columns["id"]), bool) for flag in FLAGS}
        self._batches.append(flags | {name: as_column(values) for name, values in columns.items()})

    def add_rows(self, member: Member, rows: Sequence[Row | None], times: Times | None = None) -> None:
        """Count and add posts of one file, where None is an odd record. `times` replace the rows' own."""
        self.count(member, len(rows))
        if not all(rows):
            self.note_fault("unexpected_content", member)
        self.add_counted_rows([row or _ODD for row in rows], times)

    def add_counted_rows(self, rows: Sequence[Row], times: Times | None = None) -> None:
        """Add posts that were counted already."""
        columns: dict[str, Any] = {"id": [row.id for row in rows], "text": [row.text for row in rows]}
        columns["time"] = parse_times([row.time for row in rows]) if times is None else times
        for name in Row.__struct_fields__:
            if name not in columns and any(map(attrgetter(name), rows)):
                values, empty = list(map(attrgetter(name), rows)), getattr(_ODD, name)
                columns[name] = np.array(values, type(empty)) if isinstance(empty, int) else values
        self.add(columns)

    def store(self, part: Part, skipped: int = 0) -> None:
        """Give the part its posts. `skipped` is how many more records were sound, but not wanted."""
        if not self._counts:
            return
        part.records = joined(self._batches)
        part.files_read = {member.name: count for member, count in self._counts.items()}
        odd = np.isnat(part.records["time"])
        if count := int(odd.sum()):
            if 2 * count > len(odd) + skipped:
                raise self._first_fault or self._fault_at("bad_date", int(odd.argmax()))
            part.gaps["unreadable_records"] += count
            part.records = rows_of(part.records, ~odd)

    def _fault_at(self, code: str, position: int) -> ArchiveError:
        for member, count in self._counts.items():
            if position < count:
                return problem(code, member=member.label, number=position + 1)
            position -= count
        raise IndexError("the post was not counted")


_ODD = Row("", "")


def like_columns(users: Sequence[str], posts: Sequence[str], times: Times | None = None) -> Columns:
    """Return the columns of likes, from whose posts were liked, their ids and, if known, when."""
    check_posts(len(posts))
    times = np.full(len(posts), "NaT", "datetime64[s]") if times is None else times
    return {"time": times, "source_user": as_column(users), "source_post": as_column(posts)}
