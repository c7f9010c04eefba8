"""`linkaudit check PATH ...`, with drafts on standard input."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from linkaudit.cli import concern, options, roles, terminal
from linkaudit.cli.options import UsageError
from linkaudit.cli.terminal import BOLD, RED, YELLOW, Line
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

if TYPE_CHECKING:
    from linkaudit.advice.draft import DraftCheck

_LONGEST_CHARACTER = 4  # bytes


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    parser.epilog = _("Give the drafts on standard input, with an empty line between posts. None is stored.")
    options.add_exports(parser)
    parser.add_argument(
        "--as",
        dest="poster",
        metavar="ACCOUNT",
        help=_("the account that will post (default: the only secret account, or else a new one)"),
    )
    parser.add_argument("--json", action="store_true", help=_("print every mark as JSON"))
    options.add_crowd(parser)
    concern.add_common_terms(parser)
    roles.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    """Check the drafts, and return the exit status. If an export is unreadable, nothing is checked."""
    options.refuse_demo_with_paths(arguments)
    if arguments.identifying_words == "-":
        template = N_("Standard input holds the drafts, so give the identifying words in a file.")
        raise UsageError(Message("words_on_input", template))

    from linkaudit.advice.draft import check_draft, usual_poster
    from linkaudit.cli.reading import read_exports
    from linkaudit.crowds.catalogue import find_crowd
    from linkaudit.importers.load import Loaded

    words = roles.read_words(arguments.identifying_words)
    crowd = find_crowd(arguments.crowd) if arguments.crowd else None
    loaded = read_exports(arguments) if arguments.paths or arguments.demo else Loaded((), ())
    if loaded.errors:
        return 1
    accounts, chosen = loaded.accounts, roles.chosen_roles(arguments, loaded.accounts)
    poster = roles.find_account(arguments.poster, accounts) if arguments.poster else usual_poster(chosen)
    if poster is not None and words:
        chosen[poster] = replace(chosen[poster], secret=True)
    check = check_draft(
        _drafts(),
        accounts,
        chosen,
        poster,
        crowd=crowd,
        identifying_words=words,
        common_terms=arguments.common,
    )
    if arguments.json:
        terminal.write(json.dumps({"poster": poster, **check.to_dict()}, indent=2))
    else:
        terminal.show(_lines(check, _("a new account") if poster is None else accounts[poster].ref.name))
    return 0


def _drafts() -> str:
    from linkaudit.advice.draft import LONGEST_DRAFT, DraftTooLong

    if sys.stdin and sys.stdin.isatty():
        terminal.complain(_("Type the drafts, and end with Ctrl+D (on Windows, Ctrl+Z and Enter)."))
    most = _LONGEST_CHARACTER * LONGEST_DRAFT
    content = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(content) > most:
        raise DraftTooLong
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UsageError(Message("draft_encoding", N_("Give the drafts as UTF-8 text."))) from error
    if not text.strip():
        raise UsageError(Message("no_drafts", N_("Give one or more drafts on standard input.")))
    return text


def _lines(check: DraftCheck, poster: str) -> Iterator[Line]:
    from linkaudit.advice.draft import by_reason

    yield Line(_("Drafts for {account}").format(account=poster), style=BOLD)
    for number, (start, end) in enumerate(check.posts, 1):
        yield Line()
        yield Line(check.text[start:end], bullet=f"{number}. ", style=BOLD)
        marks = [mark for mark in check.marks if start <= mark.span[0] < end]
        for mark, *_same in by_reason(marks):
            text = f"[{check.marked(mark)}] {mark.why}"
            yield Line(text, 3, RED if mark.kind in ("slip", "fact") else "", "- ")
            if mark.advice:
                yield Line(mark.advice.text(), 5, bullet="> ")
    yield Line()
    yield from (Line(message.text(), style=YELLOW) for message in (*check.warnings, *check.notices))
    yield Line(check.summary.text())
