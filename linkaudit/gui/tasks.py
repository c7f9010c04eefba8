"""Long work off the window's thread, with progress and cancellation."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cache, partial
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from linkaudit.privacy import describe_fault
from linkaudit.support.errors import OUT_OF_MEMORY, LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public
from linkaudit.support.progress import Progress, run_watched

T = TypeVar("T")


@dataclass(eq=False)
class _Task:
    stopped: Event = field(default_factory=Event)
    percent: int = 0


class _Courier(QObject):
    """Carries calls to the window's thread. It is never deleted: a signal from an object that is, crashes."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.under_way: dict[Future[Any], _Task] = {}
        self.sent.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, call: Callable[[], None]) -> None:
        call()


_courier = cache(_Courier)


class TaskRunner(QObject):
    """Runs one task at a time. Starting another, or deleting the runner, cancels it and drops its result.

    The work gets a `Progress`, touches no widget and returns immutable data. `done` and every signal
    arrive on the window's thread.
    """

    progressed = Signal(int)  # per cent
    failed = Signal(object)  # a Message

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self._worker = worker = ThreadPoolExecutor(max_workers=1)
        self._deleted = deleted = Event()
        self.destroyed.connect(lambda: deleted.set())
        self.destroyed.connect(lambda: worker.shutdown(wait=False))

    @property
    def busy(self) -> bool:
        """Return whether a task is under way whose result is still wanted."""
        return self._task is not None and self._wants(self._task)

    def start(self, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """Run `work` on the runner's thread, and hand its result to `done`."""
        self.cancel()
        self._task = task = _Task()
        courier = _courier()

        def report(share: float) -> None:
            if int(share * 100) != task.percent:
                task.percent = int(share * 100)
                courier.sent.emit(partial(self._show_progress, task))

        def run() -> T:
            progress = Progress(report, lambda: not self._wants(task))
            progress.update(0.0)
            return run_watched(work, progress)

        self.progressed.emit(0)
        future = self._worker.submit(run)
        courier.under_way[future] = task
        future.add_done_callback(lambda ended: courier.sent.emit(partial(self._deliver, ended, done)))

    def cancel(self) -> None:
        """Ask the task under way to stop, and drop its result."""
        if self._task is not None:
            self._task.stopped.set()

    def _wants(self, task: _Task) -> bool:
        return not (task.stopped.is_set() or self._deleted.is_set())

    def _show_progress(self, task: _Task) -> None:
        if self._wants(task):
            self.progressed.emit(task.percent)

    def _deliver(self, future: Future[T], done: Callable[[T], object]) -> None:
        if not self._wants(_courier().under_way.pop(future)):
            return
        self._task = None
        if (error := future.exception()) is None:
            done(future.result())
        else:
            self.failed.emit(_explain(error))


def all_idle() -> bool:
    """Return whether every task has ended and delivered its result."""
    return not _courier().under_way


def stop_all() -> None:
    """Cancel every task and wait for its thread to notice, so that none outlives the window."""
    under_way = _courier().under_way
    for task in under_way.values():
        task.stopped.set()
    wait(under_way)


def _explain(error: BaseException) -> Message:
    if isinstance(error, LinkAuditError):
        return error.message
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    return Message(
        "internal_error",
        N_("LinkAudit stopped on a fault of its own ({kind}). Your exports were not changed."),
        kind=Public(describe_fault(error)),
    )
