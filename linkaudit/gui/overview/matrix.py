"""Many accounts as a table of verdicts, each row and column an account."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from linkaudit.advice.exposure import Exposure
from linkaudit.auditing.results import Report
from linkaudit.gui.icons import draw_icon
from linkaudit.gui.overview.picture import PairPicture
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets.badges import fill_soft
from linkaudit.gui.widgets.layout import mirrored
from linkaudit.report.wording import VERDICT_ICONS

_NAME_WIDTH, _WIDEST_CELL = 220, 96


class VerdictMatrix(PairPicture):
    """A grid with a cell for each pair. A pair whose link is expected is drawn faintly."""

    def __init__(self, state: AppState, report: Report, pairs: Sequence[Exposure]) -> None:
        super().__init__(state, report, pairs)
        self._line = self.fontMetrics().height() + 12
        self.setFixedHeight(self._line * (len(self.names) + 1))

    def marks(self) -> list[tuple[QRectF, Exposure]]:
        """Return each pair twice, with its cell on either side of the diagonal."""
        return [
            (self._cell(line, column), pair)
            for pair in self.pairs
            for line, column in ((pair.known, pair.secret), (pair.secret, pair.known))
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for index, face in enumerate(self.faces):
                top = self._cell(index, 0).top()
                face.draw(painter, _middle(self._box(0, top, 24), 24))
                self.draw_name(
                    painter, self._box(32, top, _NAME_WIDTH - 40), index, Qt.AlignmentFlag.AlignLeading
                )
                face.draw(painter, _middle(self._cell(-1, index), 24))
            for where, pair in self.marks():
                if where.intersects(event.rect()):
                    verdict = pair.verdict
                    apart = self.report.must_stay_apart(self.report.pair(pair.known, pair.secret))
                    painter.setOpacity(1.0 if apart else 0.4)
                    fill_soft(painter, where, verdict, 5)
                    draw_icon(painter, VERDICT_ICONS[verdict], _middle(where, 16), verdict)

    def _cell(self, line: int, column: int) -> QRectF:
        width = min(_WIDEST_CELL, (self.width() - _NAME_WIDTH) / len(self.names))
        return self._box(_NAME_WIDTH + column * width, (line + 1) * self._line, width - 3)

    def _box(self, start: float, top: float, width: float) -> QRectF:
        return QRectF(mirrored(self, QRectF(start, top, width, self._line - 3).toRect()))


def _middle(where: QRectF, side: float) -> QRectF:
    side = min(side, where.width())
    square = QRectF(0, 0, side, side)
    square.moveCenter(where.center())
    return square
