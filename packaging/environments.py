"""Runs Python in another environment, which is set up on first use. It needs Linux and micromamba.

python packaging/environments.py NAME [PYTHON'S ARGUMENTS]

oldest    the oldest Python that LinkAudit allows, with each library at its floor
newest    the newest Python that has been tried, with the newest libraries
windows   Python for Windows, under Wine

They are kept in .venv/environments, or in the folder that $LINKAUDIT_ENVIRONMENTS names.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = ROOT / "pyproject.toml"
FOLDER = Path(os.environ.get("LINKAUDIT_ENVIRONMENTS") or ROOT / ".venv/environments").resolve()
OLDEST_PYTHON, NEWEST_PYTHON = "3.11", "3.14"
UV = (sys.executable, "-m", "uv", "--quiet", "pip")
# Later releases of Qt need parts of Windows that Wine 8 lacks.
WINE_QT = "PySide6-Essentials==6.8.*"


def oldest() -> list[str]:
    """Return the command for the oldest Python, with LinkAudit's own requirements at their floors."""
    python = create_python("oldest", OLDEST_PYTHON) / "bin/python"
    # Only LinkAudit's requirements: the test tools name no floors, and are left to be the newest that fit.
    lowest = ("--resolution=lowest-direct", "--only-binary=:all:", "--no-deps", "--python", python)
    floors = subprocess.check_output([*UV, "compile", *lowest, PROJECT], text=True)
    install("--python", python, "--editable", ROOT, constraints=floors)
    return [str(python)]


def newest() -> list[str]:
    """Return the command for the newest Python, with every library brought up to date."""
    python = create_python("newest", NEWEST_PYTHON) / "bin/python"
    install("--python", python, "--editable", ROOT, "--upgrade")
    return [str(python)]


def windows() -> list[str]:
    """Return the command for Python under Wine, and set the variables that it needs."""
    wine = find_program("wine", "Install Debian's packages wine and wine64.")
    python = create_python("windows", OLDEST_PYTHON, "--platform=win-64")
    platform = ("--python-platform=windows", f"--python-version={OLDEST_PYTHON}", "--extra=freeze")
    install(*platform, "--target", python / "Lib/site-packages", constraints=WINE_QT)
    prefix = FOLDER / "wine"
    os.environ |= {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Otherwise Wine offers to download .NET and a browser, adds to the desktop's menus, and waits
        # for a click after a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "WINEPATH": ";".join(map(windows_path, [python, python / "Library/bin"])),
        # Qt's Windows backend needs WinRT, which Wine 8 lacks. Wine passes this on without its prefix.
        "WINEQT_QPA_PLATFORM": "offscreen",
        "PYTHONPATH": windows_path(ROOT),
        "PYTHONUNBUFFERED": "1",
    }
    if data := os.environ.get("LINKAUDIT_DATA"):
        os.environ["LINKAUDIT_DATA"] = windows_path(Path(data))
    if not (prefix / "ready").exists():
        subprocess.run([wine, "winecfg", "-v", "win10"], check=True)
        # Wine's own C runtime lacks functions that numpy calls, so take Microsoft's, which comes with Python.
        shutil.copy(python / "ucrtbase.dll", prefix / "drive_c/windows/system32")
        override = (r"HKCU\Software\Wine\DllOverrides", "/v", "ucrtbase", "/d", "native,builtin", "/f")
        subprocess.run([wine, "reg", "add", *override], check=True, stdout=subprocess.DEVNULL)
        # Off screen, Qt reads fonts from this folder alone, and Wine leaves it empty.
        for font in Path("/usr/share/fonts/truetype/dejavu").glob("*.ttf"):
            shutil.copy(font, prefix / "drive_c/windows/Fonts")
        (prefix / "ready").touch()
    return [wine, str(python / "python.exe")]


def create_python(name: str, version: str, *options: str) -> Path:
    """Return the folder of conda-forge's Python of that version, which is fetched if it is not there."""
    folder = FOLDER / f"{name}-{version}"
    if not any(folder.glob("conda-meta/python-*.json")):
        micromamba = find_program("micromamba", "Install it, and put it on your PATH.")
        source = ("--override-channels", "--channel=conda-forge", *options, f"python={version}")
        subprocess.run([micromamba, "create", "--yes", "--quiet", "--prefix", folder, *source], check=True)
    return folder


def install(*options: str | Path, constraints: str = "") -> None:
    """Install what LinkAudit and its tests need, within `constraints`, a requirements file's text."""
    wanted = ("--requirements", PROJECT, "--extra=dev", "--constraints=-")
    subprocess.run([*UV, "install", *wanted, *options], input=constraints, text=True, check=True)


def find_program(name: str, remedy: str) -> str:
    """Return the path of a program, or stop and say how to get it."""
    return shutil.which(name) or sys.exit(f"This needs {name}. {remedy}")


def windows_path(path: Path) -> str:
    """Return a path as programs under Wine see it, where drive Z is the root folder."""
    return "Z:" + str(path.resolve()).replace("/", "\\")


def relay(command: list[str]) -> int:
    """Run a command with pipes for its streams, since Python under Wine cannot start with files for them."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, bufsize=0, **pipes) as child:
        child.stdin.close()
        while output := child.stdout.read(4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return child.returncode


ENVIRONMENTS = {"oldest": oldest, "newest": newest, "windows": windows}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ENVIRONMENTS:
        sys.exit(__doc__)
    sys.exit(relay([*ENVIRONMENTS[sys.argv[1]](), *sys.argv[2:]]))
