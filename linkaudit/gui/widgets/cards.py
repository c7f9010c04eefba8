"""The surfaces that content stands on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from linkaudit.gui.icons import Ink
from linkaudit.gui.widgets.badges import Icon, fill_soft
from linkaudit.gui.widgets.help import HelpButton
from linkaudit.gui.widgets.layout import STRETCH, Item, add, column, row
from linkaudit.gui.widgets.text import ElidedLabel, Label


class Card(QFrame):
    """A raised surface for one subject.

    Content goes in with `add`. A card with a title has a `header` row, whose right end takes controls.
    """

    def __init__(self, title: str = "", term: str | None = None) -> None:
        super().__init__()
        self.body = column(spacing=12)
        self.body.setContentsMargins(20, 18, 20, 18)
        self.setLayout(self.body)
        if title:
            self.setAccessibleName(title)
            self.header = row(ElidedLabel(title, "heading"), *([HelpButton(term)] if term else []), spacing=6)
            self.header.addStretch(1)
            self.add(self.header)

    def add(self, *items: Item) -> None:
        """Append widgets and layouts to the card."""
        add(self.body, *items)


class Inset(QFrame):
    """A shaded patch inside a card."""

    def __init__(self, *items: Item) -> None:
        super().__init__()
        layout = column(*items, spacing=4)
        layout.setContentsMargins(14, 10, 14, 10)
        self.setLayout(layout)


class Tinted(QWidget):
    """A rounded patch in the pale colour of a verdict, or of the accent."""

    def __init__(self, ink: Ink, *items: Item, spacing: int = 8) -> None:
        super().__init__()
        self.ink = ink
        self.body = column(*items, spacing=spacing)
        self.body.setContentsMargins(20, 14, 20, 14)
        self.setLayout(self.body)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_soft(painter, self.rect(), self.ink, 12)


class Divider(QFrame):
    """A hairline between the parts of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)


class EmptyState(QWidget):
    """Says why there is nothing here, with buttons for what to do about it."""

    def __init__(self, icon_name: str, title: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        heading, explanation = Label(title, "display"), Label(text, "muted")
        for label in (heading, explanation):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        tile = row(STRETCH, Icon(icon_name, "accent", 64, tile=True), STRETCH)
        middle = column(
            STRETCH, tile, heading, explanation, row(STRETCH, *buttons, STRETCH), STRETCH, spacing=14
        )
        layout = row(STRETCH, middle, STRETCH)
        layout.setStretch(1, 3)
        layout.setContentsMargins(0, 24, 0, 48)
        self.setLayout(layout)


def led_by(lead: QWidget, rest: Item, spacing: int = 12) -> QHBoxLayout:
    """Return a row with an icon or picture at its top corner, and `rest` in the remaining width."""
    layout = row(lead, rest, spacing=spacing)
    layout.setAlignment(lead, Qt.AlignmentFlag.AlignTop)
    layout.setStretch(1, 1)
    return layout


def note(text: str, icon_name: str = "info", ink: Ink = "muted", term: str | None = None) -> QHBoxLayout:
    """Return a sentence with an icon before it. `term` adds a button that explains that term."""
    label = Label(text)
    label.setAlignment(label.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask | Qt.AlignmentFlag.AlignTop)
    layout = led_by(Icon(icon_name, ink), label, spacing=10)
    if term:
        # So that the help follows the sentence, not the far edge of the card.
        label.setMaximumWidth(
            label.fontMetrics().horizontalAdvance(text) + label.contentsMargins().left() + 2
        )
        layout.addWidget(HelpButton(term), 0, Qt.AlignmentFlag.AlignTop)
        layout.addStretch(0)
    return layout


def point(icon_name: str, title: str, text: str) -> QHBoxLayout:
    """Return an item of a list, with an icon, a title and a line of explanation."""
    words = column(Label(title, "strong"), Label(text, "muted"), spacing=0)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return led_by(Icon(icon_name, "accent", 34, tile=True), words)
