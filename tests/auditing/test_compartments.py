from itertools import combinations

from linkaudit.auditing.compartments import find_chains, must_stay_apart, urgency
from linkaudit.model.account import Role
from linkaudit.model.evidence import Verdict
from linkaudit.support.messages import AccountRef

ACCOUNTS = [AccountRef(name, name) for name in "ABCD"]
LINKED, AT_RISK = Verdict.LINKED, Verdict.AT_RISK
ALONE = (Role(),) * 4
WORK = Role(compartment="work")


def chains(verdicts, roles=ALONE):
    apart = dict.fromkeys(combinations(range(len(ACCOUNTS)), 2), Verdict.NO_LINK_FOUND)
    found = find_chains(ACCOUNTS, roles, apart | verdicts)
    return [(chain.path, chain.why.text()) for chain in found]


def test_each_account_stands_alone_by_default():
    assert [must_stay_apart(Role(), Role()), must_stay_apart(WORK, Role()), must_stay_apart(WORK, WORK)] == [
        True,
        True,
        False,
    ]


def test_links_across_compartments_come_first():
    assert urgency(AT_RISK, 0.6, (WORK, Role())) < urgency(LINKED, 1.0, (WORK, WORK))


def test_a_chain_is_as_firm_as_its_weakest_step():
    assert chains({(0, 1): LINKED, (1, 2): LINKED, (2, 3): AT_RISK}) == [
        ((0, 1, 2), "A and C are joined through B."),
        ((0, 1, 2, 3), "A and D may be joined through B, then C."),
        ((1, 2, 3), "B and D may be joined through C."),
    ]


def test_a_chain_is_shown_only_where_it_is_firmer_than_the_direct_link():
    assert chains({(0, 1): LINKED, (1, 2): LINKED, (0, 2): LINKED}) == []
    assert chains({(0, 1): LINKED, (1, 2): LINKED, (0, 2): AT_RISK}) == [
        ((0, 1, 2), "A and C are joined through B.")
    ]


def test_a_compartment_is_a_step():
    assert chains({(1, 2): LINKED}, (WORK, WORK, Role(), Role())) == [
        ((0, 1, 2), "A and C are joined through B.")
    ]
