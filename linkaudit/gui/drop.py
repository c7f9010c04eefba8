"""Where exports can be dropped: the zone on the Start screen, and the whole window during a drag."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from linkaudit.gui.theme import colours
from linkaudit.gui.widgets import EmptyState, column
from linkaudit.support.i18n import _


class DropZone(QWidget):
    """The dashed area on the Start screen that invites a drop."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _outline(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), colours().border_strong)


class DropOverlay(QWidget):
    """A sheet over the whole window while files are dragged across it.

    It also keeps a text field under the pointer from taking the drop as a path.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        text = _("They are read in place. Nothing is unpacked, copied or sent anywhere.")
        self.setLayout(column(EmptyState("import", _("Drop to add these exports"), text)))
        self._covered = parent
        self.hide()

    def cover(self) -> None:
        """Show the sheet over its parent."""
        self.setGeometry(self._covered.rect())
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().accent_soft))
            _outline(painter, QRectF(self.rect()).adjusted(20, 20, -20, -20), colours().accent)


def dropped_paths(data: QMimeData) -> list[Path]:
    """Return the local files and folders among what is dragged."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _outline(painter: QPainter, where: QRectF, colour: str) -> None:
    pen = QPen(QColor(colour), 1.5, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([4, 4])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(QColor(colours().surface))
    painter.drawRoundedRect(where, 14, 14)
