"""Rows and columns in a line of code."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QSizePolicy, QStyle, QVBoxLayout, QWidget

from linkaudit.gui.tasks import TaskRunner

GAP = 16
STRETCH = None

Item = QWidget | QLayout | None
Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, spacing: int = 8) -> QHBoxLayout:
    """Return the items side by side, with no margins. `STRETCH` among them takes the spare width."""
    return _box(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = 8) -> QVBoxLayout:
    """Return the items one under another, with no margins. `STRETCH` among them takes the spare height."""
    return _box(QVBoxLayout(), items, spacing)


class Reflow(QHBoxLayout):
    """Parts side by side, each with its share of the width. A narrow `Page` stacks them."""

    def __init__(self, *parts: tuple[Item, int], spacing: int = GAP) -> None:
        super().__init__()
        self._shares = [share for _part, share in parts]
        _box(self, tuple(part for part, _share in parts), spacing)
        self.stack(False)

    def stack(self, stacked: bool) -> None:
        """Put the parts one under another, or side by side again."""
        self.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
        for index, share in enumerate(self._shares):
            self.setStretch(index, 0 if stacked else share)


def side_by_side(*parts: tuple[QWidget | QLayout, int], spacing: int = GAP) -> QHBoxLayout:
    """Return a row that never stacks, in which each part has its share of the width."""
    layout = row(*(part for part, _share in parts), spacing=spacing)
    for index, (_part, share) in enumerate(parts):
        layout.setStretch(index, share)
    return layout


def cells(items: Sequence[Item], shares: Sequence[int]) -> QHBoxLayout:
    """Return a row whose cells take exactly their shares of the width, so that such rows line up."""
    holders = []
    for item in items:
        holder = QWidget()
        holder.setLayout(column(item))
        holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        holders.append(holder)
    return side_by_side(*zip(holders, shares, strict=True))


def halves(left: Item, right: Item) -> Reflow:
    """Return two parts of equal width, which stack on a narrow page."""
    return Reflow((left, 1), (right, 1))


def add(box: QBoxLayout, *items: Item) -> None:
    """Append widgets, layouts and `STRETCH` to a row or column."""
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)


def clear(layout: QLayout) -> None:
    """Take everything out of a layout and off the screen at once, and stop the work that it waited for."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            for runner in widget.findChildren(TaskRunner):
                runner.cancel()
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def mirrored(widget: QWidget, box: QRect) -> QRect:
    """Return a box that was placed for a left-to-right window, as it lies in the widget's own direction."""
    return QStyle.visualRect(widget.layoutDirection(), widget.rect(), box)


def _box(box: Box, items: tuple[Item, ...], spacing: int) -> Box:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    add(box, *items)
    return box
