"""`linkaudit [PATH ...] [--demo]`"""

import argparse

from linkaudit import __version__
from linkaudit.cli import options, terminal
from linkaudit.support.i18n import _


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments to its parser."""
    options.add_exports(parser)
    parser.add_argument("--version", action="store_true", help=_("print the version and exit"))


def run(arguments: argparse.Namespace) -> int:
    """Open the window, and return the exit status once it closes."""
    if arguments.version:
        terminal.write(f"LinkAudit {__version__}")
        return 0
    options.refuse_demo_with_paths(arguments)
    from linkaudit.gui import app

    return app.run(arguments.paths, arguments.demo)
