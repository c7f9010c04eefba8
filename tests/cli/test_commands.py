import io
import json
import os
import subprocess
import sys

import pytest

from linkaudit.research.benchmark import parts as benchmark
from linkaudit.research.fit import parts as refit
from tests.children import ROOT, FreshMachine
from tests.crowds import corpus_of, posts_by, write_corpus
from tests.exports import bluesky_car, write_zip, x_files

QUICK = "--models", "bigram", "--ar-sizes", "5"


def test_the_summary_leads_with_verdicts(run):
    status, out, err = run("audit", "--demo")
    assert (status, err) == (0, "")
    assert out.partition("\nVerdicts\n")[2].startswith("  Can be linked: @")
    assert "Writing style" in out
    assert " of 7,163" in out
    assert "safe" not in out
    assert "\x1b" not in out


def test_options_reach_the_audit(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\ufeffBob\r\n".encode())))
    marks = "--secret", "@BOB", "--protected", "ann.zip", "--compartment", "1,bob", "--identifying-words", "-"
    status, out, _ = run(
        "audit", "ann.zip", "--json", "bob.zip", *QUICK, "--seed", "3", "--network-size", "99", *marks
    )
    result = json.loads(out)
    assert status == 0
    assert result["settings"] == {"models": ["bigram"], "ar_sizes": [5], "network_size": 99, "seed": 3}
    roles = [(each["secret"], each["protected"], each["compartment"]) for each in result["accounts"]]
    assert roles == [(False, True, "1"), (True, False, "1")]
    assert "personal_detail" in [signal["kind"] for signal in result["links"][0]["signals"]]


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("audit", 2, "Name one or more exports"),
        ("audit missing.zip", 1, "Cannot read missing.zip"),
        ("audit ann.zip --demo", 2, "not both"),
        ("audit ann.zip --wat", 2, "--wat"),
        ("audit ann.zip --models trigram", 1, "no model called “trigram”"),
        ("audit ann.zip --ar-sizes 5,x", 2, "“x” is not a whole number"),
        ("audit ann.zip --ar-sizes 0", 1, "from 1 to 5,000"),
        ("audit ann.zip --crowd nope", 1, "no crowd called nope"),
        ("audit ann.zip --secret cat", 2, "“cat” fits 0 of the accounts"),
        ("audit ann.zip --secret 1 --identifying-words ann.zip", 2, "UTF-8 text file"),
        ("audit ann.zip --handle 1 cat", 2, "has its handle already"),
        ("audit ann.zip --full-detail", 2, "only with --report"),
        ("audit --report ann.zip bob.zip", 2, "must end in .html"),
        ("audit ann.zip --models none --report missing/report.html", 1, "folder does not exist"),
        ("audti ann.zip", 2, "Did you mean “linkaudit audit”?"),
        ("crowd", 2, "“linkaudit crowd build”, “linkaudit crowd list”"),
        ("crowd build ann.zip", 1, "Line 1 of ann.zip"),
        ("crowd build missing.jsonl", 1, "missing.jsonl is missing"),
        ("crowd build ann.zip --name ../up", 2, "--name"),
        ("crowd build ann.zip --name low-en", 2, "--name"),
        ("benchmark", 1, "Name the folder"),
        ("refit . --only everything", 1, "Choose parts out of"),
    ],
)
def test_bad_input_gives_one_clear_line(words, status, cause, run):
    returned, out, err = run(*words.split())
    assert (returned, out, err.count("\n")) == (status, "", 1)
    assert cause in err


def test_a_bad_export_stops_no_other_but_is_never_silent(run):
    status, out, err = run("audit", "ann.zip", "missing.zip", "bob.zip", "--json", *QUICK)
    result = json.loads(out)
    assert (status, len(result["links"]), len(result["errors"]), err.count("\n")) == (1, 2, 1, 1)


