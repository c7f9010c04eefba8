"""Misskey's file of notes, where direct and followers-only ones stand among the public ones."""

import re
from collections import Counter
from pathlib import Path

from msgspec import Struct

from linkaudit.importers import markdown_text
from linkaudit.importers.json_files import read_batches
from linkaudit.importers.members import Files
from linkaudit.importers.notices import counted, notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts
from linkaudit.importers.records import Records, Row
from linkaudit.importers.side_files import lines
from linkaudit.model.account import QUOTED
from linkaudit.support.progress import Progress

_MENTION = re.compile(r"(?<![\w/@])@(\w+)(@[\w-]+(?:\.[\w-]+)+)?", re.ASCII)
# Misskey's own markup for effects, such as "$[x2 big words]", and its few tags.
_EFFECT = re.compile(r"\$\[[\w.,=-]++ ([^\[\]]*+)\]")
_TAG = re.compile(r"</?(?:small|center|plain|[bis])>")
_DEEPEST_EFFECT = 10
_PUBLIC = ("public", "home")
_PRIVATE = {"followers": "followers_only", "specified": "direct_messages", "hidden": "direct_messages"}


class _Poll(Struct, gc=False):
    choices: tuple[str, ...] = ()


class _File(Struct, gc=False):
    type: str | None = None
    md5: str | None = None
    comment: str | None = None  # its description


class _Note(Struct, gc=False, rename="camel"):
    id: str
    created_at: str
    visibility: str
    text: str | None = None
    cw: str | None = None  # the content warning
    reply_id: str | None = None
    renote_id: str | None = None
    poll: _Poll | None = None
    file_ids: tuple[str, ...] | None = None
    files: tuple[_File, ...] | None = None  # in newer exports


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a file of notes holds. It names neither the account nor its server."""
    (member,) = files.values()
    part, records, skipped = Part("misskey", source), Records(), Counter[str]()
    for batch in read_batches(member, _Note, progress, part.gaps):
        rows: list[Row | None] = []
        for note in batch:
            if note and note.visibility in _PRIVATE:
                skipped[_PRIVATE[note.visibility]] += 1
                continue
            rows.append(_row(note) if note and note.visibility in _PUBLIC else None)
            if note and note.file_ids and note.files is None:
                part.notices = [notice("no_descriptions")]
        check_posts(skipped.total())
        records.add_rows(member, rows)
    records.store(part, skipped.total())
    part.left_out += counted(**skipped)
    part.notices.append(notice("no_profile"))
    return part


def _row(note: _Note) -> Row:
    text, quoted = markdown_text.split_quotations(_without_effects(note.text or ""))
    row = Row(
        note.id, note.created_at, text, reply_to_post=note.reply_id or "", source_post=note.renote_id or ""
    )
    if "@" in text:
        row.mentions = tuple((name + host).lower() for name, host in _MENTION.findall(text))
        row.text = _MENTION.sub(r"@\1", text)
    # A reply inherits its content warning, so only that of a first note is surely its author's.
    if note.cw and not note.reply_id:
        row.text = f"{note.cw}\n\n{row.text}".strip()
    files, choices = note.files or (), note.poll.choices if note.poll else ()
    own = [note.cw if note.reply_id else None, *(file.comment for file in files), *choices]
    if quoted or any(own):
        row.attached_text = "\n".join(filter(None, [lines(own), lines(quoted, QUOTED)]))
    pictures = [file for file in files if (file.type or "").startswith("image/")]
    row.media = tuple(file.md5 for file in pictures if file.md5)
    row.pictures = len(pictures if files else note.file_ids or ())
    row.repost = bool(note.renote_id) and not (note.text or note.cw or note.file_ids or note.poll)
    return row


def _without_effects(text: str) -> str:
    for _ in range(min(text.count("$["), _DEEPEST_EFFECT)):
        text = _EFFECT.sub(r"\1", text)
    return _TAG.sub("", text) if "<" in text else text
