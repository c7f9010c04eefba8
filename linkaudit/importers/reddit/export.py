"""A Reddit export: posts and comments, and what Reddit knows of the account. Messages are never opened."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from linkaudit.importers import markdown_text
from linkaudit.importers.csv_files import Table, blank_formula_errors, restore_dates
from linkaudit.importers.dates import Times, as_datetime, parse_times
from linkaudit.importers.members import Files, Member, is_picture_name, with_progress
from linkaudit.importers.notices import counted, notice
from linkaudit.importers.parts import Part
from linkaudit.importers.problems import check_posts
from linkaudit.importers.records import Records, Row
from linkaudit.importers.reddit.descriptor import POSTS_FILES
from linkaudit.importers.side_files import lines, optional
from linkaudit.model.account import QUOTED, Identifier, Profile
from linkaudit.support.progress import Progress

_COLUMNS = ("id", "permalink", "date", "ip", "subreddit", "link", "parent", "title", "url", "body", "media")
_DATES = ("registration date", "export time")
_BATCH = 5_000
_GONE = re.compile(r"\[ ?(?:removed|deleted)(?: by [\w ]+)?\]", re.IGNORECASE)
_MENTION = re.compile(r"(?<![\w/])/?u/([\w-]+)", re.ASCII)
_THREAD = re.compile(r"/comments/([a-z0-9]+)")
_OWN_MEDIA = re.compile(r"https?://(?:[iv]\.redd\.it|preview\.redd\.it|(?:www\.)?reddit\.com/gallery)/")

_Cells = dict[str, list[str]]  # by column


def read(files: Files, source: Path, progress: Progress) -> Part:
    """Return what a Reddit export holds."""
    part, records, removed = Part("reddit", source), Records(), 0
    _read_account(files, part, progress.part(0, 0))
    for member, stretch in with_progress([files[name] for name in POSTS_FILES if name in files], progress):
        cells = _read_cells(member, records, stretch.part(0, 0.5))
        part.gaps["formula_errors"] += blank_formula_errors(cells["body"]) + blank_formula_errors(
            cells["title"]
        )
        times = _times(cells["date"])
        posts = list(zip(*cells.values(), strict=True))
        rows = [_row(dict(zip(_COLUMNS, post, strict=True))) for post in stretch.part(0.5, 1).through(posts)]
        kept = [place for place, row in enumerate(rows) if row]
        removed += len(rows) - len(kept)
        records.add_rows(member, [rows[place] for place in kept], times[kept])
        links = zip(cells["id"], cells["permalink"], strict=True)
        part.addresses |= {post: link for post, link in links if link.startswith("https://")}
        used = zip(cells["ip"], times, strict=True)
        part.identifiers += [Identifier("login_ip", ip, as_datetime(time)) for ip, time in used if ip]
    records.store(part, removed)
    part.left_out += counted(removed_posts=removed)
    if any(name.startswith(("messages", "chat_history")) for name in files):
        part.left_out.append(notice("messages_unopened"))
    part.notices.append(notice("no_profile"))
    return part


def _read_cells(member: Member, records: Records, progress: Progress) -> _Cells:
    """An odd row has empty cells."""
    table = Table(member, "permalink", progress)
    cells: _Cells = {name: [] for name in _COLUMNS}
    rows = iter(table)
    while batch := list(islice(rows, _BATCH)):
        for place in table.short_rows(batch, ("id", "date", "body")):
            records.note_fault("bad_row", member, line=table.lines[place - len(batch)])
            batch[place] = []
        for name, column in cells.items():
            column += map(str.strip, table.column(name, batch))
        check_posts(len(table.lines))
    restore_dates(cells["date"], table.lines, member)
    return cells


def _row(post: dict[str, str]) -> Row | None:
    """None for a post of which nothing is left."""
    title, body = ("" if _GONE.fullmatch(post[name]) else post[name] for name in ("title", "body"))
    if not (title or body) and (post["title"] or post["body"]):
        return None
    text, quoted = markdown_text.split_quotations(body.replace("\r\n", "\n"))
    row = Row(post["id"], "", f"{title}\n\n{text}".strip() if title else text)
    for link in filter(None, (post["url"], post["media"])):
        if _OWN_MEDIA.match(link):
            row.pictures += is_picture_name(link.partition("?")[0]) or "/gallery/" in link
        elif "://" in link and f"/comments/{row.id}" not in link and link not in row.text:
            row.text = f"{row.text} {link}".strip()
    # A post on one's own profile is filed under "u_name".
    community = f"r/{post['subreddit']}" if post["subreddit"] and post["subreddit"][:2] != "u_" else ""
    row.attached_text = f"{community}\n{lines(quoted, QUOTED)}".strip() if quoted else community
    if "u/" in row.text:
        row.mentions = tuple(name.lower() for name in _MENTION.findall(row.text))
    thread = _THREAD.search(post["link"])
    row.reply_to_post = post["parent"].rpartition("_")[2] or (thread[1] if thread else "")
    if crossposted := _THREAD.search(post["url"]):
        row.source_post = "" if crossposted[1] == row.id else crossposted[1]
    return row


def _read_account(files: Files, part: Part, progress: Progress) -> None:
    def columns(name: str, key: str, *others: str) -> Iterator[tuple[str, ...]]:
        if member := files.get(name):
            with optional(part):
                table = Table(member, key, progress)
                rows = list(table)
                cells = zip(
                    *(map(str.strip, table.column(each, rows)) for each in (key, *others)), strict=True
                )
                yield from (row for row in cells if row[0])

    about = {name.lower(): value for name, value in columns("statistics.csv", "statistic", "value")}
    created, part.exported = map(as_datetime, _times([about.get(key, "") for key in _DATES]))
    connected = [name.lower().lstrip("@") for (name,) in columns("twitter.csv", "username")]
    part.profile = Profile(
        about.get("account name", "").removeprefix("u/") or None,
        created=created,
        # Reddit shows a connected X account on the profile.
        bio="\n".join(f"https://x.com/{name}" for name in connected) or None,
    )
    if "@" in (email := about.get("email address", "")):
        part.identifiers.append(Identifier("email", email))
    part.identifiers += [
        Identifier("phone", number) for (number,) in columns("linked_phone_number.csv", "phone_number")
    ]
    part.identifiers += [
        Identifier("signin", value) for (value,) in columns("linked_identities.csv", "subject_id")
    ]
    logins = list(columns("ip_logs.csv", "ip", "date"))
    for (ip, stamp), time in zip(logins, _times([stamp for _, stamp in logins]), strict=True):
        is_first = "registration" in stamp.lower()
        part.identifiers.append(
            Identifier("signup_ip", ip, created)
            if is_first
            else Identifier("login_ip", ip, as_datetime(time))
        )


def _times(stamps: list[str]) -> Times:
    return parse_times([stamp.removesuffix(" UTC") for stamp in stamps])
