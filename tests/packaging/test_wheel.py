"""The wheel, built from the sdist and installed away from the checkout."""

import json
import subprocess
import sys

import pytest

from tests.children import ROOT, FreshMachine


def files_in(folder):
    return {path.relative_to(folder): path.stat().st_size for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    install = ("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", folder / "site")
    subprocess.run([sys.executable, *install, *folder.glob("*.whl")], check=True)
    return folder / "site"


def test_every_resource_is_carried_within_the_budget(site):
    carried = files_in(site / "linkaudit/resources")
    assert carried == files_in(ROOT / "resources")
    assert sum(carried.values()) < 100e6


def test_the_installed_command_audits_the_demo(site, tmp_path):
    machine = FreshMachine(tmp_path)
    where = machine.python(
        "-c", "from linkaudit.importers.demo import *; print(demo_paths()[0])", PYTHONPATH=str(site)
    )
    assert where.stdout.startswith(str(site))
    arguments = ("audit", "--demo", "--json", "--report", "report.html")
    child = machine.run(site / "bin/linkaudit", *arguments, PYTHONPATH=str(site))
    assert (child.returncode, child.stderr) == (0, "")
    assert json.loads(child.stdout)["links"][0]["verdict"] == "linked"


def test_the_installed_window_works(site, tmp_path):
    first, second, _ = sorted((site / "linkaudit/resources/demo").iterdir())
    tour = {"TOUR_EXPORT": str(second), "TOUR_REPORT": str(tmp_path / "report.html"), "PYTHONPATH": str(site)}
    child = FreshMachine(tmp_path).python("-P", ROOT / "tests/window_tour.py", first, **tour)
    assert (child.returncode, child.stdout, child.stderr) == (0, "Toured 2 accounts\n", "")
