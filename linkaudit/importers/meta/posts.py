"""Posts and comments in a Meta download. They have no ids, so each is known by its time."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from linkaudit.importers.dates import times_of_seconds
from linkaudit.importers.json_files import first_key, read_batches
from linkaudit.importers.members import Files, Member, is_picture_name, with_progress
from linkaudit.importers.meta.entries import Entry, read_entries
from linkaudit.importers.meta.files import mended
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.records import Records, Row
from linkaudit.importers.side_files import attach_pictures, lines
from linkaudit.support.progress import Progress

_MENTION = re.compile(r"(?<![\w/.])@(\w+(?:\.\w+)*)", re.ASCII)


class _Reply(Struct, gc=False):
    in_reply_to_username: str | None = None


class _Post(Struct, gc=False):
    """A post, or one of its pictures. The positions and devices in their metadata are not public."""

    uri: str | None = None
    creation_timestamp: float | None = None
    title: str | None = None
    text_app_post: _Reply | None = None
    media: "tuple[_Post, ...] | None" = None


class Posts:
    """Collects the posts of one account."""

    def __init__(self, files: Files, part: Part) -> None:
        self._files, self._part = files, part
        self._records = Records()
        self._in_second = Counter[str]()

    def read(self, members: Sequence[Member], progress: Progress, *, gone: bool = False) -> None:
        """Add the posts in these files. With `gone`, they were public once and are no longer."""
        for member, stretch in with_progress(members, progress):
            for batch in read_batches(member, _Post, stretch, self._part.gaps, first_key(member)):
                rows = [self._row(post, gone, stretch) if post else None for post in batch]
                self._add(member, rows, [_seconds(post) if post else None for post in batch])

    def read_comments(self, members: Sequence[Member], progress: Progress) -> None:
        """Add the comments in these files."""
        for member in members:
            comments = list(read_entries([member], self._part, progress))
            self._add(member, list(map(_comment, comments)), [comment.seconds for comment in comments])

    def store(self) -> None:
        """Give the part what was collected."""
        self._records.store(self._part)
        if "pictures" in self._part.records:
            self._part.notices.append(notice("no_descriptions"))
        if any("messages/" in path for path in self._files):
            self._part.left_out.append(notice("messages_unopened"))

    def _row(self, post: _Post, gone: bool, progress: Progress) -> Row:
        # The caption is the post's where it has several pictures, and otherwise its one item's.
        items = (post, *(post.media or ()))
        text, *others = list(dict.fromkeys(mended(item.title) for item in items if item.title)) or [""]
        row = Row("", "", text, lines(others) if others else "", _mentions(text), deleted=gone)
        for item in items:
            if item.text_app_post and item.text_app_post.in_reply_to_username:
                row.reply_to_user = item.text_app_post.in_reply_to_username.lower()
        if pictures := [
            self._files.get(item.uri) for item in items if item.uri and is_picture_name(item.uri)
        ]:
            attach_pictures(row, pictures, progress, as_served=False)
        return row

    def _add(self, member: Member, rows: list[Row | None], seconds: list[float | None]) -> None:
        times = times_of_seconds(seconds)
        for row, second in zip(rows, times.astype("int64").astype(str).tolist(), strict=True):
            if row:
                self._in_second[second] += 1
                row.id = second if self._in_second[second] == 1 else f"{second}-{self._in_second[second]}"
        self._records.add_rows(member, rows, times)


def _seconds(post: _Post) -> float | None:
    return next(filter(None, (item.creation_timestamp for item in (post, *(post.media or ())))), None)


def _comment(entry: Entry) -> Row | None:
    """Whatever the language of the labels, the text comes first and the owner of the post second."""
    labelled = entry.labelled
    texts = [text for text in labelled.values() if text]
    if "comment" in labelled or "media owner" in labelled:
        texts = [labelled.get("comment", ""), labelled.get("media owner", "")]
    elif entry.string_list_data:  # until 2022
        texts = [mended(entry.string_list_data[0].value), entry.title]
    if not texts:
        return None
    text, owner = [*texts, ""][:2]
    return Row("", "", text, mentions=_mentions(text), reply_to_user=owner.lower())


def _mentions(text: str) -> tuple[str, ...]:
    return tuple(name.lower() for name in _MENTION.findall(text)) if "@" in text else ()
