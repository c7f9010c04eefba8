"""What the graph and the matrix share: a mark for each pair, with a tooltip, that opens it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from linkaudit.auditing.results import Pair, Report
from linkaudit.gui.avatars import Face
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets.text import tooltip_text
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _


def open_pair(state: AppState, report: Report, pair: Pair) -> None:
    link = report.attackers_view(pair)
    state.select(link.identified, link.anonymous)
    state.screen_requested.emit("link")


class PairPicture(QWidget):
    def __init__(self, state: AppState, report: Report) -> None:
        super().__init__()
        self.state, self.report = state, report
        self.names = [state.name(account.ref) for account in state.accounts]
        self.faces = [Face(state, index) for index in range(len(self.names))]
        self.setMouseTracking(True)
        self.setAccessibleName(_("Picture of the verdicts. The list of every pair says the same in words."))

    def marks(self) -> list[tuple[QRectF, Pair]]:
        raise NotImplementedError

    def draw_name(self, painter: QPainter, where: QRectF, index: int, align: Qt.AlignmentFlag) -> None:
        text = self.fontMetrics().elidedText(
            self.names[index], Qt.TextElideMode.ElideRight, int(where.width())
        )
        painter.setPen(self.palette().windowText().color())
        painter.drawText(where, align | Qt.AlignmentFlag.AlignVCenter, text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._pair_at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (pair := self._pair_at(event.position())):
            open_pair(self.state, self.report, pair)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (pair := self._pair_at(QPointF(event.pos()))):
            names = _("{first} and {second}").format(
                first=self.names[pair.first], second=self.names[pair.second]
            )
            lines = [names, verdict_name(pair.verdict.verdict), self.state.say(pair.verdict.why)]
            QToolTip.showText(event.globalPos(), tooltip_text("\n".join(lines)), self)
            return True
        return super().event(event)

    def _pair_at(self, position: QPointF) -> Pair | None:
        return next((pair for where, pair in self.marks() if where.contains(position)), None)
