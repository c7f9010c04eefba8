from dataclasses import replace

import pytest

import linkaudit
from linkaudit.advice.leave_behind import leave_behind
from linkaudit.advice.new_account import Proposal, try_profile
from linkaudit.model.evidence import FOUND, Verdict


@pytest.fixture
def real(demo):
    return demo.accounts[0].account


@pytest.mark.parametrize("part", ["name", "handle", "avatar"])
def test_a_part_of_the_real_profile_is_matched(real, part):
    parts = {"name": real.profile.name, "handle": f"@{real.screen_name}_2", "avatar": real.profile.avatar}
    check = try_profile(Proposal(**{part: parts[part]}), [real])
    assert check.verdict in FOUND
    assert check.warnings


def test_an_unrelated_profile_is_not_matched_and_not_called_safe(real):
    check = try_profile(Proposal("Grey Otter", "greyotter41"), [real])
    assert (check.verdict, check.warnings) == (Verdict.NO_LINK_FOUND, ())
    assert check.matches[0].profile.guard < 0.05
    assert "Other sites were not checked" in str(check.summary)


def test_with_no_export_nothing_is_cleared(real):
    for accounts in [], [replace(real, official=False)]:
        check = try_profile(Proposal(real.profile.name), accounts)
        assert (check.verdict, check.matches) == (Verdict.CANNOT_TELL, ())


def test_an_identifying_word_in_the_bio_is_a_risk():
    check = try_profile(Proposal(bio="Tales of Marrowgate"), [], identifying_words=["marrowgate"])
    assert check.verdict is Verdict.AT_RISK


def test_a_picture_that_cannot_be_read_is_refused(real):
    with pytest.raises(linkaudit.LinkAuditError, match="cannot be read"):
        try_profile(Proposal(avatar=b"no picture"), [real])


def test_what_to_leave_behind_comes_from_the_account(real):
    known_by = leave_behind(real).to_dict()
    assert {"Leave out “pfft”", "Start posts with a capital"} <= set(known_by["habits"])
    assert "pumpernickel" in known_by["subjects"]
    assert "@jazzybex_0000" in known_by["contacts"]


@pytest.mark.parametrize(
    ("proposal", "told"),
    [
        (Proposal(handle="nurse_leeds_1990"), ["Leeds", "nurse", "1990"]),
        (Proposal(location="Shrewsbury"), ["Shrewsbury"]),
        (Proposal(name="Damp Heron", handle="QuietLantern407", location="everywhere"), []),
    ],
)
def test_a_handle_or_location_gives_facts_away_with_no_export(proposal, told):
    warnings = try_profile(proposal, []).warnings
    assert len(warnings) == len(told)
    assert all(word in str(warning) for word, warning in zip(told, warnings, strict=True))
