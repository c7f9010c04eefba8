import json

import pytest

from tests.exports import Post, write_zip, x_files

QUICK = "audit", "--demo", "--models", "none"


def test_the_decision_comes_before_the_verdicts_and_plan_gives_every_step(run):
    brief, whole = run(*QUICK)[1], run(*QUICK, "--plan")[1]
    assert brief.index("What to do. For strangers online") < brief.index("Verdicts")
    assert "--plan shows" in brief
    assert "From now on" in whole
    assert "From now on" not in brief


def test_the_json_has_the_released_plans_and_the_checklists(run):
    result = json.loads(run(*QUICK, "--json", "--plan")[1])
    plan = result["plans"][0]
    assert (plan["other"], plan["target"]) == (0, 1)
    assert plan["all_done"]["already_has_posts"]["verdict"] == "linked"
    assert {"key", "source", "account", "title", "detail", "mends", "posts_to_delete"} < plan["actions"][
        0
    ].keys()
    assert plan["actions"][0]["effect"].keys() == {"before", "after", "size", "sentence"}
    assert [each["account"] for each in result["checklists"]] == [1, 2]


def test_the_real_name_and_the_fear_choose_the_decision(run):
    words = "audit", "ann.zip", "bob.zip", "--models", "none", "--json", "--several-writers", "ann"
    result = json.loads(run(*words, "--real-name", "bob", "--fear", "platform")[1])
    assert [each["secret"] for each in result["accounts"]] == [True, False]
    assert [(each["account"], each["attacker"]) for each in result["checklists"]] == [(0, "platform")]


def test_since_leaves_out_the_earlier_slip_and_says_so(run, tmp_path):
    write_zip(tmp_path / "zed.zip", x_files([Post("Hello @ann")], "zed"))
    words = "audit", "ann.zip", "zed.zip", "--models", "none", "--secret", "zed"
    assert "points to @ann" in run(*words)[1]
    later = run(*words, "--since", "2025-01-01")[1]
    assert "points to @ann" not in later
    assert "Not checked\n" in later
    assert "1 post of @zed from before 2025-01-01" in later


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("audit ann.zip --since 2025-01-01", 2, "--secret"),
        ("audit ann.zip --secret 1 --since yesterday", 1, "year, month and day"),
        ("audit ann.zip --secret 1 --real-name 1", 2, "cannot also be a secret"),
        ("audit ann.zip --fear bears", 2, "--fear"),
        ("new --avatar missing.png", 1, "avatar cannot be read"),
        ("new --avatar ann.zip", 1, "picture cannot be read"),
    ],
)
def test_bad_options_give_one_clear_line(run, words, status, cause):
    returned, out, err = run(*words.split())
    assert (returned, out, err.count("\n")) == (status, "", 1)
    assert cause in err


def test_over_time_and_the_one_page_summary(run, tmp_path):
    result = json.loads(run(*QUICK, "--json", "--over-time", "--summary", "one.html")[1])
    assert [(each["secret"], len(each["periods"])) for each in result["over_time"]] == [(1, 2), (2, 2)]
    page = (tmp_path / "one.html").read_text("utf-8")
    assert "Account B" in page
    assert "quillow" not in page


def test_a_new_account_gets_a_checklist_with_or_without_exports(run):
    assert "Make a new e-mail address" in run("new")[1]
    result = json.loads(run("new", "--demo", "--handle", "tamsinquillowby2", "--json")[1])
    assert result["profile"]["verdict"] in ("linked", "at_risk")
    assert result["profile"]["matches"][0]["account"] == 0
