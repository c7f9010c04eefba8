"""A part of a page that takes a while to work out."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar

from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets.buttons import Button
from linkaudit.gui.widgets.cards import Inset, note
from linkaudit.gui.widgets.layout import GAP, STRETCH, Item, row
from linkaudit.gui.widgets.slot import Slot
from linkaudit.gui.widgets.text import Label
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message, Redaction
from linkaudit.support.progress import Progress

T = TypeVar("T")
_BAR_WIDTH = 160


class Awaited(Slot):
    """Says `doing`, with progress and cancel, while `work` runs off the window's thread.

    Then it holds what `make` returns for the result. The work stops when its page is rebuilt.
    """

    def __init__(
        self,
        doing: str,
        work: Callable[[Progress], T],
        make: Callable[[T], Iterable[Item]],
        spacing: int = GAP,
    ) -> None:
        super().__init__(spacing)
        self._doing, self._work, self._make = doing, work, make
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._fail)
        self._start()

    def _start(self) -> None:
        bar = QProgressBar(textVisible=False)
        bar.setAccessibleName(self._doing)
        bar.setFixedWidth(_BAR_WIDTH)
        # Queued, since a progress bar repaints the window at once.
        self._runner.progressed.connect(bar.setValue, Qt.ConnectionType.QueuedConnection)
        line = row(Label(self._doing, "muted"), bar, Button(_("Cancel"), self._cancel, kind="quiet"))
        line.setStretch(0, 1)
        self.fill(Inset(line), STRETCH)
        self._runner.start(self._work, lambda result: self.fill(*self._make(result)))

    def _cancel(self) -> None:
        self._runner.cancel()
        self._offer_again(_("Stopped before there was a result."))

    def _fail(self, problem: Message) -> None:
        self._offer_again(problem.text(Redaction()))

    def _offer_again(self, reason: str) -> None:
        again = Button(_("Try again"), self._start, kind="quiet")
        self.fill(Inset(note(reason, "warning"), row(again, STRETCH)), STRETCH)
