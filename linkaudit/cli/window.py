"""`linkaudit [PATH ...] [--demo]`"""

import argparse

from linkaudit import __version__
from linkaudit.cli import options, terminal
from linkaudit.support.i18n import _


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_exports(parser)
    parser.add_argument("--version", action="store_true", help=_("print the version and exit"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.version:
        terminal.write(f"LinkAudit {__version__}")
        return 0
    options.refuse_demo_with_paths(arguments)
    from linkaudit.gui import app

    return app.run(arguments.paths, arguments.demo)
