"""Progress and cancellation for long work, shared by the window and the command."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

T = TypeVar("T")

_SMALL_STEPS = 5000


class Cancelled(Exception):
    """Raised inside the work by `Progress.update` once the user has cancelled."""


@dataclass(frozen=True)
class Progress:
    """A stretch of a progress bar. `report` receives the finished share of the whole job, from 0 to 1."""

    report: Callable[[float], None] = lambda share: None
    cancelled: Callable[[], bool] = lambda: False
    start: float = 0.0
    end: float = 1.0

    def update(self, share: float) -> None:
        """Report that this share of the stretch is done, or raise `Cancelled`."""
        self.check()
        self.report(self._at(share))

    def check(self) -> None:
        """Raise `Cancelled` if the user has cancelled."""
        if self.cancelled():
            raise Cancelled

    def part(self, start: float, end: float) -> "Progress":
        """Return the part of this stretch between two shares of it, for one step of the work."""
        return Progress(self.report, self.cancelled, self._at(start), self._at(end))

    def each(self, items: Sequence[T]) -> Iterator[tuple[T, "Progress"]]:
        """Yield every item with its equal part of this stretch."""
        for index, item in enumerate(items):
            self.update(index / len(items))
            yield item, self.part(index / len(items), (index + 1) / len(items))
        self.update(1.0)

    def through(self, items: Sequence[T]) -> Iterator[T]:
        """Yield very many items, and report progress after every few thousand."""
        starts = self.each(range(0, len(items), _SMALL_STEPS))
        return chain.from_iterable(items[start : start + _SMALL_STEPS] for start, _ in starts)

    def _at(self, share: float) -> float:
        return self.start + (self.end - self.start) * share


SILENT = Progress()

_watched = ContextVar("watched", default=SILENT)


def run_watched(work: Callable[[Progress], T], progress: Progress) -> T:
    """Return the work's result. Meanwhile `stop_if_cancelled` heeds this `progress`, in this thread."""
    earlier = _watched.set(progress)
    try:
        return work(progress)
    finally:
        _watched.reset(earlier)


def stop_if_cancelled() -> None:
    """Raise `Cancelled` if this thread's work has been. It is for slow steps that have no `Progress`."""
    _watched.get().check()
