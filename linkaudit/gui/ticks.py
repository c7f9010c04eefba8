"""Lists of things to do in the real world, which the user ticks off. A tick changes no result."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from linkaudit.advice.guides import Tip
from linkaudit.gui.widgets import STRETCH, Card, Divider, Item, Label, Opener, column, led_by
from linkaudit.support.i18n import _


class TickRow(QWidget):
    """A check box with a title. Once it is ticked the title is struck through and the rest folds away.

    `ticked` is the set that holds `key` while the box is ticked. `opener` stands at the end of the row.
    """

    changed = Signal()

    def __init__(
        self, ticked: set[str], key: str, title: str, *details: Item, opener: Opener | None = None
    ) -> None:
        super().__init__()
        self._ticked, self._key = ticked, key
        self.box = QCheckBox()
        self.box.setAccessibleName(title)
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.setChecked(key in ticked)
        self._title, self._details = Label(title, "strong"), QWidget()
        self._details.setLayout(column(*details, spacing=3))
        line = led_by(self.box, column(self._title, self._details, STRETCH, spacing=2), spacing=6)
        layout = column(line)
        if opener:
            line.addWidget(opener, 0, Qt.AlignmentFlag.AlignTop)
            layout.addWidget(opener.content)
        self.setLayout(layout)
        self.box.toggled.connect(self._tick)
        self._show_tick()

    def _tick(self, done: bool) -> None:
        (self._ticked.add if done else self._ticked.discard)(self._key)
        self._show_tick()
        self.changed.emit()

    def _show_tick(self) -> None:
        done, font = self.box.isChecked(), self._title.font()
        font.setStrikeOut(done)
        self._title.setFont(font)
        self._title.setEnabled(not done)
        self._details.setHidden(done)


class TickCard(Card):
    """Rows to tick off, under a title and a count of those that are done."""

    def __init__(self, title: str, rows: Sequence[TickRow]) -> None:
        super().__init__(title)
        self._rows, self._count = rows, Label("", "muted", wrap=False)
        self.header.addWidget(self._count)
        self.body.setSpacing(9)
        for each in rows:
            each.changed.connect(self._show_count)
            self.add(Divider(), each)
        self._show_count()

    def _show_count(self) -> None:
        done = sum(each.box.isChecked() for each in self._rows)
        self._count.setText(_("{done} of {count} done").format(done=done, count=len(self._rows)))


def guide_card(title: str, tips: Iterable[Tip], ticked: set[str]) -> TickCard:
    """Return advice that is the same for everyone, as a list to tick off."""
    rows = [TickRow(ticked, tip.key, tip.title.text(), Label(tip.detail.text(), "muted")) for tip in tips]
    return TickCard(title, rows)
