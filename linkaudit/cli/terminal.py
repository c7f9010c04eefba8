"""All that the command prints passes through here, so that a post can never steer the terminal."""

import codecs
import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from linkaudit.support.progress import SILENT, Progress

# Control codes, line breaks, and the marks that reorder a line. Joiners stay: emoji and Persian need them.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST, _NARROWEST = 110, 40

BOLD, RED, YELLOW, BLUE = "1", "1;31", "1;33", "1;34"


class OutputFailed(Exception):
    """Standard output is closed or full."""


@dataclass(frozen=True)
class Line:
    """One paragraph of output. `style` is a terminal colour code."""

    text: str = ""
    indent: int = 0
    style: str = ""
    bullet: str = ""
    wrap: bool = True


def prepare_streams() -> None:
    """Make the output spell in ASCII any character that the terminal's encoding lacks."""
    codecs.register_error("linkaudit.ascii", _in_ascii)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="linkaudit.ascii")


def harmless(text: str) -> str:
    """Return the text with each control character spelt out, such as <U+001B>."""
    return _STEERING.sub(lambda found: " " if found[0] in "\t\r\n" else f"<U+{ord(found[0]):04X}>", text)


def show(lines: Iterable[Line]) -> None:
    """Print the lines, wrapped to the terminal's width."""
    width = max(_NARROWEST, min(shutil.get_terminal_size((_WIDEST, 0)).columns - 1, _WIDEST))
    coloured = _shows_colour()
    for line in lines:
        text, margin = harmless(line.text), " " * line.indent + line.bullet
        if line.wrap:
            hanging = " " * len(margin)
            text = textwrap.fill(
                text, width, initial_indent=margin, subsequent_indent=hanging, break_on_hyphens=False
            )
        else:
            text = margin + text
        write(f"\x1b[{line.style}m{text}\x1b[0m" if coloured and line.style else text)


def table(rows: Sequence[Sequence[str]], indent: int) -> Iterator[Line]:
    """Yield the lines of a table whose first column is aligned left and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(width) if column else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        yield Line("  ".join(cells).rstrip(), indent, wrap=False)


def write(text: str) -> None:
    """Print text that is already harmless."""
    with _output():
        print(text)


def flush() -> None:
    """Write out what is waiting, so that a closed or full output is noticed before the program ends."""
    with _output():
        print(end="", flush=True)


def complain(text: str) -> None:
    """Print one line about a problem on standard error."""
    print(f"linkaudit: {harmless(text)}", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Yield a `Progress` that is drawn on a terminal only, and wiped when the work ends."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield SILENT
        return
    from tqdm import tqdm

    with tqdm(
        desc=label, total=1000, leave=False, bar_format="{l_bar}{bar:30}| {elapsed}", miniters=0
    ) as bar:

        def report(share: float) -> None:
            bar.update(max(0, round(share * 1000) - bar.n))

        yield Progress(report)


@contextmanager
def _output() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputFailed from error


def _shows_colour() -> bool:
    # Windows' older console prints the codes as they are.
    able = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    return able and not os.environ.get("NO_COLOR") and bool(sys.stdout and sys.stdout.isatty())


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return harmless(anyascii(error.object[error.start : error.end])) or "?", error.end
