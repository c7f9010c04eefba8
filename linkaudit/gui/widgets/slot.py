"""A part of a page that changes while the rest stays."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.cards import note
from linkaudit.gui.widgets.layout import GAP, Item, add, clear, column
from linkaudit.support.messages import Message


class Slot(QWidget):
    """A place whose content is replaced, while the controls around it keep the keyboard's focus."""

    def __init__(self, spacing: int = GAP) -> None:
        super().__init__()
        self._body = column(spacing=spacing)
        self.setLayout(self._body)

    def fill(self, *items: Item) -> None:
        clear(self._body)
        add(self._body, *items)
        # Qt puts new widgets at the end of the keyboard's order, and moves them only after a focusable one.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        stops = [each for each in self.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for before, after in pairwise([self, *(each for each in stops if each.window() is self.window())]):
            self.setTabOrder(before, after)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_problem(self, problem: Message) -> None:
        """For work that was to fill it, and failed."""
        self.fill(note(problem.text(), "warning"))
