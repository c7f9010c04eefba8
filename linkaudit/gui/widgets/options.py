"""Large buttons for the answers to a question, and for the entries of a list that opens beside it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QWidget

from linkaudit.gui.widgets.layout import STRETCH, column, row
from linkaudit.gui.widgets.text import ElidedLabel, Label


class Option(QPushButton):
    """A button that stays pressed, with a picture, a title and a line of explanation that wraps.

    `elide` keeps a title that is the user's own text, such as a handle, on one line.
    """

    padding = 9  # above and below the words

    def __init__(
        self, picture: QWidget, title: str, text: str, action: Callable[[], object], *, elide: bool = False
    ) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(title)
        self._text = Label("", "caption")
        heading = (ElidedLabel if elide else Label)(title, "strong")
        self._line = row(picture, column(STRETCH, heading, self._text, STRETCH, spacing=0))
        self._line.setSpacing(12)
        self._line.setStretch(1, 1)
        self._line.setContentsMargins(12, self.padding, 12, self.padding)
        self.setLayout(self._line)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())
        self.set_text(text)

    def set_text(self, text: str) -> None:
        """Replace the line under the title."""
        self._text.setText(text)
        self.setAccessibleDescription(text)

    def sizeHint(self) -> QSize:
        return self._line.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._line.minimumSize()


class ListOption(Option):
    """An `Option` with no outline until it is chosen. The style sheet tells the two apart by class."""

    padding = 6


def only_one_of(parent: QWidget, *options: Option) -> None:
    """Make these options exclusive, with the arrow keys moving among them."""
    group = QButtonGroup(parent)
    for option in options:
        group.addButton(option)
