"""Trying steps on a copy of the account: switches on one side, the verdict that they give on the other."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.advice.checklist import Checklist
from linkaudit.advice.results import WhatIf
from linkaudit.advice.what_if import what_if
from linkaudit.auditing.results import Report
from linkaudit.gui.choices import chosen_exposure, pair_name
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Awaited,
    Button,
    Card,
    Divider,
    HelpButton,
    Item,
    Label,
    Reflow,
    Slot,
    Sticky,
    Switch,
    VerdictBadge,
    column,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import source_name
from linkaudit.support.i18n import _


class WhatIfPart(QWidget):
    """The switches of a checklist's steps, beside the verdict with those that are on.

    `owner` is the account's `lasting_key`, under which the switches are remembered.
    """

    def __init__(self, state: AppState, report: Report, checklist: Checklist, owner: str) -> None:
        super().__init__()
        self._state, self._report = state, report
        self._on = state.scratchpad.tried[owner]
        chosen = chosen_exposure(state, report)
        partners = {other for step in checklist.steps if step.can_try for other in step.others}
        pairs = [each for each in checklist.exposures if each.known in partners]
        self._pair = next((each for each in pairs if each.known == chosen.known), pairs[0])
        self._steps = [step for step in checklist.steps if step.can_try]
        self._switches = [Switch("", step.key in self._on) for step in self._steps]
        self._all = Button("", self._switch_all, kind="quiet")
        steps = Card(_("Try steps on a copy. Nothing real is changed"))
        steps.header.addWidget(self._all)
        steps.body.setSpacing(4)
        steps.body.setContentsMargins(20, 12, 20, 12)
        for step, switch in zip(self._steps, self._switches, strict=True):
            switch.setAccessibleName(state.say(step.title))
            switch.clicked.connect(self._measure)
            line = row(Label(switch.accessibleName()), switch, spacing=12)
            line.setStretch(0, 1)
            steps.add(Divider(), line)
        self._after = Slot(spacing=8)
        outcome = Card(pair_name(state, self._pair))
        outcome.body.setSpacing(8)
        outcome.add(*self._before(), Divider(), self._after)
        self.setLayout(Reflow((column(steps, STRETCH), 3), (Sticky(outcome), 2)))
        self._measure()

    def _before(self) -> list[Item]:
        return [
            _verdict_line(
                _("Someone who already has your posts"), "has_posts", VerdictBadge(self._pair.verdict)
            ),
            Label(_("No edit takes back what has been copied or archived."), "muted"),
        ]

    def _switch_all(self) -> None:
        on = not all(switch.isChecked() for switch in self._switches)
        for switch in self._switches:
            switch.setChecked(on)
        self._measure()

    def _measure(self) -> None:
        steps = [step for step, switch in zip(self._steps, self._switches, strict=True) if switch.isChecked()]
        self._on.clear()
        self._on.update(step.key for step in steps)
        self._all.setText(_("Switch all off") if len(steps) == len(self._steps) else _("Switch all on"))
        pair = self._pair
        work = partial(
            what_if, self._report, pair.known, pair.secret, steps, curve=False, attacker=pair.attacker
        )
        self._after.fill(Awaited(_("Auditing the change…"), work, self._show, spacing=8))

    def _show(self, result: WhatIf) -> list[Item]:
        say, badge = self._state.say, VerdictBadge(result.after.verdict)
        lines: list[Item] = [_verdict_line(_("Someone who starts today"), "starts_today", badge)]
        if self._on:
            lines += [Label(say(result.sentence), "strong"), Label(say(result.after.why))]
        else:
            lines.append(Label(_("Switch a step on to see what it would change."), "muted"))
        return [*lines, *(note(say(each)) for each in result.notes), *_evidence_left(result)]


def _evidence_left(result: WhatIf) -> Iterator[Item]:
    """Yield the kinds of evidence that point to a link, so that a step shows even if the verdict stays."""
    if kinds := dict.fromkeys([*result.before.evidence, *result.after.evidence]):
        left = set(result.after.evidence)
        title = _("Kinds of evidence left: {left} of {count}").format(left=len(left), count=len(kinds))
        lines = (
            note(source_name(kind), "warning", Verdict.AT_RISK)
            if kind in left
            else note(_("{kind}: gone").format(kind=source_name(kind)), "check", Verdict.NO_LINK_FOUND)
            for kind in kinds
        )
        yield from (Divider(), column(Label(title, "section"), *lines, spacing=3))


def _verdict_line(who: str, term: str, badge: VerdictBadge) -> Item:
    return column(
        row(Label(who, "section", wrap=False), HelpButton(term), STRETCH, spacing=2), badge, spacing=4
    )
