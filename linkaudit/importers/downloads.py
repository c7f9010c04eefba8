"""An account's downloads. The parts of one add up, and the newest says what is live."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linkaudit.importers.dates import as_datetime
from linkaudit.importers.notices import counted, notice
from linkaudit.importers.parts import Columns, Part, joined, rows_of
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.importers.problems import problem
from linkaudit.support.messages import Message

_ONE_DOWNLOAD = timedelta(days=1)  # a file's name gives the day alone
_NUMBERED_FILE = re.compile(r"tweets?-part(\d{1,9})\.js")


@dataclass
class Download:
    parts: list[Part]

    def takes(self, part: Part) -> bool:
        if part.exported and self.exported and abs(part.exported - self.exported) > _ONE_DOWNLOAD:
            return False
        return not any(
            (other.begins_download and part.begins_download)
            or other.files_read.keys() & part.files_read.keys()
            for other in self.parts
        )

    @property
    def exported(self) -> datetime | None:
        return max((part.exported for part in self.parts if part.exported), default=None)

    @cached_property
    def records(self) -> Columns:
        return joined([part.records for part in self.parts if part.has_posts])

    @property
    def as_of(self) -> tuple[datetime, int]:
        """An export that gives no date is at least as new as its last post."""
        times = self.records["time"]
        last_post = as_datetime(times.max()) if len(times) else None
        return self.exported or last_post or datetime.min.replace(tzinfo=UTC), len(times)

    def gaps(self) -> list[Message]:
        """Notices of posts that the download should have and does not."""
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
    """Newest first."""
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
        downloads.sort(key=lambda download: download.as_of, reverse=True)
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
    """Every post once. One that a newer, complete download no longer has was deleted in between."""
    records = _without_repeats(downloads[0].records)
    complete = not downloads[0].gaps()
    for download in downloads[1:]:
        older = _without_repeats(download.records)
        has_id = older["id"] != ""
        same_id = has_id & _among(older["id"], records["id"])
        same_text = _among(older["text"], records["text"])
        known = same_id | (same_text & ~has_id) | _among(older["text"], records["text"][records["id"] == ""])
        edited = same_id & ~same_text & PLATFORMS[download.parts[0].platform].edits_keep_id
        older = older | {"deleted": older["deleted"] | complete, "superseded": older["superseded"] | edited}
        records = joined([records, rows_of(older, ~known | edited)])
        complete = complete or not download.gaps()
    return records


def _among(values: NDArray[Any], others: NDArray[Any]) -> NDArray[np.bool_]:
    """`np.isin` would compare every string with every other."""
    return np.fromiter(map(set(others).__contains__, values), bool, len(values))


def _without_repeats(records: Columns) -> Columns:
    ids = records["id"].tolist()
    if len(set(ids)) == len(ids):
        return records
    first_rows: dict[str, int] = {}
    # A post that is also listed as deleted is deleted.
    for row in np.argsort(~records["deleted"], kind="stable").tolist():
        first_rows.setdefault(ids[row], row)
    kept = records["id"] == ""
    kept[list(first_rows.values())] = True
    return rows_of(records, kept)
