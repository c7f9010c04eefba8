import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.auditing.verdict import decide
from linkaudit.model.account import Role
from linkaudit.model.evidence import Finding, Verdict
from linkaudit.signals.results import TITLES, Signal
from linkaudit.support.messages import Message

OPEN = Role(), Role()
WHY = Message("why", "Why.")
CLEAR = Finding("style", Verdict.NO_LINK_FOUND, 0.1, WHY)
UNSURE = Finding("style", Verdict.CANNOT_TELL, 0.0, WHY)


def found(kind, strength, visible_to="anyone", leak=None):
    return Signal(kind, visible_to, strength, Message(kind, kind), (), leak)


def verdicts(style, *signals, profiles=(), roles=OPEN):
    result = decide(style, profiles, signals, roles)
    return result.verdict, result.platform_verdict


@pytest.mark.parametrize(
    ("style", "expected"), [(CLEAR, "no_link_found"), (UNSURE, "cannot_tell"), (None, "cannot_tell")]
)
def test_only_style_clears_and_weak_coincidences_do_not_add_up(style, expected):
    profile = Finding("profile", Verdict.NO_LINK_FOUND, 0.49, WHY)
    assert verdicts(style, *(found(kind, 0.49) for kind in TITLES), profiles=[profile]) == (
        expected,
        expected,
    )


def test_a_slip_outweighs_a_clear_style_and_is_ranked_first():
    result = decide(CLEAR, [], [found("client", 0.2), found("duplicate_content", 0.95)], OPEN)
    assert (result.verdict, result.why.code) == ("linked", "duplicate_content")
    assert [finding.source for finding in result.findings] == ["duplicate_content", "client", "style"]


def test_one_topic_counts_once_and_separate_evidence_adds():
    style = Finding("style", Verdict.AT_RISK, 0.85, WHY)
    assert verdicts(style, found("shared_interests", 0.85), found("personal_detail", 0.85))[0] == "at_risk"
    result = decide(style, [], [found("cross_reference", 0.8)], OPEN)
    assert (result.verdict, result.why.text()) == (
        "linked",
        "Separate kinds of evidence agree. Why. cross_reference",
    )


def test_an_address_is_for_the_platform_and_an_email_leaks():
    assert verdicts(CLEAR, found("identifier", 0.95, "platform")) == ("no_link_found", "linked")
    assert verdicts(CLEAR, found("identifier", 0.99, "platform", WHY)) == ("at_risk", "linked")


def test_a_protected_account_is_still_read_by_its_followers():
    roles = Role(protected=True), Role()
    assert verdicts(Finding("style", Verdict.LINKED, 0.99, WHY), roles=roles) == ("at_risk", "linked")
    assert (
        verdicts(CLEAR, profiles=[Finding("profile", Verdict.LINKED, 0.95, WHY)], roles=roles)[0] == "linked"
    )


@given(
    st.lists(
        st.builds(
            found, st.sampled_from(list(TITLES)), st.floats(0, 1), st.sampled_from(["anyone", "platform"])
        ),
        min_size=1,
    ),
    st.sampled_from([CLEAR, UNSURE, None]),
)
def test_more_evidence_never_lowers_the_verdict(signals, style):
    order = list(Verdict).index
    fewer, more = decide(style, [], signals[1:], OPEN), decide(style, [], signals, OPEN)
    assert more.strength >= fewer.strength - 1e-12
    assert order(more.platform_verdict) <= order(more.verdict) <= order(fewer.verdict)


def test_no_link_found_names_a_near_miss():
    result = decide(CLEAR, [], [found("client", 0.2), found("shared_interests", 0.45)], OPEN)
    assert result.verdict == "no_link_found"
    assert result.why.text() == "Why. There is a lead, too weak to link them by itself: shared_interests"
    assert decide(CLEAR, [], [found("client", 0.2)], OPEN).why == WHY


def test_the_platform_is_not_cleared_without_identifiers_to_compare():
    result = decide(CLEAR, [], [], OPEN, identifiers_compared=False)
    assert (result.verdict, result.platform_verdict) == ("no_link_found", "cannot_tell")
