"""`outbox.json`, where direct messages and followers-only posts stand among the public ones."""

import re
from collections import Counter

from msgspec import Struct, field

from linkaudit.importers.json_files import read_batches
from linkaudit.importers.mastodon.markup import (
    handle_at,
    host_of,
    last_segment,
    linked_handles,
    plain_text,
    quote_link,
)
from linkaudit.importers.members import Files, Member, is_picture_name
from linkaudit.importers.notices import counted
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts
from linkaudit.importers.records import Records, Row
from linkaudit.importers.side_files import attach_pictures, lines
from linkaudit.support.progress import Progress

_EVERYONE = ("https://www.w3.org/ns/activitystreams#Public",)
_PUBLIC = {*_EVERYONE, "as:Public", "Public"}
_MEDIA_FOLDER = "media_attachments/"
_TYPED_MENTION = re.compile(r"(?<![\w/@])@(\w+)(?:@([\w-]+(?:\.[\w-]+)+))?")
_LINK = re.compile(r"https?://\S+")

_Audience = tuple[str, ...] | str | None


class _Named(Struct, gc=False):
    """A tag, a poll option, or a reference that may be an object instead of an address."""

    id: str | None = None
    type: str | None = None
    name: str | None = None
    href: str | None = None


class _Attachment(Struct, gc=False, rename="camel"):
    url: str | tuple[_Named, ...] | None = None  # Pleroma writes a list of links
    media_type: str | None = None
    name: str | None = None  # its description
    summary: str | None = None  # the same, on some servers

    @property
    def address(self) -> str:
        return (self.url[0].href if self.url and isinstance(self.url, tuple) else str(self.url or "")) or ""


class _History(Struct, gc=False, rename="camel"):
    ordered_items: "tuple[_Note, ...]" = ()


class _Note(Struct, gc=False, rename="camel"):
    id: str | None = None
    summary: str | None = None  # the content warning
    in_reply_to: str | None = None
    published: str | None = None
    url: str | None = None
    to: _Audience = None
    cc: _Audience = None
    content: str | None = None
    updated: str | None = None
    attachment: tuple[_Attachment, ...] | None = None
    tag: tuple[_Named, ...] | None = None
    name: str | None = None  # an article's title
    one_of: tuple[_Named, ...] | None = None
    any_of: tuple[_Named, ...] | None = None
    former_representations: _History | None = None
    quote: str | _Named | None = None  # a tombstone once the quoted post is gone
    quote_uri: str | None = None
    quote_url: str | None = None
    misskey_quote: str | None = field(default=None, name="_misskey_quote")


class _Activity(Struct, gc=False):
    type: str
    id: str | None = None
    actor: str | None = None
    published: str | None = None
    to: _Audience = None
    cc: _Audience = None
    object: _Note | str | None = None


