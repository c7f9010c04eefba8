"""The dialog that the Help menu's pages are read in."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from linkaudit.gui.widgets import STRETCH, Button, Divider, Item, Page, column, row
from linkaudit.support.i18n import _


class _Text(Page):
    narrow_below = 700

    def __init__(self, make: Callable[[], Iterable[Item]]) -> None:
        super().__init__()
        self._make = make

    def build(self) -> None:
        self.add(*self._make(), STRETCH)


def open_reader(parent: QWidget, title: str, make: Callable[[], Iterable[Item]], size: QSize) -> None:
    """Show what `make` returns in a scrolling dialog, which is never larger than the window."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    text = _Text(make)
    buttons = row(STRETCH, Button(_("Close"), dialog.accept, kind="primary"))
    buttons.setContentsMargins(20, 10, 20, 10)
    dialog.setLayout(column(text, Divider(), buttons, spacing=0))
    dialog.resize(size.boundedTo(parent.window().size()))
    text.setFocus()
    dialog.open()
