"""X's record of a post, which has kept its shape through every generation of export."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from linkaudit.importers.dates import Times, parse_times
from linkaudit.importers.json_files import read_batches
from linkaudit.importers.members import Member, with_progress
from linkaudit.importers.parts import Part
from linkaudit.importers.records import Records
from linkaudit.importers.side_files import lines
from linkaudit.importers.x import text as x_text
from linkaudit.support.progress import Progress

_FIRST_POST = np.datetime64("2006-03-21", "s")
# Since this day an id holds its post's time. Some exports give every earlier post the time 00:00:00.
_TIMED_IDS_START = np.datetime64("2010-11-05", "s")
_FIRST_TIMED_ID = 30_000_000_000
_ID_EPOCH_MILLISECONDS = 1_288_834_974_657
_LEAST_BATCH = 500  # a batch has a fixed cost, and old exports have a small file for every month


# Tuples and `gc=False` keep a batch from setting off a collection of the whole heap.
class Link(Struct, gc=False):
    """A short link and where it leads."""

    url: str | None = None
    expanded_url: str | None = None


class _Attachment(Struct, gc=False):
    url: str | None = None
    type: str | None = None
    ext_alt_text: str | None = None  # only in archives that other tools have filled


class Entities(Struct, gc=False):
    """The links and attachments of a post."""

    urls: tuple[Link, ...] | None = None
    media: tuple[_Attachment, ...] | None = None


_NO_ENTITIES = Entities()


class _Point(Struct, gc=False):
    coordinates: tuple[str | float, ...] | None = None


class _Versions(Struct, gc=False, rename="camel"):
    edit_tweet_ids: tuple[str, ...] | None = ()  # oldest first


class _Edit(Struct, gc=False, rename="camel"):
    edit_control_initial: _Versions | None = None


class _EditInfo(Struct, gc=False):
    initial: _Versions | None = None
    edit: _Edit | None = None


class _Author(Struct, gc=False, frozen=True):
    id_str: str | None = None
    screen_name: str | None = None


class Original(Struct, gc=False):
    """The post that a repost repeats."""

    id_str: str | None = None


class Post(Struct, gc=False):
    """The fields of a post that are used. Which are present depends on the export's year."""

    tweet: "Post | None" = None  # since 2020 each record is wrapped
    edit_info: _EditInfo | None = None
    source: str | None = None
    entities: Entities | None = None
    in_reply_to_status_id_str: str | None = None
    id_str: str | int | None = None
    id: str | int | float | None = None
    created_at: str | None = None
    full_text: str | None = None
    in_reply_to_screen_name: str | None = None
    in_reply_to_user_id_str: str | None = None
    extended_entities: Entities | None = None
    text: str | None = None
    geo: _Point | None = None  # latitude first
    coordinates: _Point | None = None  # longitude first
    retweeted_status: Original | None = None
    user: _Author | None = None


def read_posts(members: Sequence[Member], records: Records, part: Part, progress: Progress) -> None:
    """Add the posts in these files to `records`."""
    posts: list[Post] = []
    deleted = False
    for member, stretch in with_progress(members, progress):
        for batch in read_batches(member, Post, stretch, part.gaps):
            if len(posts) >= _LEAST_BATCH or deleted != member.name.startswith("deleted-"):
                add_posts(posts, records, deleted)
                posts, deleted = [], member.name.startswith("deleted-")
            records.count(member, len(batch))
            if not all(batch):
                records.note_fault("unexpected_content", member)
            posts += [record.tweet or record if record else Post() for record in batch]
    add_posts(posts, records, deleted)


def mark_other_peoples(part: Part) -> None:
    """Make a repost of each record that names another author, as scripts that extend archives store them."""
    if "author" not in part.records:
        return
    authors = part.records["author"].tolist()
    counts = Counter(filter(None, authors))
    names = {author: (author.screen_name or "").lower() for author in counts}
    named = [author for author, _ in counts.most_common() if author.id_str or author.screen_name]
    account_id, handle = part.profile.account_id or "?", (part.profile.screen_name or "?").lower()
    own = [author for author in named if author.id_str == account_id or names[author] == handle] or named[:1]
    # An id outlasts a change of handle, and some records have only one of the two.
    own_marks = {mark for author in own for mark in (author.id_str, names[author]) if mark}
    others = {author for author in named if own_marks.isdisjoint((author.id_str, names[author]))}
    for row in [row for row, author in enumerate(authors) if author in others] if others else ():
        part.records["repost"][row] = True
        part.records["source_user"][row] = names[authors[row]]
        part.records["source_post"][row] = part.records["id"][row]


