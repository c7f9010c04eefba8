"""The largest jobs: a crowd at the paper's Prol scale, and a 20 GB export. It needs 5 GB of free disk."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, cycle, islice, pairwise
from pathlib import Path

from linkaudit.importers.load import load_account
from linkaudit.research.benchmark.speed.baselines import json_and_strptime
from linkaudit.research.benchmark.speed.clock import Run, run_python, side_by_side
from linkaudit.research.benchmark.speed.inputs import Posts, Writers, add_media, write_corpus, write_exports
from linkaudit.research.benchmark.speed.rows import Row, write_timings
from linkaudit.support.progress import Progress

_PROL_ACCOUNTS, _PROL_POSTS = 8_262, 3_390
_EXPORT_POSTS, _EXPORT_PICTURES, _EXPORT_GIGABYTES = 200_000, 40_000, 20


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write `scale.md`."""
    write_timings(_sections, data, out / "scale.md", seed, progress)


def _sections(writers: Writers, folder: Path, seed: int) -> dict[str, Iterable[Row]]:
    pool = list(chain(*writers["en"]))
    return {"A very large export": _large_export(folder, pool), "Crowds": _crowds(folder, pool, seed)}


def _crowds(folder: Path, pool: Posts, seed: int) -> Iterator[Row]:
    tenths: dict[str, Run] = {}
    for accounts in _PROL_ACCOUNTS // 10, _PROL_ACCOUNTS:
        corpus = write_corpus(folder / "corpus.jsonl", pool, accounts, _PROL_POSTS, seed)
        for kind in "prol", "low":
            options = "--kind", kind, "--out", folder / f"{kind}-{accounts}"
            run = run_python("-m", "linkaudit", "crowd", "build", corpus, *options)
            work = f"`crowd build --kind {kind}`, {accounts:,} accounts of {_PROL_POSTS:,} posts"
            baseline = ("a tenth of them", tenths[kind]) if kind in tenths else None
            tenths.setdefault(kind, run)
            yield Row(work, run, baseline)


def _large_export(folder: Path, pool: Posts) -> Iterator[Row]:
    (export,) = write_exports(folder / "export", [list(islice(cycle(pool), _EXPORT_POSTS))])
    add_media(export, _EXPORT_PICTURES, _EXPORT_GIGABYTES)
    ours, theirs = side_by_side(3, partial(load_account, export), partial(json_and_strptime, export))
    work = (
        f"Import of {_EXPORT_POSTS:,} posts and {_EXPORT_PICTURES:,} pictures in a {_EXPORT_GIGABYTES} GB zip"
    )
    yield Row(work, ours, ("`json` and `strptime`", theirs))
    alone = "import sys, linkaudit; linkaudit.load_account(sys.argv[1])"
    yield Row("The same in a new process", run_python("-c", alone, export))
    updates: list[float] = []
    load_account(export, Progress(lambda share: updates.append(time.perf_counter())))
    wait = max(later - earlier for earlier, later in pairwise(updates))
    yield Row("Its longest wait for progress or a cancel", wait)
