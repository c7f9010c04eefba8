"""A small bar beside a figure."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from linkaudit.gui.theme import colours
from linkaudit.gui.widgets.layout import mirrored

_THICKNESS = 8


class Meter(QWidget):
    """A bar that is filled to `share`, from 0 to 1.

    `side` is 0 for the known account, 1 for the anonymous one and 2 for the crowd.
    """

    def __init__(self, share: float, side: int) -> None:
        super().__init__()
        self._share, self._side = share, side
        self.setMinimumSize(40, _THICKNESS)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        filled = max(_THICKNESS, self.width() * self._share) if self._share else 0
        colour = (*palette.accounts, palette.crowd)[self._side]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for width, fill in ((self.width(), palette.surface_alt), (filled, colour)):
                painter.setBrush(QColor(fill))
                bar = mirrored(self, QRect(0, (self.height() - _THICKNESS) // 2, round(width), _THICKNESS))
                painter.drawRoundedRect(bar, _THICKNESS / 2, _THICKNESS / 2)
