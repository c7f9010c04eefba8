"""A plain-text editor that shows marks and makes their edits."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QToolTip

from linkaudit.advice.draft import DraftCheck, Mark
from linkaudit.advice.rewrites import last_first
from linkaudit.gui.theme import colours, theme
from linkaudit.gui.widgets.text import tooltip_text, utf16_places
from linkaudit.model.evidence import Span, Verdict
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_TEXT_SCALE = 1.2


class DraftEditor(QPlainTextEdit):
    def __init__(self, document: QTextDocument, say: Callable[[Message], str]) -> None:
        super().__init__()
        self._say = say
        self._check: DraftCheck | None = None
        self._units = [0]
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _TEXT_SCALE)
        self.setFont(font)
        document.setDefaultFont(font)
        self.setDocument(document)
        self.setStyleSheet("DraftEditor { border-radius: 12px; }")
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.setAccessibleName(_("Draft"))
        self.setPlaceholderText(_("Type or paste a post. Leave an empty line between posts."))
        self.setTabChangesFocus(True)
        # Asks an input method not to learn from what is typed.
        self.setInputMethodHints(Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhMultiLine)
        theme().changed.connect(self._paint_marks)

    @property
    def draft(self) -> str:
        """`toPlainText` would turn no-break spaces, which are a habit, into plain ones."""
        text = self.document().toRawText()
        return text.replace("\N{PARAGRAPH SEPARATOR}", "\n").replace("\N{LINE SEPARATOR}", "\n")

    @property
    def marks(self) -> Sequence[Mark]:
        """None while the text is ahead of its check."""
        return self._check.marks if self._check and self._check.text == self.draft else ()

    def show_check(self, check: DraftCheck | None) -> None:
        self._check = check
        self._units = utf16_places(check.text if check else "")
        self._paint_marks()

    def mend(self, marks: Sequence[Mark]) -> None:
        """As one step for Undo."""
        changes = [
            (self._cursor(edit.span), edit.text)
            for edit in last_first(mark.edit for mark in marks if mark.edit)
        ]
        step = self.textCursor()
        step.beginEditBlock()
        for cursor, text in changes:
            cursor.insertText(text)
        step.endEditBlock()
        self.setFocus()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            mark = self._mark_at(event.pos())
            QToolTip.showText(event.globalPos(), tooltip_text(self._say(mark.why) if mark else ""), self)
            return True
        return super().viewportEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, mark = self.createStandardContextMenu(), self._mark_at(event.pos())
        if mark and mark.advice and mark.edit:
            first = menu.actions()[0]
            action = menu.addAction(self._say(mark.advice).replace("&", "&&"), lambda: self.mend([mark]))
            menu.insertAction(first, action)
            menu.insertSeparator(first)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def _mark_at(self, point: QPoint) -> Mark | None:
        place = bisect_right(self._units, self.cursorForPosition(point).position()) - 1
        return next((mark for mark in self.marks if mark.span[0] <= place <= mark.span[1]), None)

    def _cursor(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._units[span[0]])
        cursor.setPosition(self._units[span[1]], QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _paint_marks(self) -> None:
        selections = []
        for mark in self.marks:
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self._cursor(mark.span), _look(mark)
            selections.append(selection)
        self.setExtraSelections(selections)


def _look(mark: Mark) -> QTextCharFormat:
    """A slip is also underlined, so that colour is not all that sets it apart."""
    look, alarm = QTextCharFormat(), colours().verdicts[Verdict.LINKED]
    look.setBackground(QColor(alarm.soft if mark.kind == "slip" else colours().highlight))
    if mark.kind == "slip":
        look.setForeground(QColor(alarm.ink))
        look.setUnderlineColor(QColor(alarm.ink))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.SingleUnderline)
    return look
