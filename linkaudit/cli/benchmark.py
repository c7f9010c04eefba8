"""`linkaudit benchmark DATA`"""

import argparse
from pathlib import Path

from linkaudit.cli import options, terminal
from linkaudit.research.benchmark.parts import PARTS
from linkaudit.research.parts import run_parts
from linkaudit.support.i18n import _


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    options.add_training(parser, PARTS)
    purpose = _("where to write the tables and figures (default: benchmark-results)")
    parser.add_argument("--out", metavar="FOLDER", type=Path, default=Path("benchmark-results"), help=purpose)


def run(arguments: argparse.Namespace) -> int:
    """Run the chosen parts of the benchmark, and return the exit status."""
    with terminal.progress_bar(_("Measuring")) as progress:
        run_parts(PARTS, arguments.only, arguments.data, arguments.out, arguments.seed, progress)
    terminal.show([terminal.Line(_("The results are in {folder}").format(folder=arguments.out), wrap=False)])
    return 0
