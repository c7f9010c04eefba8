"""Builds, starts and packs the folder that needs no Python: `python packaging/frozen/build.py [OUT]`."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from shrink import shrink

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WINDOW_SECONDS = 20
DRAFT = b"honestly the cat is on the rug again !"

# What gets packed, and inside it the window and the command.
FOLDER, WINDOW, COMMAND = {
    "win32": ("LinkAudit", "LinkAudit.exe", "linkaudit-cli.exe"),
    "darwin": ("LinkAudit.app", "Contents/MacOS/linkaudit", "Contents/MacOS/linkaudit"),
    "linux": ("LinkAudit", "linkaudit", "linkaudit"),
}[sys.platform]


def freeze(out: Path, scratch: Path) -> Path:
    """Build the folder within `out`, and return it."""
    options = ("--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={scratch}")
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "linkaudit.spec"], check=True)
    if sys.platform == "linux":
        shrink(out / FOLDER, scratch)
    if sys.platform != "darwin":  # a file added to an app would break its signature
        for name in ("LICENSE", "docs/credits.md"):
            shutil.copy(ROOT / name, out / FOLDER)
    return out / FOLDER


def try_command(folder: Path, scratch: Path) -> None:
    """Stop the build unless the command answers as the source code does, in every language."""

    def run(program: list[str | Path], *arguments: str | Path, language: str = "en") -> tuple[int, bytes]:
        variables = os.environ | {"LANGUAGE": language, "LINKAUDIT_DEBUG": "1", "PYTHONPATH": str(ROOT)}
        done = subprocess.run(
            [*program, *arguments], input=DRAFT, capture_output=True, cwd=scratch, env=variables
        )
        return done.returncode, done.stdout if done.returncode == 0 else done.stderr

    frozen, source = [folder / COMMAND], [sys.executable, "-m", "linkaudit"]
    trials = [
        ("en", "audit", "--demo", "--json", "--report", "report.html"),
        ("en", "check", "--demo", "--json"),
    ]
    trials += [(path.name, "audit", "--demo", "--json") for path in (ROOT / "resources/locale").glob("*/")]
    for language, *arguments in trials:
        status, output = run(frozen, *arguments, language=language)
        if status or (0, output) != run(source, *arguments, language=language):
            sys.exit(
                f"`{' '.join(arguments)}` differs in {language}:\n{output[-2000:].decode(errors='replace')}"
            )
    for command in ("benchmark", "refit"):
        if b"is built without" not in run(frozen, command)[1]:
            sys.exit(f"`{command}` does not say that it is left out.")


def try_window(folder: Path, scratch: Path) -> None:
    """Stop the build unless the window stays open on the demo, and meets no fault."""
    pipe, debug = subprocess.PIPE, os.environ | {"LINKAUDIT_DEBUG": "1"}
    with subprocess.Popen([folder / WINDOW, "--demo"], stderr=pipe, cwd=scratch, env=debug) as window:
        try:
            stderr = window.communicate(timeout=WINDOW_SECONDS)[1]
        except subprocess.TimeoutExpired:
            window.terminate()
            stderr = window.communicate()[1]
            if b"Traceback" not in stderr:
                return
    sys.exit(f"The frozen window failed.\n{stderr.decode(errors='replace')}")


def pack(folder: Path) -> Path:
    """Put the folder in an archive beside it, and return the archive."""
    name = folder.parent / f"LinkAudit-{platform.system()}-{platform.machine()}"
    if sys.platform == "darwin":  # Python's zip writer would turn the app's links into copies
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{name}.zip"], check=True)
        return Path(f"{name}.zip")
    form = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(name), form, folder.parent, folder.name))


def megabytes(*paths: Path) -> int:
    """Return the size of these files together, counting a link as a link."""
    return round(sum(path.lstat().st_size for path in paths) / 1e6)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        built = freeze(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "dist", Path(temporary))
        try_command(built, Path(temporary))
        try_window(built, Path(temporary))
    archive = pack(built)
    print(f"{built}: {megabytes(*built.rglob('*'))} MB\n{archive}: {megabytes(archive)} MB")
