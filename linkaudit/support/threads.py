"""Sharing work between two cores. numpy and scipy let another thread run while they compute."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache, partial, wraps
from threading import Event, Lock, RLock
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from threadpoolctl import ThreadpoolController

from linkaudit.support.progress import Progress

P = ParamSpec("P")
R = TypeVar("R")

Job = Callable[[Progress], None]

# More would mostly wait for the interpreter, and each holds its own temporary arrays.
THREADS = 2

_SECONDS_BETWEEN_UPDATES = 0.05

_libraries = cache(ThreadpoolController)
_turns: WeakValueDictionary[Hashable, RLock] = WeakValueDictionary()
_limits: list[Any] = []  # only the first holds the caller's own setting
_lock = Lock()


def run_jobs(jobs: Sequence[Job], progress: Progress) -> None:
    """They start in order. Only the caller's thread uses `progress`; a cancel or an error stops them all."""
    stopped, shares = Event(), [0.0] * len(jobs)
    pool = ThreadPoolExecutor(THREADS)
    try:
        running = {
            pool.submit(job, Progress(partial(shares.__setitem__, number), stopped.is_set))
            for number, job in enumerate(jobs)
        }
        while running:
            progress.update(sum(shares) / len(shares))
            ended, running = wait(running, _SECONDS_BETWEEN_UPDATES, FIRST_EXCEPTION)
            for each in ended:
                each.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        stopped.set()
        pool.shutdown()
    progress.update(1.0)


def turn_at(task: Hashable) -> AbstractContextManager[object]:
    """A lock for one task, so that a second thread waits for the result and does not repeat the work."""
    with _lock:
        return _turns.setdefault(task, RLock())


def loaded_once(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """As `lru_cache`, which alone would let two threads each load a copy of a large table."""

    def decorate(load: Callable[P, R]) -> Callable[P, R]:
        cached: Callable[..., R] = lru_cache(most)(load)

        @wraps(load)
        def shared(*args: P.args, **kwargs: P.kwargs) -> R:
            with turn_at((load, args)):
                return cached(*args, **kwargs)

        return shared

    return decorate


@contextmanager
def without_library_threads() -> Iterator[None]:
    """Those of numpy's matrix library spin between products, and take the core that ours would use.

    The setting belongs to the process, so it comes back when the last of several threads is done.
    """
    with _changing_limits():
        _limits.append(_libraries().limit(limits=1, user_api="blas"))
    try:
        yield
    finally:
        with _changing_limits():
            _limits.pop().restore_original_limits()


@contextmanager
def _changing_limits() -> Iterator[None]:
    """threadpoolctl heeds only the thread that set a limit, until that leaves a block such as this one."""
    with _lock, _libraries().select(user_api=[]).limit():
        yield
