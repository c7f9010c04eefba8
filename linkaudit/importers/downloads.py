"""An account's downloads. The parts of one add up, and the newest says what is live."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, cmp_to_key
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linkaudit.importers.columns import Columns, column, joined, rows_of
from linkaudit.importers.dates import Times, as_datetime
from linkaudit.importers.notices import counted, notice
from linkaudit.importers.parts import Part
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.importers.problems import problem
from linkaudit.support.messages import Message

_ONE_DOWNLOAD = timedelta(days=1)  # a file's name gives the day alone
_NUMBERED_FILE = re.compile(r"tweets?-part(\d{1,9})\.js")


@dataclass
class Download:
    """The parts that one request to the platform gave."""

    parts: list[Part]

    def takes(self, part: Part) -> bool:
        """Return whether a part can belong to this download."""
        if part.exported and self.exported and abs(part.exported - self.exported) > _ONE_DOWNLOAD:
            return False
        # Where the owner chooses what to download, its files of posts can be spread over several archives.
        is_spread = PLATFORMS[part.platform].has_date_range and part.exported and self.exported
        return not any(
            (other.begins_download and part.begins_download and not is_spread)
            or other.files_read.keys() & part.files_read.keys()
            for other in self.parts
        )

    @property
    def exported(self) -> datetime | None:
        """When the platform made it, if it says."""
        return max((part.exported for part in self.parts if part.exported), default=None)

    @cached_property
    def records(self) -> Columns:
        """The posts of all its parts."""
        return joined([part.records for part in self.parts if part.has_posts])

    @property
    def as_of(self) -> tuple[datetime, int]:
        """A key that sorts downloads by age. One that gives no date is as new as its last post."""
        times = self.records["time"]
        last_post = as_datetime(times.max()) if len(times) else None
        return self.exported or last_post or datetime.min.replace(tzinfo=UTC), len(times)

    def would_hold(self, times: Times) -> NDArray[np.bool_]:
        """Return, for posts of these times, whether this download has them unless they were deleted."""
        # A post that was skipped as unreadable may be any of them.
        if self.gaps() or any(part.gaps["unreadable_records"] for part in self.parts):
            return np.zeros(len(times), bool)
        if PLATFORMS[self.parts[0].platform].has_date_range and len(self.records["time"]):
            is_in_range: NDArray[np.bool_] = times >= self.records["time"].min()
            return is_in_range
        return np.ones(len(times), bool)

    def gaps(self) -> list[Message]:
        """Return notices of posts that the download should have and does not."""
        read = {name: count for part in self.parts for name, count in part.files_read.items()}
        listed = {name: count for part in self.parts for name, count in part.files_listed.items()}
        # Owners rename these files, so totals are compared rather than names.
        missing = sum(listed.values()) - sum(count for name, count in read.items() if "deleted" not in name)
        if missing > 0:
            return counted(missing_posts=missing)
        numbers = {int(found[1]) for found in map(_NUMBERED_FILE.fullmatch, read) if found}
        files = [part for part in self.parts if not part.is_typed]
        is_whole = (
            any(part.begins_download for part in self.parts)
            and max(numbers, default=0) == len(numbers)
            and not (len(files) == 1 and files[0].is_split)
        )
        return [] if is_whole else [notice("missing_part")]


def sort_into_downloads(parts: Sequence[Part]) -> list[Download]:
    """Return the downloads that the parts make up, newest first."""
    downloads: list[Download] = []
    for part in parts:
        if not part.has_posts:
            continue
        if fitting := [download for download in downloads if download.takes(part)]:
            fitting[0].parts.append(part)
        else:
            downloads.append(Download([part]))
    if not downloads:
        raise problem("no_posts_file")
    if downloads[1:]:
        downloads.sort(key=cmp_to_key(_compare_age), reverse=True)
    for part in parts:
        if part.has_posts:
            continue
        if fitting := [download for download in downloads if download.takes(part)]:
            # First, so that a list of follows replaces one that was added before it.
            fitting[0].parts.insert(0, part)
        else:
            downloads[-1].parts.append(part)
    return downloads


def history(downloads: list[Download]) -> Columns:
    """Return every post once. One that a newer, complete download no longer has was deleted in between."""
    records = _without_repeats(downloads[0].records)
    for number, download in enumerate(downloads[1:], 1):
        older = _without_repeats(download.records)
        has_id = older["id"] != ""
        same_id = has_id & _among(older["id"], records["id"])
        known = same_id | (_among(older["text"], records["text"]) & ~has_id)
        known |= _among(older["text"], records["text"][records["id"] == ""])
        edited = same_id & PLATFORMS[download.parts[0].platform].edits_keep_id
        if edited.any():
            edited &= ~_among(_versions(older), _versions(records))
        covered = np.any([newer.would_hold(older["time"]) for newer in downloads[:number]], axis=0)
        older = older | {"deleted": older["deleted"] | covered, "superseded": older["superseded"] | edited}
        records = joined([records, rows_of(older, ~known | edited)])
    return records


def withdrawn_likes(downloads: list[Download]) -> frozenset[tuple[str, str]]:
    """Return whose post and which post was liked, for each like that the newest list of likes has lost."""
    listing = [each for each in downloads if any(part.lists_likes for part in each.parts)]
    if len(listing) < 2:
        return frozenset()
    kept, older = (
        joined([part.likes for download in some for part in download.parts])
        for some in (listing[:1], listing[1:])
    )
    return _liked(rows_of(older, listing[0].would_hold(older["time"]))) - _liked(kept)


def _liked(likes: Columns) -> frozenset[tuple[str, str]]:
    return frozenset(
        zip(*(column(likes, name).tolist() for name in ("source_user", "source_post")), strict=True)
    )


def _compare_age(one: Download, other: Download) -> int:
    """Above 0 if `one` is newer. Where their dates do not tell, the one that has lost posts is the newer."""
    dates_tell = one.exported and other.exported and one.exported != other.exported
    if not dates_tell and (lost := _has_lost_posts(one, other) - _has_lost_posts(other, one)):
        return lost
    return (one.as_of > other.as_of) - (one.as_of < other.as_of)


def _has_lost_posts(download: Download, other: Download) -> bool:
    """Whether it lacks a post that the other has from the same file, between two posts of its own."""
    files, other_files = (
        {name for part in each.parts for name in part.files_read} for each in (download, other)
    )
    ours, theirs = download.records, other.records
    if files.isdisjoint(other_files) or not len(ours["id"]) or (ours["id"] == "").any():
        return False
    expected = (theirs["time"] > ours["time"].min()) & (theirs["time"] < ours["time"].max())
    expected &= download.would_hold(theirs["time"]) & ~theirs["deleted"]
    return not _among(theirs["id"][expected], ours["id"]).all()


def _versions(records: Columns) -> NDArray[np.object_]:
    words: NDArray[np.object_] = (
        records["id"] + "\0" + records["text"] + "\0" + column(records, "attached_text")
    )
    return words


def _among(values: NDArray[Any], others: NDArray[Any]) -> NDArray[np.bool_]:
    """`np.isin` would compare every string with every other."""
    return np.fromiter(map(set(others).__contains__, values), bool, len(values))


def _without_repeats(records: Columns) -> Columns:
    ids = records["id"].tolist()
    if len(set(ids)) == len(ids):
        return records
    # The earlier versions of a post can have its id.
    keys = np.where(records["superseded"], _versions(records), records["id"]).tolist()
    first_rows: dict[str, int] = {}
    # A post that is also listed as deleted is deleted.
    for row in np.argsort(~records["deleted"], kind="stable").tolist():
        first_rows.setdefault(keys[row], row)
    kept = records["id"] == ""
    kept[list(first_rows.values())] = True
    return rows_of(records, kept)
