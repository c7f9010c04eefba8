"""A Mastodon export: the outbox, the actor with its pictures, and the follows if they lie beside them."""

import re
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from linkaudit.importers.csv_files import Table
from linkaudit.importers.dates import parse_time
from linkaudit.importers.json_files import read_object
from linkaudit.importers.mastodon.descriptor import FOLLOWS, PICTURE
from linkaudit.importers.mastodon.markup import handle_at, host_of, plain_text
from linkaudit.importers.mastodon.outbox import read_outbox
from linkaudit.importers.members import Files, Member
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.importers.side_files import optional, read_picture
from linkaudit.model.account import Profile
from linkaudit.support.progress import Progress

_ACCOUNT_ADDRESS = re.compile(r"@?([\w.-]+@[\w-]+(?:\.[\w-]+)+)")

_LINK = re.compile(r"https?://\S+")
_PLACE_LABEL = re.compile(
    r"\b(?:location|city|based|ort|wohnort|lieu|ville|ubicación|ciudad|lugar)\b|📍", re.I
)


class _Field(Struct):
    name: str | None = None
    value: str | None = None


class _Actor(Struct, rename="camel"):
    """Early exports also hold the account's private key, which is not among these fields."""

    id: str | None = None
    url: str | None = None
    preferred_username: str | None = None
    name: str | None = None
    summary: str | None = None
    published: str | None = None
    attachment: list[_Field] | None = None
    also_known_as: list[str] | str | None = None
    moved_to: str | None = None


def read(files: Files, source: Path, progress: Progress) -> Part:
    part = Part("mastodon", source)
    start = progress.part(0, 0)
    if actor := files.get("actor.json"):
        with optional(part):
            part.profile = _profile(read_object(actor, _Actor, start))
    pictures = {found[1]: member for path, member in files.items() if (found := PICTURE.fullmatch(path))}
    avatar, banner = (read_picture(pictures.get(name), part, start) for name in ("avatar", "header"))
    part.profile = replace(part.profile, avatar=avatar, banner=banner)

    if follows := files.get(FOLLOWS):
        with optional(part) if "outbox.json" in files else nullcontext():
            part.profile = replace(part.profile, following=_follows(follows, start))
    if outbox := files.get("outbox.json"):
        address = read_outbox(outbox, files, part, progress)
        if address and not part.profile.screen_name:
            name, _, host = handle_at(address).partition("@")
            part.profile = replace(
                part.profile, account_id=address, screen_name=name or None, host=host or None
            )
    return part


def _profile(actor: _Actor) -> Profile:
    fields = [(field.name or "", plain_text(field.value or "")) for field in actor.attachment or ()]
    website = next((value for _, value in fields if _LINK.fullmatch(value)), None)
    location = next((value for label, value in fields if _PLACE_LABEL.search(label)), None)
    # The other fields are as public as the bio. Their labels are stock words, not shared wording.
    bio = [
        plain_text(actor.summary or ""),
        *(value for _, value in fields if value not in (website, location)),
    ]
    aliases = [actor.also_known_as] if isinstance(actor.also_known_as, str) else actor.also_known_as or []
    return Profile(
        screen_name=actor.preferred_username or None,
        host=host_of(actor.url or actor.id or "") or None,
        account_id=actor.id or None,
        name=actor.name or None,
        bio="\n".join(filter(None, [*bio, *aliases, actor.moved_to])) or None,
        location=location or None,
        website=website,
        created=parse_time(actor.published),
        former_screen_names=tuple(filter(None, (handle_at(alias).partition("@")[0] for alias in aliases))),
    )


def _follows(member: Member, progress: Progress) -> frozenset[str]:
    """Older files have no header, and the address alone."""
    table = Table(member, "account_address", progress)
    follows = set()
    for row in table:
        cells = dict(zip(table.columns or ["account_address"], row, strict=False))
        address = _ACCOUNT_ADDRESS.fullmatch(cells.get("account_address", "").strip())
        if not address:
            raise problem("bad_row", member=member.label, line=table.lines[-1])
        follows.add(address[1].lower())
    return frozenset(follows)
