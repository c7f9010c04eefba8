"""Places to type, which lose nothing and never scroll inside the page."""

from collections.abc import Callable
from datetime import date
from math import ceil

from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtGui import QHideEvent, QTextCharFormat, QWheelEvent
from PySide6.QtWidgets import QApplication, QDateEdit, QLineEdit, QPlainTextEdit, QToolButton

from linkaudit.gui.icons import icon
from linkaudit.gui.widgets.page import enclosing_page
from linkaudit.support.direction import starts_right_to_left
from linkaudit.support.i18n import current_language

_SHORT_WAIT_MILLISECONDS = 20
_ROOM_AROUND_CURSOR = 40
_MONTH_ARROWS = {"qt_calendar_prevmonth": "back", "qt_calendar_nextmonth": "next"}


class Field(QLineEdit):
    """One line of private text. `commit` gets it on Enter, or as soon as the user turns to anything else.

    With `masked` it shows dots, for when names are hidden.
    """

    def __init__(
        self,
        description: str,
        commit: Callable[[str], object],
        text: str = "",
        *,
        hint: str = "",
        masked: bool = False,
    ) -> None:
        super().__init__(text, placeholderText=hint)
        self._commit, self._committed = commit, text
        self.setAccessibleName(description)
        self.setAcceptDrops(False)
        # Asks an input method not to learn from what is typed.
        self.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData)
        if masked:
            self.setEchoMode(QLineEdit.EchoMode.Password)
        self.editingFinished.connect(self._commit_after_click)

    def hideEvent(self, event: QHideEvent) -> None:
        self._commit_change()

    def _commit_after_click(self) -> None:
        """Wait for the mouse button to rise: a commit can rebuild the very button that is being pressed."""
        if QApplication.mouseButtons():
            QTimer.singleShot(_SHORT_WAIT_MILLISECONDS, self, self._commit_after_click)
        else:
            self._commit_change()

    def _commit_change(self) -> None:
        if self.text() != self._committed:
            self._committed = self.text()
            self._commit(self.text())


class TextArea(QPlainTextEdit):
    """Several lines of private text. It grows with them, so that only the page scrolls."""

    def __init__(self, description: str, text: str = "", *, hint: str = "", least_height: int = 80) -> None:
        super().__init__()
        self._least_height = least_height
        self.setAccessibleName(description)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhMultiLine)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setPlainText(text)
        self.setFixedHeight(least_height)
        self._resize_soon = QTimer(self, singleShot=True, interval=0)
        self._resize_soon.timeout.connect(self._fit_text)
        self.document().documentLayout().documentSizeChanged.connect(lambda: self._resize_soon.start())
        self.cursorPositionChanged.connect(self._resize_soon.start)
        self.textChanged.connect(self._align)
        self._align()

    @property
    def typed(self) -> str:
        """Return the text as it was typed."""
        return text_as_typed(self)

    def _align(self) -> None:
        """Put the text on the side where its first letter's script starts, which Qt does not do."""
        option = self.document().defaultTextOption()
        on_right = starts_right_to_left(self.typed) if self.typed else self.isRightToLeft()
        side = Qt.AlignmentFlag.AlignRight if on_right else Qt.AlignmentFlag.AlignLeft
        if not option.alignment() & side:
            option.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute)
            self.document().setDefaultTextOption(option)

    def _fit_text(self) -> None:
        document, block = self.document(), self.document().begin()
        height = 2.0 * document.documentMargin() + self.height() - self.viewport().height()
        while block.isValid():
            height += self.blockBoundingRect(block).height()
            block = block.next()
        self.setFixedHeight(max(self._least_height, ceil(height)))
        self.verticalScrollBar().setValue(0)
        if self.hasFocus() and (page := enclosing_page(self)):
            QTimer.singleShot(_SHORT_WAIT_MILLISECONDS, self, self._keep_cursor_in_sight)
            # On a busy machine the page takes its new height later than that.
            page.verticalScrollBar().rangeChanged.connect(
                self._keep_cursor_in_sight, Qt.ConnectionType.UniqueConnection
            )

    def _keep_cursor_in_sight(self) -> None:
        page = enclosing_page(self) if self.hasFocus() else None
        if page is not None and (content := page.widget()) is not None and content.isAncestorOf(self):
            place = self.viewport().mapTo(content, self.cursorRect().center())
            page.ensureVisible(place.x(), place.y(), 0, _ROOM_AROUND_CURSOR)


class DayField(QDateEdit):
    """A day that is typed, or picked from a calendar. It starts on `day`, or on today for None."""

    def __init__(self, description: str, day: date | None) -> None:
        super().__init__(QDate(day.year, day.month, day.day) if day else QDate.currentDate())
        self.setAccessibleName(description)
        # Mirrored, Qt would put the day first, unlike every other date in the window.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setDisplayFormat("yyyy-MM-dd")
        self.setCalendarPopup(True)
        calendar = self.calendarWidget()
        calendar.setLocale(QLocale(current_language()))
        # Qt's own weekends are bright red, and its arrows black.
        for weekday in Qt.DayOfWeek:
            calendar.setWeekdayTextFormat(weekday, QTextCharFormat())
        for button in calendar.findChildren(QToolButton):
            if name := _MONTH_ARROWS.get(button.objectName()):
                button.setIcon(icon(name, "text"))

    @property
    def day(self) -> date:
        """Return the day that the field shows, even while it is being typed."""
        self.interpretText()
        return date(self.date().year(), self.date().month(), self.date().day())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def text_as_typed(editor: QPlainTextEdit) -> str:
    """Return an editor's text. `toPlainText` would lose its no-break spaces, which are a habit."""
    text = editor.document().toRawText()
    return text.replace("\N{PARAGRAPH SEPARATOR}", "\n").replace("\N{LINE SEPARATOR}", "\n")
