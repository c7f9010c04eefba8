"""`tweets.csv`, in either order of columns, also with ids and dates as a spreadsheet rewrites them."""

import re
from itertools import islice
from typing import Any

from linkaudit.importers.csv_files import Table, blank_formula_errors, restore_dates
from linkaudit.importers.members import Member
from linkaudit.importers.notices import counted
from linkaudit.importers.records import Records
from linkaudit.importers.x import text as x_text
from linkaudit.importers.x.posts import Entities, Link, Original, Post, add_posts
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_REQUIRED = ("tweet_id", "timestamp", "text")
_IDS = ("tweet_id", "in_reply_to_status_id", "in_reply_to_user_id", "retweeted_status_id")
_BATCH = 2_000
_BETWEEN_LINKS = re.compile(r",(?=https?://)")
_SPREADSHEET_DIGITS = 15

_Cells = dict[str, list[Any]]  # by column


def read_spreadsheet(member: Member, records: Records, progress: Progress) -> list[Message]:
    """Add the posts to `records`, and return notices of what a spreadsheet has lost."""
    table = Table(member, "tweet_id", progress.part(0, 0.6))
    cells = _read_cells(table, member, records)
    restore_dates(cells["timestamp"], table.lines, member)
    lost = blank_formula_errors(cells["text"])
    are_padded = _are_padded(cells["tweet_id"])
    for start, _ in progress.part(0.6, 1).each(range(0, len(table.lines) or 1, _BATCH)):
        batch = {name: column[start : start + _BATCH] for name, column in cells.items()}
        add_posts(_posts(batch, are_padded), records)
    return counted(formula_errors=lost)


def _read_cells(table: Table, member: Member, records: Records) -> _Cells:
    """The columns that are used, and each row's links."""
    cells: _Cells = {name: [] for name in (*_IDS, "timestamp", "source", "text", "links")}
    rows = iter(table)
    batch = list(islice(rows, 1))  # which finds the header
    table.short_rows(batch, _REQUIRED)
    records.count(member, 0)  # a header alone is still a file of posts
    while batch:
        for place in table.short_rows(batch, _REQUIRED):
            records.note_fault("bad_row", member, line=table.lines[place - len(batch)])
            batch[place] = []
        records.count(member, len(batch))
        for name in (*_IDS, "timestamp", "source"):
            cells[name] += map(str.strip, table.column(name, batch))
        texts = [text.replace("\r\n", "\n") for text in table.column("text", batch)]
        cells["text"] += texts
        cells["links"] += [
            _links(text, row, table.columns) if "//t.co/" in text else None
            for text, row in zip(texts, batch, strict=True)
        ]
        batch = list(islice(rows, _BATCH))
    return cells


def _posts(cells: _Cells, are_padded: bool) -> list[Post]:
    ids = [_exact(cells[name], are_padded) for name in _IDS]
    others = [cells[name] for name in ("retweeted_status_id", "timestamp", "source", "text", "links")]
    rows = zip(*ids, *others, strict=True)
    return [
        Post(
            source=source,
            entities=links,
            in_reply_to_status_id_str=parent,
            id_str=post_id,
            id="",
            created_at=stamp,
            full_text=text,
            in_reply_to_user_id_str=user,
            retweeted_status=Original(original) if reposted else None,
        )
        for post_id, parent, user, original, reposted, stamp, source, text, links in rows
    ]


def _links(text: str, row: list[str], columns: list[str]) -> Entities | None:
    """The targets are in the order of their short links: in one cell, or in 2013 in a cell each."""
    if "expanded_urls" not in columns:
        return None
    place = columns.index("expanded_urls")
    cells = row[place : place + 1] + row[len(columns) :]
    targets = [target for cell in cells if "://" in cell for target in _BETWEEN_LINKS.split(cell.strip())]
    short_links = x_text.SHORT_LINK.findall(text)
    if len(targets) != len(short_links):
        # A post with several pictures repeats their link.
        targets = list(dict.fromkeys(targets))
    return Entities(tuple(map(Link, short_links, targets))) if len(targets) == len(short_links) else None


def _are_padded(ids: list[str]) -> bool:
    """A spreadsheet keeps 15 digits: it writes 4.41E+17 or pads with zeros. That id is another post's."""
    tails = "".join([post_id[_SPREADSHEET_DIGITS:] for post_id in ids])
    return bool(tails) and not tails.strip("0")


def _exact(ids: list[str], are_padded: bool) -> list[str]:
    """With "" for each id that a spreadsheet has rounded."""
    if not are_padded and "".join(ids).isdecimal():
        return ids
    numbers = [cell.removesuffix(".0") for cell in ids]
    return [
        digits if digits.isdecimal() and not (are_padded and len(digits) > _SPREADSHEET_DIGITS) else ""
        for digits in numbers
    ]
