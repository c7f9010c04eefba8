"""What X's other files add, and what its export cannot show."""

from datetime import UTC, datetime

import pytest

from linkaudit import LinkAuditError, give_website, load_accounts, name_account
from linkaudit.importers.assemble import as_of_older_export, has_older_export
from linkaudit.importers.load import has_hidden_links
from tests.exports import Post, x_files
from tests.importers.reading import counts, texts


@pytest.mark.parametrize("wrapper", ["sso", "singleSignOn"])
def test_identifiers_at_any_depth(load, wrapper):
    device = {"deviceId": "d1", "userAgent": "Firefox"}
    side_files = {
        "sso": [{wrapper: {"ssoId": "10", "ssoEmail": "ann@mail.example"}}],
        "key-registry": [{"keyRegistryData": {"userId": "1", "registeredDevices": {"list": [device]}}}],
    }
    found = {(each.kind, each.value) for each in load(x_files([], side_files=side_files)).identifiers}
    assert found == {("signin", "10"), ("email", "ann@mail.example"), ("device", "d1")}


@pytest.mark.parametrize(("last", "protected"), [("Protect", True), ("Unprotect", False)])
def test_the_last_change_suggests_whether_it_is_protected(load, last, protected):
    changes = [("2024-03-01", last), ("2024-01-01", "Protect"), ("2024-02-01", "Unprotect")]
    history = [{"protectedHistory": {"protectedAt": time, "action": action}} for time, action in changes]
    account = load(x_files([], side_files={"protected-history": history}))
    assert account.seems_protected == ("seems_protected" in counts(account.notices)) == protected


def test_the_long_profile_joins_the_bio(load):
    blocks = [{"type": "RichText", "richText": {"text": "I am @bo too"}}]
    long = [{"expandedProfile": {"userId": "1", "sections": [{"blocks": blocks}]}}]
    assert (
        load(x_files([], bio="Tea", side_files={"expanded-profile": long})).profile.bio == "Tea\nI am @bo too"
    )


def test_only_likes_that_can_have_been_public_are_kept(load):
    likes = [{"like": {"tweetId": post}} for post in ("1700000000000000000", "1900000000000000000")]
    account = load(x_files([], side_files={"like": likes}))
    assert account.likes["source_post"].tolist() == ["1700000000000000000"]


@pytest.mark.parametrize(
    ("posted", "exported", "unmarked"), [(2023, 2026, True), (2023, 2023, False), (2025, 2026, False)]
)
def test_circle_posts_may_be_unmarked(load, posted, exported, unmarked):
    files = x_files(
        [Post("a", datetime(posted, 1, 2, tzinfo=UTC))], exported=datetime(exported, 6, 1, tzinfo=UTC)
    )
    assert ("unmarked_circle" in counts(load(files).not_checked)) == unmarked


def test_the_user_can_type_where_hidden_links_lead(load):
    account = load(x_files([], website="https://t.co/Ab1", bio="Shop: https://t.co/Cd2"))
    half = give_website(account, "ann.example")
    assert (has_hidden_links(half), "hidden_website" in counts(half.not_checked)) == (True, True)
    whole = name_account(give_website(half, "ann.example/me, http://shop.example"), "ann")
    assert (whole.profile.website, whole.profile.bio) == (
        "https://ann.example/me",
        "Shop: http://shop.example",
    )
    assert (has_hidden_links(whole), "hidden_website" in counts(whole.not_checked)) == (False, False)
    with pytest.raises(LinkAuditError, match="not a web address"):
        give_website(account, "my site")


def test_an_older_export_keeps_its_profile_and_can_be_seen_alone(zipped):
    old = zipped(x_files(["a", "b"], bio="also @bo"))
    new = zipped(x_files(["a"], bio="Tea", exported=datetime(2025, 1, 1, tzinfo=UTC)))
    (account,) = load_accounts([new, old]).accounts
    assert (account.profile.bio, [each.bio for each in account.earlier_profiles]) == ("Tea", ["also @bo"])
    before = as_of_older_export(account)
    assert (texts(before.posts), before.profile.bio) == (["a", "b"], "also @bo")
    assert (has_older_export(account), has_older_export(before)) == (True, False)


@pytest.mark.parametrize("odd", [{"created_at": "Mon Jan 02 19:47:41 +0000 2260"}, {"full_text": None}])
def test_one_odd_post_is_skipped_and_said(load, odd):
    account = load(x_files(["a", Post("b", extra=odd), Post("c", extra={"entities": "odd"})]))
    assert texts(account.posts) == ["a", "c"]
    assert counts(account.not_checked).items() >= {("unreadable_records", 1), ("partly_read_records", 1)}
    assert "missing_posts" not in counts(account.notices)
