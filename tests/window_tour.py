"""Runs `linkaudit ARGS`, uses every part of the window that could leave a trace, and closes it.

A child process for the tests: TOUR_EXPORT is a folder to add, and TOUR_REPORT is where to save the report.
"""

import os
import sys
import traceback

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QPlainTextEdit

from linkaudit.cli import main
from linkaudit.gui import application
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.tasks import all_idle
from linkaudit.gui.widgets import ListOption

DRAFT = "zq_marker honestly the cat is on the rug again !"


def until(condition):
    while not condition():
        yield


def choose(path):
    """Accept every dialog as it stands, up to the file picker, and there choose this path."""
    while not isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
        if isinstance(dialog, QDialog):
            dialog.accept()
        yield
    dialog.setDirectory(os.path.split(path)[0])
    dialog.findChild(QLineEdit, "fileNameEdit").setText(path)
    dialog.accept()


def look_at(window, key):
    window.show_screen(key)
    yield from until(lambda: key in window.screens)
    screen = window.screens[key]
    for editor in screen.findChildren(QPlainTextEdit):
        if not editor.isReadOnly():
            editor.insertPlainText(DRAFT)
    for option in screen.findChildren(ListOption):
        option.click()
        yield
    yield from until(all_idle)
    yield
    window.grab()


def tour(window):
    state = window.state
    yield from until(lambda: state.report)
    loaded = len(state.accounts)
    QTimer.singleShot(0, state.folder_requested.emit)
    yield from choose(os.environ["TOUR_EXPORT"])
    yield from until(lambda: len(state.accounts) > loaded and state.report)
    state.set_real_names([0])
    yield from until(lambda: state.report)
    for key in SCREENS:
        yield from look_at(window, key)
    state.save_requested.emit()
    yield from choose(os.environ["TOUR_REPORT"])
    yield from until(lambda: os.access(os.environ["TOUR_REPORT"], os.F_OK))
    print(f"Toured {len(state.accounts)} accounts")


class TouringWindow(application.MainWindow):
    def __init__(self):
        super().__init__()
        self._steps = tour(self)
        timer = QTimer(self, interval=100)
        timer.timeout.connect(self._step)
        timer.start()

    def _step(self):
        try:
            assert not self.state.problems, [str(problem) for problem in self.state.problems]
            next(self._steps)
        except StopIteration:
            QApplication.closeAllWindows()
        except Exception:
            traceback.print_exc()
            QApplication.exit(1)


if __name__ == "__main__":
    application.MainWindow = TouringWindow
    sys.exit(main())
