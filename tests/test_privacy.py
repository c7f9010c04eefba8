import sys
from pathlib import Path

import pytest

from linkaudit.privacy import describe_fault
from linkaudit.support.progress import Progress
from tests.children import FreshMachine

START = "from linkaudit.privacy import *; close_leaks()\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's view of the process")


@pytest.fixture
def machine(tmp_path):
    return FreshMachine(tmp_path)


@linux_only
def test_files_are_owner_only_and_dumps_hold_no_memory(machine):
    script = """
import os, resource
open("file", "w").close()
print(oct(os.stat("file").st_mode & 0o777), resource.getrlimit(resource.RLIMIT_CORE))
print(open("/proc/self/coredump_filter").read())
"""
    assert machine.python("-c", START + script).stdout.split() == ["0o600", "(0,", "0)", "00000000"]


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("b'zq_marker\\xff'.decode()", "UnicodeDecodeError"),
        ("import threading; threading.Thread(target=lambda: {}['zq_marker']).start()", "KeyError"),
        ("class Gone:\n def __del__(self): int('zq_marker')\nGone()", "ValueError"),
    ],
)
def test_a_fault_is_named_without_its_content(machine, fault, named):
    stderr = machine.python("-c", START + fault).stderr
    assert named in stderr
    assert "zq_marker" not in stderr


def test_warnings_and_log_lines_are_dropped(machine):
    script = """
import logging, warnings
warnings.simplefilter("always")
warnings.warn("zq_marker")
logging.getLogger("library").error("zq_marker")
"""
    child = machine.python("-c", START + script)
    assert (child.returncode, child.stderr) == (0, "")


def test_a_developer_can_ask_for_the_traceback(machine):
    assert "zq_marker" in machine.python("-c", START + "int('zq_marker')", LINKAUDIT_DEBUG="1").stderr


def test_matplotlib_leaves_no_font_list_and_the_scratch_folder_goes(machine):
    script = "import matplotlib.font_manager; print(*scratch_folder().iterdir())"
    font_list = Path(machine.python("-c", START + script).stdout.strip())
    assert font_list.name.startswith("fontlist")
    assert not font_list.parent.exists()
    assert machine.traces() == []


@pytest.mark.parametrize(
    ("variables", "address"),
    [
        ({"XDG_RUNTIME_DIR": ""}, "disabled:"),
        ({"XDG_RUNTIME_DIR": "/run/user/7"}, "unix:path=/run/user/7/bus"),
        ({"DBUS_SESSION_BUS_ADDRESS": "unix:path=/desktop"}, "unix:path=/desktop"),
    ],
)
def test_the_desktop_bus_is_used_but_never_started(machine, variables, address):
    script = "import os; print(os.environ['DBUS_SESSION_BUS_ADDRESS'])"
    assert machine.python("-c", START + script, **variables).stdout.strip() == address


def test_a_fault_is_placed_in_our_own_code():
    with pytest.raises(KeyError) as raised:
        Progress(lambda share: {}["zq_marker"]).update(0)
    assert describe_fault(raised.value).startswith("KeyError support/progress.py:")
