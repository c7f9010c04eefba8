"""What the user says about their accounts, which no export does."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from linkaudit.cli.options import UsageError, comma_list
from linkaudit.importers.word_lists import split_words
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

if TYPE_CHECKING:
    from linkaudit.model.account import Account, Role

_LONGEST_WORD_LIST = 1 << 20


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the options that say something about an account."""
    group = parser.add_argument_group(
        _("your accounts"),
        _("An ACCOUNT is its handle, its PATH, or its number in the result. Each can be repeated."),
    )
    for option, purpose in (
        ("--secret", _("this account must not be traced to you")),
        ("--protected", _("only approved followers can read this account")),
    ):
        group.add_argument(option, metavar="ACCOUNT", action="append", default=[], help=purpose)
    group.add_argument(
        "--handle",
        metavar=("ACCOUNT", "HANDLE"),
        nargs=2,
        action="append",
        default=[],
        help=_("the handle of an account whose export has none, as on Bluesky"),
    )
    group.add_argument(
        "--website",
        metavar=("ACCOUNT", "ADDRESS"),
        nargs=2,
        action="append",
        default=[],
        help=_(
            "where a link in the profile leads, which X's export hides; the website first, then the bio's"
        ),
    )
    group.add_argument(
        "--compartment",
        metavar="ACCOUNT,...",
        type=comma_list,
        action="append",
        default=[],
        help=_("these accounts may be known as one person"),
    )
    group.add_argument(
        "--identifying-words",
        metavar="FILE",
        help=_(
            "words that identify you, one a line or between commas, to look for in secret accounts; "
            "with - they are read from standard input, and so stay off the disk"
        ),
    )


def configure_writing(parser: argparse.ArgumentParser) -> None:
    """Add the options for writing that is known to be the user's."""
    group = parser.add_argument_group(
        _("writing under your real name"), _("It is compared with your exports, as the known side only.")
    )
    group.add_argument(
        "--writing",
        metavar="PATH",
        action="append",
        default=[],
        help=_("a text, Markdown or HTML file, or a folder of them; with - the text on standard input"),
    )
    group.add_argument("--written-by", metavar="NAME", help=_("the name that it was published under"))


def identifying_words(arguments: argparse.Namespace) -> list[str]:
    """Return the words that `--identifying-words` gives, if there is a secret account to search."""
    if arguments.identifying_words is not None and not (
        arguments.secret or arguments.real_name or arguments.demo
    ):
        template = N_("Identifying words are looked for in secret accounts. Name one with --secret.")
        raise UsageError(Message("words_without_secret", template))
    return read_words(arguments.identifying_words)


def read_words(source: str | None) -> list[str]:
    """Return the words and phrases in a file, or on standard input for "-"."""
    if source is None:
        return []
    if (text := read_text(source, _LONGEST_WORD_LIST)) is None:
        template = N_("The identifying words cannot be read. Give a UTF-8 text file of under 1 MB.")
        raise UsageError(Message("bad_word_list", template))
    return split_words(text)


def read_text(source: str, limit: int) -> str | None:
    """Return a file's text, or standard input's for "-". None if it is no UTF-8 of up to `limit` bytes."""
    with (
        suppress(OSError, ValueError),
        sys.stdin.buffer if source == "-" else Path(source).open("rb") as file,
    ):
        content = file.read(limit + 1)
        if len(content) <= limit and b"\0" not in content:
            return content.decode("utf-8-sig")
    return None


def chosen_roles(arguments: argparse.Namespace, accounts: Sequence[Account]) -> list[Role]:
    """Return the role of each account, as the options give it."""
    from linkaudit.importers.demo import DEMO_ROLES
    from linkaudit.model.account import Role

    roles = list(DEMO_ROLES) if arguments.demo else []
    roles += [Role()] * (len(accounts) - len(roles))
    for index in (find_account(name, accounts) for name in arguments.secret):
        roles[index] = replace(roles[index], secret=True)
    for index in (find_account(name, accounts) for name in arguments.protected):
        roles[index] = replace(roles[index], protected=True)
    for number, names in enumerate(arguments.compartment, 1):
        for index in {find_account(name, accounts) for name in names}:
            if roles[index].compartment is not None:
                raise UsageError(
                    Message("two_compartments", N_("An account can be in only one compartment."))
                )
            roles[index] = replace(roles[index], compartment=str(number))
    return roles


def find_account(name: str, accounts: Sequence[Account]) -> int:
    """Return the index of the one account that has this handle, path or number."""
    handle = "@" + name.removeprefix("@").removeprefix("u/").casefold()
    found = [
        index
        for index, account in enumerate(accounts)
        if name == str(index + 1)
        or handle in (account.ref.name.casefold(), f"@{account.screen_name}".casefold())
        or any(part.source == Path(name) for part in account.parts)
    ]
    if len(found) != 1:
        template = N_("“{name}” fits {count} of the accounts. Name one by its number, from 1 to {last}.")
        raise UsageError(
            Message("unknown_account", template, name=name, count=len(found), last=len(accounts))
        )
    return found[0]
