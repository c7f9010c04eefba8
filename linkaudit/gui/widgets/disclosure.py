"""Detail that comes on request."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from linkaudit.gui.icons import icon
from linkaudit.gui.widgets.buttons import Button
from linkaudit.gui.widgets.layout import STRETCH, Item, column, row
from linkaudit.gui.widgets.slot import Slot
from linkaudit.gui.widgets.text import set_tooltip


class Opener(Button):
    """A quiet button that shows and hides its `content`, which is made only when it is first wanted."""

    def __init__(self, text: str, make: Callable[[], Iterable[Item]], spacing: int = 10) -> None:
        super().__init__(text, kind="quiet", icon_name="down")
        self.content = Slot(spacing)
        self.content.hide()
        self._make: Callable[[], Iterable[Item]] | None = make
        self.setCheckable(True)
        self.toggled.connect(self._show)

    def _show(self, opened: bool) -> None:
        self.setIcon(icon("fold" if opened else "down", "accent"))
        if self._make is not None:
            self.content.fill(*self._make())
            self._make = None
        self.content.setVisible(opened)


class IconOpener(Opener):
    """An `Opener` that is only an arrow, for the end of a row. `description` is for screen readers."""

    def __init__(self, description: str, make: Callable[[], Iterable[Item]], spacing: int = 10) -> None:
        super().__init__("", make, spacing)
        self.setText("")
        self.setAccessibleName(description)
        set_tooltip(self, description)


class Disclosure(QWidget):
    """An `Opener` on a line of its own, with its content below it."""

    def __init__(self, text: str, make: Callable[[], Iterable[Item]], spacing: int = 10) -> None:
        super().__init__()
        self.opener = Opener(text, make, spacing)
        self.setLayout(column(row(self.opener, STRETCH), self.opener.content))
