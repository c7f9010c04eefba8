"""From a path that the user chose to the exports in it, however they were packed or unpacked."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from linkaudit.importers import formats
from linkaudit.importers.archives import tar_members, zip_members
from linkaudit.importers.dates import parse_time
from linkaudit.importers.formats import Export
from linkaudit.importers.members import DiskFile, Member, folder_members
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.support.errors import ArchiveError
from linkaudit.support.progress import Progress

_ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz")
_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")
_GZIP_START = b"\x1f\x8b"
_VIEWER_PAGES = {each.viewer_page for each in formats.FORMATS}
_IN_AN_EXPORT = ("data", "tweet.js", "tweets.js", "outbox.json")


def paths_to_read(chosen: Iterable[Path]) -> list[Path]:
    """The paths, each export once, with the archives that lie in a chosen folder as paths of their own."""
    paths: dict[Hashable, Path] = {}
    for path in chosen:
        key: Hashable = path
        archives = []
        # Whatever is wrong with the path is reported when it is read.
        with suppress(OSError, ValueError, ArchiveError):
            archives = _archives_in(path)
            if path.is_file() and (file := formats.recognise(path)) and file.root:
                key = (file.format, file.root)
        paths.setdefault(key, path)
        paths.update({archive: archive for archive in archives})
    return list(paths.values())


def read_path(path: Path, progress: Progress) -> list[Part]:
    if path.is_dir():
        exports = formats.find_exports(folder_members(path, progress.part(0, 0)))
        if not exports and not _archives_in(path):
            raise problem("not_an_export")
        return _read(exports, path, progress)
    if not path.is_file():
        raise problem("not_an_export" if path.exists() else "not_found")
    if path.name in _VIEWER_PAGES:
        if not (exports := formats.beside_viewer(path, progress.part(0, 0))):
            raise problem("not_an_export")
        return _read(exports, path, progress)

    start = DiskFile(path.name, path).start()
    if not start:
        raise problem("empty_file")
    if start.startswith(_ZIP_STARTS):
        with zip_members(path, formats.is_read) as members:
            return _read_archive(members, path, progress)
    gzipped = start.startswith(_GZIP_START) and not path.name.lower().endswith(
        (".js.gz", ".json.gz", ".csv.gz")
    )
    if gzipped or start[257:262] == b"ustar":
        members = tar_members(path, gzipped, formats.is_read, progress.part(0, 0.7))
        return _read_archive(members, path, progress.part(0.7, 1))
    if export := formats.from_lone_file(path, progress.part(0, 0)):
        return _read([export], path, progress)
    raise problem("damaged_archive" if _is_archive(path.name) else "not_an_export")


def _archives_in(path: Path) -> list[Path]:
    """The downloads in a folder that is not itself an unpacked export."""
    if not path.is_dir() or any((path / name).exists() for name in _IN_AN_EXPORT):
        return []
    return sorted(file for file in path.iterdir() if _is_archive(file.name) and file.is_file())


def _is_archive(name: str) -> bool:
    return name.lower().endswith(_ARCHIVE_SUFFIXES) and not name.startswith(".")


def _read_archive(members: list[Member], path: Path, progress: Progress) -> list[Part]:
    if exports := formats.find_exports(members):
        return _read(exports, path, progress)
    raise problem(
        "nested_archive" if any(_is_archive(member.name) for member in members) else "not_an_export"
    )


def _read(exports: list[Export], source: Path, progress: Progress) -> list[Part]:
    parts = []
    for export, stretch in progress.each(exports):
        part = export.format.read(export.files, source, stretch)
        if named := export.format.download_name.match(source.name):
            year, month, day, time = named.groups()[:4]
            part.exported = part.exported or parse_time(f"{year}{month}{day}T{time or '235959'}")
            part.download_name = named[0] if named.groupdict().get("download") else ""
        parts.append(part)
    return parts