def add_posts(posts: list[Post], records: Records, deleted: bool = False) -> None:
    """Add a batch of counted posts to `records`."""
    ids: list[Any] = [post.id_str or post.id for post in posts]
    stamps: list[Any] = [post.created_at for post in posts]
    texts: list[Any] = [post.text if post.full_text is None else post.full_text for post in posts]
    if None in ids or None in stamps or None in texts:
        for row in [row for row, values in enumerate(zip(ids, stamps, texts, strict=True)) if None in values]:
            records.note_incomplete(row)
            ids[row] = stamps[row] = texts[row] = ""
    # An id that was rounded, as in "1.02E18", names no post.
    ids = ["" if "." in post_id or "+" in post_id else post_id for post_id in map(str, ids)]
    attachments = _expand_links(posts, texts)
    texts = [x_text.unescape(text) if "&" in text else text for text in texts]
    clients = {source: x_text.client_name(source) for source in {post.source for post in posts}}
    columns = {
        "id": ids,
        "text": texts,
        "client": [clients[post.source] for post in posts],
        "mentions": [x_text.mentions(text) if "@" in text else () for text in texts],
        "reply_to_user": [(post.in_reply_to_screen_name or "").lower() for post in posts],
        "reply_to_user_id": [post.in_reply_to_user_id_str or "" for post in posts],
        "reply_to_post": [post.in_reply_to_status_id_str or "" for post in posts],
        "superseded": _superseded(posts, ids),
        **_times(parse_times(stamps), stamps, ids),
        **_sources(posts, texts),
        **_places(posts),
        **_attached(attachments, len(posts)),
        "deleted": np.full(len(posts), deleted),
    }
    if any(authors := [post.user for post in posts]):
        columns["author"] = authors
    records.add(columns)


def _expand_links(posts: list[Post], texts: list[str]) -> dict[int, tuple[_Attachment, ...]]:
    """Rewrite the texts in place, and return the attachments of each row that has any."""
    attached = {}
    for row, post in enumerate(posts):
        entities = post.entities or _NO_ENTITIES
        attachments = (post.extended_entities or entities).media or entities.media
        if entities.urls or attachments:
            if attachments:
                attached[row] = attachments
            targets = {}
            for link in entities.urls or ():
                if link.url and link.expanded_url:
                    targets[link.url] = link.expanded_url
            for attachment in attachments or ():
                if attachment.url:
                    targets[attachment.url] = ""
            texts[row] = x_text.expand_links(texts[row], targets)
    return attached


def _attached(attachments: dict[int, tuple[_Attachment, ...]], rows: int) -> dict[str, Any]:
    if not attachments:
        return {}
    pictures, descriptions = np.zeros(rows, int), [""] * rows
    for row, files in attachments.items():
        for file in files:
            pictures[row] += file.type in ("photo", None)
            if file.ext_alt_text:
                descriptions[row] = lines(each.ext_alt_text for each in files)
    return {"pictures": pictures, "attached_text": descriptions}


def _times(times: Times, stamps: list[str], ids: list[str]) -> dict[str, Any]:
    for row in np.flatnonzero(times < _FIRST_POST):
        if ids[row].isdecimal() and len(ids[row]) < 20 and int(ids[row]) >= _FIRST_TIMED_ID:
            times[row] = np.datetime64((int(ids[row]) >> 22) + _ID_EPOCH_MILLISECONDS, "ms")
    midnight = times == times.astype("datetime64[D]")
    date_only = (times < _FIRST_POST) | (midnight & (times < _TIMED_IDS_START))
    for row in np.flatnonzero(midnight & ~date_only):
        date_only[row] = ":" not in stamps[row]
    return {"time": times, "date_only": date_only}


def _sources(posts: list[Post], texts: list[str]) -> dict[str, Any]:
    reposts = np.fromiter(map(x_text.is_repost, texts), bool, len(texts))
    users, originals = [""] * len(posts), [""] * len(posts)
    for row, post in enumerate(posts):
        if post.retweeted_status:
            reposts[row], originals[row] = True, post.retweeted_status.id_str or ""
    for row in np.flatnonzero(reposts).tolist():
        users[row] = x_text.reposted_user(texts[row])
    for row in [row for row, text in enumerate(texts) if "/status" in text and not reposts[row]]:
        users[row], originals[row] = x_text.quoted_post(texts[row])
    return {"repost": reposts, "source_user": users, "source_post": originals}


def _superseded(posts: list[Post], ids: list[str]) -> NDArray[np.bool_]:
    superseded, infos = np.zeros(len(posts), bool), [post.edit_info for post in posts]
    versions: list[Any] = [
        info and (info.edit.edit_control_initial if info.edit else info.initial) for info in infos
    ]
    for row in [row for row, each in enumerate(versions) if each and len(each.edit_tweet_ids or ()) > 1]:
        superseded[row] = ids[row] in versions[row].edit_tweet_ids[:-1]
    return superseded


def _places(posts: list[Post]) -> dict[str, Any]:
    places = np.full((len(posts), 2), np.nan)
    for row in [
        row for row, post in enumerate(posts) if post.coordinates or (post.geo and post.geo.coordinates)
    ]:
        for point, order in (posts[row].coordinates, -1), (posts[row].geo, 1):
            if point and point.coordinates:
                places[row] = _place(point.coordinates[::order])
    return {"latitude": places[:, 0], "longitude": places[:, 1]}


def _place(numbers: tuple[str | float, ...]) -> tuple[float, float]:
    try:
        latitude, longitude = map(float, numbers)
    except ValueError:
        return np.nan, np.nan
    # Apps without a fix sent 0, 0, which would put two accounts in one spot.
    is_real = abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude, longitude) != (0, 0)
    return (latitude, longitude) if is_real else (np.nan, np.nan)
