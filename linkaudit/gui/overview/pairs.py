"""Every pair with its verdict. It is also the graph's and the matrix's twin for the keyboard."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame

from linkaudit.advice.exposure import Exposure
from linkaudit.auditing.results import Report
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.choices import pair_name
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict import not_checked_count, today_line
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    ElidedLabel,
    IconButton,
    Label,
    Reflow,
    Rows,
    VerdictBadge,
    add,
    column,
    row,
)
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _


def pair_list(state: AppState, report: Report, pairs: Sequence[Exposure]) -> Card:
    """Return a card with a row for each of `pairs`."""
    card = Card(_("Every pair"))
    card.header.addWidget(Label(state.attacker.heading.text(), "muted", wrap=False))
    card.add(Rows([partial(PairRow, state, report, pair) for pair in pairs], spacing=0))
    card.body.setSpacing(8)
    card.body.setContentsMargins(20, 18, 20, 8)
    return card


class PairRow(QFrame):
    """One pair. A click anywhere on it opens its evidence."""

    def __init__(self, state: AppState, report: Report, pair: Exposure) -> None:
        super().__init__()
        names = pair_name(state, pair)
        words = column(ElidedLabel(names, "strong"), Label(state.say(pair.why), "muted"), spacing=1)
        if not report.must_stay_apart(report.pair(pair.known, pair.secret)):
            add(words, Label(_("By your answers, a link between these two is expected."), "caption"))
        add(words, *today_line(state, pair))
        if pair.not_checked:
            add(words, Label(not_checked_count(pair.not_checked), "caption"))
        words.setContentsMargins(8, 0, 8, 0)
        description = _("See the evidence for {pair}: {verdict}").format(
            pair=names, verdict=verdict_name(pair.verdict)
        )
        self._open = IconButton("next", description, lambda: state.show_evidence(pair.known, pair.secret))
        who = row(Avatar(state, pair.secret, 30), Avatar(state, pair.known, 30), words, spacing=4)
        layout = Reflow((who, 1), (row(STRETCH, VerdictBadge(pair.verdict), self._open), 0), spacing=6)
        layout.setContentsMargins(6, 10, 6, 10)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._open.click()
