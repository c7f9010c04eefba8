"""Long posts. `note-tweet.js` has their whole text and `tweets.js` their start, with no id in common."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from linkaudit.importers.columns import Columns
from linkaudit.importers.dates import parse_times
from linkaudit.importers.members import Member
from linkaudit.importers.parts import LongText, Part
from linkaudit.importers.side_files import read_list
from linkaudit.importers.x import text as x_text
from linkaudit.support.progress import Progress

_LEADING_MENTIONS = re.compile(r"\A(?:@\w+\s+)*")
_LINK = re.compile(r"https?://\S*")


class _Link(Struct, rename="camel"):
    short_url: str | None = None
    expanded_url: str | None = None


class _Core(Struct):
    text: str
    urls: list[_Link] | None = None


class _Note(Struct, rename="camel"):
    created_at: str
    core: _Core


class _Record(Struct, rename="camel"):
    note_tweet: _Note


def read_long_texts(member: Member, part: Part, progress: Progress) -> list[LongText]:
    """Return the long texts in a file. One whose date cannot be read will fit no post."""
    notes = [record.note_tweet for record in read_list(member, _Record, part, progress)]
    times = parse_times([note.created_at for note in notes])
    return [LongText(time, _expanded(note.core)) for note, time in zip(notes, times, strict=True)]


def with_long_texts(records: Columns, long_texts: Sequence[LongText]) -> tuple[Columns, int]:
    """Return the records with each long post made whole, and how many long texts fit no post."""
    if not long_texts:
        return records, 0
    times = records["time"]
    rows_at = defaultdict(list)
    for row in np.flatnonzero(np.isin(times, [long.time for long in long_texts]) & ~records["repost"]):
        rows_at[times[row]].append(row)

    names = ("text", "mentions", "source_user", "source_post")
    texts, mentions, users, originals = (records[name].copy() for name in names)
    starts = {row: _words(texts[row]) for rows in rows_at.values() for row in rows}
    unmatched = 0
    for long in dict.fromkeys(long_texts):
        words = _words(long.text)
        # A thread's posts share a second, and may begin alike: the longest start is the right one.
        fitting = [row for row in rows_at[long.time] if starts[row] and words.startswith(starts[row])]
        if not fitting:
            unmatched += 1
            continue
        row = max(fitting, key=lambda row: len(starts[row]))
        rows_at[long.time].remove(row)
        texts[row] = _addressed_as(texts[row], long.text)
        mentions[row] = x_text.mentions(texts[row])
        if not originals[row]:
            users[row], originals[row] = x_text.quoted_post(texts[row])
    return records | dict(zip(names, (texts, mentions, users, originals), strict=True)), unmatched


def _expanded(core: _Core) -> str:
    links = core.urls or ()
    return x_text.expand_links(
        core.text,
        {link.short_url: link.expanded_url for link in links if link.short_url and link.expanded_url},
    )


def _words(text: str) -> str:
    text = _LEADING_MENTIONS.sub("", text, count=1)
    return "".join(_LINK.sub("", text).split()).removesuffix("…")


def _addressed_as(start: str, whole: str) -> str:
    """The whole text behind the leading mentions that only the record has, as every other reply stands."""
    in_record, in_whole = (_LEADING_MENTIONS.findall(text)[0].split() for text in (start, whole))
    return " ".join([*in_record[: max(0, len(in_record) - len(in_whole))], whole])
