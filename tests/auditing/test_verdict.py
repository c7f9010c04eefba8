import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.auditing.verdict import decide
from linkaudit.model.evidence import Audience, Cause, Finding, Verdict, verdict_at, with_audience
from linkaudit.support.messages import AccountRef, Message

ANN = AccountRef("ann", "@ann")
WHY = Message("why", "Why.")


def style(verdict, strength):
    return Finding("style", verdict, strength, WHY, Cause.TOPIC, read=(ANN,), can_clear=True)


CLEAR = style(Verdict.NO_LINK_FOUND, 0.1)
UNSURE = style(Verdict.CANNOT_TELL, 0.0)


def found(cause, strength, audience=Audience.ANYONE, leak=None):
    why = Message(cause, cause.value)
    return Finding(cause.value, verdict_at(strength), strength, why, cause, audience=audience, leak=leak)


def verdicts(*findings):
    result = decide(findings)
    return result.verdict, result.platform_verdict


@pytest.mark.parametrize(
    ("given_style", "expected"), [([CLEAR], "no_link_found"), ([UNSURE], "cannot_tell"), ([], "cannot_tell")]
)
def test_only_style_clears_and_weak_coincidences_do_not_add_up(given_style, expected):
    profile = Finding("profile", Verdict.NO_LINK_FOUND, 0.49, WHY, Cause.PROFILE)
    assert verdicts(*given_style, profile, *(found(cause, 0.49) for cause in Cause)) == (expected, expected)


def test_a_slip_outweighs_a_clear_style_and_is_ranked_first():
    result = decide([CLEAR, found(Cause.APPS, 0.2), found(Cause.COPIES, 0.95)])
    assert (result.verdict, result.why.code) == ("linked", "copies")
    assert [finding.source for finding in result.findings] == ["copies", "apps", "style"]


def test_one_cause_counts_once_and_separate_causes_add():
    alike = style(Verdict.AT_RISK, 0.85)
    assert verdicts(alike, found(Cause.TOPIC, 0.85))[0] == "at_risk"
    result = decide([alike, found(Cause.TIES, 0.8)])
    assert (result.verdict, result.why.text()) == ("linked", "Separate kinds of evidence agree. Why. ties")


def test_an_address_is_for_the_platform_and_an_email_leaks():
    address = found(Cause.IDENTIFIER, 0.99, Audience.PLATFORM)
    email = found(Cause.IDENTIFIER, 0.95, Audience.PLATFORM, WHY)
    assert verdicts(CLEAR, address) == ("no_link_found", "linked")
    assert verdicts(CLEAR, address, email) == ("at_risk", "linked")


def test_a_protected_account_is_still_read_by_its_followers():
    assert verdicts(with_audience(style(Verdict.LINKED, 0.99), [ANN])) == ("at_risk", "linked")
    assert verdicts(with_audience(CLEAR, [ANN]))[0] == "no_link_found"
    assert verdicts(CLEAR, with_audience(found(Cause.PROFILE, 0.95), [ANN]))[0] == "linked"


def test_deleting_evidence_helps_only_against_a_newcomer():
    result = decide([CLEAR, found(Cause.COPIES, 0.95, Audience.COPY_KEEPERS)], [CLEAR])
    assert (result.verdict, result.verdict_today) == ("linked", "no_link_found")


def test_whoever_kept_copies_can_also_look_at_today_alone():
    result = decide([CLEAR], [style(Verdict.LINKED, 0.95)])
    assert (result.verdict, result.verdict_today) == ("linked", "linked")


@given(
    st.lists(
        st.builds(found, st.sampled_from(Cause), st.floats(0, 1), st.sampled_from(Audience)), min_size=1
    ),
    st.sampled_from([[CLEAR], [UNSURE], []]),
)
def test_more_evidence_never_lowers_the_verdict(findings, given_style):
    fewer, more = decide([*given_style, *findings[1:]]), decide([*given_style, *findings])
    assert more.strength >= fewer.strength - 1e-12
    assert more.platform_verdict.rank <= more.verdict.rank <= fewer.verdict.rank


def test_no_link_found_names_a_near_miss():
    result = decide([CLEAR, found(Cause.APPS, 0.2), found(Cause.TIES, 0.45)])
    assert result.verdict == "no_link_found"
    assert result.why.text() == "Why. There is a lead, too weak to link them by itself: ties"
    assert decide([CLEAR, found(Cause.APPS, 0.2)]).why == WHY


def test_the_platform_is_not_cleared_without_identifiers_to_compare():
    result = decide([CLEAR], identifiers_compared=False)
    assert (result.verdict, result.platform_verdict) == ("no_link_found", "cannot_tell")
