"""What the user says about their accounts, which no export does."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from linkaudit.cli.options import UsageError, comma_list
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

if TYPE_CHECKING:
    from linkaudit.model.account import Account, Role

_LONGEST_WORD_LIST = 1 << 20


def configure(parser: argparse.ArgumentParser) -> None:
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
            "words that identify you, one a line, to look for in secret accounts; "
            "with - they are read from standard input, and so stay off the disk"
        ),
    )


def identifying_words(arguments: argparse.Namespace) -> list[str]:
    if arguments.identifying_words is not None and not (
        arguments.secret or arguments.real_name or arguments.demo
    ):
        template = N_("Identifying words are looked for in secret accounts. Name one with --secret.")
        raise UsageError(Message("words_without_secret", template))
    return read_words(arguments.identifying_words)


def read_words(source: str | None) -> list[str]:
    if source is None:
        return []
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            content = file.read(_LONGEST_WORD_LIST + 1)
        if len(content) <= _LONGEST_WORD_LIST and b"\0" not in content:
            return content.decode("utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError):
        pass
    template = N_("The identifying words cannot be read. Give a UTF-8 text file of under 1 MB.")
    raise UsageError(Message("bad_word_list", template))


def chosen_roles(arguments: argparse.Namespace, accounts: Sequence[Account]) -> list[Role]:
    from linkaudit.importers.demo import DEMO_ROLES
    from linkaudit.model.account import Role

    roles = list(DEMO_ROLES) if arguments.demo else [Role()] * len(accounts)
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
    handle = "@" + name.removeprefix("@").casefold()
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
