"""A file dialog, in a child process, must store nothing by any of Qt's three means."""

import sys

import pytest

from tests.children import FreshMachine

SCRIPT = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget
from linkaudit.gui import dialogs, qt_settings

app, window = QApplication([]), QWidget()
QTimer.singleShot(0, lambda: app.activeModalWidget().reject())
"""
PLAIN_DIALOG = "dialog = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog); dialog.exec()\n"


def qt_settings_in_registry():
    """Return when Qt's key and each key within it was last written. It is empty if there is no such key."""
    import winreg

    def times(name):
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, name) as key:
            count, _, written = winreg.QueryInfoKey(key)
            inner = [winreg.EnumKey(key, index) for index in range(count)]
        return [(name, written), *(entry for each in inner for entry in times(rf"{name}\{each}"))]

    try:
        return times(r"Software\QtProject")
    except FileNotFoundError:
        return []


def stored_by(script, folder):
    machine = FreshMachine(folder)
    child = machine.python("-c", SCRIPT + script)
    assert child.returncode == 0, child.stderr
    return [trace for trace in machine.traces() if "QtProject" in trace]


def test_the_picker_stores_no_file(tmp_path):
    assert stored_by("dialogs.choose_exports(window)", tmp_path) == []


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a registry")
def test_the_picker_leaves_the_registry_as_it_was(tmp_path):
    before = qt_settings_in_registry()
    stored_by("dialogs.choose_exports(window)", tmp_path)
    assert qt_settings_in_registry() == before


@pytest.mark.skipif(sys.platform != "linux", reason="a file stands in for the plist")
def test_a_dialog_that_is_kept_as_on_macos_never_writes(tmp_path):
    assert stored_by(PLAIN_DIALOG, tmp_path / "plain") == ["config/QtProject.conf"]
    assert stored_by(PLAIN_DIALOG + "qt_settings.keep_for_ever(dialog)", tmp_path / "kept") == []
