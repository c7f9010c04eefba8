import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import linkaudit
from linkaudit.auditing import ArgumentError, audit_with
from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.importers.demo import DEMO_ROLES, demo_paths
from linkaudit.support.progress import Cancelled, Progress
from tests.children import ROOT
from tests.crowds import account_of, corpus_of, posts_by

MODELS = ["unigram", "bigram", "hashtag", "combined", "style"]


@pytest.fixture(scope="module")
def demo():
    return [linkaudit.load_account(path) for path in demo_paths()]


@pytest.fixture(scope="module")
def report(demo):
    return linkaudit.audit(demo, roles=DEMO_ROLES)


def writer(number, posts=120, batch=0, **options):
    return account_of(posts_by(number, posts, batch=batch, **options), f"w{number}b{batch}")


def reasons(link):
    return {result.reason and result.reason.code for result in link.models.values()}


def test_importing_the_package_loads_nothing_heavy():
    code = "import linkaudit.cli, sys; assert not {'numpy', 'pandas', 'PySide6'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_result_is_strict_json_in_the_documented_shape(report):
    result = report.to_dict()
    assert json.loads(json.dumps(result, allow_nan=False)) == result
    assert {"screen_name", "platform", "own_posts", "style_posts", "reposts", "notices"} <= set(
        result["accounts"][0]
    )
    ways = [(link["identified"], link["anonymous"]) for link in result["links"]]
    assert ways == [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]
    link = result["links"][0]
    assert link["verdict"] == result["links"][2]["verdict"] == "linked"
    assert list(link["models"]) == MODELS
    for model in link["models"]["bigram"], link["models"]["style"]:
        assert model["crowd_size"] == 7162
        assert [point["ar_size"] for point in model["curve"]] == [5, 10, 20, 50, 100]
        assert {"text", "contribution"} <= set(model["features"][0])
    assert {"match_probability", "guard", "attributes"} <= set(link["profile"])
    assert {"kind", "visible_to", "strength", "evidence"} <= set(link["signals"][0])


def test_a_pairs_result_does_not_depend_on_what_else_is_loaded(report):
    fresh = [linkaudit.load_account(path) for path in demo_paths()[:0:-1]]
    alone = linkaudit.audit(fresh, roles=DEMO_ROLES[:0:-1]).link(0, 1).to_dict()
    among = report.link(2, 1).to_dict()
    for key in "verdict", "models", "profile":
        assert alone[key] == among[key]


def test_a_report_can_be_run_again_without_curves(demo, report):
    again = audit_with(replace(report.settings, ar_sizes=()), demo[:2], DEMO_ROLES[:2])
    assert again.pair(0, 1).verdict.verdict == report.pair(1, 0).verdict.verdict
    for name, result in again.link(0, 1).models.items():
        assert (result.rank, result.curve) == (report.link(0, 1).models[name].rank, ())


def test_without_the_style_model_no_pair_is_cleared(demo):
    links = linkaudit.audit(demo, models=[]).links
    assert [link.verdict for link in links[:2]] == ["linked", "cannot_tell"]
    assert links[0].models == {}


@pytest.mark.parametrize(("language", "crowd", "reason"), [("es", "low-es", None), ("de", None, "no_crowd")])
def test_the_crowd_follows_the_language(language, crowd, reason):
    accounts = [writer(number, language=language) for number in range(2)]
    for link in linkaudit.audit(accounts, ["bigram", "style"], []).links:
        assert (link.to_dict()["crowd"], reasons(link)) == (crowd, {reason})


def test_across_languages_style_cannot_tell_and_letters_rank_in_the_anonymous_accounts_crowd():
    links = linkaudit.audit([writer(1), writer(2, language="es")], ["bigram", "style"], []).links
    assert [link.crowd.name for link in links] == ["low-es", "low-en"]
    for link in links:
        assert (link.verdict, link.models["style"].reason.code) == ("cannot_tell", "different_languages")
        assert link.models["bigram"].notices[0].code == "across_languages"


def test_a_model_that_cannot_run_keeps_its_key():
    model = linkaudit.audit([writer(1), writer(2)], ["hashtag"]).to_dict()["links"][0]["models"]["hashtag"]
    assert (model["rank"], model["curve"]) == (None, [])
    assert model["reason"] == "@w1b0 has 0 posts with a hashtag, and this model needs 5."


def test_an_account_without_posts_still_gets_a_profile_check(demo):
    link = linkaudit.audit(
        [demo[0], replace(demo[1], posts=demo[1].posts[:0], once_public=demo[1].posts[:0])]
    ).link(0, 1)
    assert (list(link.models), reasons(link), link.verdict) == (MODELS, {"unknown_language"}, "linked")


