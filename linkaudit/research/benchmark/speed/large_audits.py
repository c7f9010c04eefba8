"""The largest audits: two very long accounts, and many accounts that are all linked."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path

from linkaudit.advice.plan import plans
from linkaudit.auditing import audit
from linkaudit.importers.load import load_accounts
from linkaudit.research.benchmark.speed.clock import run_python, timed
from linkaudit.research.benchmark.speed.inputs import USUAL_POSTS, Writers, write_exports
from linkaudit.research.benchmark.speed.rows import Row, write_timings
from linkaudit.support.progress import Progress

_LONG_POSTS = 200_000
_MANY_ACCOUNTS = 30


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write `large.md`."""
    write_timings(_sections, data, out / "large.md", seed, progress)


def _sections(writers: Writers, folder: Path, seed: int) -> dict[str, Iterable[Row]]:
    return {"Large audits": chain(_long_accounts(writers, folder), _many_accounts(writers, folder))}


def _long_accounts(writers: Writers, folder: Path) -> Iterator[Row]:
    # No real account here is this long, so each takes the posts of half of the writers, round and round.
    accounts = [list(islice(cycle(chain(*writers["en"][half::2])), _LONG_POSTS)) for half in range(2)]
    exports = write_exports(folder / "long", accounts)
    options = "--secret", "2", "--plan", "--report", folder / "report.html"
    work = f"`audit --plan --report`, two accounts of {_LONG_POSTS:,} posts"
    yield Row(work, run_python("-m", "linkaudit", "audit", *exports, *options))


def _many_accounts(writers: Writers, folder: Path) -> Iterator[Row]:
    accounts = load_accounts(write_exports(folder / "many", writers["en"][:_MANY_ACCOUNTS])).accounts
    reports = []
    auditing = timed(lambda: reports.append(audit(accounts)))
    yield Row(f"Audit of {_MANY_ACCOUNTS} accounts of {USUAL_POSTS:,} posts", auditing)
    yield Row("The plans for all their pairs", timed(partial(plans, reports[0])), ("their audit", auditing))
