"""A part of a page that changes while the rest stays."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.layout import GAP, Item, add, clear, column
from linkaudit.gui.widgets.page import enclosing_page


class Slot(QWidget):
    """A place whose content is replaced, while the controls around it keep the keyboard's focus."""

    def __init__(self, spacing: int = GAP) -> None:
        super().__init__()
        self._body = column(spacing=spacing)
        self.setLayout(self._body)

    def fill(self, *items: Item) -> None:
        """Replace the content."""
        clear(self._body)
        add(self._body, *items)
        if page := enclosing_page(self):
            page.fit()
        # Qt puts new widgets at the end of the keyboard's order, and moves them only after a focusable one.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        stops = [each for each in self.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for before, after in pairwise([self, *(each for each in stops if each.window() is self.window())]):
            self.setTabOrder(before, after)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
