"""What one reader found in one place. An account is assembled from one or more such parts."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.importers.columns import Columns, no_records
from linkaudit.model.account import Identifier, Profile
from linkaudit.support.messages import Message


@dataclass(frozen=True, repr=False)
class LongText:
    """The whole text of a post whose record holds only its start."""

    time: np.datetime64
    text: str


@dataclass(eq=False, repr=False)
class Part:
    """The content of one archive, folder or file, or something that the user typed about an account."""

    platform: str
    source: Path
    profile: Profile = field(default_factory=Profile)
    exported: datetime | None = None
    records: Columns = field(default_factory=no_records)  # posts and reposts, in any order
    likes: Columns = field(default_factory=no_records)
    lists_likes: bool = False  # its list of likes was read whole, though it may be empty
    files_read: dict[str, int] = field(default_factory=dict)  # records in each file of posts
    files_listed: dict[str, int] = field(default_factory=dict)  # the same, as the export's own index says
    download_name: str = ""  # what the names of all archives of one download begin with
    is_later_part: bool = False  # it has only further files of posts, without the main one
    is_split: bool = False  # the export says that the download has other parts
    is_typed: bool = False  # the user gave this part by hand: a handle or a website
    seems_protected: bool = False
    long_texts: list[LongText] = field(default_factory=list)
    images: dict[str, list[str]] = field(default_factory=dict)  # fingerprints, for each post with media
    addresses: dict[str, str] = field(default_factory=dict)  # of posts whose id does not give theirs
    identifiers: list[Identifier] = field(default_factory=list)
    left_out: list[Message] = field(default_factory=list)
    notices: list[Message] = field(default_factory=list)
    gaps: Counter[str] = field(default_factory=Counter)  # what could not be read, by the code of its notice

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
