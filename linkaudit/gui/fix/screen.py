"""The Fix screen's frame: the choice of link, and its plan once that is measured."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from linkaudit.advice.exposure import known_and_secret as aim
from linkaudit.advice.plan import links_to_fix, plan
from linkaudit.advice.results import Plan
from linkaudit.auditing.results import Pair, Report
from linkaudit.gui.fix.plan_view import PlanView
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import GAP, STRETCH, Button, Choice, EmptyState, IconButton, Label, Page, Slot, row
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

Aim = tuple[int, int]  # the account to leave alone, and the one to change

_WIDEST_CHOICE = 460


class FixScreen(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state.redaction_changed, state.activity_changed)
        self._state = state
        self._aim: Aim | None = None
        # The keys of the actions that are switched on. They outlast the widgets.
        self._chosen: dict[Aim, set[str]] = defaultdict(set)
        self._planner = TaskRunner(self)
        self._planner.failed.connect(self._show_problem)
        state.report_changed.connect(self._start_afresh)

    @property
    def growing(self) -> bool:
        return self._planner.busy

    def refresh(self) -> None:
        self._planner.cancel()
        super().refresh()

    def build(self) -> None:
        state, report = self._state, self._state.report
        if report is None:
            self.add(no_report(state, "fix"))
        elif pairs := _apart(report):
            self._add_link(report, pairs)
        else:
            self.add(_nothing_to_fix(state, report))

    def _add_link(self, report: Report, pairs: list[Pair]) -> None:
        aims = [aim(report, pair) for pair in pairs]
        self._aim = self._aim or aim(report, (links_to_fix(report) or pairs)[0])
        self._links = Choice(_("Link to fix"), [("", None)] * len(pairs))
        self._links.setMaximumWidth(_WIDEST_CHOICE)
        self._links.setMinimumWidth(_WIDEST_CHOICE // 3)
        for index, each in enumerate(aims):
            self._links.setItemText(index, self._link_name(report, each))
            if set(each) == set(self._aim):
                self._links.setCurrentIndex(index)
        self._links.activated.connect(lambda index: self._show_link(report, aims[index]))
        swap = _("Change the other account instead")
        self._swap = IconButton("swap", swap, partial(self._turn_round, report))
        self._slot = Slot()
        self.body.setSpacing(GAP - 2)
        self.add(row(Label(_("Fix"), "title", wrap=False), STRETCH, self._links, self._swap), self._slot)
        self.body.setStretch(1, 1)
        self._show_link(report, self._aim)

    def _link_name(self, report: Report, chosen: Aim) -> str:
        other, account = (self._state.name(report.accounts[index].account.ref) for index in chosen)
        verdict = verdict_name(report.pair(*chosen).verdict.verdict)
        return _("Keep {account} from {other} ({verdict})").format(
            account=account, other=other, verdict=verdict
        )

    def _show_link(self, report: Report, chosen: Aim) -> None:
        self._aim = chosen
        self._links.setItemText(self._links.currentIndex(), self._link_name(report, chosen))
        # Where just one account is secret, that is the one to change.
        self._swap.setVisible(len({report.accounts[index].role.secret for index in chosen}) == 1)
        self._slot.fill(self._measuring())
        self._planner.start(partial(plan, report, *chosen), partial(self._show_plan, report))

    def _turn_round(self, report: Report) -> None:
        if self._aim:
            self._show_link(report, self._aim[::-1])

    def _measuring(self) -> QWidget:
        bar = QProgressBar(textVisible=False)
        bar.setAccessibleName(_("Measuring the plan"))
        bar.setFixedWidth(240)
        self._planner.progressed.connect(bar.setValue)
        text = _("Each step is tried on a copy of your account, in memory. Nothing real is changed.")
        return EmptyState("fix", _("Measuring what would help…"), text, bar)

    def _show_plan(self, report: Report, measured: Plan) -> None:
        self._slot.fill(
            PlanView(self._state, report, measured, self._chosen[measured.other, measured.target])
        )

    def _show_problem(self, problem: Message) -> None:
        again = Button(_("Try again"), self.refresh)
        self._slot.fill(
            EmptyState("warning", _("The plan could not be made"), self._state.say(problem), again)
        )

    def _start_afresh(self) -> None:
        self._aim = None
        self._chosen.clear()
        self.refresh()


def _apart(report: Report) -> list[Pair]:
    """Also those with no link found, as that is only a lower bound."""
    return list(filter(report.must_stay_apart, report.pairs_by_urgency))


def _nothing_to_fix(state: AppState, report: Report) -> EmptyState:
    if report.pairs:
        text = _("They are all in one compartment, so links between them are expected.")
        accounts = Button(_("Say which accounts are secret"), lambda: state.screen_requested.emit("accounts"))
        return EmptyState("fix", _("None of these accounts has to stay apart"), text, accounts)
    return EmptyState(
        "fix",
        _("A plan needs two accounts"),
        _("If you have yet to open the second one, check its first posts against this account."),
        Button(_("Check a draft"), lambda: state.screen_requested.emit("draft"), kind="primary"),
        Button(_("Add another account…"), state.files_requested.emit, icon_name="plus"),
    )
