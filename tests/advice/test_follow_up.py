from datetime import timedelta

import pytest

import linkaudit
from linkaudit.advice.checklist import checklists
from linkaudit.advice.concern import Attacker, Concern
from linkaudit.advice.exposure import exposures
from linkaudit.advice.follow_up import follow_up, has_older_export
from linkaudit.advice.what_if import what_if
from linkaudit.model.account import Role
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.html import report_html
from linkaudit.report.wording import evidence_sentence, finding_sentence
from tests.exports import START, Post, write_zip, x_files

COPY = "The heron stood on the weir all morning while the ferryman mended his only oar"
ADDRESS = "ann@leat.example"
ROLES = Role(), Role(secret=True)


@pytest.fixture
def audited(tmp_path):
    def audit(*exports, alone=False, roles=ROLES):
        """Each export of the secret account is a dict of its posts by their day."""
        paths = [write_zip(tmp_path / "ann.zip", x_files([COPY], "annabelle", name="Ann", email=ADDRESS))]
        for number, texts in enumerate(exports, 1):
            posts = [
                Post(text, START + timedelta(days=day), str(10**18 + day)) for day, text in texts.items()
            ]
            files = x_files(posts, "zed", name="Zed", exported=START + timedelta(days=100 * number))
            paths.append(write_zip(tmp_path / f"zed{number}.zip", files))
        return linkaudit.audit(linkaudit.load_accounts(paths[alone:]).accounts, [], roles=roles[alone:])

    return audit


def test_a_deleted_slip_is_fixed_for_newcomers_only(audited):
    report = audited({1: "Tea", 2: COPY}, {1: "Tea"})
    [result] = follow_up(report)
    assert has_older_export(report)
    assert (len(result.fixed), result.remains, result.new) == (1, (), ())
    assert str(result.fixed[0]).startswith("This was public, and has gone")
    assert (result.now.verdict in FOUND, result.now.verdict_today in FOUND) == (True, False)
    assert "cannot rule a link out" in str(result.summary)
    assert str(result.now.why).startswith("This was public")
    assert "Anyone who kept copies gets “At risk”" in str(result.summary)
    page = report_html(report)
    assert "Account B and Account A were “At risk”" in page
    assert "heron" not in page


def test_what_stays_and_what_is_new_are_told_apart(audited):
    [result] = follow_up(audited({1: COPY}, {1: COPY, 150: "Hello @annabelle"}))
    assert (result.fixed, len(result.remains), len(result.new)) == ((), 1, 1)
    assert "@annabelle" in str(result.new[0])


@pytest.mark.parametrize("alone", [True, False])
def test_the_facts_of_the_secret_account_are_followed_up(audited, alone):
    older = {1: "I'm a nurse", 2: "My cat Biscuit is asleep"}
    [result] = follow_up(audited(older, {2: older[2], 150: "I live in Leeds"}, alone=alone))
    assert [list(map(str, lines)) for lines in (result.fixed, result.remains, result.new)] == [
        ["This was public, and has gone: Job: nurse."],
        ["Pet: Biscuit (cat)."],
        ["Town or region: Leeds."],
    ]
    assert (result.to_dict()["verdict"] is None) == alone
    assert ("too few new posts" in str(result.summary)) == alone


def test_one_account_learns_which_habits_it_has_dropped(audited, demo):
    careless, careful = (summary.account.posts["text"].tolist() for summary in demo.accounts[1:])
    newer = [f"It’s true. {text} ^^" for text in careful[:90]]
    report = audited(dict(enumerate(careless[:90])), dict(enumerate(newer, 101)), alone=True)
    [result] = follow_up(report)
    fixed, remains, new = (" ".join(map(str, lines)) for lines in (result.fixed, result.remains, result.new))
    assert ("lower case" in fixed, "curly apostrophes" in remains, "^^" in new) == (True, True, True)
    page = report_html(report)
    assert "Since the older export of Account A" in page
    assert "Pumpernickel" not in page


def test_one_export_has_nothing_to_follow_up(audited):
    report = audited({1: COPY})
    assert (has_older_export(report), follow_up(report)) == (False, [])