def test_a_users_own_crowd_ranks_its_language_and_warns_of_another(tmp_path):
    build_crowd(corpus_of(range(100, 160), language="de"), tmp_path, Recipe())
    accounts = [writer(1, language="de"), writer(1, batch=1, language="de"), writer(2)]
    report = linkaudit.audit(accounts, ["bigram", "style"], [], crowd=tmp_path)
    assert [(result.rank, result.crowd_size) for result in report.link(0, 1).models.values()] == [(1, 60)] * 2
    assert report.link(0, 2).models["bigram"].notices[0].code == "other_crowd"
    assert report.pair(0, 2).style.finding.verdict == "cannot_tell"


def test_prol_is_shown_for_prolific_accounts_only():
    report = linkaudit.audit([writer(1, 2000), writer(1, batch=1)], ["bigram"], [20])
    long, short = report.link(0, 1).prol["bigram"], report.link(1, 0).prol["bigram"]
    assert (long.rank, long.crowd_size, long.notices[0].code) == (1, 337, "small_prol")
    assert (short.rank, short.reason.code) == (None, "not_prolific")


def test_a_prol_crowd_cannot_rank_style_and_the_verdict_needs_none():
    report = linkaudit.audit([writer(1), writer(2)], ["style"], crowd="prol-en")
    assert reasons(report.links[0]) == {"prol_without_style"}
    assert report.pairs[0].style.score is not None


def test_one_account_is_audited_early_against_late():
    report = linkaudit.audit([writer(1, 201)], ["bigram"], [20])
    alone = report.self_audit
    assert (report.links, alone.early.own_posts, alone.late.own_posts) == ((), 100, 101)
    assert str(alone.summary).startswith("20 of your later posts are enough to rank your earlier ones first")
    assert "paper's models" in str(alone.summary)


@pytest.mark.parametrize("posts", [0, 1, 2])
def test_one_nearly_empty_account_gets_a_reason(posts):
    result = linkaudit.audit([writer(1, posts)]).to_dict()["self_audit"]
    assert result["models"]["bigram"]["rank"] is None
    assert result["summary"]


@pytest.mark.parametrize(
    "arguments",
    [
        {"models": ["trigram"]},
        {"ar_sizes": [0]},
        {"ar_sizes": [2.5]},
        {"ar_sizes": ["5"]},
        {"ar_sizes": range(1, 99)},
        {"network_size": 0},
        {"network_size": float("nan")},
        {"seed": -1},
        {"seed": True},
        {"roles": [linkaudit.Role()]},
    ],
)
def test_bad_arguments_are_refused(arguments, demo):
    with pytest.raises(ArgumentError):
        linkaudit.audit(demo, **arguments)


@pytest.mark.parametrize("accounts", [[], ["export.zip"], [account_of([], f"a{n}") for n in range(51)]])
def test_bad_accounts_are_refused(accounts):
    with pytest.raises(ArgumentError):
        linkaudit.audit(accounts)


def test_arguments_are_tidied(demo):
    settings = linkaudit.audit(
        demo[:1],
        "bigram",
        np.array([20, 5, 5]),
        1e6,
        roles=[linkaudit.Role(secret=True)],
        identifying_words="Ann",
    ).settings
    assert (settings.models, settings.ar_sizes) == (("bigram",), (5, 20))
    assert (settings.network_size, settings.identifying_words) == (1_000_000, ("Ann",))


def test_the_same_account_twice_is_refused(demo):
    with pytest.raises(linkaudit.ArchiveError, match="Accounts 1 and 4 are the same account"):
        linkaudit.audit([*demo, linkaudit.load_account(demo_paths()[0])])


def test_progress_only_rises_and_can_cancel(demo):
    shares = []
    linkaudit.audit(demo, progress=Progress(shares.append))
    assert (np.diff(shares) > -1e-9).all()
    assert shares[-1] == pytest.approx(1)
    with pytest.raises(Cancelled):
        linkaudit.audit(demo, progress=Progress(cancelled=lambda: True))


def test_two_real_exports(real_data):
    names = "x-2022.zip", "x-2024.zip"
    index = json.loads((real_data / "exports/INDEX.json").read_text("utf-8"))["exports"]
    report = linkaudit.audit([linkaudit.load_account(real_data / "exports" / name) for name in names])
    handles = [entry["answers"]["screen_name"] for entry in index if entry["file"] in names]
    assert [account["screen_name"] for account in report.to_dict()["accounts"]] == handles
    assert report.links[0].verdict != "linked"


def test_identifying_words_are_never_silently_skipped(demo):
    with pytest.raises(ArgumentError, match="secret"):
        linkaudit.audit(demo, [], identifying_words=["Pumpernickel"])
    roles, words = [linkaudit.Role(secret=True)], ["Pumpernickel", "Marrowgate"]
    alone = linkaudit.audit(demo[1:2], [], roles=roles, identifying_words=words).to_dict()["self_audit"]
    assert [item["text"] for signal in alone["signals"] for item in signal["evidence"]] == [
        "The secret account @quillow_moans shows “Pumpernickel”, which identifies you."
    ]
