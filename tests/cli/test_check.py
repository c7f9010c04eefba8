import io
import json
import sys

import pytest


@pytest.fixture
def check(run, monkeypatch):
    def with_input(content, *words):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        return run("check", *words)

    return with_input


def test_each_post_is_shown_with_its_marks(check):
    status, out, err = check(b"Fine tho\r\n\r\nHello \x1b[31m there", "--demo", "--as", "3")
    assert (status, err) == (0, "")
    assert "1. Fine tho\n   - [tho] @" in out
    assert "> Write “though” in place of “tho”" in out
    assert "2. Hello <U+001B>[31m there" in out
    assert "safe" not in out


def test_json_counts_code_points(check, tmp_path):
    (tmp_path / "words.txt").write_text("Marrowgate")
    arguments = "ann.zip", "bob.zip", "--as", "bob", "--identifying-words", "words.txt", "--json"
    result = json.loads(check("😀 @ann Marrowgate".encode(), *arguments)[1])
    assert result["poster"] == 1
    assert [mark["span"] for mark in result["marks"] if mark["kind"] == "slip"] == [[2, 6], [7, 17]]


@pytest.mark.parametrize(
    ("content", "words", "status", "said"),
    [
        (b" \n", ["ann.zip"], 2, "Give one or more drafts"),
        (b"\xff\xfe", ["ann.zip"], 2, "UTF-8"),
        (b"a" * 100_000, ["ann.zip"], 1, "at most 20,000"),
        (b"Hello", ["ann.zip", "--as", "nobody"], 2, "fits 0"),
        (b"Hello", ["ann.zip", "--identifying-words", "-"], 2, "in a file"),
        (b"Hello", ["ann.zip", "missing.zip"], 1, "missing.zip"),
    ],
    ids=["empty", "encoding", "long", "poster", "words", "unreadable"],
)
def test_bad_input_gets_one_line_and_no_result(check, content, words, status, said):
    result = check(content, *words)
    assert result[:2] == (status, "")
    assert said in result[2]
    assert result[2].count("\n") == 1


def test_a_draft_is_checked_for_facts_with_no_export(check):
    result = json.loads(check(b"I work as a nurse", "--json")[1])
    assert [(mark["kind"], mark["text"]) for mark in result["marks"]] == [("fact", "nurse")]
