"""Buttons, switches and drop-down lists."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QToolButton,
)

from linkaudit.gui.icons import icon
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets.layout import mirrored, row
from linkaudit.gui.widgets.text import set_tooltip

_ICON_INKS = {"normal": "text", "primary": "on_accent", "quiet": "accent"}


class Button(QPushButton):
    """A button that runs `action`. The keyboard gives it a focus ring, and a click does not."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        kind: Literal["normal", "primary", "quiet"] = "normal",
        icon_name: str | None = None,
    ) -> None:
        # A style sheet has no way to set the gap between icon and text.
        super().__init__((" " if icon_name else "") + text.replace("&", "&&"))
        self.setProperty("kind", kind)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if icon_name:
            self.setIcon(icon(icon_name, _ICON_INKS[kind]))
        if action:
            self.clicked.connect(lambda: action())


class IconButton(QToolButton):
    """A button with an icon alone. `description` is its tooltip and its name for screen readers."""

    def __init__(self, icon_name: str, description: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.setIcon(icon(icon_name))
        self.setIconSize(QSize(18, 18))
        self.setAccessibleName(description)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tooltip(self, description)
        self.clicked.connect(lambda: action())


class Switch(QCheckBox):
    """A check box that takes effect at once."""

    _TRACK = QSize(32, 18)
    _TEXT_INDENT = 44

    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text)
        self.setChecked(checked)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(0, self.text())
        return QSize(self._TEXT_INDENT + text.width() + (2 if self.text() else -6), max(26, text.height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, on = colours(), self.isChecked()
        top = (self.height() - self._TRACK.height()) // 2
        track = QRectF(mirrored(self, QRect(QPoint(3, top), self._TRACK)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1.0 if self.isEnabled() else 0.45)
            words = mirrored(self, self.rect().adjusted(self._TEXT_INDENT, 0, 0, 0))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
            if self.hasFocus():
                painter.setPen(QPen(QColor(palette.accent), 1.5))
                painter.drawRoundedRect(track.adjusted(-2.2, -2.2, 2.2, 2.2), 11, 11)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.accent if on else palette.disabled))
            painter.drawRoundedRect(track, 9, 9)
            painter.setBrush(QColor(palette.text if palette.dark and not on else palette.surface))
            painter.drawEllipse(mirrored(self, QRect(19 if on else 5, top + 2, 14, 14)))


class Segmented(QFrame):
    """A few choices side by side, one of them on."""

    chosen = Signal(int)

    def __init__(self, description: str, choices: Sequence[str], current: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.buttons = [Button(choice) for choice in choices]
        group = QButtonGroup(self)
        for index, button in enumerate(self.buttons):
            button.setCheckable(True)
            button.setChecked(index == current)
            group.addButton(button, index)
        group.idClicked.connect(self.chosen)
        layout = row(*self.buttons, spacing=2)
        layout.setContentsMargins(2, 2, 2, 2)
        self.setLayout(layout)


class Choice(QComboBox):
    """A drop-down list of (text, value) that scrolling the page cannot change."""

    def __init__(
        self, description: str, choices: Iterable[tuple[str, object]] = (), current: object = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(description)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # The usual delegate ignores the style sheet's padding.
        self.setItemDelegate(QStyledItemDelegate(self))
        for index, (text, value) in enumerate(choices):
            self.addItem(text, value)
            if value == current:
                self.setCurrentIndex(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Qt would cut a long entry in the middle of a letter.
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        part = QStyle.ComplexControl.CC_ComboBox
        room = self.style().subControlRect(part, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        with QPainter(self) as painter:
            painter.setPen(self.palette().text().color())
            self.style().drawComplexControl(part, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
