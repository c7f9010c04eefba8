"""A Bluesky post as a row of plain text and references. Any app can write one, so little is required."""

import re
from operator import attrgetter

from msgspec import Struct

from linkaudit.importers.links import link_as_typed
from linkaudit.importers.records import Row
from linkaudit.importers.side_files import lines
from linkaudit.model.account import QUOTED

_POST_ADDRESS = re.compile(r"at://([^/]+)/app\.bsky\.feed\.post/([^/]+)")
_START = attrgetter("index.byte_start")


class _Reference(Struct, gc=False):
    uri: str = ""
    record: "_Reference | None" = None  # a quote that also has pictures is wrapped once more


class _Reply(Struct, gc=False):
    parent: _Reference | None = None


class Blob(Struct, gc=False):
    """A picture or a video, of which the export has only the hash."""

    ref: bytes | None = None
    cid: str = ""  # in the oldest records

    @property
    def fingerprint(self) -> str:
        """A string that is equal for equal files, or ""."""
        return self.ref.hex() if self.ref else self.cid


class _Image(Struct, gc=False):
    image: Blob | None = None
    alt: str | None = None


class _Card(Struct, gc=False):
    uri: str = ""
    title: str | None = None
    description: str | None = None


class _Embed(Struct, gc=False):
    images: tuple[_Image, ...] | None = None
    items: tuple[_Image, ...] | None = None  # of a gallery
    video: Blob | None = None
    alt: str | None = None  # of the video
    external: _Card | None = None
    record: _Reference | None = None
    media: "_Embed | None" = None


class _Bytes(Struct, gc=False, frozen=True, rename="camel"):
    byte_start: int = 0
    byte_end: int = 0


class _Feature(Struct, gc=False):
    uri: str | None = None
    did: str | None = None


class _Facet(Struct, gc=False):
    index: _Bytes = _Bytes()
    features: tuple[_Feature, ...] = ()


class _Entity(Struct, gc=False):
    type: str = ""
    value: str = ""


class Post(Struct, gc=False, rename="camel"):
    """The record of a post or a repost."""

    created_at: str = ""
    text: str = ""
    reply: _Reply | None = None
    embed: _Embed | None = None
    facets: tuple[_Facet, ...] | None = None
    tags: tuple[str, ...] | None = None  # hashtags outside the text
    entities: tuple[_Entity, ...] | None = None  # came before facets
    subject: _Reference | None = None  # of a repost


def post_row(post_id: str, post: Post, repost: bool) -> Row:
    """Return the row of a post or a repost."""
    row = Row(post_id, post.created_at, post.text, repost=repost)
    if post.entities:
        row.mentions = tuple(entity.value for entity in post.entities if entity.type == "mention")
    if post.facets:
        row.text, mentions = _plain_text(post.text, post.facets)
        row.mentions += mentions
    if post.reply:
        row.reply_to_user, row.reply_to_post = _referenced(post.reply.parent)
        row.reply_to_user_id = row.reply_to_user
    if repost:
        row.source_user, row.source_post = _referenced(post.subject)
    if post.embed:
        _add_embedded(row, post.embed)
    if post.tags:
        tags = lines(f"#{tag}" for tag in post.tags)
        row.attached_text = f"{row.attached_text}\n{tags}".strip()
    return row


def post_at(address: str) -> tuple[str, str]:
    """Return the author's id and the post's key in an "at://" address, or two empty strings."""
    found = _POST_ADDRESS.fullmatch(address)
    return (found[1], found[2]) if found else ("", "")


def _add_embedded(row: Row, embed: _Embed) -> None:
    attached = embed.media or embed
    # Elsewhere a card or a quote is made by a link that stays in the text.
    links = [attached.external.uri] if attached.external else []
    if not row.repost:
        row.source_user, row.source_post = _referenced(embed.record)
        if row.source_post:
            links.append(f"https://bsky.app/profile/{row.source_user}/post/{row.source_post}")
    row.text = " ".join(filter(None, [row.text, *(link for link in links if link not in row.text)]))
    images = (*(attached.images or ()), *(attached.items or ()))
    blobs = filter(None, [*(image.image for image in images), attached.video])
    row.media, row.pictures = tuple(filter(None, (blob.fingerprint for blob in blobs))), len(images)
    card = attached.external or _Card()
    own = lines([*(image.alt for image in images), attached.alt])
    row.attached_text = "\n".join(filter(None, [own, lines([card.title, card.description], QUOTED)]))


def _plain_text(text: str, facets: tuple[_Facet, ...]) -> tuple[str, tuple[str, ...]]:
    """The text with links in full and each mention cut to its first label, and who is mentioned."""
    data, done, is_ascii = text.encode(), 0, text.isascii()
    plain, mentions = "", []
    for facet in sorted(facets, key=_START) if facets[1:] else facets:
        start, end = facet.index.byte_start, facet.index.byte_end
        for feature in facet.features:
            if feature.did:
                mentions.append(feature.did)
            is_placed = (feature.did or feature.uri) and done <= start < end <= len(data)
            if is_placed and (is_ascii or _is_whole(data, start, end)):
                plain += data[done:start].decode() + _spelled_out(data[start:end].decode(), feature)
                done = end
    return plain + data[done:].decode(), tuple(mentions)


def _is_whole(data: bytes, start: int, end: int) -> bool:
    """Apps that count characters instead of bytes write ranges that end inside a character."""
    ends_well = end == len(data) or data[end] & 0xC0 != 0x80
    return ends_well and data[start] & 0xC0 != 0x80


def _spelled_out(shown: str, feature: _Feature) -> str:
    if feature.uri:
        return link_as_typed(shown, feature.uri)
    return shown.partition(".")[0].replace("-", "_") if shown.startswith("@") else shown


def _referenced(reference: _Reference | None) -> tuple[str, str]:
    return post_at((reference.record or reference).uri) if reference else ("", "")
