"""Using the real window as a person would: by what it shows."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QWidget


def visible(root, kind=QWidget):
    return [widget for widget in root.findChildren(kind) if widget.isVisible()]


def shown_text(root):
    """All that can be read on the screen, in a tooltip or by a screen reader."""
    lines = []
    for widget in visible(root):
        lines += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton):
            lines.append(widget.text())
        elif isinstance(widget, QLineEdit):
            lines.append(widget.displayText())
        elif isinstance(widget, QComboBox):
            lines.append(widget.currentText())
    return "\n".join(filter(None, lines))


def button(root, name):
    found = visible(root, QAbstractButton)
    return next(each for each in found if name in (each.text().strip(), each.accessibleName()))


def click(root, name):
    QTest.mouseClick(button(root, name), Qt.MouseButton.LeftButton)


def menu_action(window, name):
    actions = window.menuBar().findChildren(QAction)
    return next(action for action in actions if action.text().replace("&", "") == name)


def in_next_dialog(act):
    QTimer.singleShot(0, lambda: act(QApplication.activeModalWidget()))


def drop(window, *paths):
    """Drag files in as a file manager does that would rather move them, and return the drop."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    hands = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(400, 300), actions, data, *hands))
    event = QDropEvent(QPointF(400, 300), actions, data, *hands)
    QApplication.sendEvent(window, event)
    return event


def settle(qtbot, window, screen=None):
    """Wait until the work is done and a screen is fully built, and return that screen."""
    qtbot.waitUntil(lambda: window.state.activity == "idle")
    if screen:
        QTest.mouseClick(window.sidebar.buttons[screen], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: window.current in window.screens)
    page = window.screens[window.current]
    qtbot.waitUntil(lambda: not getattr(page, "growing", False))
    QApplication.processEvents()
    return page
