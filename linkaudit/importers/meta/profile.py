"""The profile, follows, likes and logins in a Meta download."""

import re
from collections.abc import Sequence
from dataclasses import replace
from ipaddress import ip_address

from linkaudit.importers.dates import as_datetime, times_of_seconds
from linkaudit.importers.members import Files, Member
from linkaudit.importers.meta.entries import Entry, read_entries
from linkaudit.importers.meta.files import files_named
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.records import like_columns
from linkaudit.importers.side_files import read_picture
from linkaudit.model.account import Identifier, IdentifierKind, Profile
from linkaudit.support.progress import Progress

# Labels are in the owner's language. These cover English, Spanish, Portuguese, French, German and Italian.
_LABELS = {
    "screen_name": "username|nombre de usuario|nome de (?:usuário|utilizador)|nom d(?:e profil|.utilisateur)"
    "|benutzername|nome utente",
    "name": "name|nombre|nome|nom",
    "bio": "bio|biograf[ií]a|biogra(?:ph|f)ie|presentación|steckbrief",
    "website": "web ?site|sitio web|site(?: web)?|sito web|webseite|links?",
    "private": "private account|cuenta privada|conta privada|compte privé|privates konto|account privato",
}
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.\w+")
_PHONE = re.compile(r"\+\d[\d -]{6,}")
_LOGIN_FILES: dict[IdentifierKind, str] = {
    "signup_ip": "signup_(?:details|information)",
    "login_ip": "log(?:in|out)_activity",
}


def read_profile(files: Files, members: Sequence[Member], part: Part, progress: Progress) -> None:
    """Give the part the profile in the first of `members`, and the identifiers in the download."""
    entry = next(read_entries(members, part, progress), Entry())
    texts = entry.labelled
    known = {
        name: next((text for label, text in texts.items() if text and re.fullmatch(pattern, label)), None)
        for name, pattern in _LABELS.items()
    }
    picture = next((files.get(each.uri) for each in entry.media_map_data.values()), None)
    part.profile = Profile(
        known["screen_name"],
        name=known["name"],
        bio=known["bio"],
        website=known["website"],
        avatar=read_picture(picture if picture and picture.can_be_read else None, part, progress),
    )
    if not known["screen_name"]:
        part.notices.append(notice("no_profile"))
    part.seems_protected = (known["private"] or "").lower() == "true"
    private = [text for text in texts.values() if text not in known.values()]
    part.identifiers += [Identifier("email", text) for text in private if _EMAIL.fullmatch(text)]
    part.identifiers += [Identifier("phone", text) for text in private if _PHONE.fullmatch(text)]
    for kind, names in _LOGIN_FILES.items():
        logins = list(read_entries(files_named(files, names), part, progress))
        for login, time in zip(logins, times_of_seconds([each.seconds for each in logins]), strict=True):
            addresses = [each.value for each in login.values if _is_ip_address(each.value)]
            part.identifiers += [Identifier(kind, address, as_datetime(time)) for address in addresses]


def read_follows(files: Files, part: Part, progress: Progress) -> None:
    """Give the part's profile the handles in the lists of follows and followers among `files`."""

    def handles(name: str) -> frozenset[str] | None:
        members, faults = files_named(files, name), len(part.notices)
        found = frozenset(map(_handle, read_entries(members, part, progress))) - {""}
        return found if members and len(part.notices) == faults else None

    part.profile = replace(part.profile, following=handles("following"), followers=handles("followers"))


def read_likes(members: Sequence[Member], part: Part, progress: Progress) -> None:
    """Give the part its likes, which anyone can see under the post that was liked."""
    faults = len(part.notices)
    likes = list(read_entries(members, part, progress))
    part.lists_likes = bool(members) and len(part.notices) == faults
    part.gaps["unreadable_records"] += sum(not (like.title or like.linked_handle) for like in likes)
    part.likes = like_columns(
        [like.title.lower() or like.linked_handle for like in likes],
        [like.link.rstrip("/").rpartition("/")[2] for like in likes],
        times_of_seconds([like.seconds for like in likes]),
    )


def _handle(entry: Entry) -> str:
    named = entry.string_list_data[0].value if entry.string_list_data else ""
    return (named or entry.linked_handle or entry.title).lower()


def _is_ip_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
