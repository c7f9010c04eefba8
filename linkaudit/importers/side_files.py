"""Files beside the posts. Any may be absent, and a damaged one costs only what it holds."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar

from linkaudit.importers import limits
from linkaudit.importers.json_files import read_batches
from linkaudit.importers.members import Member
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.importers.records import Row
from linkaudit.support.errors import ArchiveError
from linkaudit.support.images import ImageTooLargeError, open_image
from linkaudit.support.progress import Progress

T = TypeVar("T")

_FAULTS_OF_ONE_FILE = {"damaged_file", "unexpected_content", "not_utf8", "bad_row", "too_nested"}


@contextmanager
def optional(part: Part) -> Iterator[None]:
    """Turn a fault of the file that is read inside into a notice."""
    try:
        yield
    except ArchiveError as error:
        if error.message.code not in _FAULTS_OF_ONE_FILE:
            raise
        part.notices.append(notice("unreadable_side_file", cause=error.message))


def read_list(
    member: Member, kind: type[T], part: Part, progress: Progress, key: str = "", limit: int | None = None
) -> list[T]:
    """Return the records of a JSON side file, which may be empty. Odd ones are counted in the part's gaps."""
    batches = read_batches(member, kind, progress, part.gaps, key, limit or limits.HELD_BYTES)
    records = list(chain.from_iterable(batches)) if member.size else []
    sound = [record for record in records if record is not None]
    if 2 * len(sound) < len(records):
        raise problem("unexpected_content", member=member.label)
    part.gaps["unreadable_records"] += len(records) - len(sound)
    return sound


def read_picture(member: Member | None, part: Part, progress: Progress) -> bytes | None:
    """Return an avatar or a banner, or None with a notice if it cannot be decoded."""
    if member is None:
        return None
    data = member.read(progress)
    try:
        if open_image(data, rough=True) is not None:
            return data
    except ImageTooLargeError as error:
        raise ArchiveError(error.message) from None
    part.notices.append(notice("unreadable_picture", member=member.label))
    return None


def attach_pictures(row: Row, files: Sequence[Member | None], progress: Progress, *, as_served: bool) -> None:
    """Give a post its pictures, where None is one that the export lacks.

    With `as_served` the files are those that anyone can download, so a position left in them is public.
    """
    progress.check()
    pictures = [member for member in files if member and member.is_image]
    row.pictures = len(files)
    row.media = tuple(member.fingerprint() for member in pictures)
    if as_served:
        row.picture_positions = tuple(filter(None, (member.gps_position() for member in pictures)))


def lines(texts: Iterable[str | None], prefix: str = "") -> str:
    """Return texts as lines of `attached_text`: each once, and on one line."""
    flat = dict.fromkeys(" ".join(text.split()) for text in texts if text)
    return "\n".join(prefix + text for text in flat if text)
