"""Timing the command and the window, each from the start of a new process."""

import json
from collections.abc import Iterator
from pathlib import Path

from linkaudit.research.benchmark.speed.api import SIZES, Exports
from linkaudit.research.benchmark.speed.clock import Run, run_python
from linkaudit.research.benchmark.speed.rows import Row

_COLD_SECONDS, _COLD_MEGABYTES = 5, 600
_WINDOW_LIMITS = {
    "First paint": 1,
    "Slowest switch of pair or tab": 0.15,
    "Longest freeze": 0.1,
    "Slowest cancel": 0.5,
}
_ADVICE_LIMITS = {"Draft check": 0.1, "What-if": 1}


def commands(exports: Exports, draft: str, folder: Path) -> Iterator[Row]:
    yield Row("`--help`", _command(9, "--help"), most_seconds=0.2)
    audits = {}
    for size in "small", "usual", "two languages":
        audits[size] = run = _command(3, "audit", *exports[size])
        yield Row(f"`audit`, {size}", run, most_seconds=_COLD_SECONDS, most_megabytes=_COLD_MEGABYTES)
    usual = "the usual audit", audits["usual"]
    run = _command(1, "audit", *exports["ten times"])
    yield Row("`audit`, ten times", run, usual, most_megabytes=1_500, most_slow_down=10)
    run = _command(1, "audit", *exports["twelve accounts"])
    yield Row("`audit`, twelve accounts", run, usual, most_slow_down=6)
    for size in SIZES[:2]:
        report = "--report", folder / "report.html"
        yield Row(f"`audit --report`, {size}", _command(1, "audit", *exports[size], *report))
    for size in SIZES:
        yield Row(f"`check`, {size}", _command(1, "check", *exports[size], typed=draft))


def window(exports: Exports) -> Iterator[Row]:
    for size in SIZES:
        run = run_python("-m", "linkaudit.gui.timed_tour", *exports[size])
        seconds = json.loads(run.output)
        seconds["First paint"] -= run.started
        limits = _WINDOW_LIMITS | ({} if size == "ten times" else _ADVICE_LIMITS)
        yield from (
            Row(f"{work}, {size}", each, most_seconds=limits.get(work)) for work, each in seconds.items()
        )


def _command(repeats: int, *arguments: object, typed: str = "") -> Run:
    """The run of median time."""
    runs = [run_python("-m", "linkaudit", *arguments, typed=typed) for _ in range(repeats)]
    return sorted(runs, key=lambda run: run.seconds)[repeats // 2]
