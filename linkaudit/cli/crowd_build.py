"""`linkaudit crowd build CORPUS ...`"""

import argparse
import re
from pathlib import Path

from linkaudit.cli import options, terminal
from linkaudit.cli.crowd_list import describe
from linkaudit.cli.options import UsageError, whole_number
from linkaudit.cli.terminal import Line
from linkaudit.crowds.catalogue import MANIFEST, bundled_crowds
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message
from linkaudit.support.preferences import user_crowds_folder

_NAME = re.compile(r"\w[\w-]{0,63}")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument(
        "corpus",
        metavar="CORPUS",
        nargs="+",
        type=Path,
        help=_("JSON lines with one account a line, plain or compressed, or a folder of such files"),
    )
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--name", help=_("its name among your crowds (default: that of the corpus)"))
    place.add_argument("--out", metavar="FOLDER", type=Path, help=_("build it in this folder instead"))
    parser.add_argument("--replace", action="store_true", help=_("replace a crowd that is already there"))
    parser.add_argument(
        "--language",
        metavar="CODE",
        help=_("take the accounts of this language (default: the first account's)"),
    )
    parser.add_argument(
        "--kind",
        choices=("low", "prol"),
        default="low",
        help=_("low serves every model; prol is of long records, for the paper's models (default: low)"),
    )
    parser.add_argument(
        "--min-posts",
        metavar="N",
        type=whole_number,
        help=_("own posts that an account needs (default: 98 for low, 2000 for prol)"),
    )
    options.add_seed(parser)
    about = parser.add_argument_group(_("kept with the crowd"))
    about.add_argument("--description", metavar="TEXT", default="", help=_("who is in it"))
    about.add_argument(
        "--years", metavar="TEXT", default="", help=_("when they wrote (default: from the posts)")
    )
    about.add_argument(
        "--credit", metavar="TEXT", action="append", default=[], help=_("who published the corpus")
    )
    about.add_argument("--terms", metavar="TEXT", default="", help=_("the terms of its use"))


def run(arguments: argparse.Namespace) -> int:
    """Build the crowd, describe it, and return the exit code."""
    folder = arguments.out or user_crowds_folder() / _name(arguments)
    if (folder / MANIFEST).exists() and not arguments.replace:
        template = N_("A crowd called {name} is already there. Choose another name, or add --replace.")
        raise UsageError(Message("crowd_exists", template, name=folder.name))

    from linkaudit.crowd_building.build import Recipe, build_crowd
    from linkaudit.crowd_building.corpus import read_corpus

    recipe = Recipe(
        language=arguments.language,
        kind=arguments.kind,
        min_posts=arguments.min_posts,
        years=terminal.harmless(arguments.years),
        description=terminal.harmless(arguments.description),
        credits=tuple(map(terminal.harmless, arguments.credit)),
        terms=terminal.harmless(arguments.terms),
    )
    with terminal.progress_bar(_("Building")) as progress:
        reading = 0.5 if recipe.kind == "low" else 0.95
        accounts = read_corpus(arguments.corpus, progress.part(0, reading))
        crowd = build_crowd(accounts, folder, recipe, arguments.seed, progress.part(reading, 1))
    use = _("Choose it with: --crowd {crowd}").format(crowd=crowd.folder if arguments.out else crowd.name)
    terminal.show([*describe(crowd), Line(use, wrap=False)])
    return 0


def _name(arguments: argparse.Namespace) -> str:
    name = arguments.corpus[0].absolute().name.partition(".")[0] if arguments.name is None else arguments.name
    if not _NAME.fullmatch(name) or name.casefold() in (crowd.name for crowd in bundled_crowds()):
        template = N_("Give the crowd a --name of letters, digits and hyphens that no bundled crowd has.")
        raise UsageError(Message("bad_crowd_name", template))
    return name
