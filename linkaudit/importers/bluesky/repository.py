"""A Bluesky repository: one file of records, all public. It has no handle and no pictures."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct

from linkaudit.importers import limits
from linkaudit.importers.bluesky.car import Car
from linkaudit.importers.bluesky.posts import Blob, Post, post_at, post_row
from linkaudit.importers.dates import Times, as_datetime, parse_time, parse_times, times_of_seconds
from linkaudit.importers.members import Files, Member
from linkaudit.importers.notices import counted
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.importers.records import Records, Row, like_columns
from linkaudit.importers.salvage import salvage
from linkaudit.model.account import Profile
from linkaudit.support.progress import Progress

_BATCH = 5_000
_KEY_LENGTH = 13
_KEY_DIGITS = np.full(256, -1)
_KEY_DIGITS[list(b"234567abcdefghijklmnopqrstuvwxyz")] = range(32)
_ENDS_IN_ZONE = re.compile(r"(?:[Zz]|:\d\d(?:\.\d+)? ?[+-]\d\d(?::?\d\d)?)\Z")
# Settings, which hold no words and name nobody.
_SETTINGS = ("app.bsky.feed.threadgate", "app.bsky.feed.postgate", "app.bsky.notification.", "chat.bsky.")


class _Commit(Struct):
    did: str
    data: bytes
    rev: str | None = None  # a timed key


class _Profile(Struct, rename="camel"):
    display_name: str | None = None
    description: str | None = None
    pronouns: str | None = None
    website: str | None = None
    created_at: str | None = None
    avatar: Blob | None = None
    banner: Blob | None = None


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a `.car` file holds."""
    (member,) = files.values()
    try:
        car = Car(member.read(progress.part(0, 0.1), limits.HELD_BYTES), progress.part(0.1, 0.3))
        return _read_records(car, member, Part("bluesky", source), progress.part(0.3, 1))
    except (ValueError, LookupError):
        fault = problem("damaged_file", member=member.label)
    except RecursionError:
        fault = problem("too_nested", member=member.label)
    # Raised out here because the decoder's own error can carry the text.
    raise fault


def _read_records(car: Car, member: Member, part: Part, progress: Progress) -> Part:
    commit = car.decode(car.root, _Commit)
    records, follows, about, others = Records(), set(), _Profile(), 0
    rows: list[Row | None] = []
    likes: dict[str, tuple[str, str]] = {}
    for key, name in car.records(commit.data, progress):
        collection, _, record_key = key.partition("/")
        if collection in ("app.bsky.feed.post", "app.bsky.feed.repost"):
            post = salvage(car.record(name), Post, part.gaps)
            rows.append(post_row(record_key, post, collection.endswith("repost")) if post else None)
            if post is None:
                records.note_fault("damaged_file", member)
            if len(rows) == _BATCH:
                _add(rows, member, records)
                rows = []
        elif collection == "app.bsky.feed.like" and (address := _subject(car.record(name), "uri", part)):
            likes[record_key] = post_at(address)
        elif collection == "app.bsky.graph.follow":
            follows.add(_subject(car.record(name), "did", part))
        elif key == "app.bsky.actor.profile/self":
            described = salvage(car.record(name), _Profile, part.gaps)
            about = described or about
            part.gaps["unreadable_records"] += described is None
        elif collection != "app.bsky.feed.like" and not collection.startswith(_SETTINGS):
            others += 1
    _add(rows, member, records)
    records.store(part)

    part.profile = _profile(commit.did, about, frozenset(follows - {""}))
    part.exported = as_datetime(_times_of_keys([commit.rev or ""])[0])
    part.left_out += counted(other_records=others)
    likes = {key: liked for key, liked in likes.items() if liked[0]}  # feeds can be liked too
    users, posts = ([liked[place] for liked in likes.values()] for place in (0, 1))
    part.likes = like_columns(users, posts, _times_of_keys(list(likes)))
    part.lists_likes = True
    return part


def _subject(record: Any, field: str, part: Part) -> str:
    """What a like or a follow points to: a string, or that field of an object. An odd one is counted."""
    subject = record.get("subject") if isinstance(record, dict) else None
    subject = subject.get(field) if isinstance(subject, dict) else subject
    if isinstance(subject, str):
        return subject
    part.gaps["unreadable_records"] += 1
    return ""


def _profile(did: str, about: _Profile, following: frozenset[str]) -> Profile:
    return Profile(
        account_id=did,
        name=about.display_name or None,
        bio="\n".join(filter(None, [about.description, about.pronouns])) or None,
        website=about.website or None,
        created=parse_time(about.created_at),
        avatar_fingerprint=about.avatar.fingerprint or None if about.avatar else None,
        banner_fingerprint=about.banner.fingerprint or None if about.banner else None,
        following=following,
    )


def _add(rows: list[Row | None], member: Member, records: Records) -> None:
    stamps = [row.time if row else "" for row in rows]
    times = parse_times(stamps)
    # Any app may write any date. Where it is none, or has no zone, the record's key gives the time.
    zoneless = np.array([stamp[-1:] != "Z" and not _ENDS_IN_ZONE.search(stamp) for stamp in stamps], bool)
    doubtful = np.flatnonzero(np.isnat(times) | zoneless)
    keyed = _times_of_keys([row.id if (row := rows[place]) else "" for place in doubtful])
    # A post that was brought over from elsewhere is older than its key by more than any zone explains.
    is_better = ~np.isnat(keyed) & ~(abs(keyed - times[doubtful]) > np.timedelta64(15, "h"))
    times[doubtful[is_better]] = keyed[is_better]
    records.add_rows(member, rows, times)


def _times_of_keys(keys: Sequence[str]) -> Times:
    """A timed key is microseconds since 1970, then ten bits that tell clocks apart, in base 32. Else NaT."""
    text = "".join([key if len(key) == _KEY_LENGTH else "?" * _KEY_LENGTH for key in keys])
    digits = _KEY_DIGITS[np.frombuffer(text.encode("ascii", "replace"), np.uint8)].reshape(-1, _KEY_LENGTH)
    microseconds = digits[:, :-2] @ 32 ** np.arange(_KEY_LENGTH - 3, -1, -1, dtype=np.int64)
    return times_of_seconds(np.where((digits >= 0).all(axis=1), microseconds // 1_000_000, 0))
