"""A plan's actions, each with its switch."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from linkaudit.advice.results import Plan, Step
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Divider,
    EmptyState,
    IconButton,
    Item,
    Label,
    Meter,
    PostList,
    Scroller,
    Switch,
    add,
    column,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import source_name
from linkaudit.support.i18n import _

_METER_WIDTH = 48


class StepRow(QWidget):
    """Three lines, which open to show the explanation and the posts."""

    def __init__(self, state: AppState, action: Step, largest: float, on: bool) -> None:
        super().__init__()
        self.action, self._state = action, state
        title, effect = state.say(action.title), state.say(action.effect.sentence)
        self.switch = Switch("", on)
        self.switch.setAccessibleName(title)
        self.switch.setAccessibleDescription(effect)
        meter = Meter(max(action.effect.size, 0) / largest, 0)
        meter.setFixedWidth(_METER_WIDTH)
        facts = Label(f"{state.say(action.urgency.label)} · {source_name(action.source)}", "caption")
        self._words = column(Label(title, "strong"), Label(effect), facts, spacing=1)
        self._words.setContentsMargins(0, 3, 0, 0)
        self._details: QWidget | None = None
        self.opener = IconButton("down", _("Details: {step}").format(step=title), self._toggle_details)
        self.opener.setCheckable(True)
        line = led_by(self.switch, self._words, spacing=8)
        line.addLayout(column(row(meter, self.opener), STRETCH))
        self._lines = column(line)
        self.setLayout(self._lines)

    def _toggle_details(self) -> None:
        if self._details is None:
            posts = [PostList(self._state, self.action.posts)] if self.action.posts else []
            layout = column(Label(self._state.say(self.action.detail), "muted"), *posts)
            layout.setContentsMargins(self._words.geometry().left(), 0, 0, 4)
            self._details = QWidget()
            self._details.setLayout(layout)
            add(self._lines, self._details)
        self._details.setVisible(self.opener.isChecked())


class StepsCard(Card):
    """It keeps `chosen` in step with the switches."""

    changed = Signal()

    def __init__(self, state: AppState, plan: Plan, chosen: set[str]) -> None:
        super().__init__(_("What to change"), "effect")
        self._chosen = chosen
        largest = max((action.effect.size for action in plan.actions), default=0) or 1
        self._rows = [StepRow(state, action, abs(largest), action.key in chosen) for action in plan.actions]
        self._status = Label("", "caption", wrap=False)
        self._all = Button("", self._switch_all, kind="quiet")
        add(self.header, self._status, self._all)
        self.header.addStrut(self._all.sizeHint().height())
        self._all.setVisible(bool(self._rows))

        items: list[Item] = [note(state.say(plan.retire), "warning", Verdict.LINKED)] if plan.retire else []
        items += [note(state.say(caution), "warning", Verdict.AT_RISK) for caution in plan.cautions]
        for each in self._rows:
            each.switch.clicked.connect(self._follow_switches)
            items += [Divider(), each] if items else [each]
        if not self._rows:
            text = _("Another attacker may see more, and every new post is new evidence.")
            draft = Button(_("Check a draft"), lambda: state.screen_requested.emit("draft"))
            items.append(EmptyState("fix", _("No step was found"), text, draft))
        items += [part for tip in plan.tips for part in (Divider(), note(state.say(tip)))]
        Scroller(*items).fill(self)

    def show_busy(self, busy: bool) -> None:
        count = _("{on} of {count} on").format(on=len(self._chosen), count=len(self._rows))
        if not self._chosen:
            count = _("Switch a step on to try it")
        self._status.setText(_("Auditing the change…") if busy else count if self._rows else "")
        self._all.setText(_("Switch all off") if self._all_on() else _("Switch all on"))

    def _all_on(self) -> bool:
        return len(self._chosen) == len(self._rows)

    def _switch_all(self) -> None:
        on = not self._all_on()
        for each in self._rows:
            each.switch.setChecked(on)
        self._follow_switches()

    def _follow_switches(self) -> None:
        self._chosen.clear()
        self._chosen.update(each.action.key for each in self._rows if each.switch.isChecked())
        self.changed.emit()
