"""Reading exports and auditing them. The audit runs again by itself whenever its input changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from linkaudit.advice.concern import USUAL_CONCERN
from linkaudit.gui.lazy import import_object
from linkaudit.gui.scratchpad import Scratchpad
from linkaudit.gui.state import AppState, AuditOptions
from linkaudit.gui.tasks import TaskRunner
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

if TYPE_CHECKING:
    from linkaudit.auditing.results import Report
    from linkaudit.gui.jobs import Imported
    from linkaudit.gui.state import Amendment
    from linkaudit.model.account import Account

JOBS = "linkaudit.gui.jobs"


class Workflow(QObject):
    """Keeps the report up with the state. What the user asks for waits its turn, and is never dropped."""

    exports_opened = Signal()
    demo_opened = Signal()

    def __init__(self, state: AppState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._unread: list[Path] = []
        self._writings: list[tuple[Sequence[Path], str, str]] = []
        self._amendments: list[tuple[Account, Amendment]] = []
        self.runner = TaskRunner(self)
        self.runner.failed.connect(self._fail)
        for change in (state.accounts_changed, state.roles_changed, state.options_changed):
            change.connect(self.resume)
        state.audit_requested.connect(self.resume)
        state.demo_requested.connect(self.open_demo)
        state.writing_requested.connect(self._add_writing)
        state.amendment_requested.connect(self._amend)

    def open_exports(self, paths: Sequence[Path]) -> None:
        """Read these files or folders, beside the accounts that are loaded."""
        if paths:
            self._unread += [path for path in paths if path not in self._unread]
            self._state.set_problems(())
            self.resume()
            self.exports_opened.emit()

    def open_demo(self) -> None:
        """Read the fictional accounts."""
        self._unread.clear()
        self._read(partial(_job, "read_demo"), self._take_demo)
        self.demo_opened.emit()

    def resume(self) -> None:
        """Start whatever is still to do, in place of any work on an earlier state."""
        state = self._state
        self._amendments = [each for each in self._amendments if each[0] in state.accounts]
        if self._amendments:
            self._read(partial(_job, "amend", *self._amendments[0]), self._take_amended)
        elif self._unread:
            # The user's own accounts replace the fictional ones.
            work = partial(_job, "read", tuple(self._unread), () if state.demo else state.accounts)
            self._read(work, partial(self._take_exports, len(self._unread)))
        elif self._writings:
            self._read(partial(_job, "read_writing", *self._writings[0]), self._take_writing)
        elif any(account.official for account in state.accounts) and state.report is None:
            state.set_activity("auditing")
            work = partial(_job, "audit_verdicts", state.accounts, state.roles, state.options)
            self.runner.start(work, self._take_report)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Stop the work under way, and drop what waits."""
        self._unread.clear()
        self._writings.clear()
        self._amendments.clear()
        self.runner.cancel()
        self._state.set_activity("idle")

    def forget(self) -> None:
        """Drop the accounts, and all that the user has said or typed."""
        state = self._state
        state.scratchpad = Scratchpad()
        state.set_accounts((), ())
        state.change_options(**vars(AuditOptions()))
        state.set_attacker(USUAL_CONCERN.attacker)
        self.cancel()
        state.set_problems(())

    def _amend(self, account: Account, amendment: Amendment) -> None:
        self._amendments.append((account, amendment))
        self._state.set_problems(())
        self.resume()

    def _add_writing(self, paths: Sequence[Path], text: str, author: str) -> None:
        self._writings.append((paths, text, author))
        self._state.set_problems(())
        self.resume()

    def _read(self, work: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
        self._state.set_activity("reading")
        self.runner.start(work, done)

    def _take_demo(self, imported: Imported) -> None:
        state = self._state
        state.demo = state.real_name_answered = True
        state.set_accounts(imported.accounts, imported.roles)

    def _take_exports(self, paths_read: int, imported: Imported) -> None:
        state = self._state
        del self._unread[:paths_read]
        state.set_problems([*state.problems, *imported.problems])
        if not imported.accounts or imported.accounts == state.accounts:
            self.resume()
            return
        kept = () if state.demo else state.roles
        if state.demo:
            self._leave_demo()
        # Once the real name is known, an account that is added later is taken to be secret.
        added = [
            replace(role, secret=state.real_name_answered and account.official)
            for account, role in zip(imported.accounts, imported.roles, strict=True)
        ]
        state.set_accounts(imported.accounts, [*kept, *added[len(kept) :]][: len(added)])

    def _leave_demo(self) -> None:
        """Forget what was said of the fictional accounts. Left in place, it would hide real evidence."""
        state = self._state
        state.demo = state.real_name_answered = False
        state.options = replace(state.options, common_terms=(), since=None)
        state.scratchpad.ticks.clear()

    def _take_amended(self, amended: Account) -> None:
        state = self._state
        (before, _done), *waiting = self._amendments
        self._amendments = [(amended if each is before else each, change) for each, change in waiting]
        state.set_accounts([amended if each is before else each for each in state.accounts], state.roles)

    def _take_writing(self, writing: Imported) -> None:
        state = self._state
        del self._writings[0]
        accounts, roles = ((), ()) if state.demo else (state.accounts, state.roles)
        if state.demo:
            self._leave_demo()
        state.set_accounts([*accounts, *writing.accounts], [*roles, *writing.roles])

    def _take_report(self, report: Report) -> None:
        self._state.set_activity("idle")
        self._state.set_report(report)

    def _fail(self, problem: Message) -> None:
        """Say what went wrong. After a failed reading, go on with whatever waits behind it."""
        self._state.set_problems([*self._state.problems, problem])
        if self._amendments:
            del self._amendments[0]
        elif self._unread:
            self._unread.clear()
        elif self._writings:
            del self._writings[0]
        else:
            self.cancel()
            return
        self.resume()


def _job(name: str, *arguments: object) -> Any:
    return import_object(f"{JOBS}:{name}")(*arguments)
