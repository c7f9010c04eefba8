# A folder, not one file: a one-file program unpacks itself into the temporary folder at every start.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files
from PySide6.QtGui import QImageReader

ROOT = Path(SPECPATH).parents[1]
sys.path[:0] = [SPECPATH, str(ROOT)]

from contents import excluded_modules, is_used, own_modules
from linkaudit import __version__


def used(files):
    return [file for file in files if is_used(file[0])]


def icon():
    """The window's icon as a PNG, which PyInstaller turns into each system's format."""
    reader = QImageReader(str(ROOT / "resources/icons/linkaudit.svg"))
    reader.setScaledSize(reader.size() * (512 / reader.size().width()))
    path = str(Path(workpath) / "linkaudit.png")
    if not reader.read().save(path):
        raise SystemExit(f"The icon cannot be drawn: {reader.errorString()}")
    return path


analysis = Analysis(
    ["start.py"],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "linkaudit/resources"), *collect_data_files("anyascii")],
    hiddenimports=[*own_modules(), "anyascii._data"],
    hooksconfig={"matplotlib": {"backends": ["SVG"]}},
    excludes=excluded_modules(),
    optimize=2,
)
code = PYZ(analysis.pure)
ICON = icon()


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


# On Windows a program either has a console or not, so the window and the command are two.
if sys.platform == "win32":
    programs = [program("LinkAudit", console=False), program("linkaudit-cli", console=True)]
else:
    programs = [program("linkaudit", console=sys.platform != "darwin")]

folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="LinkAudit", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="LinkAudit.app",
        icon=ICON,
        bundle_identifier="org.linkaudit.LinkAudit",
        version=__version__,
        # Otherwise macOS saves the window's state, with a picture of it, to bring it back.
        info_plist={"NSQuitAlwaysKeepsWindows": False, "NSHighResolutionCapable": True},
    )
