"""Retakes the pictures in docs/ from the fictional demo: `python packaging/screenshots.py`.

It needs no display. The font is the system's, so take all the pictures on one machine.
"""

import os
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from linkaudit.gui.application import create_application
from linkaudit.gui.tasks import all_idle, stop_all
from linkaudit.gui.theme import theme
from linkaudit.gui.widgets import Field, TextArea
from linkaudit.gui.window import MainWindow

DOCS = Path(__file__).resolve().parent.parent / "docs"
WINDOW_SIZE = (1366, 768)
QUIET_TURNS = 6  # of the event loop with no task under way, since laying out one part can start another

# Each picture of the guide: its screen, its height, the buttons to press, and what to type in which field.
PICTURES: dict[str, tuple[str, int, list[str], dict[str, str]]] = {
    "questions": ("accounts", 396, [], {}),
    "evidence": ("evidence", 610, ["Writing style"], {}),
    "list": ("fix", 634, ["If you keep it"], {}),
    "over-time": ("progress", 640, [], {}),
    "new-account": (
        "new_account",
        560,
        ["Try a profile"],
        {"Handle": "tam_quillow", "Location": "Shrewsbury"},
    ),
    "draft": ("draft", 630, [], {"Draft": "honestly can't believe i'm 39 today ! cake at mine xx"}),
    "summary": ("summary", 560, [], {"Notes": "Start with the avatar. We meet again in two weeks."}),
}


def main() -> None:
    """Write docs/screenshot.png and the pictures of the guide."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    create_application()
    window = MainWindow()
    window.settings.choose_language("en")
    window.state.set_hide_names(False)
    theme().choose("light")
    window.resize(*WINDOW_SIZE)
    window.show()
    window.workflow.open_demo()
    _settle()
    _save(window, window.height(), DOCS / "screenshot.png")
    for name, (key, height, buttons, typed) in PICTURES.items():
        window.show_screen(key)
        _settle()
        screen = window.screens[key]
        for text in buttons:
            _press(screen, text)
            _settle()
        for field, text in typed.items():
            _type(screen, field, text)
        _settle()
        _save(screen.viewport(), height, DOCS / "guide" / "pictures" / f"{name}.png")
    stop_all()


def _settle() -> None:
    quiet = 0
    while quiet < QUIET_TURNS:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.02)
        quiet = quiet + 1 if all_idle() else 0


def _press(screen: QWidget, name: str) -> None:
    buttons = screen.findChildren(QAbstractButton)
    next(each for each in buttons if name in (each.text(), each.accessibleName())).click()


def _type(screen: QWidget, name: str, text: str) -> None:
    for line in screen.findChildren(Field):
        if line.accessibleName() == name:
            line.setText(text)
    for area in screen.findChildren(TextArea):
        if area.accessibleName() == name:
            area.setPlainText(text)


def _save(widget: QWidget, height: int, path: Path) -> None:
    """Save the top of a widget."""
    path.parent.mkdir(exist_ok=True)
    widget.grab(QRect(0, 0, widget.width(), height)).save(str(path))


if __name__ == "__main__":
    main()
