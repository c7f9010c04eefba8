"""Timing the command and the window, each from the start of a new process."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from linkaudit.research.benchmark.speed.api import SIZES, Exports
from linkaudit.research.benchmark.speed.clock import Run, run_python
from linkaudit.research.benchmark.speed.rows import Row

_LIBRARIES = "import numpy, pandas, scipy.sparse"


def commands(exports: Exports, draft: str, folder: Path) -> Iterator[Row]:
    """Time each command on each size, from the start of a new process."""
    yield Row("`--help`", _command(9, "--help"))
    audits = {}
    for size in "small", "usual", "two languages":
        # In turns, so that a busy moment falls on both alike.
        turns = [(_command(1, "audit", *exports[size]), run_python("-c", _LIBRARIES)) for _ in range(5)]
        audits[size], libraries = map(_median_run, zip(*turns, strict=True))
        yield Row(f"`audit`, {size}", audits[size], (f"`{_LIBRARIES}`", libraries))
    usual = "the usual audit", audits["usual"]
    run = _command(1, "audit", *exports["ten times"])
    yield Row("`audit`, ten times", run, usual)
    run = _command(1, "audit", *exports["twelve accounts"])
    yield Row("`audit`, twelve accounts", run, usual)
    for size in SIZES[:2]:
        report = "--report", folder / "report.html"
        yield Row(f"`audit --report`, {size}", _command(1, "audit", *exports[size], *report))
    for size in SIZES:
        yield Row(f"`check`, {size}", _command(1, "check", *exports[size], typed=draft))


def window(exports: Exports) -> Iterator[Row]:
    """Time a tour of the window on each size, from the start of a new process."""
    for size in SIZES:
        run = run_python("-m", "linkaudit.research.benchmark.speed.window_tour", *exports[size])
        seconds = json.loads(run.output)
        seconds["First paint"] -= run.started
        yield from (Row(f"{work}, {size}", each) for work, each in seconds.items())


def _command(repeats: int, *arguments: object, typed: str = "") -> Run:
    return _median_run([run_python("-m", "linkaudit", *arguments, typed=typed) for _ in range(repeats)])


def _median_run(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
