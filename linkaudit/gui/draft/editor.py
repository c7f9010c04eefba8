"""A plain-text editor that shows marks and makes their edits."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QToolTip

from linkaudit.advice.draft import DraftCheck, Mark
from linkaudit.advice.rewrites import last_first
from linkaudit.gui.theme import colours, theme
from linkaudit.gui.widgets import TextArea
from linkaudit.gui.widgets.text import tooltip_text, utf16_places
from linkaudit.model.evidence import Span, Verdict
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_TEXT_SCALE = 1.2
_LEAST_HEIGHT = 260


class DraftEditor(TextArea):
    """The draft, with what would give it away highlighted. `say` words a mark's reason."""

    def __init__(self, draft: str, say: Callable[[Message], str]) -> None:
        hint = _("Type or paste a post. Leave an empty line between posts.")
        super().__init__(_("Draft"), draft, hint=hint, least_height=_LEAST_HEIGHT)
        self._say = say
        self._check: DraftCheck | None = None
        self._units = [0]
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _TEXT_SCALE)
        self.setFont(font)
        self.document().setDocumentMargin(10)
        self.setStyleSheet("DraftEditor { border-radius: 12px; }")
        self.moveCursor(QTextCursor.MoveOperation.End)
        theme().changed.connect(self._paint_marks)

    @property
    def marks(self) -> Sequence[Mark]:
        """Return the marks of the latest check, or none while the text is ahead of it."""
        return self._check.marks if self._check and self._check.text == self.typed else ()

    def show_check(self, check: DraftCheck | None) -> None:
        """Highlight the marks of a check, or clear them for None."""
        self._check = check
        self._units = utf16_places(check.text if check else "")
        self._paint_marks()

    def mend(self, marks: Sequence[Mark]) -> None:
        """Make the edits that these marks offer, as one step for Undo."""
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
    """A slip or a fact is also underlined, so that colour is not all that sets it apart."""
    look, alarm = QTextCharFormat(), colours().verdicts[Verdict.LINKED]
    serious = mark.kind in ("slip", "fact")
    look.setBackground(QColor(alarm.soft if serious else colours().highlight))
    if serious:
        look.setForeground(QColor(alarm.ink))
        look.setUnderlineColor(QColor(alarm.ink))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.SingleUnderline)
    return look
