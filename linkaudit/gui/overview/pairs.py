"""Every pair with its two verdicts. It is also the graph's and the matrix's twin for the keyboard."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from linkaudit.auditing.results import Pair, Report
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.overview.picture import open_pair
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    ElidedLabel,
    HelpButton,
    IconButton,
    Label,
    Reflow,
    Rows,
    VerdictBadge,
    add,
    column,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _

_OPEN_WIDTH = 28


class PairList(Card):
    def __init__(self, state: AppState, report: Report) -> None:
        super().__init__(_("Every pair, worst first"))
        attackers = [
            row(Label(_("Anyone"), "muted", wrap=False), HelpButton("verdict"), STRETCH, spacing=2),
            row(Label(_("The platform"), "muted", wrap=False), HelpButton("platform"), STRETCH, spacing=2),
        ]
        width = max(VerdictBadge(verdict).sizeHint().width() for verdict in Verdict) + 12
        self.header.setSpacing(6)
        add(self.header, *(_cell(attacker, width) for attacker in attackers))
        self.header.addSpacing(_OPEN_WIDTH + 14)
        self.add(
            Rows(
                [partial(PairRow, state, report, pair, width) for pair in report.pairs_by_urgency], spacing=0
            )
        )
        self.body.setSpacing(8)
        self.body.setContentsMargins(20, 18, 20, 8)


class PairRow(QFrame):
    def __init__(self, state: AppState, report: Report, pair: Pair, badge_width: int) -> None:
        super().__init__()
        verdict = pair.verdict
        first, second = (state.name(state.accounts[index].ref) for index in (pair.first, pair.second))
        names = _("{first} and {second}").format(first=first, second=second)
        words = column(ElidedLabel(names, "strong"), Label(state.say(verdict.why), "muted"), spacing=1)
        if verdict.platform_verdict is not verdict.verdict:
            text = _("The platform: {reason}").format(reason=state.say(verdict.platform_why))
            add(words, Label(text, "muted"))
        if not report.must_stay_apart(pair):
            add(words, Label(_("They share a compartment, so a link is expected."), "caption"))
        words.setContentsMargins(8, 0, 16, 0)
        description = _("See the evidence for {pair}. Anyone: {verdict}. The platform: {platform}.").format(
            pair=names, verdict=verdict_name(verdict.verdict), platform=verdict_name(verdict.platform_verdict)
        )
        self._open = IconButton("next", description, lambda: open_pair(state, report, pair))
        self._open.setFixedWidth(_OPEN_WIDTH)
        who = row(Avatar(state, pair.first, 30), Avatar(state, pair.second, 30), words, spacing=4)
        badges = (VerdictBadge(each) for each in (verdict.verdict, verdict.platform_verdict))
        cells = row(
            STRETCH, *(_cell(row(badge, STRETCH), badge_width) for badge in badges), self._open, spacing=6
        )
        layout = Reflow((who, 1), (cells, 0), spacing=6)
        layout.setContentsMargins(6, 10, 6, 10)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._open.click()


def _cell(layout: QHBoxLayout, width: int) -> QWidget:
    cell = QWidget()
    cell.setLayout(layout)
    cell.setFixedWidth(width)
    return cell
