"""Whole runs in a child process, which must leave nothing but the file that was asked for."""

import json
import shutil
import subprocess
import sys

import pytest

from linkaudit.importers.demo import demo_paths
from tests.children import ROOT, FreshMachine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="no traces is claimed only for Linux")

MARKER = "zq_marker"
AUDIT = ("-m", "linkaudit", "audit")
WITHOUT_NETWORK = ("unshare", "--map-root-user", "--net")


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    """Two of the demo's exports, with the marker in their folders' names, their handles and their posts."""
    folder = tmp_path_factory.mktemp("exports")
    copies = [shutil.copytree(path, folder / f"{MARKER}_{path.name}") for path in demo_paths()[:2]]
    for path in folder.rglob("*.js"):
        text = path.read_text(encoding="utf-8")
        for word in ("tamsinquillowby", "quillow_moans", "Pumpernickel"):
            text = text.replace(word, f"{MARKER}_{word[0]}")
        path.write_text(text, encoding="utf-8")
    return copies


@pytest.fixture
def machine(tmp_path):
    return FreshMachine(tmp_path / "machine")


def test_the_command_leaves_only_a_report_that_is_the_same_anywhere(machine, exports, tmp_path):
    child = machine.python(*AUDIT, *exports, "--report", "report.html")
    assert (child.returncode, child.stderr) == (0, "")
    assert MARKER in child.stdout
    assert machine.traces() == ["work/report.html"]
    report = machine.root / "work/report.html"
    assert report.stat().st_mode & 0o777 == 0o600
    assert MARKER not in report.read_text(encoding="utf-8").lower()

    elsewhere = FreshMachine(tmp_path / "elsewhere")
    (elsewhere.root / "work/matplotlibrc").write_text("text.usetex: True\nlines.linewidth: 9\n")
    elsewhere.python(*AUDIT, *exports, "--report", "report.html", TZ="Pacific/Honolulu")
    assert (elsewhere.root / "work/report.html").read_bytes() == report.read_bytes()


def test_a_damaged_export_is_refused_without_a_word_of_it(machine, exports, tmp_path):
    posts = shutil.copytree(exports[0], tmp_path / "export") / "data/tweets.js"
    posts.write_bytes(posts.read_bytes().replace(MARKER.encode(), MARKER.encode() + b'" \xff'))
    child = machine.python(*AUDIT, tmp_path / "export")
    assert child.returncode != 0
    assert len(child.stderr.splitlines()) == 1
    assert MARKER not in child.stderr
    assert machine.traces() == []


def test_a_draft_is_not_kept(machine, exports):
    child = machine.python("-m", "linkaudit", "check", exports[0], stdin=f"honestly {MARKER} again ! xx")
    assert (child.returncode, child.stderr) == (0, "")
    assert child.stdout
    assert machine.traces() == []


def test_the_library_leaves_only_its_report(machine, exports):
    script = """
import sys, pathlib, linkaudit
from linkaudit.report.html import write_report
report = linkaudit.audit([linkaudit.load_account(path) for path in sys.argv[1:]])
write_report(report, pathlib.Path("report.html"))
"""
    child = machine.python("-c", script, *exports)
    assert (child.returncode, child.stderr) == (0, "")
    assert machine.traces() == ["work/report.html"]
    assert (machine.root / "work/report.html").stat().st_mode & 0o777 == 0o600


def test_the_window_leaves_only_its_report(machine, exports):
    report = machine.root / "work/report.html"
    tour = ROOT / "tests/window_tour.py"
    child = machine.python("-P", tour, exports[0], TOUR_EXPORT=str(exports[1]), TOUR_REPORT=str(report))
    assert (child.returncode, child.stdout, child.stderr) == (0, "Toured 2 accounts\n", "")
    assert machine.traces() == ["work/report.html"]
    assert MARKER not in report.read_text(encoding="utf-8").lower()


def test_an_audit_needs_no_network(machine, exports):
    if not shutil.which("unshare") or subprocess.run([*WITHOUT_NETWORK, "true"]).returncode:
        pytest.skip("this system allows no network namespace")
    child = machine.run(*WITHOUT_NETWORK, sys.executable, *AUDIT, *exports, "--json", "--report", "r.html")
    assert (child.returncode, child.stderr) == (0, "")
    assert [link["verdict"] for link in json.loads(child.stdout)["links"]] == ["linked", "linked"]
