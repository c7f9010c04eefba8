"""Choosing a command, and turning whatever stops it into one line and an exit status."""

import argparse
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from linkaudit import privacy
from linkaudit.cli import terminal
from linkaudit.cli.argparse_words import translate_argparse
from linkaudit.cli.options import UsageError
from linkaudit.support.errors import OUT_OF_MEMORY, LinkAuditError
from linkaudit.support.i18n import N_, _, set_language
from linkaudit.support.interpreter import tune_interpreter
from linkaudit.support.messages import Message
from linkaudit.support.preferences import load_preferences

# The module of "crowd build" is `cli.crowd_build`.
COMMANDS = {
    "audit": N_("Audit exports and print the result."),
    "check": N_("Mark what would tie a draft to your other accounts."),
    "new": N_("Prepare a new secret account, and try its profile against your real ones."),
    "crowd build": N_("Build a crowd of strangers from a corpus, in any language."),
    "crowd list": N_("Show the crowds that you can choose."),
    "benchmark": N_("Measure every check on a corpus, and write tables and figures."),
    "refit": N_("Fit every bundled resource again from its data."),
}
_WINDOW = N_(
    "Find out, offline, whether your own accounts can be linked, and what to change.\n"
    "Without a command, this opens the window."
)

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        template = N_("{problem}. See “{command} --help”.")
        raise UsageError(Message("usage", template, problem=message, command=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit status."""
    try:
        privacy.close_leaks()
        tune_interpreter()
        terminal.prepare_streams()
        preferences = load_preferences()
        set_language(preferences.language if preferences else None)
        translate_argparse()
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        finally:
            terminal.flush()
    except LinkAuditError as error:
        terminal.complain(str(error))
        return MISUSED if isinstance(error, UsageError) else FAILED
    except MemoryError:
        terminal.complain(str(OUT_OF_MEMORY))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except terminal.OutputFailed as failure:
        # Python flushes again at exit, and would report the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(failure.__cause__, BrokenPipeError):
            return PIPE_CLOSED
        terminal.complain(_("The output could not be written. Check that its disk has room."))
        return FAILED


def _dispatch(words: list[str]) -> int:
    name = next((name for name in COMMANDS if name.split() == words[: len(name.split())]), None)
    if name is None:
        _refuse_mistyped_command(words)
        commands = "\n".join(f"  {command:<13}{_(purpose)}" for command, purpose in COMMANDS.items())
        parser = _Parser(
            prog="linkaudit",
            description=_(_WINDOW),
            epilog=_("commands, each with its own --help:") + "\n" + commands,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    else:
        parser = _Parser(prog=f"linkaudit {name}", description=_(COMMANDS[name]))
        words = words[len(name.split()) :]
    command = _command_module(name or "window")
    command.configure(parser)
    return command.run(parser.parse_intermixed_args(words))


def _command_module(name: str) -> ModuleType:
    try:
        return import_module(f"linkaudit.cli.{name.replace(' ', '_')}")
    except ModuleNotFoundError as error:
        # The folder build leaves research out.
        if error.name != "linkaudit.research":
            raise
    template = N_("This copy of LinkAudit is built without “{command}”. Run it from the source code instead.")
    raise LinkAuditError(Message("not_in_this_build", template, command=f"linkaudit {name}"))


def _refuse_mistyped_command(words: Sequence[str]) -> None:
    """Raise if the first word is nearly a command, which would otherwise be opened as an export."""
    if not words or {"-h", "--help"} & set(words) or os.path.lexists(words[0]) or Path(words[0]).suffix:
        return
    if meant := get_close_matches(words[0], COMMANDS):
        template = N_("There is no such command or file. Did you mean {commands}?")
        commands = ", ".join(f"“linkaudit {command}”" for command in sorted(meant))
        raise UsageError(Message("unknown_command", template, commands=commands))
