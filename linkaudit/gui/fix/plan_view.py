"""One plan: its switches, and what the audit says with those that are on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.advice.results import Plan, WhatIf
from linkaudit.advice.what_if import what_if
from linkaudit.auditing.results import Report
from linkaudit.gui.fix.outcome import figures_card, verdict_panels
from linkaudit.gui.fix.steps import StepsCard
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import STRETCH, Columns, Slot, column, note
from linkaudit.model.evidence import Verdict
from linkaudit.support.messages import Message


class PlanView(QWidget):
    def __init__(self, state: AppState, report: Report, plan: Plan, chosen: set[str]) -> None:
        super().__init__()
        self._state, self._report, self._plan, self._chosen = state, report, plan, chosen
        self.result: WhatIf | None = None  # None while the switches are ahead of what is shown
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._show_problem)
        self._outcome = Slot(spacing=10)
        self._steps = StepsCard(state, plan, chosen)
        self._steps.changed.connect(self._measure)
        self.setLayout(column(Columns((self._steps, 10), (self._outcome, 9))))
        self._show(WhatIf(plan.all_done.before, plan.all_done.before, ()))
        if chosen:
            self._measure()

    def _measure(self) -> None:
        plan = self._plan
        actions = [action for action in plan.actions if action.key in self._chosen]
        self.result = None
        self._steps.show_busy(True)
        self._runner.start(partial(what_if, self._report, plan.other, plan.target, actions), self._show)

    def _show(self, result: WhatIf) -> None:
        if self._state.report is not self._report:
            return
        self.result = result
        self._steps.show_busy(False)
        self._outcome.fill(*verdict_panels(self._state, result), figures_card(self._state, result))

    def _show_problem(self, problem: Message) -> None:
        """What was shown belongs to other switches, so it goes."""
        self._steps.show_busy(False)
        self._outcome.fill(note(self._state.say(problem), "warning", Verdict.AT_RISK), STRETCH)
