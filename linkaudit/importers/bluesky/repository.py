"""A Bluesky repository: one file of records, all public. It has no handle and no pictures."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct

from linkaudit.importers import limits
from linkaudit.importers.bluesky.car import Car
from linkaudit.importers.bluesky.posts import Post, post_row
from linkaudit.importers.dates import parse_time, parse_times
from linkaudit.importers.members import Files, Member
from linkaudit.importers.parts import Part, Records, Row
from linkaudit.importers.problems import problem
from linkaudit.model.account import Profile
from linkaudit.support.progress import Progress

_BATCH = 5_000
_TIMED_KEY = re.compile(r"[2-7a-j][2-7a-z]{12}")
_AS_BASE_32 = str.maketrans("234567abcdefghijklmnopqrstuvwxyz", "0123456789abcdefghijklmnopqrstuv")


class _Commit(Struct):
    did: str
    data: bytes
    rev: str | None = None  # a timed key


class _Follow(Struct):
    subject: str | dict[str, Any]  # an object in the oldest records


class _Profile(Struct, rename="camel"):
    display_name: str | None = None
    description: str | None = None
    website: str | None = None
    created_at: str | None = None


def read(files: Files, source: Path, progress: Progress) -> Part:
    (member,) = files.values()
    try:
        car = Car(member.read(progress.part(0, 0.1), limits.HELD_BYTES), progress.part(0.1, 0.3))
        return _read_records(car, member, source, progress.part(0.3, 1))
    except (ValueError, LookupError):
        fault = problem("damaged_file", member=member.label)
    except RecursionError:
        fault = problem("too_nested", member=member.label)
    # Raised out here because the decoder's own error can carry the text.
    raise fault


def _read_records(car: Car, member: Member, source: Path, progress: Progress) -> Part:
    commit = car.decode(car.root, _Commit)
    records, rows, follows, about = Records(), [], set(), _Profile()
    for key, name in car.records(commit.data, progress):
        collection, _, record_key = key.partition("/")
        if collection in ("app.bsky.feed.post", "app.bsky.feed.repost"):
            rows.append(post_row(record_key, car.decode(name, Post), collection.endswith("repost")))
        elif collection == "app.bsky.graph.follow":
            subject = car.decode(name, _Follow).subject
            follows.add(subject if isinstance(subject, str) else str(subject["did"]))
        elif key == "app.bsky.actor.profile/self":
            about = car.decode(name, _Profile)
        if len(rows) == _BATCH:
            _add(rows, member, records)
            rows = []
    _add(rows, member, records)

    profile = Profile(
        account_id=commit.did,
        name=about.display_name or None,
        bio=about.description or None,
        website=about.website or None,
        created=parse_time(about.created_at),
        following=frozenset(follows),
    )
    part = Part("bluesky", source, profile, exported=_time_of_key(commit.rev or ""))
    records.store(part)
    return part


def _add(rows: list[Row], member: Member, records: Records) -> None:
    times = parse_times([row.time for row in rows])
    # Any app may write any date. Where it is none, the record's key gives the time.
    undated = np.flatnonzero(np.isnat(times))
    times[undated] = parse_times([str(_time_of_key(rows[place].id)) for place in undated])
    records.count(member, len(rows))
    records.add_rows(rows, times)


def _time_of_key(key: str) -> datetime | None:
    """A timed key is microseconds since 1970, then ten bits that tell clocks apart."""
    if not _TIMED_KEY.fullmatch(key):
        return None
    microseconds = int(key.translate(_AS_BASE_32), 32) >> 10
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=microseconds)
