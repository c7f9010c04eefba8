"""Telling the formats apart: by the names of their files, and for a file chosen alone by its content."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from linkaudit.importers import limits
from linkaudit.importers.bluesky import repository as bluesky
from linkaudit.importers.mastodon import archive as mastodon
from linkaudit.importers.members import DiskFile, Files, Member, folder_members
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.importers.x import archive as x_archive
from linkaudit.importers.x import grailbird
from linkaudit.support.progress import Progress

Reader = Callable[[Files, Path, Progress], Part]


class Export(NamedTuple):
    reader: Reader
    files: Files


_DATA_FILES: dict[Reader, re.Pattern[str]] = {
    x_archive.read: x_archive.DATA_FILE,
    grailbird.read: grailbird.DATA_FILE,
    mastodon.read: mastodon.DATA_FILE,
}
# Folders between an export's root and its files.
_INNER_FOLDERS: dict[Reader, re.Pattern[str]] = {
    x_archive.read: re.compile(rf"(?<![^/]){x_archive.MEDIA_FOLDER}/\Z"),
    grailbird.read: re.compile(r"(?<![^/])(?:data/)?(?:js/)?(?:tweets/)?\Z"),
}
_SUBFOLDERS = re.compile(rf"data|{x_archive.MEDIA_FOLDER}|media_attachments")
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._|assets/js/)")
_ACCOUNT_FILES = ("account.js", "manifest.js")
_X_ASSIGNMENT = re.compile(rb"window\.(?:YTD\.(\w+)\.part(\d+)|__THAR_CONFIG)\s*=")
_MONTH_ASSIGNMENT = re.compile(rb"Grailbird\.data\.tweets_(\d{4}_\d\d)\s*=")


def is_read(path: str) -> bool:
    """Whether any reader may ask for the content of the file at this path in an archive."""
    name = path.rpartition("/")[2]
    is_picture = "profile_media/" in path or mastodon.PICTURE.fullmatch(name)
    return bool(is_picture or _reader_of(name))


def find_exports(members: Iterable[Member]) -> list[Export]:
    """The exports among these files, at any depth."""
    by_path = {member.path: member for member in members if not _CLUTTER.search(member.path)}
    signs: dict[tuple[str, Reader], list[Member]] = defaultdict(list)
    for path, member in by_path.items():
        folder = path.removesuffix(member.name)
        reader = _reader_of(member.name)
        if reader is None and folder.endswith("_media/") and _INNER_FOLDERS[x_archive.read].search(folder):
            reader = x_archive.read
        if reader is bluesky.read:
            signs[path, reader].append(member)
        elif reader:
            root = _INNER_FOLDERS[reader].sub("", folder, count=1) if reader in _INNER_FOLDERS else folder
            signs[root, reader].append(member)
    # An account may come as a few parts.
    if len(signs) > 4 * limits.ACCOUNTS:
        raise problem("too_many_accounts", limit=limits.ACCOUNTS)

    exports = []
    for (root, reader), found in sorted(signs.items(), key=lambda item: item[0][0]):
        if reader is bluesky.read:
            exports.append(Export(reader, {root: found[0]}))
        elif reader is grailbird.read:
            exports.append(Export(reader, {member.name: member for member in found}))
        elif reader is mastodon.read or any(map(_is_from_x, found)):
            inside = {path[len(root) :]: member for path, member in by_path.items() if path.startswith(root)}
            exports.append(Export(reader, inside))
    return exports


def beside_viewer(page: Path, progress: Progress) -> list[Export]:
    exports = find_exports(folder_members(page.parent, progress, lambda name: name == "data"))
    return [export for export in exports if any(name.endswith(".js") for name in export.files)]


def stands_for_x_folder(path: Path) -> bool:
    """Whether a file lies under its own name among the other files of an X export."""
    is_own = _recognise(path) == (x_archive.read, path.name)
    return is_own and any((path.parent / name).is_file() for name in _ACCOUNT_FILES)


def from_lone_file(path: Path, progress: Progress) -> Export | None:
    """A file chosen by itself. If it lies in its unpacked export under its own name, the rest is read too."""
    if not (known := _recognise(path)):
        return None
    reader, name = known
    if reader is bluesky.read or name != path.name or name == mastodon.FOLLOWS:
        return Export(reader, {name: DiskFile(name, path)})
    files = {member.path: member for member in folder_members(path.parent, progress, _SUBFOLDERS.fullmatch)}
    if reader is grailbird.read:
        own = [member for place, member in files.items() if place == name or place.startswith("data/js/")]
        months = [member for member in files.values() if grailbird.MONTH.fullmatch(member.path)]
        files = {member.name: member for member in own + (months if name.endswith(".js") else [])}
    elif reader is mastodon.read:
        # A folder of downloads may hold another account's follows.
        files.pop(mastodon.FOLLOWS, None)
    elif not stands_for_x_folder(path):
        with_its_parts = re.compile(re.sub(r"(-part\d+)?\.js", "", name) + r"(-part\d+)?\.js")
        files = {place: member for place, member in files.items() if with_its_parts.fullmatch(place)}
    return Export(reader, files)


def _reader_of(name: str) -> Reader | None:
    if name.lower().endswith(".car"):
        return bluesky.read
    if not name.endswith((".js", ".json", ".csv")):
        return None
    return next((reader for reader, pattern in _DATA_FILES.items() if pattern.fullmatch(name)), None)


def _is_from_x(member: Member) -> bool:
    """Any web project can have an `account.js` or a `manifest.js`."""
    is_posts = x_archive.POSTS_FILE.fullmatch(member.name)
    return bool(is_posts or not member.name.endswith(".js") or _X_ASSIGNMENT.search(member.start()))


def _recognise(path: Path) -> tuple[Reader, str] | None:
    """A file's reader, and the name that its platform gives it. People rename files."""
    start, name = DiskFile(path.name, path).start(), path.name.lower()
    if reader := _reader_of(name):
        return reader, name
    if found := _X_ASSIGNMENT.search(start[:200]):
        stem, number = (group.decode().replace("_", "-") for group in found.groups(b""))
        return x_archive.read, f"{stem or 'manifest'}{f'-part{number}' if number.strip('0') else ''}.js"
    if found := _MONTH_ASSIGNMENT.search(start[:200]):
        return grailbird.read, f"{found[1].decode()}.js"
    if start[1:8] == b"\xa2eroots":
        return bluesky.read, name
    # NUL is dropped so that a UTF-16 file reaches its reader, which says what is wrong with it.
    text = start.decode("ascii", "ignore").replace("\0", "").lstrip().lower()
    if text.startswith("{") and ("orderedcollection" in text or "ordereditems" in text):
        return mastodon.read, "outbox.json"
    if text.startswith("[") and '"created_at"' in text:
        return x_archive.read, "tweets.js"
    if re.search(r"\btweet[_ ]id\b", text) and "timestamp" in text:
        return grailbird.read, "tweets.csv"
    # Mastodon's lists of muted accounts have the same first column.
    if re.search(r"\bshow[_ ]boosts\b", text) or re.fullmatch(r"follow(?!er).*\.csv", name):
        return mastodon.read, mastodon.FOLLOWS
    return None
