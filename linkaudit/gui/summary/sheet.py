"""The preview of a printed page."""

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QAbstractTextDocumentLayout, QColor, QPainter, QPaintEvent, QPalette, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from linkaudit.gui.theme import colours
from linkaudit.report.palette import LIGHT

_A4 = QSize(794, 1123)  # in CSS pixels
_MARGIN = 32


class _ClosedDocument(QTextDocument):
    """A document that loads no picture or file, whatever its text names."""

    def loadResource(self, type: int, name: QUrl | str) -> None:
        return None


class Sheet(QWidget):
    """A page of LinkAudit's own HTML on white A4 paper, scaled to the widget's width."""

    def __init__(self, description: str) -> None:
        super().__init__()
        self._document = _ClosedDocument(self)
        self.setAccessibleName(description)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_page(self, html: str) -> None:
        """Replace the page."""
        self._document.setHtml(html)
        self._document.setTextWidth(_A4.width() - 2 * _MARGIN)
        self.setAccessibleDescription(self._document.toPlainText())
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        paper = max(_A4.height(), self._document.size().height() + 2 * _MARGIN)
        return round(paper * width / _A4.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        ink = QPalette(context.palette)
        ink.setColor(QPalette.ColorRole.Text, QColor(LIGHT.text))
        context.palette = ink
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().border_strong))
            painter.setBrush(QColor(LIGHT.surface))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
            scale = self.width() / _A4.width()
            painter.scale(scale, scale)
            painter.translate(_MARGIN, _MARGIN)
            self._document.documentLayout().draw(painter, context)
