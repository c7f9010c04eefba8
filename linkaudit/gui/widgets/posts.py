"""The user's own posts, with the words that show a finding highlighted."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QStyle, QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets.cards import Inset
from linkaudit.gui.widgets.layout import Item, add, clear, column
from linkaudit.gui.widgets.rows import Rows
from linkaudit.gui.widgets.text import Label, utf16_places
from linkaudit.model.evidence import PostRef, Span
from linkaudit.report.wording import POST_KINDS
from linkaudit.support.direction import starts_right_to_left
from linkaudit.support.i18n import _, dotted_line

_POSTS_AT_A_TIME = 8


class PostText(QWidget):
    """Plain text that wraps, runs in its own direction and is never a link. Spans count code points."""

    def __init__(self, text: str, spans: Sequence[Span] = ()) -> None:
        super().__init__()
        self.text = text
        units = utf16_places(text)
        self.marks = [(units[min(start, len(text))], units[min(end, len(text))]) for start, end in spans]
        self.direction = (
            Qt.LayoutDirection.RightToLeft if starts_right_to_left(text) else Qt.LayoutDirection.LeftToRight
        )
        self.setAccessibleName(text)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(240, self.fontMetrics().height())

    def heightForWidth(self, width: int) -> int:
        return ceil(self._lay_out(width).boundingRect().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        highlights = []
        for start, end in self.marks:
            highlight = QTextLayout.FormatRange()
            highlight.start, highlight.length = start, end - start
            highlight.format = _highlighted()
            highlights.append(highlight)
        with QPainter(self) as painter:
            # As selections, which unlike formats do not break the joining of Arabic letters.
            self._lay_out(self.width()).draw(painter, QPointF(), highlights)

    def _lay_out(self, width: int) -> QTextLayout:
        layout = QTextLayout(self.text.replace("\n", "\N{LINE SEPARATOR}"), self.font())
        option = QTextOption(QStyle.visualAlignment(self.direction, Qt.AlignmentFlag.AlignLeading))
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(self.direction)
        layout.setTextOption(option)
        layout.beginLayout()
        top = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, top))
            top += line.height() + 2
        layout.endLayout()
        return layout


class PostList(QWidget):
    """Shows a few posts at a time, and none of their words or dates while names are hidden."""

    def __init__(self, state: AppState, posts: Sequence[PostRef]) -> None:
        super().__init__()
        self._state, self._posts = state, posts
        self._rows = column()
        self.setLayout(self._rows)
        state.redaction_changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        clear(self._rows)
        add(
            self._rows,
            Rows([partial(post_inset, self._state, post) for post in self._posts], _POSTS_AT_A_TIME),
        )


def post_inset(state: AppState, post: PostRef, *below: Item) -> Inset:
    """Return one post under its account and date, with `below` after it."""
    facts = [state.name(post.account)]
    if post.table != "posts":
        facts.append(_(POST_KINDS[post.table]))
    if state.hide_names:
        return Inset(Label(dotted_line(*facts), "caption"), Label(_("Text hidden"), "muted"), *below)
    # Imported here, as it brings in pandas, which must wait until the window has been painted.
    from linkaudit.report.posts import post_date, post_text

    account = state.account(post.account)
    caption = dotted_line(*facts, post_date(account, post))
    return Inset(Label(caption, "caption"), PostText(post_text(account, post), post.spans), *below)


def _highlighted() -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(QColor(colours().highlight))
    style.setForeground(QColor(colours().text))
    return style
