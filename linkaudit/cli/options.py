"""Arguments that several commands share."""

import argparse
import os
from collections.abc import Mapping
from pathlib import Path

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

DATA_VARIABLE = "LINKAUDIT_DATA"


class UsageError(LinkAuditError):
    """The arguments make no sense."""


def whole_number(text: str) -> int:
    """Return an argument as a whole number, or raise argparse's error."""
    if not text.strip().replace("_", "").isdecimal():
        raise argparse.ArgumentTypeError(_("“{text}” is not a whole number").format(text=text))
    return int(text)


def comma_list(text: str) -> list[str]:
    """Return the items between an argument's commas. An empty list is spelt "none"."""
    return [] if text == "none" else [item.strip() for item in text.split(",") if item.strip()]


def add_exports(parser: argparse.ArgumentParser) -> None:
    """Add the paths of exports, and --demo."""
    parser.add_argument(
        "paths", metavar="PATH", nargs="*", type=Path, help=_("an export of your own: a zip, folder or file")
    )
    parser.add_argument("--demo", action="store_true", help=_("use three fictional accounts instead"))


def refuse_demo_with_paths(arguments: argparse.Namespace) -> None:
    """Raise if both --demo and paths were given."""
    if arguments.demo and arguments.paths:
        raise UsageError(Message("demo_with_paths", N_("Give either --demo or your own exports, not both.")))


def add_crowd(group: argparse._ActionsContainer) -> None:
    """Add --crowd."""
    purpose = _("a name from “linkaudit crowd list”, or a folder (default: by language)")
    group.add_argument("--crowd", metavar="NAME", help=purpose)


def add_seed(parser: argparse.ArgumentParser) -> None:
    """Add --seed."""
    purpose = _("the same input and seed give the same result (default: 0)")
    parser.add_argument("--seed", metavar="N", type=whole_number, default=0, help=purpose)


def add_training(parser: argparse.ArgumentParser, parts: Mapping[str, str]) -> None:
    """Add the data folder, --only and --seed, which the benchmark and refit commands share."""
    parser.add_argument(
        "data",
        metavar="DATA",
        nargs="?",
        type=Path,
        default=os.environ.get(DATA_VARIABLE) or None,
        help=_("the folder that holds corpora/ and profiles/ (default: ${variable})").format(
            variable=DATA_VARIABLE
        ),
    )
    purpose = _("the parts to run, out of {parts} (default: all)").format(parts=", ".join(parts))
    parser.add_argument("--only", metavar="PART,...", type=comma_list, default=list(parts), help=purpose)
    add_seed(parser)
