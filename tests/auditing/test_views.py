from dataclasses import replace
from datetime import date

import pytest

from linkaudit import LinkAuditError, Role, audit
from linkaudit.support.messages import Message
from tests.accounts import FILLER, account, day

ROLES = Role(), Role(secret=True)
ADMISSION = "my other account is @annabelq"


def pair_of(*accounts, roles=ROLES, **options):
    return audit(accounts, models=[], roles=roles, **options).to_dict()["pairs"][0]


def test_a_deleted_slip_links_only_for_those_who_kept_a_copy():
    pair = pair_of(account("annabelq", FILLER), account("zed", FILLER, once_public=[ADMISSION]))
    assert (pair["verdict"], pair["verdict_today"]) == ("linked", "cannot_tell")
    assert pair["findings"][0]["audience"] == "copy_keepers"


def test_a_live_slip_links_for_everyone():
    pair = pair_of(account("annabelq", FILLER), account("zed", [ADMISSION], once_public=["oops"]))
    assert (pair["verdict"], pair["verdict_today"]) == ("linked", "linked")


def test_since_cuts_only_secret_accounts_and_says_so():
    rows = [{"text": ADMISSION, "time": day(0)}, {"text": "hello", "time": day(10)}, "undated"]
    known, secret = account("annabelq", [{"text": "hi", "time": day(0)}]), account("zed", rows)
    report = audit([known, secret], models=[], roles=ROLES, since=day(10).date()).to_dict()
    assert [each["own_posts"] for each in report["accounts"]] == [1, 2]
    assert report["pairs"][0]["verdict"] == "cannot_tell"
    assert "1 post of @zed from before 2022-01-13 was left out" in " ".join(report["pairs"][0]["not_checked"])


def test_since_after_the_last_post_never_clears():
    rows = [{"text": f"{text} my friends", "time": day(0)} for text in FILLER * 10]
    report = audit([account("ann", rows), account("zed", rows)], roles=ROLES, since=date(2999, 1, 1))
    assert report.pair(0, 1).verdict.verdict == "cannot_tell"


@pytest.mark.parametrize(
    ("options", "code"),
    [({"since": "2022-01-01"}, "since_without_secret"), ({"since": "1/2/22"}, "bad_date")],
)
def test_a_date_that_cannot_apply_is_refused(options, code):
    with pytest.raises(LinkAuditError) as raised:
        audit([account("ann", FILLER)], **options)
    assert raised.value.message.code == code


def test_what_an_export_hides_is_said_with_each_of_its_pairs():
    hiding = replace(account("zed", FILLER), not_checked=(Message("hidden", "Something was not compared."),))
    assert "@zed: Something was not compared." in pair_of(account("ann", FILLER), hiding)["not_checked"]


def writing(name):
    return replace(account(name, FILLER), official=False)


def test_added_writing_is_only_the_known_side_against_an_export():
    report = audit([writing("blog"), writing("essays"), account("zed", FILLER)], models=[])
    assert [(pair.first, pair.second) for pair in report.pairs] == [(0, 2), (1, 2)]
    assert [(link.identified, link.anonymous) for link in report.links] == [(0, 2), (1, 2)]
    assert report.to_dict()["chains"] == []


@pytest.mark.parametrize(
    ("accounts", "roles", "code"),
    [
        ([writing("blog"), writing("essays")], None, "no_export"),
        ([writing("blog")], None, "no_export"),
        ([account("ann", FILLER), writing("blog")], ROLES, "secret_writing"),
    ],
)
def test_added_writing_is_never_the_text_under_suspicion(accounts, roles, code):
    with pytest.raises(LinkAuditError) as raised:
        audit(accounts, roles=roles)
    assert raised.value.message.code == code
