"""A list that may be long."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.buttons import Button
from linkaudit.gui.widgets.layout import STRETCH, Item, add, column, row
from linkaudit.support.i18n import _


class Rows(QWidget):
    """Makes its rows a few at a time, as the user asks for more."""

    def __init__(self, makers: Sequence[Callable[[], Item]], at_a_time: int = 6, spacing: int = 8) -> None:
        super().__init__()
        self._unmade, self._at_a_time = list(makers), at_a_time
        self._rows = column(spacing=spacing)
        self._more = Button("", self._extend, kind="quiet")
        self.setLayout(column(self._rows, row(self._more, STRETCH)))
        self._extend()

    def _extend(self) -> None:
        add(self._rows, *(make() for make in self._unmade[: self._at_a_time]))
        del self._unmade[: self._at_a_time]
        self._more.setText(_("Show more ({count:,} left)").format(count=len(self._unmade)))
        self._more.setVisible(bool(self._unmade))
