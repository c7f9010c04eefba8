"""The files of an export, read where they lie."""

import io
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from linkaudit.importers import limits
from linkaudit.importers.inflating import zlib
from linkaudit.importers.problems import check_files, check_size, printable, problem
from linkaudit.support.progress import Progress

PIECE_BYTES = 128 * 1024  # small enough to stay in the processor's cache
_IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".avif", ".heic")


class Member(ABC):
    """One file of an export. `path` has "/" between its folders."""

    can_be_read = True  # false for a file of a tar that no reader was expected to ask for
    held_bytes = 0  # of memory

    def __init__(self, path: str) -> None:
        self.path = path
        self.name = path.rpartition("/")[2]

    @property
    def label(self) -> str:
        """What the user knows the file as."""
        return printable(self.name)

    @property
    @abstractmethod
    def size(self) -> int:
        """Its length in bytes, once unpacked."""

    @abstractmethod
    def _pieces(self) -> Iterable[bytes]: ...

    def pieces(self, progress: Progress, limit: int = limits.STREAMED_BYTES) -> Iterator[bytes]:
        """Yield its content piece by piece, or raise `ArchiveError` if it is longer than `limit`."""
        size, done = self.size, 0
        check_size(self.label, size, limit)
        for piece in self._pieces():
            done += len(piece)
            progress.update(done / max(size, done, 1))
            yield piece

    def read(self, progress: Progress, limit: int = limits.SMALL_FILE_BYTES) -> bytes:
        """Return its content, or raise `ArchiveError` if it is longer than `limit`."""
        data = io.BytesIO()  # grows in place, where joining the pieces would hold the file twice
        data.writelines(self.pieces(progress, limit))
        return data.getvalue()

    def fingerprint(self) -> str:
        """Return its size and CRC-32, because a zip's directory gives those without the file being read."""
        return f"{self.size}-{self._checksum():08x}"

    def _checksum(self) -> int:
        return crc32(self._pieces())

    def start(self) -> bytes:
        """Return enough of the file to tell what it is."""
        return next(iter(self._pieces()), b"")[:4096]

    def gps_position(self) -> tuple[float, float] | None:
        """Return the latitude and longitude that a camera left in a JPEG, if any."""
        return position_in(self.name, self._pieces())

    @property
    def is_image(self) -> bool:
        """Whether it is a picture that can be compared."""
        return is_picture_name(self.name) and 0 < self.size <= limits.SMALL_FILE_BYTES


Files = Mapping[str, Member]  # one export's files, by their path from its root


def with_progress(members: Sequence[Member], progress: Progress) -> Iterator[tuple[Member, Progress]]:
    """Yield every member with a part of the stretch that fits its size."""
    total, done = sum(member.size for member in members) or 1, 0
    for member in members:
        yield member, progress.part(done / total, (done + member.size) / total)
        done += member.size


class DiskFile(Member):
    """A file of an unpacked export."""

    def __init__(self, path: str, location: str | Path) -> None:
        super().__init__(path)
        self._location = location

    @property
    def label(self) -> str:
        """Its name on the disk, which the user may have changed."""
        return printable(Path(self._location).name)

    @cached_property
    def size(self) -> int:
        """Its length in bytes."""
        return Path(self._location).stat().st_size

    def _pieces(self) -> Iterator[bytes]:
        with Path(self._location).open("rb") as file:
            yield from iter(partial(file.read, PIECE_BYTES), b"")


def folder_members(folder: Path, progress: Progress, enter: Callable[[str], object] = bool) -> list[Member]:
    """Return the files in `folder`, and all those under each subfolder whose name passes `enter`."""
    members: list[Member] = []
    waiting = [("", str(folder))]
    while waiting:
        prefix, location = waiting.pop()
        if prefix.count("/") > limits.FOLDER_DEPTH:
            raise problem("too_deep", limit=limits.FOLDER_DEPTH)
        with os.scandir(location) as entries:
            for entry in entries:
                if entry.name.startswith("."):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    if prefix or enter(entry.name):
                        waiting.append((f"{prefix}{entry.name}/", entry.path))
                elif entry.is_file():
                    members.append(DiskFile(prefix + entry.name, entry.path))
                check_files(len(members) + len(waiting))
                progress.update(0)
    return members


def is_picture_name(name: str) -> bool:
    """Return whether a file's name or address is that of a picture."""
    return name.lower().endswith(_IMAGE_SUFFIXES)


def position_in(name: str, pieces: Iterable[bytes]) -> tuple[float, float] | None:
    """Return the GPS position in a JPEG, whose metadata comes first. Other files are not opened."""
    start = next(iter(pieces), b"") if name.lower().endswith((".jpg", ".jpeg")) else b""
    if b"Exif\0\0" not in start[:4096]:
        return None
    from linkaudit.support.images import gps_position  # Pillow is slow to import, and descriptors need none

    return gps_position(start)


def crc32(pieces: Iterable[bytes]) -> int:
    """Return the CRC-32 of the pieces joined."""
    crc = 0
    for piece in pieces:
        crc = zlib.crc32(piece, crc)
    return crc
