"""The frame of a screen."""

from collections.abc import Iterator
from itertools import chain, islice

from PySide6.QtCore import QEvent, Qt, QTimer, SignalInstance
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QScrollArea, QWidget

from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets.layout import GAP, STRETCH, Item, Reflow, add, column, row
from linkaudit.gui.widgets.text import Label

_WIDEST = 1240
_MARGIN = 28
_ITEMS_AT_A_TIME = 4


class Page(QScrollArea):
    """A scrolling column that `build` fills afresh when a watched signal fires.

    A page out of sight is only emptied, and is built when it is next shown.
    """

    narrow_below = 800

    def __init__(self, *watched: SignalInstance) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.body = column()
        self._stale = True
        self._position = 0
        self._to_come: Iterator[Item] = iter(())
        self._next_turn = QTimer(self, singleShot=True, interval=1)
        self._next_turn.timeout.connect(self._add_next)
        for signal in watched:
            signal.connect(self.refresh)

    @property
    def growing(self) -> bool:
        """Return whether `add_gradually` still has items to add."""
        return self._next_turn.isActive()

    def build(self) -> None:
        """Fill the empty page, with `add`. Each screen defines this."""
        raise NotImplementedError

    def add(self, *items: Item) -> None:
        """Append items to the page."""
        add(self.body, *items)
        self.fit()

    def add_gradually(self, items: Iterator[Item]) -> None:
        """End the page with items that are made a few at a time, so that a long list never holds it up."""
        self._to_come = chain(items, [STRETCH])
        self._add_next()

    def refresh(self) -> None:
        """Empty the page and stop its work. Build it again if it is in sight, keeping the reader's place."""
        self._to_come = iter(())
        self._position = self.verticalScrollBar().value()
        focused, name_in_focus = QApplication.focusWidget(), ""
        if focused is not None and focused is not self and self.isAncestorOf(focused):
            name_in_focus = focused.accessibleName()
            # Or Qt would pass the keyboard on to the sidebar.
            self.setFocus()
        if (old := self.takeWidget()) is not None:
            for runner in old.findChildren(TaskRunner):
                runner.cancel()
            # It may hold the very button whose click is being handled.
            old.deleteLater()
        self._stale = not self.isVisible()
        self.body = column(spacing=GAP)
        content = QWidget(self.viewport())
        content.setLayout(self.body)
        if not self._stale:
            self.build()
        self.setWidget(content)
        content.show()
        self.event(QEvent(QEvent.Type.LayoutRequest))
        self._scroll_back()
        if name_in_focus:
            self._focus_on(name_in_focus)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def _focus_on(self, name: str) -> None:
        """Give the keyboard to the new twin of the control that had it."""
        for control in self.body.parentWidget().findChildren(QWidget):  # type: ignore[union-attr]
            if control.accessibleName() == name and control.focusPolicy() & Qt.FocusPolicy.TabFocus:
                control.setFocus()
                return

    def _scroll_back(self) -> None:
        """Return to where the reader was before the refresh, as soon as the page is long enough."""
        if self._position:
            self.verticalScrollBar().setValue(self._position)
            if self.verticalScrollBar().value() == self._position:
                self._position = 0

    def _add_next(self) -> None:
        self._scroll_back()
        if items := list(islice(self._to_come, _ITEMS_AT_A_TIME)):
            self.add(*items)
            self._next_turn.start()

    def fit(self) -> None:
        """Centre the column, and stack its `Reflow` parts if it is narrow."""
        narrow = self.width() < self.narrow_below
        side = max(GAP if narrow else _MARGIN, (self.width() - _WIDEST) // 2)
        self.body.setContentsMargins(side, 18, side, 20)
        if (content := self.body.parentWidget()) is not None:
            for layout in content.findChildren(Reflow):
                layout.stack(narrow)


def enclosing_page(widget: QWidget) -> Page | None:
    """Return the page that a widget is on, or None while it is on none."""
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, Page) else enclosing_page(parent)


def page_title(title: str, explanation: str, *controls: QWidget) -> QHBoxLayout:
    """Return a screen's title over a line of explanation, with its controls at the far end."""
    words = column(Label(title, "title"), Label(explanation, "muted"), spacing=2)
    return Reflow((words, 1), (row(*controls, spacing=10), 0), spacing=8 if controls else 0)