def test_a_report_hides_names_unless_asked(run, tmp_path):
    for detail, named in ((), False), (("--full-detail",), True):
        assert run("audit", "ann.zip", "bob.zip", *QUICK, "--report", "r.html", *detail)[0] == 0
        assert ("@bob" in (tmp_path / "r.html").read_text("utf-8")) is named


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_users_text_cannot_steer_the_terminal(form, run, tmp_path):
    write_zip(tmp_path / "odd.zip", x_files(posts_by(5, 30), "odd\x1b[2J\x9b1m\u202e\x07"))
    _, out, err = run("audit", "ann.zip", "odd.zip", "gone\x1b]0;x\x07\n.zip", *QUICK, *form)
    assert "odd" in out
    assert err.count("\n") == 1
    assert not set(out + err) & set("\x1b\x9b\u202e\x07")


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("linkaudit.auditing.audit_with", interrupted)
    assert run("audit", "ann.zip") == (130, "", "")


def test_a_built_crowd_is_listed_used_and_not_replaced_by_accident(run, tmp_path):
    write_corpus(tmp_path / "forum.jsonl", corpus_of(range(100, 140)))
    assert run("crowd", "build", "forum.jsonl", "--credit", "A forum")[0] == 0
    assert "forum\n  40 accounts with 98 own posts or more, in the language “en”." in run("crowd", "list")[1]
    link = json.loads(run("audit", "ann.zip", "bob.zip", "--crowd", "forum", "--json")[1])["links"][0]
    assert (link["crowd"], link["models"]["style"]["crowd_size"]) == ("forum", 40)
    assert "--replace" in run("crowd", "build", "forum.jsonl")[2]


@pytest.mark.parametrize(("command", "registry"), [("benchmark", benchmark), ("refit", refit)])
def test_chosen_parts_run_with_the_seed(command, registry, run, tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(registry, "probe", lambda *arguments: calls.append(arguments[:3]), raising=False)
    monkeypatch.setitem(registry.PARTS, "probe", f"{registry.__name__}:probe")
    (tmp_path / "corpora").mkdir()
    assert run(command, ".", "--only", "probe", "--out", "out", "--seed", "4")[0] == 0
    assert [(str(data), str(out), seed) for data, out, seed in calls] == [(".", "out", 4)]


def test_an_ascii_terminal_gets_plain_text(tmp_path):
    machine = FreshMachine(tmp_path)
    done = machine.python("-m", "linkaudit", "crowd", "list", PYTHONIOENCODING="ascii", LANG="C")
    assert (done.returncode, done.stderr) == (0, "")
    assert 'in the language "en"' in done.stdout
    assert machine.traces() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error")
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "linkaudit", "crowd", "list"]
    done = subprocess.run(command, cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_only_a_pair_that_writes_alike_has_its_habits_listed(run):
    linked, _, cleared = run("audit", "--demo")[1].rpartition("\nCan be linked: ")[2].partition("\nNo link")
    assert "Habits in common" in linked
    assert "writes “pfft”" in linked
    assert "Topic words in common: pumpernickel" in linked
    assert "in common" not in cleared


def test_the_list_of_verdicts_says_where_the_platform_sees_more(run, tmp_path):
    for handle in ("cat", "dan"):
        write_zip(tmp_path / f"{handle}.zip", x_files([], handle, name=handle, email="cat@leat.example"))
    verdicts = run("audit", "cat.zip", "dan.zip")[1].partition("\nVerdicts\n")[2].splitlines()
    assert verdicts[:2] == [
        "  At risk: @cat and @dan",
        "    For the platform, or whoever can compel it: Can be linked.",
    ]


def test_one_secret_account_is_searched_for_identifying_words(run, tmp_path):
    (tmp_path / "words.txt").write_text("Marrowgate")
    write_zip(tmp_path / "cat.zip", x_files(["Back at Marrowgate"], "cat"))
    out = run("audit", "cat.zip", "--secret", "1", "--identifying-words", "words.txt", "--report", "r.html")[
        1
    ]
    assert "shows “Marrowgate”, which identifies you" in out
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "shows “•••”, which identifies you" in page
    assert "Marrowgate" not in page


def test_a_nameless_export_can_be_given_its_handle(run, tmp_path):
    (tmp_path / "sky.car").write_bytes(bluesky_car(["Hello"], "sky"))
    out = run("audit", "ann.zip", "sky.car", "--handle", "sky.car", "leat.bsky.social", "--json", *QUICK)[1]
    assert [account["screen_name"] for account in json.loads(out)["accounts"]] == ["ann", "leat"]
