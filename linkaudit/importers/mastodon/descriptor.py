"""Mastodon, and the servers whose exports are like its own, such as Akkoma and Pleroma."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.importers.members import Member
from linkaudit.support.i18n import N_

FOLLOWS = "following_accounts.csv"
FOLLOWS_FILES = (FOLLOWS, "friends.csv")  # the second is Akkoma's and Pleroma's
PICTURE = re.compile(r"(?<![^/])(avatar|header)\.\w+\Z")

_COLLECTIONS = ("likes.json", "following.json")
_STARTS_WITH_ADDRESS = re.compile(r'"?@?[\w.-]+@[\w-]+\.[\w.-]+"?(?:,withreplies=\w+)?\s*(?:\n|\Z)')


def _is_genuine(member: Member) -> bool:
    """Other platforms' exports have files of these names too."""
    if member.name in _COLLECTIONS:
        return "orderedcollection" in header_words(member.start())
    return member.name != "friends.csv" or bool(_STARTS_WITH_ADDRESS.match(header_words(member.start())))


def _name(name: str, start: bytes) -> str | None:
    text = header_words(start)
    if text.startswith("{") and ("orderedcollection" in text or "ordereditems" in text):
        # Bookmarks and likes are collections too, of bare addresses.
        is_other = re.match("bookmarks|likes|follow", name) or re.search(r'"ordereditems"\s*:\s*\[\s*"', text)
        return None if is_other else "outbox.json"
    # Mastodon's lists of muted accounts have the same first column.
    if re.search(r"\bshow[_ ]boosts\b", text) or re.fullmatch(r"follow(?!er).*\.csv", name):
        return FOLLOWS
    return FOLLOWS if name.startswith("friends") and _STARTS_WITH_ADDRESS.match(text) else None


PLATFORM = Platform(
    key="mastodon",
    name="Mastodon",
    how_to_export=N_("Preferences › Import and export › Request your archive"),
    formats=(
        Format(
            reader=f"{__package__}.archive",
            data_file=re.compile(
                "|".join(map(re.escape, ("outbox.json", "actor.json", *_COLLECTIONS, *FOLLOWS_FILES)))
            ),
            recognise=_name,
            is_genuine=_is_genuine,
            picture=PICTURE,
            subfolders=re.compile("media_attachments"),
            separate_files=FOLLOWS_FILES,
            download_name=re.compile(r"archive-(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?P<time>\d{6})?-"),
        ),
    ),
    post_addresses=("https://{host}/@{handle}/{post}",),
    # Stack Exchange's sites have "/users/" too, before a number.
    profile_link=re.compile(r"(?P<host>[^/]+)/(?:@|users/(?!\d+\b))(?P<handle>[\w.@-]+)"),
    has_hosts=True,
    can_be_protected=True,
    follows_file=FOLLOWS,
)
