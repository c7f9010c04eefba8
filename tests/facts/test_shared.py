import pytest

from linkaudit import audit
from linkaudit.facts.shared import shared_facts
from linkaudit.model.account import Role
from linkaudit.model.evidence import Verdict
from linkaudit.research.benchmark.facts.strangers import TELLINGS
from tests.facts.lives import account


def verdict(ours, theirs):
    findings = shared_facts(account(*ours), account(*theirs))
    return findings[0].verdict if findings else Verdict.CANNOT_TELL


@pytest.mark.parametrize("retold", TELLINGS[1:])
def test_a_rare_combination_links_in_any_wording_or_language(retold):
    (pair,) = audit([account(*TELLINGS[0]), account(*retold)], models=[]).pairs
    (finding,) = pair.results["facts"].findings
    assert (pair.verdict.verdict, finding.verdict, len(finding.evidence)) == (
        Verdict.LINKED,
        Verdict.LINKED,
        3,
    )
    assert all(len({post.account for post in each.posts}) == 2 for each in finding.evidence)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (["I'm a teacher in London", "my dog snores"], ["I'm a teacher", "I live in London", "my dog!"]),
        (["My cat Pickle"], ["My cat Pickle"]),
        (["My cat Pickle", "I'm a nurse"], ["My dog Pickle", "I'm a nurse"]),
        (["my sister Maya", "I'm a nurse"], ["my daughter Maya", "I'm a nurse"]),
    ],
)
def test_common_or_single_or_clashing_facts_are_at_most_a_lead(ours, theirs):
    assert verdict(ours, theirs) is Verdict.CANNOT_TELL


def test_what_colleagues_share_is_never_more_than_at_risk():
    life = "I'm a nurse in Leeds", "I work at Northgate Hospital", "I studied at Durham", "I'm 34"
    (finding,) = shared_facts(account(*life), account(*life, "hello"))
    assert (finding.verdict, finding.circle_wide) == (Verdict.AT_RISK, True)


def test_an_address_links_however_it_is_abbreviated():
    assert verdict(["I live at 14 Elm Road"], ["my address is 14 elm rd"]) is Verdict.LINKED


def test_a_match_among_many_names_counts_for_less():
    def strength(*others):
        life = "I live in Leeds", "my niece Freya"
        return shared_facts(account(*life, *(f"my niece {name}" for name in others)), account(*life))[
            0
        ].strength

    assert strength("Maya", "Isla", "Nora", "Chloe") < strength()


def test_deleted_facts_link_only_for_those_who_kept_them():
    (pair,) = audit([account(*TELLINGS[0]), account("hello", deleted=TELLINGS[2])], models=[]).pairs
    assert (pair.verdict.verdict, pair.verdict.verdict_today) == (Verdict.LINKED, Verdict.CANNOT_TELL)


def test_a_protected_accounts_facts_do_not_link_it_for_the_public():
    accounts = account(*TELLINGS[0]), account(*TELLINGS[2])
    (pair,) = audit(accounts, models=[], roles=[Role(), Role(protected=True)]).pairs
    assert pair.verdict.verdict is Verdict.AT_RISK


def test_an_employer_that_the_whole_circle_shares_stops_counting():
    accounts = (
        account("I live in Leeds", "I work at Tesco"),
        account("Vivo en Leeds", "Trabajo en Tesco"),
    )
    (finding,) = shared_facts(*accounts)
    assert finding.verdict is Verdict.AT_RISK
    (rest,) = shared_facts(*accounts, [finding.evidence[0].term.lower()])
    assert (rest.verdict, len(rest.evidence)) == (Verdict.CANNOT_TELL, 1)
