"""From a path that the user chose to the exports in it, however they were packed or unpacked.

Whatever may be an export is either read or named: in an error, or in a notice on the accounts beside it.
"""

import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from linkaudit.importers import formats, limits
from linkaudit.importers.archives import inner_members, is_gzip, is_tar, is_zip, tar_members, zip_members
from linkaudit.importers.dates import parse_time
from linkaudit.importers.formats import Export
from linkaudit.importers.members import DiskFile, Member, folder_members
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import from_system, in_file, printable, problem
from linkaudit.support.errors import ArchiveError
from linkaudit.support.progress import Progress

_ARCHIVE = re.compile(r"\.(?:zip|tar|tar\.gz|tgz)\Z", re.IGNORECASE)
_OTHER_ARCHIVE = re.compile(r"\.(?:7z|rar|tar\.(?:bz2|xz|zst)|tbz2?|txz)\Z", re.IGNORECASE)
_UNFINISHED = re.compile(r"\.(?:part|partial|crdownload|download|opdownload|!ut)\Z", re.IGNORECASE)
_PACKED = re.compile(
    "|".join(each.pattern for each in (_ARCHIVE, _OTHER_ARCHIVE, _UNFINISHED)), re.IGNORECASE
)
_GZIPPED_TEXT = (".js.gz", ".json.gz", ".csv.gz")
_VIEWER_PAGES = {each.viewer_page for each in formats.FORMATS}
_INNER_ARCHIVES = {each.inner_archive for each in formats.FORMATS}


@dataclass
class Reading:
    """What one chosen path held."""

    parts: list[Part] = field(default_factory=list)
    errors: list[ArchiveError] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)  # the names of archives in it that hold no export


def paths_to_read(chosen: Iterable[Path]) -> list[Path]:
    """Return the paths without repeats, and with only one of the files of each unpacked export."""
    paths: dict[Hashable, Path] = {}
    for path in chosen:
        key: Hashable = path
        # Whatever is wrong with the path is reported when it is read.
        with suppress(OSError, ValueError, ArchiveError):
            is_loose = path.is_file() and not _PACKED.search(path.name)
            if is_loose and (file := formats.recognise(path)) and file.root:
                key = (file.format, file.root)
        paths.setdefault(key, path)
    return list(paths.values())


def read_path(path: Path, progress: Progress) -> Reading:
    """Return the parts in an archive, a folder or a lone file, and an error for each that cannot be read."""
    reading = Reading()
    with noting(path, reading.errors):
        (_read_folder if path.is_dir() else _read_file)(path, reading, progress)
        if not reading.parts and not reading.errors:
            raise problem("not_an_export")
    for part in reading.parts:
        part.notices += [notice("skipped_file", file=printable(name)) for name in reading.foreign]
    return reading


@contextmanager
def noting(path: Path | str, errors: list[ArchiveError]) -> Iterator[None]:
    """Note a failure under the name of its file, and carry on."""
    try:
        yield
    except ArchiveError as error:
        errors.append(in_file(path, error))
    except OSError as error:
        errors.append(in_file(path, from_system(error)))


def _read_folder(folder: Path, reading: Reading, progress: Progress) -> None:
    members = folder_members(folder, progress.part(0, 0))
    with ExitStack() as opened:
        packed = []
        for member in _packed(members, reading):
            if member.name not in _INNER_ARCHIVES:
                packed.append(member)
                continue
            with noting(folder / member.path, reading.errors):
                members += opened.enter_context(zip_members(folder / member.path, f"{member.path}/"))
        exports = formats.find_exports(members)
        others = [folder / member.path for member in packed] + formats.renamed_files(folder, members, exports)
        share = len(exports) / (len(exports) + len(others) or 1)
        _read_exports(exports, folder, reading, progress.part(0, share))
    for path, stretch in progress.part(share, 1).each(sorted(others)):
        found = len(reading.parts) + len(reading.errors)
        with noting(path, reading.errors):
            _read_file(path, reading, stretch)
        if found == len(reading.parts) + len(reading.errors):
            reading.foreign.append(path.name)


