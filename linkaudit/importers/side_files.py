"""Files beside the posts. Any may be absent, and a damaged one costs only what it holds."""

from collections.abc import Iterator
from contextlib import contextmanager

from linkaudit.importers.members import Member
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.support.errors import ArchiveError
from linkaudit.support.images import ImageTooLargeError, open_image
from linkaudit.support.progress import Progress

_FAULTS_OF_ONE_FILE = {"damaged_file", "unexpected_content", "not_utf8", "bad_row"}


@contextmanager
def optional(part: Part) -> Iterator[None]:
    """Turn a fault of the file that is read inside into a notice."""
    try:
        yield
    except ArchiveError as error:
        if error.message.code not in _FAULTS_OF_ONE_FILE:
            raise
        part.notices.append(notice("unreadable_side_file", cause=error.message))


def read_picture(member: Member | None, part: Part, progress: Progress) -> bytes | None:
    if member is None:
        return None
    data = member.read(progress)
    try:
        if open_image(data) is not None:
            return data
    except ImageTooLargeError as error:
        raise ArchiveError(error.message) from None
    part.notices.append(notice("unreadable_picture", member=member.label))
    return None
