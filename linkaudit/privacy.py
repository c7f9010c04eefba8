"""Stops the process from leaving traces. What needs Qt is closed in `gui`; see docs/threat-model.md."""

import atexit
import logging
import os
import shutil
import sys
import tempfile
import threading
import traceback
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path

from linkaudit.support.i18n import _

DEBUG_VARIABLE = "LINKAUDIT_DEBUG"
_MEMORY_FOLDER = "/dev/shm"
_SEM_NOGPFAULTERRORBOX = 0x0002


def close_leaks() -> None:
    """Stop the whole process from leaving caches, dumps and error text behind.

    The command and the window call it first, before matplotlib or Qt is imported. The library never does.
    """
    os.umask(0o077)
    _forbid_memory_dumps()
    confine_matplotlib()
    # fontconfig and graphics drivers keep their caches here.
    os.environ["XDG_CACHE_HOME"] = str(scratch_folder())
    # With no address, D-Bus starts a bus of its own for Qt and notes that in the home folder.
    session = os.environ.get("XDG_RUNTIME_DIR")
    os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={session}/bus" if session else "disabled:")
    if not os.environ.get(DEBUG_VARIABLE):
        _keep_content_off_stderr()


def confine_matplotlib() -> None:
    """Keep matplotlib's font list out of the home folder, unless the caller has already set matplotlib up."""
    if "matplotlib" not in sys.modules:
        os.environ["MPLCONFIGDIR"] = str(scratch_folder())
        # Its own fonts are enough, and a chart that uses no others says nothing about the machine.
        os.environ["MPL_IGNORE_SYSTEM_FONTS"] = "1"


@cache
def scratch_folder() -> Path:
    """Return an owner-only folder for libraries' caches, never for the user's data. It is removed at exit.

    A killed process cannot remove it, so its name says nothing and on Linux it is in memory.
    """
    folder = tempfile.mkdtemp(dir=_MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else None)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def describe_fault(error: BaseException) -> str:
    """Return an unexpected error's type and place, without its text, which can quote a post or a path."""
    frames = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    package = Path(__file__).parent
    ours = [(path.relative_to(package), line) for path, line in frames if path.is_relative_to(package)]
    return " ".join([type(error).__name__, *(f"{path.as_posix()}:{line}" for path, line in ours[-1:])])


def _forbid_memory_dumps() -> None:
    if sys.platform == "win32":
        import ctypes

        # Without the crash dialog, Windows Error Reporting is not started.
        kernel = ctypes.windll.kernel32
        kernel.SetErrorMode(kernel.GetErrorMode() | _SEM_NOGPFAULTERRORBOX)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Linux ignores the limit when it pipes a dump to a crash reporter; this leaves all memory out of one.
        # PR_SET_DUMPABLE would do too, but desktop portals then refuse to talk to the process.
        with suppress(OSError):
            Path("/proc/self/coredump_filter").write_text("0")


def _keep_content_off_stderr() -> None:
    """Silence errors, warnings and log lines: they can quote their input, and desktops keep stderr."""
    sys.excepthook = lambda kind, error, trace: _report_fault(error)
    sys.unraisablehook = lambda fault: _report_fault(fault.exc_value)
    threading.excepthook = lambda fault: _report_fault(fault.exc_value)
    # Not a filter, since any library can put its own in front of that.
    warnings.showwarning = lambda *warning, **details: None
    logging.disable()


def _report_fault(error: BaseException | None) -> None:
    if error is not None and not isinstance(error, KeyboardInterrupt):
        sentence = _("LinkAudit met a fault of its own: {fault}. Set {variable}=1 to see the details.")
        print(sentence.format(fault=describe_fault(error), variable=DEBUG_VARIABLE), file=sys.stderr)
