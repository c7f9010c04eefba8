"""Reddit, whose export is a flat folder of CSV files."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.importers.members import Member
from linkaudit.support.i18n import N_

POSTS_FILES = ("comments.csv", "posts.csv")

_SIDE_FILES = "statistics|ip_logs|linked_phone_number|linked_identities|twitter"


def _name(name: str, start: bytes) -> str | None:
    """Messages have no subreddit, drafts no permalink, and the files of headers no body."""
    for line in header_words(start).splitlines()[:20]:
        columns = set(re.split(r'[\s,;|"]+', line))
        if {"permalink", "subreddit", "date", "body"} <= columns:
            return "posts.csv" if "title" in columns else "comments.csv"
    return None


def _is_genuine(member: Member) -> bool:
    """Many programs write a `comments.csv`."""
    return member.name in POSTS_FILES and _name(member.name, member.start()) is not None


PLATFORM = Platform(
    key="reddit",
    name="Reddit",
    how_to_export=N_("reddit.com/settings/data-request, for all time"),
    formats=(
        Format(
            reader=f"{__package__}.export",
            data_file=re.compile(rf"(?:comments|posts|{_SIDE_FILES})\.csv"),
            recognise=_name,
            is_genuine=_is_genuine,
            download_name=re.compile(
                r"export_(?P<handle>[\w-]+)_(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)\b"
            ),
        ),
    ),
    profile_link=re.compile(r"(?:\w+\.)?reddit\.com/u(?:ser)?/(?P<handle>[\w-]+)"),
    mention_prefix="u/",
    handle_endings=("@reddit.com",),
    has_follows=False,
    has_date_range=True,
)
