"""A Tumblr blog's export. Its folder `conversations` holds private messages, and is never opened."""

import html
import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from linkaudit.importers.html_text import Page
from linkaudit.importers.members import Files, Member, is_picture_name, with_progress
from linkaudit.importers.notices import notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts
from linkaudit.importers.records import Records, Row
from linkaudit.importers.side_files import attach_pictures, lines
from linkaudit.importers.tumblr.descriptor import INDEX, PLATFORM, POST_FILE
from linkaudit.model.account import QUOTED
from linkaudit.support.progress import Progress

_FOOTER = re.compile(r"""<div[^<>]*\sid=["']footer["']""")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIMESTAMP = re.compile(
    rf"""id=["']timestamp["'][^<>]{{0,200}}>\s*({"|".join(_MONTHS)})\w*\s+(\d\d?)\w*,?\s+(\d{{4}})"""
    r"(?:,?\s+(\d\d?):(\d\d)\s*([ap]m)?)?",
    re.IGNORECASE,
)
_TAG = re.compile(r"""<span[^<>]*\sclass=["']tag["'][^<>]*>([^<>]*)""")
# A reblog begins with the blog that it came from, a colon, and that post as a quotation.
_REBLOGGED = re.compile(r"<a\s([^<>]*+)>\s*+@?([\w-]++)\s*+</a>\s*+:\s*+(?:</p>\s*+)?(?=<blockquote)")
_POST_ID = re.compile(r"(?:/post|tumblr\.com/(?:blog/view/)?[\w-]+)/(\d+)")
_TITLE = re.compile(r"<h1>([^<>]*+)</h1>")
_MENTION = re.compile(r"(?<![\w/])@([\w-]+)", re.ASCII)
_LISTED = re.compile(rb"""class=["']post_link["']""")


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a Tumblr export holds."""
    part, records = Part("tumblr", source), Records()
    pages: dict[str, Member] = {}
    pictures: dict[str, list[Member]] = defaultdict(list)
    for path, member in files.items():
        folder = path.removesuffix(member.name)
        if folder.endswith("media/") and is_picture_name(member.name):
            pictures[re.split("[_.]", member.name)[0]].append(member)
        elif folder.startswith("conversations/"):
            part.left_out = [notice("messages_unopened")]
        elif PLATFORM.formats[0].root_of(folder):
            continue
        elif found := POST_FILE.fullmatch(path[len(folder) :]):
            pages[found[1]] = member
        elif member.name == INDEX:
            part.files_listed[INDEX] = len(_LISTED.findall(member.read(progress.part(0, 0))))
    check_posts(len(pages))

    rows: list[Row] = []
    for post_id, (member, stretch) in zip(pages, with_progress(list(pages.values()), progress), strict=True):
        records.count(member, 1)
        try:
            markup = member.read(stretch).decode("utf-8-sig")
        except UnicodeDecodeError:
            records.note_fault("not_utf8", member)
            markup = ""
        rows.append(_row(post_id, markup, pictures[post_id], stretch))
    records.add_counted_rows(rows)
    records.store(part)
    part.records["date_only"] = np.ones(len(part.records["id"]), bool)
    part.notices.append(notice("no_profile"))
    return part


def _row(post_id: str, markup: str, pictures: list[Member], progress: Progress) -> Row:
    footer = max((found.start() for found in _FOOTER.finditer(markup)), default=len(markup))
    body, row = markup[:footer], Row(post_id, _time(markup[footer:] or markup))
    quoted: list[str] = []
    if reblogged := _REBLOGGED.search(body):
        original = _POST_ID.search(reblogged[1])
        row.source_user, row.source_post = reblogged[2].lower(), original[1] if original else ""
        # What stands before the quotation is the title or the picture of the first post.
        quoted += map(html.unescape, _TITLE.findall(body[: reblogged.start()]))
        body = body[reblogged.end() :]
    page = Page(body)
    row.text, row.repost = page.text, bool(reblogged) and not (page.text or page.pictures)
    row.mentions = tuple(name.lower() for name in _MENTION.findall(row.text))
    tags = [f"#{html.unescape(tag).strip().lstrip('#')}" for tag in _TAG.findall(markup[footer:])]
    descriptions = [text for text in page.descriptions if text != "image"]
    attached = lines([*descriptions, *tags]), lines([*quoted, *page.quotations], QUOTED)
    row.attached_text = "\n".join(filter(None, attached))
    if page.pictures or (pictures and not reblogged):
        missing = [None] * (len(page.pictures) - len(pictures))
        # The folder also has the pictures of reblogged posts, whose positions are not the owner's.
        attach_pictures(row, [*pictures, *missing], progress, as_served=not reblogged)
    return row


def _time(footer: str) -> str:
    """A time like "November 3rd, 2010 5:09pm" in ISO form, or "". Its zone is not given."""
    if not (found := _TIMESTAMP.search(footer)):
        return ""
    month, day, year, hour, minute, half = found.groups("")
    hours = int(hour) % 12 + 12 * (half.lower() == "pm") if half else int(hour or 0)
    return f"{year}-{_MONTHS.index(month.lower()) + 1:02}-{day:0>2}T{hours:02}:{minute:0>2}:00"
