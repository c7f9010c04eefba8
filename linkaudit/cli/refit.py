"""`linkaudit refit DATA`"""

import argparse
from pathlib import Path

from linkaudit.cli import options, terminal
from linkaudit.research.fit.parts import PARTS
from linkaudit.research.parts import run_parts
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import _


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    options.add_training(parser, PARTS)
    purpose = _("the resources folder to write to (default: the one that LinkAudit uses)")
    parser.add_argument("--out", metavar="FOLDER", type=Path, default=resource_path(), help=purpose)


def run(arguments: argparse.Namespace) -> int:
    """Fit the chosen resources again, and return the exit status."""
    with terminal.progress_bar(_("Fitting")) as progress:
        run_parts(PARTS, arguments.only, arguments.data, arguments.out, arguments.seed, progress)
    terminal.show(
        [terminal.Line(_("The resources are in {folder}").format(folder=arguments.out), wrap=False)]
    )
    return 0