def _read_file(path: Path, reading: Reading, progress: Progress) -> None:
    if not path.is_file():
        raise problem("not_an_export" if path.exists() else "not_found")
    if path.name in _VIEWER_PAGES:
        return _read_exports(formats.beside_viewer(path, progress.part(0, 0)), path, reading, progress)
    if _UNFINISHED.search(path.name):
        raise problem("unfinished_download")
    if not (start := DiskFile(path.name, path).start()):
        raise problem("empty_file")
    if is_zip(start):
        with zip_members(path) as members:
            return _read_archive(members, path, reading, progress)
    if is_tar(start) or (is_gzip(start) and not path.name.lower().endswith(_GZIPPED_TEXT)):
        with path.open("rb") as file:
            members = tar_members(file, path.stat().st_size, progress.part(0, 0.7))
        return _read_archive(members, path, reading, progress.part(0.7, 1))
    if export := formats.from_lone_file(path, progress.part(0, 0)):
        return _read_exports([export], path, reading, progress)
    if _PACKED.search(path.name):
        raise problem("damaged_archive" if _ARCHIVE.search(path.name) else "unsupported_compression")
    return None


def _read_archive(members: list[Member], path: Path, reading: Reading, progress: Progress) -> None:
    """Archives inside it are opened in memory, and stand among its files like folders."""
    waiting, opened, held = [(member, 1) for member in _packed(members, reading)], [], 0
    for archive, depth in waiting:
        with noting(path / archive.name, reading.errors):
            if not _ARCHIVE.search(archive.name):
                unfinished = _UNFINISHED.search(archive.name)
                raise problem("unfinished_download" if unfinished else "unsupported_compression")
            size = held + archive.size
            if size > limits.HELD_BYTES or depth > limits.ARCHIVE_DEPTH or not archive.can_be_read:
                raise problem("nested_archive")
            held = size
            inside = inner_members(archive, path.stat().st_size, progress.part(0, 0))
            held += sum(member.held_bytes for member in inside)
            members = members + inside
            waiting += [(member, depth + 1) for member in _packed(inside, reading)]
            opened.append(archive)
    exports = formats.find_exports(members)
    used = {member.path for export in exports for member in export.data_files} if opened else set()
    reading.foreign += [each.name for each in opened if not any(f"{each.path}/" in place for place in used)]
    _read_exports(exports, path, reading, progress)


def _packed(members: list[Member], reading: Reading) -> list[Member]:
    """The files that may hold an export. Archives of an export's media are only named: they can be huge."""
    packed = []
    for member in members:
        if _PACKED.search(member.name) and not formats.is_clutter(member.path):
            if formats.is_media(member.path):
                reading.foreign.append(member.name)
            else:
                packed.append(member)
    return packed


def _read_exports(exports: list[Export], source: Path, reading: Reading, progress: Progress) -> None:
    for export, stretch in progress.each(exports):
        with noting(f"{source.name}/{export.root}" if exports[1:] else source, reading.errors):
            part = export.format.read(export.files, source, stretch)
            _take_download_name(part, export, source)
            reading.parts.append(part)


def _take_download_name(part: Part, export: Export, source: Path) -> None:
    """The name that the platform gave the download can hold its day and its owner's handle."""
    names = reversed([source.name, *export.root.split("/")])
    if not (named := next(filter(None, map(export.format.download_name.match, names)), None)):
        return
    fields = named.groupdict()
    day = f"{fields['year']}{fields['month']}{fields['day']}"
    time = (fields.get("time") or "235959").replace("-", "")
    part.exported = part.exported or parse_time(f"{day}T{time}")
    part.download_name = named[0] if fields.get("download") else ""
    if fields.get("handle") and not part.profile.screen_name:
        part.profile = replace(part.profile, screen_name=fields["handle"])
