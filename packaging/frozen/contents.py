"""What the folder build holds. PyInstaller takes all that any library might import, which is far too much."""

import ast
import pkgutil
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import scipy

ROOT = Path(__file__).resolve().parents[2]

_RESEARCH = "linkaudit.research"
_NETWORK = ("PySide6.QtNetwork", "_ssl", "ssl")
# hashlib needs no OpenSSL where Python has hashes of its own. Fedora's Python has not.
_OPENSSL = ("_hashlib",) if find_spec("_sha3") else ()
_UNUSED_MODULES = (
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtTest"),
    *("PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("_sqlite3", "curses", "readline", "tkinter"),
    # Tools, and extras that libraries would use if they found them installed.
    *(
        "IPython",
        "babel",
        "hypothesis",
        "lxml",
        "mypy",
        "pyarrow",
        "pygments",
        "pytest",
        "rich",
        "setuptools",
    ),
    *("sklearn", "torch", "yaml"),
)
_UNUSED_FILES = re.compile(
    # Qt's network library, the plugins that listen on a port or need it, and what no screen uses.
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs|OpenGL)"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland-graphics-.*|xcbgl.*)/"
    r"|q(vnc|eglfs|linuxfb|minimal|minimalegl|vkkhrdisplay|direct2d|gtk3|pdf|tvirtualkeyboardplugin)\."
    r"|plugins/imageformats/(?!(lib)?qsvg)|opengl32sw"
    # RapidFuzz does without its second copies for newer processors.
    r"|rapidfuzz/.*_(avx2|x86_64_v3)\."
    # A chart's text is measured in one font, and drawn in the viewer's.
    r"|mpl-data/(sample_data|images|fonts/(afm|pdfcorefonts|ttf/(?!DejaVuSans(-Bold)?\.|Last|LICENSE)))"
)
_QT_TRANSLATION = re.compile(r"translations/(\w+)\.qm")


def own_modules() -> dict[str, Path]:
    """Return the name and file of each module of the app. PyInstaller misses those imported by name."""
    paths = (path.relative_to(ROOT) for path in (ROOT / "linkaudit").rglob("*.py"))
    names = {".".join(path.with_suffix("").parts).removesuffix(".__init__"): ROOT / path for path in paths}
    return {name: path for name, path in names.items() if not name.startswith(_RESEARCH)}


def excluded_modules() -> list[str]:
    """Return the modules to leave out, although the app or a library names them."""
    return [_RESEARCH, *_NETWORK, *_OPENSSL, *_UNUSED_MODULES, *_unused_parts_of_scipy()]


def is_used(name: str) -> bool:
    """Return whether a library or data file is needed, given its path within the folder."""
    name = Path(name).as_posix()
    if translation := _QT_TRANSLATION.search(name):
        return (ROOT / "resources/locale" / translation[1].removeprefix("qtbase_")).is_dir()
    return not _UNUSED_FILES.search(name)


def _unused_parts_of_scipy() -> list[str]:
    """Return SciPy's public packages that stay unloaded after every import of SciPy that the app makes."""
    script = "\n".join([*_imports_of_scipy(), "import sys", "print(*sys.modules)"])
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    parts = (part.name for part in pkgutil.iter_modules(scipy.__path__, "scipy.") if part.ispkg)
    return [part for part in parts if part not in loaded and not part.startswith("scipy._")]


def _imports_of_scipy() -> Iterator[str]:
    for path in own_modules().values():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom) and " scipy" in (line := ast.unparse(node)):
                yield line
