"""Writing a file without freezing the window, and saying how it went."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import STRETCH, Button, Label, column, row
from linkaudit.support.i18n import _
from linkaudit.support.progress import Progress

_WIDTH = 440


class SavingDialog(QDialog):
    """Shows progress, then the outcome. Closing it early cancels the work, which then writes nothing."""

    def __init__(self, parent: QWidget, write: Callable[[Progress], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle("LinkAudit")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._text = Label("", "heading"), Label()
        self._bar = QProgressBar(textVisible=False)
        self._button = Button(_("Cancel"), self.reject)
        self._layout = column(self._title, self._text, self._bar, row(STRETCH, self._button), spacing=14)
        self._layout.setContentsMargins(24, 22, 24, 20)
        self.setLayout(self._layout)
        self._say(_("Saving…"), "")
        self._runner = TaskRunner(self)
        self._runner.progressed.connect(self._bar.setValue)
        self._runner.failed.connect(lambda problem: self._end(_("Not saved"), problem.text()))
        self.finished.connect(self._runner.cancel)
        saved = _("The file is where you chose. Delete it once you no longer need it.")
        self._runner.start(write, lambda nothing: self._end(_("Saved"), saved))

    def _end(self, title: str, text: str) -> None:
        self._bar.hide()
        self._button.setText(_("Close"))
        self._say(title, text)

    def _say(self, title: str, text: str) -> None:
        self.setAccessibleName(title)
        self._title.setText(title)
        self._text.setText(text)
        self._text.setVisible(bool(text))
        self.setFixedSize(_WIDTH, self._layout.totalHeightForWidth(_WIDTH))


def save_in_background(window: QWidget, write: Callable[[Progress], None]) -> None:
    """Run `write` off the window's thread, behind a dialog with progress and cancel."""
    SavingDialog(window, write).open()
