"""The main window: the sidebar, the screens, and what happens to a file dropped anywhere on them."""

import gc
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from linkaudit.gui import dialogs
from linkaudit.gui.drop import DropOverlay, dropped_paths
from linkaudit.gui.lazy import import_object
from linkaudit.gui.menus import Menus
from linkaudit.gui.screens import SCREENS
from linkaudit.gui.settings import Settings
from linkaudit.gui.sidebar import Sidebar
from linkaudit.gui.start import StartScreen
from linkaudit.gui.state import AppState
from linkaudit.gui.status import ProblemBar, SinceBar, TaskBar
from linkaudit.gui.tasks import TaskRunner, stop_all
from linkaudit.gui.widgets import column, row
from linkaudit.gui.workflow import JOBS, Workflow
from linkaudit.support import preferences
from linkaudit.support.i18n import _, current_language
from linkaudit.support.progress import Progress

_USUAL_SIZE = QSize(1320, 860)
_SMALLEST_SIZE = QSize(680, 340)
_ROOM_FOR_SIDEBAR = 1000
_LEFT_FOR_THE_QUESTIONS = ("start", "overview")


class MainWindow(QMainWindow):
    """The one window.

    `screens` holds those that have been opened, and `current` the key of the one in view.
    """

    painted = Signal()  # once, when slow work can begin without delaying the first sight of the window

    def __init__(self) -> None:
        super().__init__()
        self.state = state = AppState()
        self.settings = Settings(state, self)
        self.workflow = Workflow(state, self)
        self.current = "start"
        self._has_painted = False
        self._opener = TaskRunner(self)
        self._warm_up = TaskRunner(self)
        # The desktop can read and keep the title, so it never names an account.
        self.setWindowTitle("LinkAudit")
        self.setAcceptDrops(True)
        self.setMinimumSize(_SMALLEST_SIZE)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 32)))
        self._build()

        self._opener.failed.connect(lambda problem: state.set_problems([problem]))
        self.settings.language_changed.connect(self._build)
        self.workflow.exports_opened.connect(self._ask_about_exports)
        self.workflow.demo_opened.connect(self._show_demo)
        self.painted.connect(lambda: self._warm_up.start(_load_everything, lambda nothing: None))
        state.screen_requested.connect(self.show_screen)
        state.files_requested.connect(lambda: self.workflow.open_exports(dialogs.choose_exports(self)))
        state.folder_requested.connect(lambda: self.workflow.open_exports(dialogs.choose_folder(self)))
        state.save_requested.connect(self._save_report)

    def show_screen(self, key: str) -> None:
        """Go to the screen with this key of `SCREENS`, importing it first if it is new."""
        self.current = key
        self.sidebar.buttons[key].setChecked(True)
        if key in self.screens:
            self._opener.cancel()
            self._stack.setCurrentWidget(self.screens[key])
            if not self.sidebar.isAncestorOf(self.focusWidget()):
                self.screens[key].setFocus()
        else:
            self._opener.start(
                lambda progress: import_object(SCREENS[key].import_name), partial(self._open, key)
            )

    def forget_everything(self) -> None:
        """Ask, and then drop all of the user's from memory and from the disk."""
        text = _(
            "LinkAudit drops the loaded accounts, results, drafts and identifying words, and removes saved "
            "preferences and any crowds that you built. Your exports and saved reports stay where they are: "
            "delete those yourself."
        )
        if dialogs.confirm(self, _("Forget everything?"), text, _("Forget everything")):
            self.workflow.forget()
            with self.state.showing_errors():
                preferences.forget_everything()
            self.current = "start"
            self._build()
            QTimer.singleShot(0, self, _free_memory)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.set_compact(self.width() < _ROOM_FOR_SIDEBAR)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_paths(event.mimeData()):
            # Never the proposed action: after a "move" the file manager would delete the export.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self._overlay.cover()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._overlay.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self._overlay.hide()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.workflow.open_exports(dropped_paths(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        stop_all()
        super().closeEvent(event)

    def _build(self) -> None:
        """Make every widget anew: in another language, or holding nothing of the user's."""
        self.screens: dict[str, QWidget] = {}
        self.sidebar = Sidebar(self.state)
        self.sidebar.set_compact(self.width() < _ROOM_FOR_SIDEBAR)
        self._stack = QStackedWidget()
        problems, since = ProblemBar(self.state), SinceBar(self.state)
        task = TaskBar(self.state, self.workflow)
        centre = QWidget()
        centre.setLayout(row(self.sidebar, column(problems, since, self._stack, task, spacing=0), spacing=0))
        self._overlay = DropOverlay(centre)
        self.setCentralWidget(centre)
        self.setMenuBar(Menus(self.state, self.settings, self.forget_everything))
        problems.refresh()
        since.refresh()
        task.refresh()
        if self.current == "start":
            self._open("start", StartScreen)
        else:
            self.show_screen(self.current)

    def _open(self, key: str, widget: Callable[[AppState], QWidget]) -> None:
        self.screens[key] = widget(self.state)
        self.screens[key].setAccessibleName(_(SCREENS[key].title))
        self._stack.addWidget(self.screens[key])
        self.show_screen(key)

    def _ask_about_exports(self) -> None:
        """Lead to the two questions, unless the user is at a job that takes an export as it comes."""
        if self.current in _LEFT_FOR_THE_QUESTIONS:
            self.show_screen("accounts")

    def _show_demo(self) -> None:
        if self.current == "start":
            self.show_screen("overview")

    def _save_report(self) -> None:
        self._opener.start(
            lambda progress: import_object("linkaudit.gui.export.report:save_report"),
            lambda save_report: save_report(self, self.state),
        )


def _free_memory() -> None:
    """An account can refer to itself through what was worked out from it, and would otherwise linger."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.unfreeze()
    # What is remembered for a report is let go only once the report itself has been collected.
    while gc.collect():
        pass
    gc.freeze()


def _load_everything(progress: Progress) -> None:
    for name, _part in progress.part(0, 0.5).each(
        [JOBS, *(screen.import_name for screen in SCREENS.values())]
    ):
        import_object(name)
    # Searching the libraries' many objects for garbage would stop every thread for a tenth of a second.
    gc.freeze()
    import_object("linkaudit.auditing.preload:preload")(current_language(), progress.part(0.5, 1))
