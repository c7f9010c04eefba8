from functools import cache, partial

import pytest

from linkaudit.gui import jobs
from linkaudit.gui.theme import theme
from linkaudit.gui.window import MainWindow
from linkaudit.support.i18n import set_language
from linkaudit.support.progress import SILENT
from tests.children import HANG_SECONDS
from tests.exports import write_zip, x_files
from tests.windows import click, settle

demo_accounts = cache(partial(jobs.read_demo, SILENT))


@pytest.fixture
def qtbot(qtbot):
    """A wait gives up only on a hang, and never because the machine is busy."""
    for wait in ("waitUntil", "waitSignal", "waitActive", "waitExposed"):
        setattr(qtbot, wait, partial(getattr(qtbot, wait), timeout=HANG_SECONDS * 1000))
    return qtbot


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty folder in place of the user's own settings and data."""
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture
def window(qtbot, home):
    window = MainWindow()
    qtbot.addWidget(window)
    window.resize(1366, 730)
    with qtbot.waitActive(window):
        window.show()
    yield window
    set_language("en")
    theme().choose("system")


@pytest.fixture
def demo(qtbot, window, monkeypatch):
    # Each account remembers its heavy work, so the tests share one reading.
    monkeypatch.setattr(jobs, "read_demo", lambda progress: demo_accounts())
    click(window, "Try the demo")
    settle(qtbot, window)
    return window


@pytest.fixture
def export(tmp_path):
    def write(handle, posts=None, **profile):
        posts = [f"Note {number} from {handle[::-1]}" for number in range(3)] if posts is None else posts
        return write_zip(tmp_path / f"{handle}.zip", x_files(posts, handle, **{"name": handle} | profile))

    return write
