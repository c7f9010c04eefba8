"""Using the real window as a person would: by what it shows."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTableWidget,
    QWidget,
)

from linkaudit.gui.tasks import all_idle
from linkaudit.gui.widgets import Deck, ListOption, PostText, Segmented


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
        elif isinstance(widget, QTableWidget):
            lines += [widget.horizontalHeaderItem(n).text() for n in range(widget.columnCount())]
            lines += [cell for row in cells(widget) for cell in row]
        elif isinstance(widget, QComboBox):
            lines.append(widget.currentText())
    return "\n".join(filter(None, lines))


def cells(table):
    rows, columns = range(table.rowCount()), range(table.columnCount())
    return [[table.item(row, column).text() for column in columns] for row in rows]


def highlighted(root):
    """The stretches of the posts on screen that are marked, in lower case."""
    units = [(post.text.encode("utf-16-le"), post.marks) for post in visible(root, PostText)]
    return {
        text[2 * start : 2 * end].decode("utf-16-le").lower() for text, marks in units for start, end in marks
    }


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


def choose(root, name, value):
    """Pick from a drop-down list by the entry's value, or by its text."""
    choice = next(each for each in visible(root, QComboBox) if each.accessibleName() == name)
    index = max(choice.findData(value), choice.findText(str(value)))
    assert index >= 0
    choice.setCurrentIndex(index)
    choice.activated.emit(index)


def field(root, name):
    typed_in = [*visible(root, QLineEdit), *visible(root, QPlainTextEdit)]
    return next(each for each in typed_in if each.accessibleName() == name)


def settle(qtbot, window, screen=None):
    """Wait until all work is done and a screen is fully built, and return that screen."""

    def is_done():
        QApplication.processEvents()
        page = window.screens.get(window.current)
        return all_idle() and page is not None and not page.growing

    if screen:
        qtbot.waitUntil(is_done)
        QTest.mouseClick(window.sidebar.buttons[screen], Qt.MouseButton.LeftButton)
    # Twice, since laying out a finished part can start the drawing of its chart.
    for _turn in range(2):
        qtbot.waitUntil(is_done)
    return window.screens[window.current]


def press(qtbot, window, *names):
    """Click these buttons of the current screen in turn, each once the work before it is done."""
    for name in names:
        click(settle(qtbot, window), name)
    return settle(qtbot, window)


def open_accounts(qtbot, window, *paths):
    """Add exports, say that the first is under the real name, and return the Overview."""
    drop(window, *paths)
    settle(qtbot, window)
    return press(qtbot, window, window.state.accounts[0].ref.name, "Show the result")


def every_part(qtbot, window):
    """Open each kind of evidence and each part of the current screen in turn, and yield the screen."""
    screen = settle(qtbot, window)
    for kind in [each.accessibleName() for each in visible(screen, ListOption)] or [None]:
        yield press(qtbot, window, *([kind] if kind else []))
        for deck in visible(screen, Deck)[:1]:
            for switch in deck.findChildren(Segmented, options=Qt.FindChildOption.FindDirectChildrenOnly):
                for part in [each for each in switch.buttons if not each.isChecked()]:
                    part.click()
                    yield settle(qtbot, window)
