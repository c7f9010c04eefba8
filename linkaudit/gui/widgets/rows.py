"""A list that may be long."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.buttons import Button
from linkaudit.gui.widgets.layout import STRETCH, Item, add, column, row
from linkaudit.gui.widgets.page import enclosing_page
from linkaudit.support.i18n import _

_MOST_AT_A_TIME = 50


class Rows(QWidget):
    """Makes its rows a few at a time, and more each time that the user asks for more."""

    def __init__(self, makers: Sequence[Callable[[], Item]], at_a_time: int = 6, spacing: int = 8) -> None:
        super().__init__()
        self._unmade, self._at_a_time = list(makers), at_a_time
        self._rows = column(spacing=spacing)
        self._more = Button("", self._extend, kind="quiet")
        self.setLayout(column(self._rows, row(self._more, STRETCH), spacing=min(spacing, 4)))
        self._extend()

    def _extend(self) -> None:
        # A button that stands for a single row would take that row's room.
        count = self._at_a_time + (len(self._unmade) == self._at_a_time + 1)
        add(self._rows, *(make() for make in self._unmade[:count]))
        del self._unmade[:count]
        self._at_a_time = min(2 * self._at_a_time, _MOST_AT_A_TIME)
        if page := enclosing_page(self):
            page.fit()
        self._more.setText(_("Show more ({count:,} left)").format(count=len(self._unmade)))
        self._more.setVisible(bool(self._unmade))
