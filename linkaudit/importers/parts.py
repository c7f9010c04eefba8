"""What one reader found in one place. An account is assembled from one or more such parts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from linkaudit.importers.dates import Times
from linkaudit.importers.members import Member
from linkaudit.importers.problems import check_posts, problem
from linkaudit.model.account import Identifier, Profile
from linkaudit.support.errors import ArchiveError
from linkaudit.support.messages import Message

FLAGS = ("repost", "deleted", "superseded")

# Posts as `FLAGS` and those of `POST_COLUMNS` that their platform has. Each step on a pandas table costs
# as much as reading dozens of posts, so only the finished account has such tables.
Columns = dict[str, NDArray[Any]]


def _no_records() -> Columns:
    return {"id": np.empty(0, object), "time": np.empty(0, "datetime64[s]"), "text": np.empty(0, object)}


def rows_of(records: Columns, rows: NDArray[np.intp] | NDArray[np.bool_]) -> Columns:
    return {name: column[rows] for name, column in records.items()}


def joined(batches: Sequence[Columns]) -> Columns:
    if len(batches) == 1:
        return batches[0]
    return {name: np.concatenate([batch[name] for batch in batches]) for name in batches[0]}


class Row(Struct, gc=False):
    """A post of Mastodon or Bluesky, with its date as written."""

    id: str
    time: str
    text: str = ""
    mentions: tuple[str, ...] = ()
    reply_to_user: str = ""
    reply_to_user_id: str = ""
    reply_to_post: str = ""
    source_user: str = ""
    source_post: str = ""
    media: tuple[str, ...] = ()
    repost: bool = False


@dataclass(frozen=True, repr=False)
class LongText:
    """The whole text of an X post whose record holds only its start."""

    time: np.datetime64
    text: str


@dataclass(eq=False, repr=False)
class Part:
    platform: str
    source: Path
    profile: Profile = field(default_factory=Profile)
    exported: datetime | None = None
    records: Columns = field(default_factory=_no_records)  # in any order
    files_read: dict[str, int] = field(default_factory=dict)  # records in each file of posts
    files_listed: dict[str, int] = field(default_factory=dict)  # the same, as the export's own index says
    download_name: str = ""  # what the names of all archives of one download begin with
    is_later_part: bool = False  # it has only further files of posts, without the main one
    is_split: bool = False  # the export says that the download has other parts
    is_typed: bool = False  # the user gave this part, a handle, by hand
    long_texts: list[LongText] = field(default_factory=list)
    images: dict[str, list[str]] = field(default_factory=dict)  # fingerprints, for each post with media
    identifiers: list[Identifier] = field(default_factory=list)
    left_out: list[Message] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)

    @property
    def begins_download(self) -> bool:
        """Whether it has the main file of posts."""
        return bool(self.files_read) and not self.is_later_part

    @property
    def has_posts(self) -> bool:
        """Whether it says what the account posted, which may be nothing."""
        return self.begins_download or any(self.files_read.values())

    @cached_property
    def post_keys(self) -> NDArray[np.int64]:
        """A number for each post's id, time and text, to find the same posts in another part."""
        seconds = self.records["time"].astype(np.int64).tolist()
        posts = zip(self.records["id"].tolist(), seconds, self.records["text"].tolist(), strict=True)
        return np.fromiter(map(hash, posts), np.int64)


class Records:
    """Collects a part's posts as columns. They are counted as they are read, then added batch by batch."""

    def __init__(self) -> None:
        self._counts: Counter[Member] = Counter()
        self._batches: list[Columns] = []

    def count(self, member: Member, posts: int) -> None:
        self._counts[member] += posts
        check_posts(self._counts.total())

    def fault(self, code: str, position: int) -> ArchiveError:
        """What is wrong with a post of the next batch, which may span several files."""
        position += sum(len(batch["id"]) for batch in self._batches)
        for member, count in self._counts.items():
            if position < count:
                return problem(code, member=member.label, number=position + 1)
            position -= count
        raise IndexError("the post was not counted")

    def checked(self, times: Times) -> Times:
        """The dates of the next batch, if all could be read."""
        if (unread := np.isnat(times)).any():
            raise self.fault("bad_date", int(unread.argmax()))
        return times

    def add(self, columns: Mapping[str, Sequence[Any] | NDArray[Any]]) -> None:
        """Every batch of one platform has the same columns."""
        flags = {flag: np.zeros(len(columns["id"]), bool) for flag in FLAGS}
        self._batches.append(flags | {name: _as_array(values) for name, values in columns.items()})

    def add_rows(self, rows: Sequence[Row], times: Times) -> None:
        columns: dict[str, Any] = {name: list(map(attrgetter(name), rows)) for name in Row.__struct_fields__}
        self.add(columns | {"time": self.checked(times), "repost": np.array(columns["repost"], bool)})

    def store(self, part: Part) -> None:
        if self._counts:
            part.records = joined(self._batches)
            part.files_read = {member.name: count for member, count in self._counts.items()}


def _as_array(values: Sequence[Any] | NDArray[Any]) -> NDArray[Any]:
    return values if isinstance(values, np.ndarray) else np.fromiter(values, object, len(values))
