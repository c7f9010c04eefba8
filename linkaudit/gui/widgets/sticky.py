"""A card that stays in sight while a long list scrolls beside it."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.layout import GAP, STRETCH, column
from linkaudit.gui.widgets.page import enclosing_page


class Sticky(QWidget):
    """Slides its content down, within its own height, as the page scrolls."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content, self._layout = content, column(content, STRETCH, spacing=0)
        self._following = False
        self.setLayout(self._layout)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._following and (page := enclosing_page(self)):
            self._following = True
            page.verticalScrollBar().valueChanged.connect(self._follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if page := enclosing_page(self):
            hidden = GAP - self.mapTo(page, QPoint()).y()
            room = self.height() - self._content.height()
            self._layout.setContentsMargins(0, max(0, min(hidden, room)), 0, 0)
