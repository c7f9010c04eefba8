"""Small painted pieces: an icon by itself, and a verdict in words, icon and colour."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from linkaudit.gui.icons import Ink, draw_icon
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets.layout import mirrored
from linkaudit.gui.widgets.text import Label
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS, verdict_name
from linkaudit.support.i18n import numeral


class Icon(QWidget):
    """An icon by itself. With `tile`, it stands on a soft square of its own colour."""

    def __init__(self, name: str, ink: Ink = "muted", size: int = 18, *, tile: bool = False) -> None:
        super().__init__()
        self._name, self._ink, self._tile = name, ink, tile
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = round(self.width() * 0.22) if self._tile else 0
        with QPainter(self) as painter:
            if self._tile:
                fill_soft(painter, self.rect(), self._ink, self.width() * 0.28)
            draw_icon(painter, self._name, self.rect().adjusted(inset, inset, -inset, -inset), self._ink)


class Number(QWidget):
    """The number of a step, on a soft disc."""

    def __init__(self, number: int, size: int = 26) -> None:
        super().__init__()
        self._text = numeral(number)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), "accent", self.width() / 2)
            font = painter.font()
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(colours().accent))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._text)


class VerdictBadge(Label):
    """A verdict in words, icon and colour. `text` stands in for the verdict's own name."""

    def __init__(self, verdict: Verdict, text: str = "") -> None:
        super().__init__(text or verdict_name(verdict), "strong", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.verdict = verdict

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return self.fontMetrics().size(0, self.text()) + QSize(43, 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), self.verdict, self.height() / 2)
            where = mirrored(self, QRect(9, (self.height() - 16) // 2, 16, 16))
            draw_icon(painter, VERDICT_ICONS[self.verdict], where, self.verdict)
            painter.setPen(QColor(colours().verdicts[self.verdict].ink))
            words = mirrored(self, self.rect().adjusted(31, 0, -10, 0))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())


def fill_soft(painter: QPainter, where: QRect | QRectF, ink: Ink, radius: float) -> None:
    """Paint a rounded patch of the pale colour that goes with an ink."""
    soft = colours().verdicts[ink].soft if isinstance(ink, Verdict) else colours().accent_soft
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(soft))
    painter.drawRoundedRect(where, radius, radius)
