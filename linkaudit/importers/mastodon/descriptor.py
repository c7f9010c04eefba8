"""Mastodon, and the servers whose exports are like its own, such as Akkoma and Pleroma."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.support.i18n import N_

FOLLOWS = "following_accounts.csv"
PICTURE = re.compile(r"(?<![^/])(avatar|header)\.\w+\Z")


def _name(name: str, start: bytes) -> str | None:
    text = header_words(start)
    if text.startswith("{") and ("orderedcollection" in text or "ordereditems" in text):
        return "outbox.json"
    # Mastodon's lists of muted accounts have the same first column.
    if re.search(r"\bshow[_ ]boosts\b", text) or re.fullmatch(r"follow(?!er).*\.csv", name):
        return FOLLOWS
    return None


PLATFORM = Platform(
    key="mastodon",
    name="Mastodon",
    how_to_export=N_("Preferences › Import and export › Request your archive"),
    formats=(
        Format(
            reader=f"{__package__}.archive",
            data_file=re.compile(r"outbox\.json|actor\.json|following_accounts\.csv"),
            recognise=_name,
            picture=PICTURE,
            subfolders=re.compile("media_attachments"),
            download_name=re.compile(r"archive-(\d{4})(\d\d)(\d\d)(\d{6})?-"),
        ),
    ),
    post_addresses=("https://{host}/@{handle}/{post}",),
    # Stack Exchange's sites have "/users/" too, before a number.
    profile_link=re.compile(r"(?P<host>[^/]+)/(?:@|users/(?!\d+\b))(?P<handle>[\w.@-]+)"),
    has_hosts=True,
    can_be_protected=True,
    follows_file=FOLLOWS,
)
