"""Timing a call, or a whole process with its peak of memory. It needs Linux or macOS.

`python -m linkaudit.research.benchmark.speed.clock ARGS` runs `python ARGS` and prints a `Run` as JSON.
A process is charged with the memory of its parent, so this small one stands between it and the benchmark.
"""

import gc
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from statistics import median

import msgspec


class Timing(msgspec.Struct, frozen=True):
    """How long some work took by the clock, and on all cores together."""

    seconds: float
    processor_seconds: float


class Run(Timing, frozen=True):
    """The timing of a whole process, with its peak of memory and its standard output."""

    started: float  # seconds since 1970
    megabytes: float
    output: str


def timed(work: Callable[[], object]) -> Timing:
    """Do the work once and return how long it took."""
    # Searching the benchmark's own objects for garbage would triple the time of a `json` baseline.
    gc.freeze()
    try:
        start, processor_start = time.perf_counter(), time.process_time()
        work()
        return Timing(time.perf_counter() - start, time.process_time() - processor_start)
    finally:
        gc.unfreeze()


def side_by_side(repeats: int, *works: Callable[[], object]) -> list[Timing]:
    """Return each work's median timing. They take turns, so that a busy moment falls on all alike."""
    gc.collect()
    rounds = [[timed(work) for work in works] for _ in range(repeats)]
    return list(map(typical, zip(*rounds, strict=True)))


def typical(timings: Iterable[Timing]) -> Timing:
    """Return the median clock time and the median processor time."""
    clock, processor = zip(*((each.seconds, each.processor_seconds) for each in timings), strict=True)
    return Timing(median(clock), median(processor))


def run_python(*arguments: object, typed: str = "") -> Run:
    """Run Python with these arguments in a new process, with `typed` on its standard input."""
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    child = subprocess.run(command, input=typed.encode(), stdout=subprocess.PIPE, check=True)
    return msgspec.json.decode(child.stdout, type=Run)


def _watch(arguments: list[str]) -> Run:
    if sys.platform == "win32":
        raise OSError("Windows has no getrusage")
    import resource

    start = time.time()
    output = subprocess.check_output([sys.executable, *arguments], encoding="utf-8", errors="replace")
    seconds, used = time.time() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak_bytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, used.ru_utime + used.ru_stime, start, peak_bytes / 2**20, output)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(_watch(sys.argv[1:])))
