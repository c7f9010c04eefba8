"""Finding the files of a Meta download, whose folders move from year to year, and mending their text."""

import re
from contextlib import suppress

from linkaudit.importers.members import Files, Member
from linkaudit.importers.problems import problem

DOWNLOAD_NAME = re.compile(
    r"(?:instagram|threads)-(?P<handle>[\w.]+)-(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)-(?P<download>\w+)"
)
SUBFOLDERS = re.compile(
    "your_instagram_activity|threads|content|media|comments|likes|personal_information|connections"
    "|followers_and_following|(?:security_and_)?login_(?:information|and_account_creation)"
)
PART_SUFFIX = re.compile(r"_\d+(?=\.json)")
PROFILE_PICTURE = re.compile(r"media/(?:profile|other)/")


def files_named(files: Files, names: str) -> list[Member]:
    """Return the JSON files, in any folder, whose name fits the pattern `names`, with their later parts."""
    pattern = re.compile(rf"(?:{names})(?:_\d+)?\.json")
    found = [member for member in files.values() if pattern.fullmatch(member.name)]
    return sorted(found, key=lambda member: (len(member.name), member.path))


def refuse_html(files: Files, names: str) -> None:
    """Raise `ArchiveError` if the posts came as pages, whose dates are in the owner's language."""
    pattern = re.compile(rf"(?:{names})(?:_\d+)?\.html")
    if not files_named(files, names) and any(pattern.fullmatch(member.name) for member in files.values()):
        raise problem("html_download")


def mended(text: str) -> str:
    """Return the text that was meant. Meta writes each byte of UTF-8 as a character of its own."""
    if not text.isascii():
        # A file that another program has saved again may be right already.
        with suppress(UnicodeError):
            return text.encode("latin-1").decode()
    return text
