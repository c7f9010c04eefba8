"""Twitter's exports of 2012 to 2019, named after their viewer: a file a month, and the same as a CSV."""

from pathlib import Path

from msgspec import Struct

from linkaudit.importers.dates import parse_time
from linkaudit.importers.json_files import read_object
from linkaudit.importers.members import Files
from linkaudit.importers.parts import Part
from linkaudit.importers.records import Records
from linkaudit.importers.side_files import optional, read_list
from linkaudit.importers.x.descriptor import GRAILBIRD, MONTH_FILE
from linkaudit.importers.x.posts import mark_other_peoples, read_posts
from linkaudit.importers.x.spreadsheet import read_spreadsheet
from linkaudit.model.account import Profile
from linkaudit.support.progress import Progress


class _User(Struct):
    screen_name: str | None = None
    full_name: str | None = None
    id: str | int | None = None
    created_at: str | None = None
    bio: str | None = None
    location: str | None = None
    url: str | None = None
    expanded_url: str | None = None


class _Payload(Struct):
    created_at: str | None = None  # its count of posts is not read: real ones are wrong by up to 3%


class _IndexEntry(Struct):
    file_name: str
    tweet_count: int


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a Grailbird export holds."""
    # The folders between its files differ with how they were unpacked.
    files = {
        member.name: member
        for path, member in files.items()
        if not GRAILBIRD.root_of(path.removesuffix(member.name))
    }
    part = Part("x", source)
    start = progress.part(0, 0)
    if details := files.get("user_details.js"):
        with optional(part):
            part.profile = _profile(read_object(details, _User, start))
    if payload := files.get("payload_details.js"):
        with optional(part):
            part.exported = parse_time(read_object(payload, _Payload, start).created_at)
    if index := files.get("tweet_index.js"):
        with optional(part):
            entries = read_list(index, _IndexEntry, part, start)
            part.files_listed = {entry.file_name.rpartition("/")[2]: entry.tweet_count for entry in entries}

    records = Records()
    if months := [files[name] for name in sorted(files) if MONTH_FILE.fullmatch(name)]:
        read_posts(months, records, part, progress)
    elif spreadsheet := files.get("tweets.csv"):
        part.notices += read_spreadsheet(spreadsheet, records, progress)
        part.files_listed = {spreadsheet.name: sum(part.files_listed.values())}
    records.store(part)
    mark_other_peoples(part)
    return part


def _profile(user: _User) -> Profile:
    return Profile(
        screen_name=user.screen_name or None,
        account_id=str(user.id) if user.id else None,
        name=user.full_name or None,
        bio=user.bio or None,
        location=user.location or None,
        website=user.expanded_url or user.url or None,
        created=parse_time(user.created_at),
    )
