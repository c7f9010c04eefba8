"""The options that say what the user fears, and which posts and terms count."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from linkaudit.advice.concern import Attacker, Concern
from linkaudit.cli.options import UsageError, comma_list
from linkaudit.cli.roles import find_account
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

if TYPE_CHECKING:
    from linkaudit.model.account import Account, Role


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the options to a command's parser."""
    group = parser.add_argument_group(_("your situation"))
    group.add_argument(
        "--real-name",
        metavar="ACCOUNT",
        help=_("the account under your real name; without --secret, all the others are secret"),
    )
    group.add_argument(
        "--fear",
        choices=[attacker.value for attacker in Attacker],
        help=_("people who know you, strangers online, or the platform or the state (default: strangers)"),
    )
    group.add_argument(
        "--since", metavar="DATE", help=_("of secret accounts, audit only the posts from this day on")
    )
    add_common_terms(group)
    group.add_argument(
        "--several-writers",
        metavar="ACCOUNT",
        action="append",
        default=[],
        help=_("other people post from this account too, so look for your part in it"),
    )


def add_common_terms(group: argparse._ActionsContainer) -> None:
    """Add --common."""
    group.add_argument(
        "--common",
        metavar="TERM,...",
        type=comma_list,
        action="extend",
        default=[],
        help=_("contacts, hashtags, sites and words that everyone in your circle uses; they do not count"),
    )


def chosen_concern(
    arguments: argparse.Namespace, accounts: Sequence[Account], roles: Sequence[Role]
) -> tuple[Concern, list[Role]]:
    """Return what the user fears, and the roles with what these options add to them."""
    roles = list(roles)
    for index in (find_account(name, accounts) for name in arguments.several_writers):
        roles[index] = replace(roles[index], several_writers=True)
    real_name = None if arguments.real_name is None else find_account(arguments.real_name, accounts)
    if real_name is not None and not arguments.secret:
        roles = [
            replace(role, secret=index != real_name and accounts[index].official)
            for index, role in enumerate(roles)
        ]
    if real_name is not None and roles[real_name].secret:
        template = N_("The account under your real name cannot also be a secret one.")
        raise UsageError(Message("real_name_is_secret", template))
    if arguments.since and not any(role.secret for role in roles):
        template = N_("--since cuts only secret accounts. Name one with --secret, or give --real-name.")
        raise UsageError(Message("since_without_secret", template))
    return Concern(Attacker(arguments.fear or Attacker.STRANGERS), real_name), roles
