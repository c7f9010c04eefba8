"""One fact is one finding, whichever checks could see it."""

import pytest

import linkaudit
from linkaudit.auditing.verdict import decide
from linkaudit.model.account import Profile, Role
from linkaudit.model.evidence import FOUND, Cause, Finding, verdict_at
from linkaudit.support.messages import Message
from tests.accounts import account, day

SPOT = [{"text": "here", "time": day(n), "latitude": 53.714, "longitude": -2.097} for n in range(4)]
PROTECTED = [Role(protected=True)] * 2


def audited(first, second, **options):
    return linkaudit.audit([first, second], models=[], **options).pairs[0]


def found(pair):
    return [finding.why.code for finding in pair.findings if finding.verdict in FOUND]


@pytest.mark.parametrize(
    "lists", [({"following": frozenset({"2"})}, {}), ({}, {"followers": frozenset({"1"})})]
)
def test_one_follow_is_a_lead(lists):
    pair = audited(
        account("martalq", account_id="1", **lists[0]), account("dusk_owl", account_id="2", **lists[1])
    )
    assert (found(pair), pair.verdict.strength) == ([], 0.3)


def test_one_shared_spot_is_one_finding():
    pair = audited(account("martalq", SPOT), account("dusk_owl", SPOT))
    assert (found(pair), pair.verdict.verdict) == (["shared_spot"], "at_risk")


def test_the_public_cannot_see_the_geotags_of_protected_accounts():
    ann, bo = (account(handle, SPOT, name="John Smith") for handle in ("martalq", "dusk_owl"))
    assert audited(ann, bo, roles=PROTECTED).verdict.verdict == "at_risk"


def test_a_handle_in_a_bio_has_one_cause():
    pair = audited(
        account("dusk_owl", bio="main: leatwarden https://blog.example/leatwarden"), account("leatwarden")
    )
    assert {finding.cause for finding in pair.findings if finding.verdict in FOUND} == {Cause.PROFILE}


def test_a_mention_in_a_bio_on_x_is_not_the_namesake_on_bluesky():
    assert (
        found(audited(account("dusk_owl", bio="married to @alice"), account("alice", platform="bluesky")))
        == []
    )


def test_all_that_one_movement_shares_is_at_risk_at_most():
    def member(handle, other):
        rows = [f"#leat{n} with @friend{n} and Zorblat{'abc'[n % 3]} in Todmorden today" for n in range(30)]
        return account(handle, [*rows, *[f"@{other} yes"] * 8], following=frozenset(map(str, range(100))))

    pair = audited(member("martalq", "dusk_owl"), member("dusk_owl", "martalq"))
    assert {"same_circle", "same_friends", "ties", "rare_words"} <= set(found(pair))
    assert pair.verdict.verdict == "at_risk"


def test_only_what_goes_beyond_a_circle_adds_to_other_evidence():
    def finding(cause, strength, **fields):
        return Finding(cause.value, verdict_at(strength), strength, Message("why", "Why."), cause, **fields)

    circle = [finding(Cause.CIRCLE, 0.75, circle_wide=True), finding(Cause.TIES, 0.78, circle_wide=True)]
    assert decide(circle).strength == pytest.approx(0.78)
    assert decide([*circle, finding(Cause.TIMING, 0.75)]).verdict == "linked"
    assert decide([circle[0], finding(Cause.TOPIC, 0.85)]).verdict == "at_risk"


@pytest.mark.parametrize("fields", [{"bio": "alt of @martalq"}, {"avatar_fingerprint": "f1"}])
def test_an_older_profile_counts_for_whoever_kept_it(fields):
    secret = account("dusk_owl").revised(earlier_profiles=(Profile(screen_name="dusk_owl", **fields),))
    verdict = audited(account("martalq", avatar_fingerprint="f1"), secret).verdict
    assert (verdict.verdict, verdict.verdict_today) == ("linked", "cannot_tell")


def test_unknown_times_are_said_beside_the_verdict():
    pair = audited(account("ann", [{"text": "hi", "time": day(0), "date_only": True}]), account("bo", SPOT))
    assert [each.fields["account"].name for each in pair.not_checked if each.code == "times_unknown"] == [
        "@ann"
    ]
