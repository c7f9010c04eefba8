"""The members of a zip or a tar. Nothing is unpacked to disk, and a zip's other members are never read."""

import io
import struct
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any

from linkaudit.importers import limits
from linkaudit.importers.formats import is_read
from linkaudit.importers.inflating import gzip, zlib
from linkaudit.importers.members import PIECE_BYTES, Member, crc32, position_in
from linkaudit.importers.problems import check_files, check_ratio, check_size, printable, problem
from linkaudit.support.progress import Progress

_ZIP_DIRECTORY_ENTRY = b"PK\1\2"
# What stands before each file's data (APPNOTE 4.3.7): a signature, then the lengths of two more fields.
_ZIP_LOCAL_HEADER = struct.Struct("<4s22xHH")
_PACKED_PIECE_BYTES = 16 * 1024  # about one piece, once inflated


class _BoundedReader(io.BufferedReader):
    """zipfile and tarfile read a directory or a header in one call, whatever size it claims."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > limits.INDEX_BYTES:
            raise problem("too_many_files", limit=limits.FILES)
        data = super().read(size)
        if data.startswith(_ZIP_DIRECTORY_ENTRY):
            check_files(data.count(_ZIP_DIRECTORY_ENTRY))
        return data


class _ZipEntry(Member):
    """zipfile reads the directory. The data is inflated here, as zipfile takes no faster inflater."""

    def __init__(self, file: IO[bytes], entry: zipfile.ZipInfo, prefix: str) -> None:
        super().__init__(prefix + entry.filename.replace("\\", "/"))
        self._file = file
        self._entry = entry

    @property
    def size(self) -> int:
        return self._entry.file_size

    def _pieces(self) -> Iterator[bytes]:
        entry = self._entry
        if entry.flag_bits & 1:
            raise problem("encrypted")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise problem("unsupported_compression")
        check_ratio(entry.file_size, entry.compress_size)
        size = crc = 0
        with _archive_faults():
            packed = self._packed()
            for piece in packed if entry.compress_type == zipfile.ZIP_STORED else _inflated(packed):
                size, crc = size + len(piece), zlib.crc32(piece, crc)
                if size > entry.file_size:
                    break
                yield piece
        if (size, crc) != (entry.file_size, entry.CRC):
            raise problem("damaged_archive")

    def _checksum(self) -> int:
        return self._entry.CRC

    def _packed(self) -> Iterator[bytes]:
        self._file.seek(self._entry.header_offset)
        signature, *lengths = _ZIP_LOCAL_HEADER.unpack(self._file.read(_ZIP_LOCAL_HEADER.size))
        if signature != b"PK\3\4":
            raise problem("damaged_archive")
        start = self._file.tell() + sum(lengths)
        end = start + self._entry.compress_size
        is_stored = self._entry.compress_type == zipfile.ZIP_STORED
        step = PIECE_BYTES if is_stored else _PACKED_PIECE_BYTES
        for position in range(start, end, step):
            self._file.seek(position)  # another member may have been read in between
            if not (piece := self._file.read(min(step, end - position))):
                raise problem("damaged_archive")
            yield piece


def _inflated(packed: Iterable[bytes]) -> Iterator[bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    for data in packed:
        while not inflater.eof and (piece := inflater.decompress(data, PIECE_BYTES)):
            yield piece
            data = inflater.unconsumed_tail


class _TarEntry(Member):
    """A tar can only be read from its start, so what is needed of each file is taken in passing."""

    def __init__(self, path: str, size: int, pieces: Iterator[bytes], keep: bool) -> None:
        super().__init__(path)
        self._size = size
        self.can_be_read, self.held_bytes = keep, size * keep
        self._kept = list(pieces) if keep else []
        rest = iter(self._kept or pieces)
        first = next(rest, b"")
        self._position = position_in(self.name, [first])
        self._crc = crc32(chain([first], rest))

    @property
    def size(self) -> int:
        return self._size

    def _pieces(self) -> list[bytes]:
        return self._kept

    def _checksum(self) -> int:
        return self._crc

    def gps_position(self) -> tuple[float, float] | None:
        return self._position


def is_zip(start: bytes) -> bool:
    """Return whether a file that begins with these bytes is a zip."""
    return start.startswith((b"PK\3\4", b"PK\5\6"))


def is_gzip(start: bytes) -> bool:
    """Return whether a file that begins with these bytes is packed with gzip."""
    return start.startswith(b"\x1f\x8b")


def is_tar(start: bytes) -> bool:
    """Return whether a file that begins with these bytes is a tar."""
    return start[257:262] == b"ustar"


@contextmanager
def zip_members(path: Path, prefix: str = "") -> Iterator[list[Member]]:
    """Yield the files of a zip, with `prefix` before their paths. They can be read until it is closed."""
    with _BoundedReader(io.FileIO(path)) as file:
        yield _zip_entries(file, path.stat().st_size, prefix)


def inner_members(archive: Member, outermost_size: int, progress: Progress) -> list[Member]:
    """Return the files of a zip or tar that lies in another archive. It is held in memory."""
    data = archive.read(progress, limits.HELD_BYTES)
    buffer: Any = io.BytesIO(data)
    if is_zip(data):
        return _zip_entries(_BoundedReader(buffer), min(len(data), outermost_size), f"{archive.path}/")
    return tar_members(buffer, len(data), progress, f"{archive.path}/")


def _zip_entries(file: IO[bytes], packed_size: int, prefix: str) -> list[Member]:
    with _archive_faults():
        entries = zipfile.ZipFile(file).infolist()
    members: list[Member] = [
        _ZipEntry(file, each, prefix) for each in entries if not each.filename.endswith("/")
    ]
    # A bomb is refused before any of it is read.
    if sum(member.size for member in members) > packed_size * limits.COMPRESSION_RATIO:
        check_ratio(sum(member.size for member in members if is_read(member.path)), packed_size)
    return members


def tar_members(packed: IO[bytes], packed_size: int, progress: Progress, prefix: str = "") -> list[Member]:
    """Return the files of a tar or tar.gz. Only those that some reader may ask for can be read."""
    members: list[Member] = []
    held, gzipped = 0, is_gzip(packed.read(2))
    packed.seek(0)
    with _archive_faults():
        unpacked: Any = gzip.GzipFile(fileobj=packed) if gzipped else packed
        stream = _BoundedReader(unpacked)

        def advance() -> None:
            check_ratio(stream.tell(), packed.tell())
            progress.update(packed.tell() / (packed_size or 1))

        def pieces(read: Callable[[int], bytes]) -> Iterator[bytes]:
            for piece in iter(partial(read, PIECE_BYTES), b""):
                advance()
                yield piece

        archive = tarfile.TarFile(fileobj=stream)
        for count, entry in enumerate(archive, 1):
            check_files(count)
            advance()
            if entry.issparse() or entry.size < 0 or (entry.size and not entry.isfile()):
                raise problem("unsupported_compression")
            if entry.isfile() and (file := archive.extractfile(entry)):
                keep = is_read(entry.name)
                held += entry.size * keep
                check_size(printable(Path(entry.name).name), held, limits.HELD_BYTES)
                members.append(_TarEntry(prefix + entry.name, entry.size, pieces(file.read), keep))
        # tarfile takes a cut or mangled header for the end, which really is marked by zeros alone.
        # Reading to the last byte also makes gzip verify its checksum.
        if {any(piece) for piece in pieces(stream.read)} != {False}:
            raise problem("damaged_archive")
    return members


@contextmanager
def _archive_faults() -> Iterator[None]:
    """Mangled offsets, names and versions reach us as all of these."""
    try:
        yield
    except (
        zipfile.BadZipFile,
        tarfile.TarError,
        zlib.error,
        struct.error,
        EOFError,
        NotImplementedError,
        OSError,
        OverflowError,
        RecursionError,
        ValueError,
    ):
        raise problem("damaged_archive") from None
