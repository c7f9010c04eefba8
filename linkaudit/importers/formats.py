"""Telling the formats apart: by the names of their files, and for a file chosen alone by its content."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from linkaudit.importers import limits
from linkaudit.importers.descriptor import Format
from linkaudit.importers.members import DiskFile, Files, Member, folder_members
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.importers.problems import problem
from linkaudit.support.progress import Progress

FORMATS = tuple(each for platform in PLATFORMS.values() for each in platform.formats)

_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._|assets/js/)")
# One search rules out most files of an export, which are its media.
_ANY_DATA_FILE = re.compile("|".join(each.data_file.pattern for each in FORMATS), re.IGNORECASE)
_ANY_MEDIA_FOLDER = re.compile("|".join(each.media_folder.pattern for each in FORMATS))
_MAY_BE_RENAMED = re.compile(r"(?!.*(?:message|chat)).*\.(?:js|json|csv)", re.IGNORECASE)  # and not private
_ANY_PRIVATE_FILE = re.compile("|".join(each.private_file.pattern for each in FORMATS))
_ANY_PICTURE = re.compile("|".join(each.picture.pattern for each in FORMATS))


class Export(NamedTuple):
    """The files of one export, with the format that reads them."""

    format: Format
    files: Files
    root: str = ""  # where it lies in the archive or folder

    @property
    def data_files(self) -> list[Member]:
        """The files that its reader parses."""
        return [member for member in self.files.values() if self.format.data_file.fullmatch(member.name)]


class LoneFile(NamedTuple):
    """A data file that the user chose by itself."""

    format: Format
    name: str  # as its platform names it
    root: Path | None  # of the unpacked export that it stands for, if it lies in one


def is_read(path: str) -> bool:
    """Return whether any reader may ask for the content of the file at this path in an archive."""
    return _is_data_file(path) or bool(_ANY_PICTURE.search(path))


def is_clutter(path: str) -> bool:
    """Return whether a file was added by the system that packed the export, or belongs to its viewer."""
    return bool(_CLUTTER.search(path))


def is_media(path: str) -> bool:
    """Return whether a file lies in an export's folder of pictures and videos."""
    return bool(_ANY_MEDIA_FOLDER.search(path[: path.rfind("/") + 1]))


def find_exports(members: Iterable[Member], formats: Iterable[Format] = FORMATS) -> list[Export]:
    """Return the exports among these files, at any depth."""
    by_folder: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        if not is_clutter(member.path):
            by_folder[member.path.removesuffix(member.name)].append(member)
    data_files = {
        folder: [member for member in inside if _is_data_file(member.path)]
        for folder, inside in by_folder.items()
    }
    found: list[Export] = []
    for each in formats:
        signs: dict[str, list[Member]] = defaultdict(list)
        for folder, inside in by_folder.items():
            named = [member for member in data_files[folder] if each.data_file.fullmatch(member.name)]
            if each.is_one_file:
                signs.update({member.path: [member] for member in named})
            elif named := inside[:1] if each.media_folder.search(folder) else named:
                signs[each.root_of(folder)] += named
        roots = [root for root, named in signs.items() if any(map(each.is_genuine, named))]
        # An account may come as a few parts.
        if len(found) + len(roots) > 4 * limits.ACCOUNTS:
            raise problem("too_many_accounts", limit=limits.ACCOUNTS)
        for root in roots:
            files = (
                {signs[root][0].name: signs[root][0]} if each.is_one_file else _under(root, roots, by_folder)
            )
            found.append(Export(each, files, root))
    return sorted(found, key=lambda export: export.root)


def renamed_files(folder: Path, members: list[Member], exports: list[Export]) -> list[Path]:
    """Return the data files that `find_exports` cannot know by name, in a folder or one level below it."""
    used = {member for export in exports for member in export.data_files}
    near = [member for member in members if member.path.count("/") <= 1 and member not in used]
    paths = [folder / member.path for member in near if _MAY_BE_RENAMED.fullmatch(member.name)]
    files = [(path, recognise(path)) for path in paths if path.is_file()]
    return [path for path, file in files if file and file.format.data_file.fullmatch(file.name)]


def beside_viewer(page: Path, progress: Progress) -> list[Export]:
    """Return the exports that a viewer's page belongs to."""
    exports = []
    for each in FORMATS:
        if each.viewer_page == page.name:
            exports += find_exports(folder_members(page.parent, progress, each.subfolders.fullmatch), [each])
    return exports


def recognise(path: Path) -> LoneFile | None:
    """Return what a file is, by its name or else by its content, or None if it is no file of an export."""
    name = path.name.lower()
    file = DiskFile(name, path)
    for each in FORMATS:
        if each.data_file.fullmatch(name) and each.is_genuine(file):
            return LoneFile(each, name, _root_around(path, each) if name == path.name else None)
    start = file.start()
    for each in FORMATS:
        if proper_name := each.recognise(name, start):
            return LoneFile(each, proper_name, _root_around(path, each) if proper_name == path.name else None)
    return None


def from_lone_file(path: Path, progress: Progress) -> Export | None:
    """Return the export of a file that was chosen by itself, with the rest of it if that lies around it."""
    if not (file := recognise(path)):
        return None
    if file.root:
        members = folder_members(file.root, progress, file.format.subfolders.fullmatch)
        # A folder of downloads may hold another account's follows.
        files = {member.path: member for member in members if member.path not in file.format.separate_files}
        return Export(file.format, files, f"{file.root.name}/")
    if file.name != path.name or file.format.is_one_file:
        return Export(file.format, {file.name: DiskFile(file.name, path)})
    whole_name = file.format.part_suffix.sub("", file.name)
    beside = folder_members(path.parent, progress, lambda folder: False)
    parts = [member for member in beside if file.format.part_suffix.sub("", member.name) == whole_name]
    return Export(file.format, {member.name: member for member in parts})


def _is_data_file(path: str) -> bool:
    return bool(_ANY_DATA_FILE.fullmatch(path.rpartition("/")[2]) and not _ANY_PRIVATE_FILE.search(path))


def _under(root: str, roots: list[str], by_folder: dict[str, list[Member]]) -> Files:
    """The files under `root`, without those of other exports that lie inside it."""
    inner_roots = tuple(other for other in roots if other != root and other.startswith(root))
    return {
        member.path[len(root) :]: member
        for folder, inside in by_folder.items()
        if folder.startswith(root) and not folder.startswith(inner_roots)
        for member in inside
    }


def _root_around(path: Path, its_format: Format) -> Path | None:
    if its_format.is_one_file or path.name in its_format.separate_files:
        return None
    root = Path(its_format.root_of(f"{path.absolute().parent.as_posix()}/"))
    markers = its_format.root_markers
    return root if not markers or any((root / name).is_file() for name in markers) else None