def two_exports(tmp_path, known, older, newer):
    """The audit of a known account and a secret one's two exports, each given as arguments of `x_files`."""
    files = [x_files(handle="annabelle", name="Ann", **known)]
    for days, export in ((100, older), (200, newer)):
        files.append(x_files(handle="zed", name="Zed", exported=START + timedelta(days=days), **export))
    paths = [write_zip(tmp_path / f"{number}.zip", each) for number, each in enumerate(files)]
    return linkaudit.audit(linkaudit.load_accounts(paths).accounts, [], roles=ROLES)


@pytest.mark.parametrize(
    ("now", "is_fixed"), [("z@example.org", True), ("A@example.org", False), (None, False)]
)
def test_a_shared_address_is_fixed_once_another_replaces_it(tmp_path, now, is_fixed):
    shared = {"posts": ["Tea"], "email": "a@example.org"}
    report = two_exports(tmp_path, shared, shared, shared | {"email": now})
    verdict, [result] = report.pairs[0].verdict, follow_up(report)
    assert (verdict.verdict, verdict.platform_verdict) == (Verdict.AT_RISK, Verdict.LINKED)
    assert (verdict.verdict_today not in FOUND) == is_fixed
    assert ["has been replaced" in str(line) for line in result.fixed] == [True] * is_fixed
    assert ("identifier:sign_in" not in [step.key for step in checklists(report)[0].steps]) == is_fixed


def test_a_deleted_fact_is_spoken_of_in_the_past(audited):
    report = audited({1: "Tea", 2: "Call me on 07700 900123"}, {1: "Tea"})
    dossier = report.accounts[1].facts.dossier
    assert [str(line) for line in dossier.lines] == ["This was public, and has gone: Phone: 07700 900123."]
    assert "kept a copy" in str(dossier.count)


def test_the_report_without_names_has_no_sentence_of_blots(tmp_path):
    alike = {"posts": ["Tea"], "location": "Ludlow", "following": range(100, 160), "bio": "Thistlewick kilns"}
    page = report_html(two_exports(tmp_path, alike, alike, {"posts": ["Tea"], "following": range(300, 360)}))
    assert "The bios have words in common." in page
    assert max(line.count("•••") for line in page.split("<li>")) <= 1


def test_the_steps_take_no_credit_for_what_was_deleted_before(audited):
    report = audited({1: "Tea", 2: COPY}, {1: "Tea"})
    assert "the verdict stays “Cannot tell”" in str(what_if(report, 0, 1, []).sentence)


def test_an_old_post_is_not_called_new_once_it_stands_out(tmp_path):
    posts = ["Tea", "Market day in Ludlow again"]
    known = {"posts": ["Coffee"], "location": "Ludlow"}
    [result] = follow_up(
        two_exports(tmp_path, known, {"posts": posts, "location": "Ludlow"}, {"posts": posts})
    )
    assert result.new == ()
    assert "Ludlow" in str(result.remains[0])


def test_a_registered_address_that_was_posted_is_not_called_the_platforms_alone(audited):
    report = audited({1: "Tea", 2: f"Write to {ADDRESS}"}, {1: "Tea"})
    [result] = follow_up(report)
    assert any("copies and the platform's records remain" in str(line) for line in result.fixed)
    assert not any("only the platform" in str(line) for line in result.fixed)
    assert str(result.now.why).startswith("One account has shown the e-mail address")
    assert str(report.pairs[0].verdict.platform_why).startswith("This was public")


def test_deleted_posts_of_a_protected_account_are_in_the_past_too(audited):
    report = audited({1: "Tea", 2: COPY}, {1: "Tea"}, roles=(Role(), Role(secret=True, protected=True)))
    [exposure] = exposures(report, Concern(Attacker.ACQUAINTANCES))
    copy = report.pairs[0].verdict.findings[0]
    for sentence in exposure.why, finding_sentence(copy), evidence_sentence(copy.evidence[0]):
        assert str(sentence).startswith("This was public, and has gone")
