"""What the command does about files: where it saves, and what the user adds by hand."""

import json
from contextlib import suppress

import pytest

from linkaudit.cli.dispatch import main
from linkaudit.importers.destination import REPORT_MARK, check_destination
from linkaudit.support.bundled import resource_path
from tests.exports import write_folder, x_files
from tests.importers.newer_exports import tumblr_files


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("linkaudit.privacy.close_leaks", lambda: None)

    def run(*words):
        return main(["audit", "--models", "", *map(str, words)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("chosen", "report", "cause"),
    [
        ("x", "x/Your archive.html", "a file of an export"),
        ("x/data/tweets.js", "x/Your archive.html", "a file of an export"),
        ("x", "x/assets/page.html", "a file of an export"),
        ("x", "blog/posts/html/100.html", "a file of an export"),
        ("x", "link.html", "a file of an export"),
        ("x", "locked.html", "read-only"),
        ("x", "nowhere/report.html", "does not exist"),
    ],
)
def test_a_report_replaces_no_input_and_says_so_first(tmp_path, run, monkeypatch, chosen, report, cause):
    write_folder(tmp_path / "x", x_files(["a"]) | {"assets/page.html": b"<html>"})
    write_folder(tmp_path / "blog", tumblr_files(["a"]))
    write_folder(tmp_path, {"locked.html": b"mine"}).joinpath("locked.html").chmod(0o444)
    if report == "link.html":
        # Windows may refuse, and Wine reports success without making the link.
        with suppress(OSError):
            (tmp_path / report).symlink_to(tmp_path / "x/data/tweets.js")
        if not (tmp_path / report).is_symlink():
            pytest.skip("needs symbolic links")
    monkeypatch.setattr("linkaudit.cli.reading.load_accounts", lambda *_: pytest.fail("it began to read"))
    status, _, error = run(tmp_path / chosen, "--report", tmp_path / report)
    assert (status, cause in error) == (1, True)


def test_an_earlier_report_beside_the_exports_can_be_replaced(tmp_path):
    template = resource_path("report", "report.html.j2").read_bytes()
    assert REPORT_MARK in template
    write_folder(tmp_path, x_files(["a"]) | {"report.html": template})
    check_destination(tmp_path / "report.html", [tmp_path])


def test_websites_writing_and_words_with_commas(run, zipped, saved):
    exports = [
        zipped(x_files(["to Harbourgate"], name, name=name, website=f"https://t.co/{name}"))
        for name in ("a", "b")
    ]
    options = ["--json", "--secret", "b", "--identifying-words", saved("words.txt", b"Mira, Harbourgate")]
    (pair,) = json.loads(run(*exports, *options)[1])["pairs"]
    assert (pair["verdict"], "websites were not compared" in str(pair["not_checked"])) == ("at_risk", True)
    assert "Give the addresses with --website." in " ".join(run(*exports)[1].split())
    assert "--website" not in str(pair["not_checked"])
    options += ["--website", "a", "ann.example", "--website", "b", "ann.example"]
    result = json.loads(
        run(*exports, *options, "--writing", saved("a.md", b"Hello."), "--written-by", "Ann")[1]
    )
    assert "websites were not compared" not in str(result["pairs"])
    assert [account["platform"] for account in result["accounts"]] == ["x", "x", "writing"]


def test_running_out_of_memory_gets_one_sentence(run, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr("linkaudit.cli.reading.load_accounts", fail)
    status, _, error = run("--demo")
    assert (status, error.count("\n"), "Memory ran out." in error) == (1, 1, True)
