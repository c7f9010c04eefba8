"""Misskey and its forks, whose export is one file of notes."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.support.i18n import N_

_NOTE_FIELDS = ('"renoteid"', '"visibleuserids"', '"localonly"')


def _name(name: str, start: bytes) -> str | None:
    text = header_words(start)
    is_notes = text.startswith("[") and any(field in text for field in _NOTE_FIELDS)
    # Favourites and clips are other people's notes, each under the key "note".
    return "notes.json" if is_notes and not re.search(r'"note"\s*:', text) else None


PLATFORM = Platform(
    key="misskey",
    name="Misskey",
    how_to_export=N_("Settings › Account data › All notes › Export"),
    formats=(
        Format(
            reader=f"{__package__}.notes",
            data_file=re.compile(r"notes(?:-\d{4}-[\d-]+)?\.json"),
            recognise=_name,
            is_one_file=True,
            is_genuine=lambda member: member.name != "notes.json" or bool(_name("", member.start())),
            download_name=re.compile(
                r"notes-(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?P<time>(?:-\d\d){3})?"
            ),
        ),
    ),
    post_addresses=("https://{host}/notes/{post}",),
    has_hosts=True,
    shares_accounts_with="mastodon",
    follows_file="following.csv",
)
