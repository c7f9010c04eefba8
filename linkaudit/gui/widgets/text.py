"""Labels and tooltips that never read text as markup: Qt's own would load an image named in a post."""

from itertools import accumulate
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

TextStyle = Literal["body", "strong", "muted", "caption", "section", "heading", "title", "display"]


class Label(QLabel):
    """Plain text in one of the theme's styles. It wraps unless told not to."""

    def __init__(self, text: str = "", style: TextStyle = "body", *, wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("textStyle", style)
        self.setWordWrap(wrap)
        # Otherwise a name or a word in another script would go to the far side of the window.
        side = Qt.AlignmentFlag.AlignRight if self.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
        self.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
        if wrap and self.isRightToLeft():
            # Qt draws a wrapped right-to-left line one space too far left, which would cut its last letter.
            self.setContentsMargins(5, 0, 0, 0)
        if wrap:
            # Otherwise one long word would widen the whole window.
            self.setMinimumWidth(1)
        self.setText(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.wordWrap() and self.isRightToLeft()):
            super().paintEvent(event)
            return
        # QLabel would clip the text at the margin that was added for it.
        self._draw(self.text(), Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip)

    def _draw(self, text: str, flags: int = 0) -> None:
        """Paint text in the direction of its own first letter, and not in the window's."""
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            painter.drawText(self.contentsRect(), self.alignment() | flags, text)


class ElidedLabel(Label):
    """One line, such as a name, that ends in "…" where there is no room for it."""

    def __init__(self, text: str = "", style: TextStyle = "body") -> None:
        super().__init__(" ".join(text.split()), style, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(32, self.sizeHint().width()), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._draw(self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width()))


def utf16_places(text: str) -> list[int]:
    """Return where each code point starts for Qt, which counts UTF-16 units, and where the text ends."""
    return [0, *accumulate(1 + (ord(character) > 0xFFFF) for character in text)]


def tooltip_text(text: str) -> str:
    """Return markup that shows the text as it is, since tooltips have no plain-text mode."""
    return GuiQt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal) if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    """Give a widget a tooltip of plain text."""
    widget.setToolTip(tooltip_text(text))
