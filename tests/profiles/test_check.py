import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import linkaudit
from linkaudit.model.evidence import Verdict
from linkaudit.profiles.check import LARGEST_NETWORK, check_profiles
from linkaudit.profiles.results import Agreement, Basis
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.messages import Redaction
from tests import exports
from tests.profiles.people import account, drawing, encoded, unlike


def namesakes(network_size=None):
    a, b = (account("John Smith", handle, location="New York") for handle in ("seaswim", "dusk_owl"))
    return check_profiles(a, b, network_size)


def test_a_common_name_in_a_large_city_has_low_confidence_and_is_not_cleared():
    result = namesakes()
    assert result.guard < 0.1
    assert result.best_stranger.lead < 0
    assert result.finding.verdict is Verdict.AT_RISK
    assert "does not clear the pair" in str(result.guard_sentence)


def test_a_rare_handle_stem_has_high_confidence():
    result = check_profiles(account("Marta Lindqvist", "vortlezanq"), account("Harbour Fox", "vortlezanq_88"))
    assert result.guard > 0.9
    assert result.best_stranger.beaten > 0.9
    assert result.finding.verdict is Verdict.LINKED
    assert [key for key, row in result.attributes.items() if row.advice] == ["screen_name"]


def test_advice_names_the_field_of_the_anonymous_account_that_gives_it_away():
    result = check_profiles(account("Sea Swimmer", "martalindqvist"), account("Marta Lindqvist", "dusk_owl"))
    assert [str(row.advice) for row in result.attributes.values() if row.advice] == [
        "Give @dusk_owl a name that has nothing in common with @martalindqvist."
    ]


def test_the_network_size_moves_the_guard_and_the_stranger_but_not_the_finding():
    small, checked, large = namesakes(30), namesakes(150_000), namesakes(500_000_000)
    assert small.guard > 0.9 > checked.guard > large.guard
    assert small.best_stranger.median < checked.best_stranger.median < large.best_stranger.median
    assert (checked.extrapolated, large.extrapolated) == (False, True)
    assert (small.finding, small.match_probability) == (large.finding, large.match_probability)
    assert {point.network_size: point.guard for point in large.guard_curve}[30] == small.guard


def test_unlike_profiles_have_a_low_guard_on_a_short_list_too():
    assert unlike(network_size=30).guard < 0.05


@pytest.mark.parametrize("size", [0, -1, 10**13, math.nan])
def test_an_impossible_network_size_is_refused(size):
    with pytest.raises(LinkAuditError, match="from 1 to"):
        namesakes(size)


def test_the_acid_row_of_a_name():
    row = namesakes().attributes["real_name"]
    assert 1000 < row.look_alikes < 50_000
    assert str(row.discriminability.sentence).endswith(
        "00 people in a network of 500 million have this name."
    )
    assert [figure.basis.value for figure in row.figures.values()] == [
        *("measured", "measured", "assumed"),
        *("derived", "derived", "derived"),
    ]


def test_theorem_1():
    row = namesakes(50_000).attributes["real_name"]
    recall = row.availability.value * row.consistency.value
    effective = row.discriminability.value * (0.99 + 0.01 * row.non_impersonability.value)
    assert 0.1 < row.discriminability.value == pytest.approx(math.exp(-row.look_alikes))
    assert row.recall.value == pytest.approx(recall)
    assert row.precision_bound.value == pytest.approx(recall / (recall + 1 - effective))


def test_figures_without_data_are_marked_as_assumed():
    attributes = unlike().attributes
    assert {figure.basis for key in ("photo", "friends") for figure in attributes[key].figures.values()} == {
        Basis.ASSUMED
    }


def test_a_missing_attribute_adds_nothing_and_a_mismatch_takes_away():
    filled = {"location": "Leeds", "bio": "Beekeeper", "website": "a.example", "avatar": encoded(drawing(1))}
    other = {"location": "Lima", "bio": "Cellist", "website": "b.example", "avatar": encoded(drawing(2))}
    assert unlike(filled).guard == unlike().guard > unlike(filled, other).guard


def test_an_empty_profile_cannot_tell():
    result = check_profiles(account("Marta Lindqvist", "martalq"), account())
    assert (result.finding.verdict, result.guard) == (Verdict.CANNOT_TELL, 0)
    assert {row.agreement for row in result.attributes.values()} == {Agreement.UNAVAILABLE}


def test_contributions_add_up_to_the_linkers_odds():
    result = namesakes()
    odds = 1000 * result.match_probability / (1 - result.match_probability)
    assert sum(row.contribution for row in result.attributes.values()) == pytest.approx(math.log(odds))


def test_redaction_hides_every_value():
    fields = {"location": "Leeds", "bio": "Beekeeper", "website": "tidetables.example"}
    a = account("Marta Lindqvist", "vortlezanq", **fields)
    b = account("Marta L", "vortlezanq2", former_screen_names=("seaswim",), **fields)
    result = check_profiles(a, b)
    shown, hidden = (json.dumps(result.to_dict(redaction)).lower() for redaction in (None, Redaction()))
    secrets = ["marta", "vortlezanq", "leeds", "beekeeper", "tidetables", "seaswim"]
    assert [word for word in secrets if word in shown] == secrets
    assert [word for word in secrets if word in hidden] == []


def test_exports_reach_the_check_through_the_public_interface(tmp_path):
    accounts = []
    for name, handle, size in (("Marta Lindqvist", "martalq", 400), ("Harbour Fox", "dusk_owl", 120)):
        files = exports.x_files([], handle, name=name, avatar=encoded(drawing(1).resize((size, size))))
        exports.write_zip(tmp_path / f"{handle}.zip", files)
        accounts.append(linkaudit.load_account(tmp_path / f"{handle}.zip"))
    link = linkaudit.audit(accounts, models=[], network_size=150_000).to_dict()["links"][0]
    assert (link["verdict"], link["profile"]["attributes"]["photo"]["agreement"]) == ("linked", "alike")
    assert link["profile"]["guard"] > 0.99


pieces = [
    "Ann Lee",
    "annlee",
    "@annlee",
    "Leeds",
    "UK",
    "95.0, 10.0",
    "http://a.example/{x}",
    "{0}",
    " ",
    "李",
]
texts = st.none() | st.text(max_size=20) | st.lists(st.sampled_from(pieces), max_size=3).map(" ".join)
accounts = st.builds(account, texts, texts, bio=texts, location=texts, website=texts)


@given(accounts, accounts, st.integers(1, LARGEST_NETWORK))
def test_any_text_gives_a_sound_result_that_is_the_same_either_way_round(a, b, size):
    result, reverse = check_profiles(a, b, size), check_profiles(b, a, size)
    json.dumps(result.to_dict(), allow_nan=False)
    guards = [point.guard for point in result.guard_curve]
    assert guards == sorted(guards, reverse=True)
    assert result.match_probability == pytest.approx(reverse.match_probability)
    assert (result.finding.verdict, result.finding.why) == (reverse.finding.verdict, reverse.finding.why)
    assert result.finding.strength == pytest.approx(reverse.finding.strength)


def test_shared_follows_are_told_once(tmp_path):
    follows = {"seaswim": range(1000, 1143), "dusk_owl": [*range(1000, 1040), *range(5000, 5060)]}
    files = {name: exports.x_files(["Hi"], name, name=name, following=ids) for name, ids in follows.items()}
    accounts = [linkaudit.load_account(exports.write_zip(tmp_path / f"{n}.zip", f)) for n, f in files.items()]
    [finding] = check_profiles(*accounts).findings
    assert (finding.verdict, finding.why.code) == (Verdict.AT_RISK, "same_friends")
