"""The Qt application: set up to leave no trace, and shut down with no thread left running."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from linkaudit.gui.icons import app_icon
from linkaudit.gui.tasks import stop_all
from linkaudit.gui.window import MainWindow
from linkaudit.privacy import DEBUG_VARIABLE
from linkaudit.support.interpreter import tune_interpreter


def run_window(paths: Sequence[Path], demo: bool) -> int:
    """Show the window on these exports or the demo, and return the exit status once it is closed."""
    app = create_application()
    window = MainWindow()
    window.show()
    if demo:
        window.painted.connect(window.workflow.open_demo)
    elif paths:
        window.painted.connect(lambda: window.workflow.open_exports(paths))
    # Leaving by the normal way lets the folder of library caches be removed.
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *details: app.exit())
    # Python runs a signal's handler only when it next has control.
    heartbeat = QTimer(window, interval=250)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    status = app.exec()
    stop_all()
    return status


def create_application() -> QApplication:
    """Return the Qt application, set up to leave no trace and to stay responsive."""
    if not os.environ.get(DEBUG_VARIABLE):
        qInstallMessageHandler(_print_only_fatal)
    # A session manager would save the command line, and start it again at the next login.
    os.environ.pop("SESSION_MANAGER", None)
    tune_interpreter()
    app = QApplication.instance() or QApplication(["linkaudit"])
    assert isinstance(app, QApplication)
    app.setApplicationName("LinkAudit")
    app.setDesktopFileName("linkaudit")
    app.setWindowIcon(app_icon())
    return app


def _print_only_fatal(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
    """Qt's warnings can quote a path or name the script of a post, and desktops keep stderr."""
    if kind == QtMsgType.QtFatalMsg:
        print(text, file=sys.stderr)
