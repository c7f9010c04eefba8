"""Every feature timed through the Python interface, the command and the window. See docs/method/speed.md."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from linkaudit.research.benchmark.speed import api as speed_api
from linkaudit.research.benchmark.speed import imports as speed_imports
from linkaudit.research.benchmark.speed import processes as speed_processes
from linkaudit.research.benchmark.speed.inputs import USUAL_POSTS, Posts, Writers, write_exports
from linkaudit.research.benchmark.speed.rows import Row, write_timings
from linkaudit.support.progress import Progress

_SMALL_POSTS = USUAL_POSTS // 10


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write `speed.md`."""
    write_timings(_sections, data, out / "speed.md", seed, progress)


def _sections(writers: Writers, folder: Path, seed: int) -> dict[str, Iterable[Row]]:
    drafts, pool = writers["en"][-1], list(chain(*writers["en"]))
    inputs = _inputs(writers)
    exports = {size: write_exports(folder / size, accounts) for size, accounts in inputs.items()}
    return {
        "Import": speed_imports.imports({size: accounts[0] for size, accounts in inputs.items()}, folder),
        "Audit": speed_api.audits(exports),
        "Advice and report": speed_api.advice(exports, drafts),
        "Command": speed_processes.commands(exports, drafts[0].text, folder),
        "Window": speed_processes.window(exports),
        "The paper's experiment": speed_api.paper_experiment(pool, seed),
    }


def _inputs(writers: Writers) -> dict[str, Sequence[Posts]]:
    english, spanish = writers["en"], writers["es"][0]
    return {
        "small": [posts[:_SMALL_POSTS] for posts in english[:3]],
        "usual": english[:3],
        "two languages": [*english[:2], spanish[: USUAL_POSTS // 2], spanish[USUAL_POSTS // 2 :]],
        "ten times": [list(chain(*english[first:30:3])) for first in range(3)],
        "twelve accounts": english[:12],
    }
