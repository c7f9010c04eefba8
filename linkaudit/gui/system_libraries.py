"""Names the package to install when Qt lacks a system library. It can be imported without Qt."""

import ctypes
import os
import re
import sys

from linkaudit.support.i18n import _

# For each library, its package on Debian, Ubuntu and Tails, and on Fedora and Qubes.
_PACKAGES = {
    "libEGL": ("libegl1", "libglvnd-egl"),
    "libGL": ("libgl1", "libglvnd-glx"),
    "libX11": ("libx11-6", "libX11"),
    "libX11-xcb": ("libx11-xcb1", "libX11-xcb"),
    "libdbus-1": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig": ("libfontconfig1", "fontconfig"),
    "libfreetype": ("libfreetype6", "freetype"),
    "libglib-2.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0": ("libglib2.0-0", "glib2"),
    "libxcb-cursor": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape": ("libxcb-shape0", "libxcb"),
    "libxcb-util": ("libxcb-util1", "xcb-util"),
    "libxcb-xkb": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_MISSING = re.compile(r"(?P<file>(?P<name>lib[\w.+-]+?)\.so[.\d]*): cannot open shared object")


def explain_load_failure(error: ImportError | OSError) -> str:
    """Return a sentence on why Qt did not load, with the package to install where that is known."""
    missing = _MISSING.search(str(error))
    if missing is None:
        return _("Qt, which draws the window, cannot be loaded: {reason}").format(reason=error)
    if missing["name"] not in _PACKAGES:
        text = _("The window needs the system library {library}. Install the package that provides it.")
        return text.format(library=missing["file"])
    debian, fedora = _PACKAGES[missing["name"]]
    text = _(
        "The window needs the system library {library}. Install it with “sudo apt install {debian}” "
        "on Debian, Ubuntu or Tails, or “sudo dnf install {fedora}” on Fedora."
    )
    return text.format(library=missing["file"], debian=debian, fedora=fedora)


def display_problem() -> str | None:
    """Return why no window can open on Linux, or None. Qt would find out later, and abort."""
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if "WAYLAND_DISPLAY" in os.environ else "xcb")
    if sys.platform != "linux" or platform != "xcb":
        return None
    if not os.environ.get("DISPLAY"):
        return _("There is no display to open the window on. “linkaudit audit” works without one.")
    from PySide6.QtCore import QLibraryInfo

    try:
        ctypes.CDLL(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/platforms/libqxcb.so")
    except OSError as error:
        return explain_load_failure(error)
    return None
