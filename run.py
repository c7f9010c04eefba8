"""Installs LinkAudit into .venv, if that is not done yet, and runs it or its tests.

python3 run.py --demo                 the window; any arguments go to `linkaudit`
python3 run.py test [ARGS]            every check, then the tests; ARGS go to pytest
python3 run.py test-on NAME [ARGS]    the tests on `windows` (Wine), or the `oldest` or `newest` versions
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy", "--platform=linux"),
    ("mypy", "--platform=win32"),
    ("lint-imports",),
    ("python", "packaging/translations.py", "check"),
)
TESTS = ("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def call(program: str, *arguments: str, folder: "Path | None" = None) -> int:
    """Run one of .venv's programs, and return its exit status."""
    return subprocess.call([str(PROGRAMS / program), *arguments], cwd=folder)


def install(target: str) -> None:
    """Install `target` into .venv. This needs no network while pyproject.toml stays as it was."""
    record = VENV / "installed" / ("app" if target == "." else "tools")
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if record.is_file() and record.read_bytes() == wanted:
        return
    print("Installing into .venv. This needs the network once, and takes a few minutes.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if call("python", *pip, "--editable", target, folder=ROOT):
        sys.exit("The install failed. Mend the cause that pip gives above, and run this again.")
    record.parent.mkdir(exist_ok=True)
    record.write_bytes(wanted)


def test(arguments: "list[str]") -> int:
    """Run every check and then the tests, and return 1 if any of them failed."""
    install(".[dev]")
    failed = []
    for command in (*CHECKS, (*TESTS, *arguments)):
        print("\n==", *command, flush=True)
        if call(*command, folder=ROOT):
            failed.append(" ".join(command))
    print("\nFailed: " + "; ".join(failed) if failed else "\nEvery check passed.")
    return 1 if failed else 0


def test_on(environment: str = "", *arguments: str) -> int:
    """Run the tests in one of the environments of packaging/environments.py, and return the exit status."""
    install(".[dev]")
    return call("python", "packaging/environments.py", environment, "-m", *TESTS, *arguments, folder=ROOT)


def main(arguments: "list[str]") -> int:
    """Do what the arguments ask, and return the exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python can start this file)
        sys.exit("LinkAudit needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["test-on"]:
        return test_on(*arguments[1:])
    install(".")
    return call("linkaudit", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
