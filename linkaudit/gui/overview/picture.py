"""What the graph and the matrix share: a mark for each pair, with a tooltip, that opens it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip, QWidget

from linkaudit.advice.exposure import Exposure
from linkaudit.auditing.results import Report
from linkaudit.gui.avatars import Face
from linkaudit.gui.choices import pair_name
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets.text import tooltip_text
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _


class PairPicture(QWidget):
    """A picture of `pairs`, each with the verdict for the feared attacker."""

    def __init__(self, state: AppState, report: Report, pairs: Sequence[Exposure]) -> None:
        super().__init__()
        self.state, self.report, self.pairs = state, report, pairs
        self.names = [state.name(account.ref) for account in state.accounts]
        self.faces = [Face(state, index) for index in range(len(self.names))]
        self.setMouseTracking(True)
        self.setAccessibleName(_("Picture of the verdicts. The list of every pair says the same in words."))

    def marks(self) -> list[tuple[QRectF, Exposure]]:
        """Return where each pair's mark is drawn."""
        raise NotImplementedError

    def draw_name(self, painter: QPainter, where: QRectF, index: int, align: Qt.AlignmentFlag) -> None:
        """Paint an account's name in `where`, cut short if it does not fit."""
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
            self.state.show_evidence(pair.known, pair.secret)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (pair := self._pair_at(QPointF(event.pos()))):
            lines = [pair_name(self.state, pair), verdict_name(pair.verdict), self.state.say(pair.why)]
            QToolTip.showText(event.globalPos(), tooltip_text("\n".join(lines)), self)
            return True
        return super().event(event)

    def _pair_at(self, position: QPointF) -> Exposure | None:
        return next((pair for where, pair in self.marks() if where.contains(position)), None)
