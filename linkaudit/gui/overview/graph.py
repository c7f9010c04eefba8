"""A few accounts on a ring, with each pair's verdict on the line between them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from linkaudit.advice.exposure import Exposure
from linkaudit.auditing.results import Report
from linkaudit.gui.icons import draw_icon, ink_colour
from linkaudit.gui.overview.picture import PairPicture
from linkaudit.gui.state import AppState
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets.badges import fill_soft
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS

# Where each account stands, from 0 to 1 across and down. More than these tangle, and get the matrix.
_PLACES = {
    2: ((0, 0.5), (1, 0.5)),
    3: ((0.5, 0), (0, 1), (1, 1)),
    4: ((0, 0), (1, 0), (0, 1), (1, 1)),
}
MOST_IN_GRAPH = max(_PLACES)
_DIAGONALS_OF_FOUR = ({0, 3}, {1, 2})
_AVATAR, _MARK = 48, 28
_LINES = {
    Verdict.LINKED: (3.0, Qt.PenStyle.SolidLine),
    Verdict.AT_RISK: (2.2, Qt.PenStyle.DashLine),
    Verdict.CANNOT_TELL: (1.4, Qt.PenStyle.DotLine),
    Verdict.NO_LINK_FOUND: (1.4, Qt.PenStyle.DotLine),
}


class VerdictGraph(PairPicture):
    """A ring of up to four accounts, with a line for each pair.

    A solid line is a link, a dashed line a risk, and a padlock a secret account.
    """

    def __init__(self, state: AppState, report: Report, pairs: Sequence[Exposure]) -> None:
        super().__init__(state, report, pairs)
        self.setMinimumSize(280, 130 if len(report.accounts) == 2 else 210)

    def marks(self) -> list[tuple[QRectF, Exposure]]:
        """Return each pair with the disc on its line."""
        marks = []
        for pair in self.pairs:
            crossing = len(self.names) == 4 and {pair.known, pair.secret} in _DIAGONALS_OF_FOUR
            start, end = map(self._centre, sorted((pair.known, pair.secret)))
            marks.append((_square(start + (end - start) * (0.32 if crossing else 0.5), _MARK), pair))
        return marks

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pair in self.pairs:
                width, dashes = _LINES[pair.verdict]
                painter.setPen(QPen(QColor(ink_colour(pair.verdict)), width, dashes))
                painter.drawLine(self._centre(pair.known), self._centre(pair.secret))
            for where, pair in self.marks():
                verdict = pair.verdict
                _clear_around(painter, where)
                fill_soft(painter, where, verdict, _MARK / 2)
                draw_icon(painter, VERDICT_ICONS[verdict], where.adjusted(5, 5, -5, -5), verdict)
            for index in range(len(self.names)):
                self._draw_account(painter, index)

    def _draw_account(self, painter: QPainter, index: int) -> None:
        where = _square(self._centre(index), _AVATAR)
        _clear_around(painter, where)
        self.faces[index].draw(painter, where)
        if self.report.accounts[index].role.secret:
            lock = _square(where.topRight() + QPointF(-4, 6), 14)
            _clear_around(painter, lock)
            draw_icon(painter, "lock", lock, "text")
        height, width = self.fontMetrics().height() + 8, self.width() * 0.46
        top = where.top() - height if _PLACES[len(self.names)][index][1] == 0 else where.bottom()
        label = QRectF(where.center().x() - width / 2, top, width, height)
        self.draw_name(painter, label, index, Qt.AlignmentFlag.AlignHCenter)

    def _centre(self, index: int) -> QPointF:
        across, down = _PLACES[len(self.names)][index]
        margin = _AVATAR / 2 + self.fontMetrics().height() + 8
        return QPointF(self.width() * (0.23 + 0.54 * across), margin + (self.height() - 2 * margin) * down)


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _clear_around(painter: QPainter, where: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().surface))
    painter.drawEllipse(where.adjusted(-4, -4, 4, 4))