class Outbox:
    """Reads the public posts into a part."""

    def __init__(self, files: Files, part: Part, progress: Progress) -> None:
        self._part, self._progress = part, progress
        self._host = part.profile.host or ""
        # Servers put their own storage prefix before this folder, in addresses and in the archive.
        self._media = {
            path.partition(_MEDIA_FOLDER)[2]: files[path] for path in files if _MEDIA_FOLDER in path
        }
        self.actor = ""  # the id of the account that the items name
        self.handle = ""  # its "name@host", where they show it

    def read(self, member: Member) -> None:
        """Fill the part with the public posts, and count what is left out."""
        records, skipped = Records(), Counter[str]()
        for batch in read_batches(member, _Activity, self._progress, self._part.gaps, key="orderedItems"):
            rows: list[Row | None] = []
            for activity in batch:
                if activity is None:
                    rows.append(None)
                    continue
                if activity.actor and not self.actor:
                    self.actor, self.handle = activity.actor, handle_at(activity.actor)
                    self._host = self._host or host_of(activity.actor)
                is_post = activity.type in ("Create", "Announce")
                if reason := _private_as(activity) if is_post else "other_items":
                    skipped[reason] += 1
                else:
                    self._add(activity, rows)
            check_posts(skipped.total())
            records.add_rows(member, rows)
        records.store(self._part, skipped.total())
        self._part.left_out += counted(**skipped)

    def _add(self, activity: _Activity, rows: list[Row | None]) -> None:
        note = activity.object if isinstance(activity.object, _Note) else _Note(id=activity.object)
        if activity.type == "Announce":
            rows.append(_boost(activity, note) if activity.object and (activity.id or note.id) else None)
            return
        post_id, time = last_segment(note.id or activity.id), activity.published or note.published or ""
        if not post_id or note is not activity.object:
            rows.append(None)
            return
        self.handle = self.handle or handle_at(note.url or "")
        rows.append(self._post(post_id, time, note))
        if note.former_representations and note.former_representations.ordered_items:
            for version in note.former_representations.ordered_items:
                earlier = self._post(post_id, version.updated or time, version)
                earlier.superseded = True
                rows.append(earlier)
        elif note.updated and note.updated != time:
            self._part.gaps["unexported_edits"] += 1

    def _post(self, post_id: str, time: str, note: _Note) -> Row:
        text = plain_text(note.content or "")
        row = Row(post_id, time, text)
        tagged = {}
        if note.tag:
            for tag in note.tag:
                if tag.type == "Mention":
                    tagged[tag.href] = _full_handle(tag.name or "", self._host)
            row.mentions = tuple(filter(None, tagged.values()))
        if not row.mentions and "@" in text:
            typed = (_full_handle(found[0], self._host) for found in _TYPED_MENTION.finditer(text))
            row.mentions = linked_handles(note.content or "") or tuple(typed)
        # A reply inherits its content warning, so only that of a first post is surely its author's.
        if note.summary and not note.in_reply_to:
            row.text = f"{note.summary}\n\n{text}".strip()
        if note.quote or note.quote_uri or note.quote_url or note.misskey_quote:
            _add_quote(row, note)
        if parent := note.in_reply_to:
            row.reply_to_user_id = parent.partition("/statuses/")[0] if "/statuses/" in parent else ""
            row.reply_to_user = tagged.get(row.reply_to_user_id) or handle_at(parent)
            row.reply_to_post = last_segment(parent)
        if note.attachment or note.one_of or note.any_of or note.name or (note.summary and parent):
            self._add_attached(row, note)
        return row

    def _add_attached(self, row: Row, note: _Note) -> None:
        attachments, options = note.attachment or (), (*(note.one_of or ()), *(note.any_of or ()))
        row.attached_text = lines(
            [
                note.name,
                note.summary if note.in_reply_to else None,
                *(text for each in attachments for text in (each.name, each.summary)),
                *(option.name for option in options),
            ]
        )
        pictures = [
            self._media.get(each.address.partition(_MEDIA_FOLDER)[2])
            for each in attachments
            if is_picture_name(each.address) or (each.media_type or "").startswith("image/")
        ]
        attach_pictures(row, pictures, self._progress, as_served=True)


def _private_as(activity: _Activity) -> str | None:
    """Why an item is not public. It is only public if every audience that it states includes everyone."""
    if activity.to == _EVERYONE == getattr(activity.object, "to", _EVERYONE):
        return None  # as most are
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
        last_segment(activity.id or note.id),
        activity.published or note.published or "",
        source_user=next(filter(None, map(handle_at, [note.id or "", *authors])), ""),
        source_post=last_segment(note.id),
        repost=True,
    )


def _add_quote(row: Row, note: _Note) -> None:
    stated = note.quote.id if isinstance(note.quote, _Named) else note.quote
    # The server's own "RE:" line gives the post's page, which names its author where a numeric id does not.
    shown = quote_link(note.content or "")
    if not (address := stated or note.quote_uri or note.quote_url or note.misskey_quote or shown):
        return
    row.source_post = last_segment(address)
    typed = [
        link for link in _LINK.findall(row.text) if last_segment(link.rstrip(".,!?)")) == row.source_post
    ]
    named = [link for link in (address, shown, *typed) if handle_at(link)]
    row.source_user = handle_at(named[0]) if named else ""
    if not typed:
        row.text = f"{row.text} {named[0] if named else address}".strip()


def _full_handle(name: str, host: str) -> str:
    handle = name.lower().removeprefix("@")
    return f"{handle}@{host}" if handle and host and "@" not in handle else handle
