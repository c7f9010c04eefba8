"""The members of a zip or a tar. Nothing is unpacked to disk, and a zip's other members are never read."""

import io
import struct
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from linkaudit.importers import limits
from linkaudit.importers.inflating import gzip, zlib
from linkaudit.importers.members import PIECE_BYTES, Member, crc32
from linkaudit.importers.problems import check_files, check_ratio, check_size, printable, problem
from linkaudit.support.progress import Progress

_ZIP_DIRECTORY_ENTRY = b"PK\1\2"
# What stands before each file's data (APPNOTE 4.3.7): a signature, then the lengths of two more fields.
_ZIP_LOCAL_HEADER = struct.Struct("<4s22xHH")
_PACKED_PIECE_BYTES = 32 * 1024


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

    def __init__(self, file: io.BufferedReader, entry: zipfile.ZipInfo) -> None:
        super().__init__(entry.filename.replace("\\", "/"))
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

    def __init__(self, path: str, size: int, pieces: Iterable[bytes], keep: bool) -> None:
        super().__init__(path)
        self._size = size
        self._kept = list(pieces) if keep else []
        self._crc = crc32(self._kept or pieces)

    @property
    def size(self) -> int:
        return self._size

    def _pieces(self) -> list[bytes]:
        return self._kept

    def _checksum(self) -> int:
        return self._crc


@contextmanager
def zip_members(path: Path, wanted: Callable[[str], bool]) -> Iterator[list[Member]]:
    """`wanted` tells the paths that may be read, to refuse a bomb before any of them is."""
    with _BoundedReader(io.FileIO(path)) as file:
        with _archive_faults():
            archive = zipfile.ZipFile(file)
        members: list[Member] = [
            _ZipEntry(file, entry) for entry in archive.infolist() if not entry.filename.endswith("/")
        ]
        check_ratio(sum(member.size for member in members if wanted(member.path)), path.stat().st_size)
        yield members


def tar_members(path: Path, gzipped: bool, wanted: Callable[[str], bool], progress: Progress) -> list[Member]:
    """Only the files whose path is `wanted` can be read afterwards."""
    members: list[Member] = []
    packed_size, held = path.stat().st_size, 0
    with path.open("rb") as packed, _archive_faults():
        unpacked = gzip.GzipFile(fileobj=packed) if gzipped else packed
        stream = _BoundedReader(unpacked)

        def advance() -> None:
            check_ratio(stream.tell(), packed.tell())
            progress.update(packed.tell() / packed_size)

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
                keep = wanted(entry.name)
                held += entry.size * keep
                check_size(printable(Path(entry.name).name), held, limits.HELD_BYTES)
                members.append(_TarEntry(entry.name, entry.size, pieces(file.read), keep))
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
