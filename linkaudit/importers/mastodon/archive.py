"""A Mastodon export: the outbox, the actor with its pictures, the likes, and any follows beside them."""

import re
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from linkaudit.importers import limits
from linkaudit.importers.csv_files import Table
from linkaudit.importers.json_files import read_object
from linkaudit.importers.mastodon.actor import Actor, profile_of
from linkaudit.importers.mastodon.descriptor import FOLLOWS_FILES, PICTURE
from linkaudit.importers.mastodon.markup import handle_at, last_segment
from linkaudit.importers.mastodon.outbox import Outbox
from linkaudit.importers.members import Files, Member
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import problem
from linkaudit.importers.records import like_columns
from linkaudit.importers.salvage import salvage
from linkaudit.importers.side_files import optional, read_picture
from linkaudit.support.progress import Progress

_ACCOUNT_ADDRESS = re.compile(r"@?([\w.-]+@[\w-]+(?:\.[\w-]+)+)")


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a Mastodon export holds."""
    part = Part("mastodon", source)
    start = progress.part(0, 0)
    if actor := files.get("actor.json"):
        with optional(part):
            about = salvage(read_object(actor, dict[str, Any], start), Actor, part.gaps)
            part.profile = profile_of(about or Actor())
    pictures = {found[1]: member for path, member in files.items() if (found := PICTURE.fullmatch(path))}
    avatar, banner = (read_picture(pictures.get(name), part, start) for name in ("avatar", "header"))
    part.profile = replace(part.profile, avatar=avatar, banner=banner)
    _read_follows(files, part, start)
    if likes := files.get("likes.json"):
        with optional(part):
            liked = _addresses_in(likes, start)
            part.likes = like_columns(list(map(handle_at, liked)), list(map(last_segment, liked)))
            part.lists_likes = True

    if member := files.get("outbox.json"):
        outbox = Outbox(files, part, progress)
        outbox.read(member)
        if outbox.actor and not part.profile.screen_name:
            name, _, host = outbox.handle.partition("@")
            part.profile = replace(
                part.profile, account_id=outbox.actor, screen_name=name or None, host=host or None
            )
    return part


def _read_follows(files: Files, part: Part, progress: Progress) -> None:
    if collection := files.get("following.json"):  # in Pleroma's backups
        with optional(part):
            follows = (handle_at(address) or address for address in _addresses_in(collection, progress))
            part.profile = replace(part.profile, following=frozenset(follows))
    if table := next(filter(None, map(files.get, FOLLOWS_FILES)), None):
        with optional(part) if "outbox.json" in files else nullcontext():
            part.profile = replace(part.profile, following=_listed_follows(table, part, progress))


def _addresses_in(collection: Member, progress: Progress) -> list[str]:
    items = read_object(collection, dict[str, Any], progress, limits.HELD_BYTES).get("orderedItems")
    if not isinstance(items, list):
        raise problem("unexpected_content", member=collection.label)
    addresses = (item.get("object") or item.get("id") if isinstance(item, dict) else item for item in items)
    return [address for address in addresses if isinstance(address, str)]


def _listed_follows(member: Member, part: Part, progress: Progress) -> frozenset[str]:
    """Older files have no header, and the address alone."""
    table = Table(member, "account_address", progress)
    follows, odd_lines = set(), []
    for row in table:
        cells = dict(zip(table.columns or ["account_address"], row, strict=False))
        if address := _ACCOUNT_ADDRESS.fullmatch(cells.get("account_address", "").strip()):
            follows.add(address[1].lower())
        else:
            odd_lines.append(table.lines[-1])
    if len(odd_lines) > len(follows):
        raise problem("bad_row", member=member.label, line=odd_lines[0])
    part.gaps["unreadable_records"] += len(odd_lines)
    return frozenset(follows)
