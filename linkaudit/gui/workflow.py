"""Reading exports and auditing them. The audit runs again by itself whenever its input changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from linkaudit.gui.lazy import import_object
from linkaudit.gui.state import AppState, AuditOptions
from linkaudit.gui.tasks import TaskRunner
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

if TYPE_CHECKING:
    from linkaudit.auditing.results import Report
    from linkaudit.gui.jobs import Imported

JOBS = "linkaudit.gui.jobs"


class Workflow(QObject):
    reading_started = Signal()

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._unread: list[Path] = []
        self.runner = TaskRunner(self)
        self.runner.failed.connect(self._fail)
        for change in (state.accounts_changed, state.roles_changed, state.options_changed):
            change.connect(self.resume)
        state.audit_requested.connect(self.resume)
        state.demo_requested.connect(self.open_demo)
        state.amendment_requested.connect(self._amend)

    def open_exports(self, paths: Sequence[Path]) -> None:
        if paths:
            self._unread += [path for path in paths if path not in self._unread]
            self._state.set_problems(())
            self.resume()
            self.reading_started.emit()

    def open_demo(self) -> None:
        self._unread.clear()
        self._read(partial(_job, "read_demo"), demo=True)
        self.reading_started.emit()

    def resume(self) -> None:
        """Start whatever is still to do, in place of any work on an earlier state."""
        state = self._state
        if self._unread:
            # The user's own accounts replace the fictional ones.
            known = ((), ()) if state.demo else (state.accounts, state.roles)
            self._read(partial(_job, "read", tuple(self._unread), *known), len(self._unread))
        elif state.accounts and state.report is None:
            state.set_activity("auditing")
            work = partial(_job, "run_audit", state.accounts, state.roles, state.options)
            self.runner.start(work, self._take_report)
        else:
            self.cancel()

    def cancel(self) -> None:
        self._unread.clear()
        self.runner.cancel()
        self._state.set_activity("idle")

    def forget(self) -> None:
        self.cancel()
        self._state.set_accounts((), ())
        self._state.change_options(**vars(AuditOptions()))
        self._state.set_problems(())

    def _amend(self, index: int, addition: str | Sequence[Path]) -> None:
        state = self._state
        if addition:
            self._read(partial(_job, "amend", index, addition, state.accounts, state.roles), demo=state.demo)

    def _read(self, work: Callable[[Progress], Imported], paths_read: int = 0, demo: bool = False) -> None:
        self._state.set_activity("reading")
        self.runner.start(work, partial(self._take_accounts, paths_read, demo))

    def _take_accounts(self, paths_read: int, demo: bool, imported: Imported) -> None:
        del self._unread[:paths_read]
        self._state.set_problems(imported.problems)
        if imported.accounts and imported.accounts != self._state.accounts:
            self._state.demo = demo
            self._state.set_accounts(imported.accounts, imported.roles)
        else:
            self.resume()

    def _take_report(self, report: Report) -> None:
        self._state.set_activity("idle")
        self._state.set_report(report)

    def _fail(self, problem: Message) -> None:
        was_reading = self._state.activity == "reading"
        self._state.set_problems([*self._state.problems, problem])
        self.cancel()
        if was_reading:
            self.resume()


def _job(name: str, *arguments: object) -> Any:
    return import_object(f"{JOBS}:{name}")(*arguments)
