"""Keeps Qt from storing settings of its own.

Its file dialog reads the folders last visited when it is made, and writes them when it is destroyed: in a
file on Linux, the registry on Windows and a plist on macOS. Qt has no switch for this, and lets only the
file be moved.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QDir, QMetaType, QSettings
from PySide6.QtWidgets import QFileDialog, QItemEditorFactory, QWidget


def new_file_dialog(parent: QWidget) -> QFileDialog:
    """Return a file dialog that leaves no trace, provided that it is passed to `retire` after use."""
    for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(form, QSettings.Scope.UserScope, os.devnull)
    with _registry_hidden():
        # The desktop's own pickers keep lists of recent files, out of an application's reach.
        return QFileDialog(parent, options=QFileDialog.Option.DontUseNativeDialog)


def retire(dialog: QFileDialog) -> None:
    """Dispose of a closed file dialog without letting it write."""
    dialog.setDirectory(QDir.root())
    dialog.setHistory([])
    if sys.platform == "darwin":
        keep_for_ever(dialog)
    else:
        with _registry_hidden():
            shiboken6.delete(dialog)


def keep_for_ever(dialog: QFileDialog) -> None:
    """Stop a dialog from being destroyed, even at exit. Nothing else keeps it from writing to a plist."""
    # Python destroys its own widgets at exit, but can be made to forget one that Qt created. Any will do.
    keeper = QItemEditorFactory.defaultFactory().createEditor(QMetaType.Type.QString, dialog)
    keeper.setParent(None)
    dialog.setParent(keeper)
    shiboken6.invalidate(keeper)


@contextmanager
def _registry_hidden() -> Iterator[None]:
    """Stand a deleted key in for the user's registry, since Qt creates every key that it tries to read."""
    if sys.platform != "win32":
        yield
        return
    import ctypes
    import winreg
    from ctypes.wintypes import HKEY

    registry, user, stand_in = ctypes.windll.advapi32, HKEY(winreg.HKEY_CURRENT_USER), HKEY()
    # A volatile key is held in memory alone. Windows always has this one, and allows no other kind within it.
    name, options = rf"Volatile Environment\{os.getpid()}", winreg.REG_OPTION_VOLATILE
    registry.RegCreateKeyExW(
        user, name, 0, None, options, winreg.KEY_READ, None, ctypes.byref(stand_in), None
    )
    registry.RegDeleteKeyW(user, name)
    registry.RegOverridePredefKey(user, stand_in)
    try:
        yield
    finally:
        registry.RegOverridePredefKey(user, None)
        registry.RegCloseKey(stand_in)
