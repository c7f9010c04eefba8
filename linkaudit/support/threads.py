"""Sharing work between two cores. numpy and scipy let another thread run while they compute."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache, lru_cache, partial, wraps
from threading import Event, Lock, RLock
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from threadpoolctl import ThreadpoolController

from linkaudit.support.interpreter import prompt_turns
from linkaudit.support.progress import Progress, run_watched, stop_if_cancelled

P = ParamSpec("P")
R = TypeVar("R")

Job = Callable[[Progress], None]

# More would mostly wait for the interpreter, and each holds its own temporary arrays.
THREADS = 2

_SECONDS_BETWEEN_UPDATES = 0.05

_libraries = cache(ThreadpoolController)
_task_locks: WeakValueDictionary[Hashable, RLock] = WeakValueDictionary()
_limits: list[Any] = []  # only the first holds the caller's own setting
_lock = Lock()


@prompt_turns()
def run_jobs(jobs: Sequence[Job], progress: Progress) -> None:
    """Run the jobs on two threads, starting them in order. A cancel or an error stops them all.

    Only the caller's thread uses `progress`.
    """
    stopped, shares = Event(), [0.0] * len(jobs)
    pool = ThreadPoolExecutor(THREADS)
    try:
        running = {
            pool.submit(run_watched, job, Progress(partial(shares.__setitem__, number), stopped.is_set))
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


@contextmanager
def lock_for(task: Hashable) -> Iterator[None]:
    """Hold the lock for one slow task, so that a second thread waits for its result and does not repeat it.

    Work that has been cancelled starts no such task.
    """
    with _lock:
        lock = _task_locks.setdefault(task, RLock())
    with lock:
        stop_if_cancelled()
        yield


def loaded_once(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Cache a loader's `most` latest results. `lru_cache` alone would let two threads each load a copy."""

    def decorate(load: Callable[P, R]) -> Callable[P, R]:
        cached: Callable[..., R] = lru_cache(most)(load)

        @wraps(load)
        def shared(*args: P.args, **kwargs: P.kwargs) -> R:
            with lock_for((load, args)):
                return cached(*args, **kwargs)

        return shared

    return decorate


@contextmanager
def without_library_threads() -> Iterator[None]:
    """Limit BLAS to one thread, because its threads busy-wait between products and would starve ours.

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
