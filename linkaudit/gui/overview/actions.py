"""The three steps of the fix plan that would help most, for the worst link."""

from PySide6.QtCore import Signal

from linkaudit.advice.plan import plans
from linkaudit.advice.results import Plan, Step
from linkaudit.auditing.results import Report
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import STRETCH, Button, Card, Inset, Label, Reflow, add, clear, column, note
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_ACTIONS_SHOWN = 3


class ActionsCard(Card):
    """It stands empty for the moment that measuring the plan takes."""

    filled = Signal()

    def __init__(self, state: AppState, report: Report) -> None:
        super().__init__(_("What to change first"))
        self._state = state
        self._content = column(Inset(Label(_("Measuring what would help most…"), "muted")), spacing=10)
        self.header.addWidget(Button(_("See the whole plan"), self._open_plan, kind="quiet"))
        self.body.setContentsMargins(20, 12, 20, 18)
        self.body.setSpacing(6)
        self.add(self._content)
        self.planner = TaskRunner(self)
        self.planner.failed.connect(self._show_problem)
        self.planner.start(lambda progress: plans(report, 1, progress)[0], self._show_plan)

    def _show_plan(self, plan: Plan) -> None:
        clear(self._content)
        if tiles := [
            self._tile(number, each) for number, each in enumerate(plan.actions[:_ACTIONS_SHOWN], 1)
        ]:
            add(self._content, Reflow(*((tile, 1) for tile in tiles), spacing=12))
        if plan.retire:
            add(self._content, note(self._state.say(plan.retire), "warning", Verdict.LINKED))
        elif not tiles:
            add(self._content, note(_("No single change was found that would weaken this link.")))
        self.filled.emit()

    def _show_problem(self, problem: Message) -> None:
        clear(self._content)
        add(self._content, note(self._state.say(problem), "warning", Verdict.AT_RISK))

    def _tile(self, number: int, action: Step) -> Inset:
        say = self._state.say
        return Inset(
            Label(f"{number}. {say(action.title)}", "strong"),
            Label(say(action.effect.sentence), "muted"),
            STRETCH,
            Label(say(action.urgency.label), "caption"),
        )

    def _open_plan(self) -> None:
        self._state.screen_requested.emit("fix")
