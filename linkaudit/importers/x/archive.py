"""X's exports since 2018: a folder of `.js` files that assign to `window.YTD`."""

import re
from pathlib import Path

import numpy as np
from msgspec import Struct

from linkaudit.importers.columns import column
from linkaudit.importers.dates import parse_time
from linkaudit.importers.json_files import read_object
from linkaudit.importers.members import Files, Member, with_progress
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts
from linkaudit.importers.records import Records, like_columns
from linkaudit.importers.side_files import optional, read_list
from linkaudit.importers.x import account_files
from linkaudit.importers.x.account_files import files_named
from linkaudit.importers.x.descriptor import DELETED_POSTS, LIVE_POSTS, LONG_TEXTS, POSTS_FILE
from linkaudit.importers.x.long_texts import read_long_texts
from linkaudit.importers.x.posts import mark_other_peoples, read_posts
from linkaudit.model.account import Profile
from linkaudit.support.progress import Progress

_ATTACHED = re.compile(r"(?:deleted_|community_)?tweets?_media/(\d+)-[^/]+")
_CIRCLES_BEGAN, _CIRCLES_ENDED = np.datetime64("2022-05-03", "s"), np.datetime64("2023-11-01", "s")
# Likes became private on 2024-06-12. The export does not date them, but no later post had a public one.
_FIRST_ID_OF_PRIVATE_LIKES = 1_801_041_000_000_000_000

# An empty file is its assignment and two brackets.
_EMPTY_FILE_BYTES = 100
_UNOPENED = {
    "messages_unopened": "direct-messages?(?:-group)?",
    "circle_unopened": "twitter-circle-tweets?",
    "articles_unopened": "article",
    "lists_unopened": "lists-created|moment",
}


class _LikedPost(Struct, gc=False, rename="camel"):
    tweet_id: str | int = ""


class _Like(Struct, gc=False):
    like: _LikedPost


class _ListedFile(Struct, rename="camel"):
    file_name: str = ""
    count: str | int = 0


class _DataType(Struct):
    files: list[_ListedFile] = []


class _UserInfo(Struct, rename="camel"):
    account_id: str | int | None = None
    user_name: str | None = None
    display_name: str | None = None


class _ArchiveInfo(Struct, rename="camel"):
    generation_date: str | None = None
    is_partial_archive: bool | None = None


class _Manifest(Struct, rename="camel"):
    user_info: _UserInfo | None = None
    archive_info: _ArchiveInfo | None = None
    data_types: dict[str, _DataType] = {}


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what an X export holds."""
    part = Part("x", source)
    data_files = {path: member for path, member in files.items() if "/" not in path}
    if manifest := files.get("manifest.js"):
        with optional(part):
            _take_manifest(read_object(manifest, _Manifest, progress.part(0, 0)), part)
    account_files.read_account_files(files, part, progress.part(0, 0))

    records = Records()
    read_posts(
        files_named(data_files, f"{LIVE_POSTS}|{DELETED_POSTS}"), records, part, progress.part(0, 0.85)
    )
    records.store(part)
    part.is_later_part = all("-" in name for name in part.files_read)
    mark_other_peoples(part)
    for member in files_named(data_files, LONG_TEXTS):
        with optional(part):
            part.long_texts += read_long_texts(member, part, progress.part(0.85, 0.85))
    _read_likes(files_named(data_files, "like"), part, progress.part(0.85, 0.85))
    _fingerprint_images(files, part, progress.part(0.85, 1))
    for code, names in _UNOPENED.items():
        if any(member.size > _EMPTY_FILE_BYTES for member in files_named(data_files, names)):
            part.left_out.append(notice(code))
    if column(part.records, "pictures").any():
        part.notices.append(notice("no_descriptions"))
    if _may_hold_circle_posts(part) and not files_named(data_files, _UNOPENED["circle_unopened"]):
        part.notices.append(notice("unmarked_circle"))
    return part


def _may_hold_circle_posts(part: Part) -> bool:
    """While Circles existed, their posts had a file of their own."""
    times = part.records["time"]
    is_from_then = part.exported is not None and np.datetime64(part.exported.date()) < _CIRCLES_ENDED
    return not is_from_then and bool(((times >= _CIRCLES_BEGAN) & (times < _CIRCLES_ENDED)).any())


def _read_likes(members: list[Member], part: Part, progress: Progress) -> None:
    liked: list[str] = []
    for member in members:
        with optional(part):
            liked += [str(record.like.tweet_id) for record in read_list(member, _Like, part, progress)]
    numbers = [post for post in liked if post.isdecimal() and len(post) < 20]
    public = [post for post in numbers if int(post) < _FIRST_ID_OF_PRIVATE_LIKES]
    part.likes = like_columns([""] * len(public), public)


def _take_manifest(manifest: _Manifest, part: Part) -> None:
    if user := manifest.user_info:
        account_id = str(user.account_id) if user.account_id else None
        part.profile = Profile(user.user_name or None, account_id=account_id, name=user.display_name or None)
    if archive := manifest.archive_info:
        part.exported = parse_time(archive.generation_date)
        part.is_split = bool(archive.is_partial_archive)
    for data_type in manifest.data_types.values():
        for file in data_type.files:
            name = file.file_name.rpartition("/")[2]
            if POSTS_FILE.fullmatch(name) and re.fullmatch(r"\d{1,18}", str(file.count)):
                part.files_listed[name] = int(file.count)
    check_posts(sum(part.files_listed.values()))


def _fingerprint_images(files: Files, part: Part, progress: Progress) -> None:
    post_ids = {member: found[1] for path, member in files.items() if (found := _ATTACHED.fullmatch(path))}
    part.images = {post_id: [] for post_id in post_ids.values()}
    for member, stretch in with_progress([member for member in post_ids if member.is_image], progress):
        stretch.update(0)
        part.images[post_ids[member]].append(member.fingerprint())
