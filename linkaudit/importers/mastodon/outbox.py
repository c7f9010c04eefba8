"""`outbox.json`, where direct messages and followers-only posts stand among the public ones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from linkaudit.importers.dates import parse_times
from linkaudit.importers.json_files import read_batches
from linkaudit.importers.mastodon.markup import handle_at, host_of, linked_handles, plain_text
from linkaudit.importers.members import Files, Member
from linkaudit.importers.notices import counted
from linkaudit.importers.parts import Part, Records, Row
from linkaudit.importers.problems import check_posts
from linkaudit.support.progress import Progress

_PUBLIC = {"https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public"}
_MEDIA_FOLDER = "media_attachments/"
_TYPED_MENTION = re.compile(r"(?<![\w/@])@(\w+)(?:@([\w-]+(?:\.[\w-]+)+))?")

_Audience = tuple[str, ...] | str | None


class _Tag(Struct, gc=False):
    type: str | None = None
    name: str | None = None
    href: str | None = None


class _Attachment(Struct, gc=False):
    url: str | None = None


class _Note(Struct, gc=False, rename="camel"):
    id: str | None = None
    published: str | None = None
    to: _Audience = None
    cc: _Audience = None
    summary: str | None = None  # the content warning
    content: str | None = None
    in_reply_to: str | None = None
    quote: str | None = None
    attachment: tuple[_Attachment, ...] | None = None
    tag: tuple[_Tag, ...] | None = None


class _Activity(Struct, gc=False):
    type: str
    id: str | None = None
    actor: str | None = None
    published: str | None = None
    to: _Audience = None
    cc: _Audience = None
    object: _Note | str | None = None


def read_outbox(member: Member, files: Files, part: Part, progress: Progress) -> str | None:
    """Fill `part` with the public posts, and return the address of the actor that they name."""
    records, skipped = Records(), Counter[str]()
    actor, host = None, part.profile.host or ""
    for batch in read_batches(member, _Activity, progress, key="orderedItems"):
        rows: list[Row] = []
        for activity in batch:
            if not actor and (actor := activity.actor):
                host = host or host_of(actor)
            if reason := _private_as(activity) if activity.type in ("Create", "Announce") else "other_items":
                skipped[reason] += 1
                continue
            note = activity.object if isinstance(activity.object, _Note) else _Note(id=activity.object)
            row = _post(activity, note, host) if activity.type == "Create" else _boost(activity, note)
            if not row.id or not row.time or activity.object is None:
                records.count(member, len(rows) + 1)
                raise records.fault("incomplete_post", len(rows))
            if note.attachment and not row.repost:
                row.media = tuple(_fingerprints(note.attachment, files, progress))
            rows.append(row)
        check_posts(skipped.total())
        records.count(member, len(rows))
        records.add_rows(rows, parse_times([row.time for row in rows]))
    records.store(part)
    part.left_out += counted(**skipped)
    return actor


def _private_as(activity: _Activity) -> str | None:
    """Why an item is not public. It is only public if every audience that it states includes everyone."""
    is_stated = False
    for layer in activity, activity.object:
        if isinstance(layer, str) or layer is None or (layer.to is None and layer.cc is None):
            continue
        is_stated = True
        if _PUBLIC.isdisjoint(to := _addresses(layer.to)) and _PUBLIC.isdisjoint(cc := _addresses(layer.cc)):
            to_followers = any(address.endswith("/followers") for address in to + cc)
            return "followers_only" if to_followers else "direct_messages"
    return None if is_stated else "direct_messages"


def _addresses(audience: _Audience) -> tuple[str, ...]:
    return (audience,) if isinstance(audience, str) else audience or ()


def _boost(activity: _Activity, note: _Note) -> Row:
    # The audience names the author even where the address of the post does not.
    authors = [address for address in _addresses(activity.cc) if not address.endswith("/followers")]
    return Row(
        _last_segment(activity.id or note.id),
        activity.published or note.published or "",
        source_user=next(filter(None, map(handle_at, [note.id or "", *authors])), ""),
        source_post=_last_segment(note.id),
        repost=True,
    )


def _post(activity: _Activity, note: _Note, host: str) -> Row:
    text = plain_text(note.content or "")
    row = Row(_last_segment(note.id or activity.id), activity.published or note.published or "", text)
    tagged = {}
    if note.tag:
        tagged = {tag.href: _full_handle(tag.name or "", host) for tag in note.tag if tag.type == "Mention"}
        row.mentions = tuple(filter(None, tagged.values()))
    if not row.mentions and "@" in text:
        typed = (_full_handle(found[0], host) for found in _TYPED_MENTION.finditer(text))
        row.mentions = linked_handles(note.content or "") or tuple(typed)
    # A reply inherits its content warning, so only that of a first post is surely its author's.
    if note.summary and not note.in_reply_to:
        row.text = f"{note.summary}\n\n{text}".strip()
    if note.quote:
        row.text = row.text if note.quote in row.text else f"{row.text} {note.quote}".strip()
        row.source_user, row.source_post = handle_at(note.quote), _last_segment(note.quote)
    if parent := note.in_reply_to:
        row.reply_to_user_id = parent.partition("/statuses/")[0] if "/statuses/" in parent else ""
        row.reply_to_user = tagged.get(row.reply_to_user_id) or handle_at(parent)
        row.reply_to_post = _last_segment(parent)
    return row


def _full_handle(name: str, host: str) -> str:
    handle = name.lower().removeprefix("@")
    return f"{handle}@{host}" if handle and host and "@" not in handle else handle


def _last_segment(address: str | None) -> str:
    return (address or "").removesuffix("/activity").rstrip("/").rpartition("/")[2]


def _fingerprints(attachments: Iterable[_Attachment], files: Files, progress: Progress) -> Iterator[str]:
    for attachment in attachments:
        # Servers put their own storage prefix first.
        member = files.get(_MEDIA_FOLDER + (attachment.url or "").partition(_MEDIA_FOLDER)[2])
        if member and member.is_image:
            progress.check()
            yield member.fingerprint()
