from datetime import UTC, datetime

import pytest

from tests.exports import picture, x_files, ytd
from tests.importers.reading import counts, texts

WHEN = "2021-02-03T04:05:06.000Z"
THEN = datetime(2021, 2, 3, 4, 5, 6, tzinfo=UTC)
CREATED = datetime(2015, 6, 7, 8, 9, 10, tzinfo=UTC)


def full_export():
    changes = [("ann_1990", "Annie"), ("annie", "ANN")]
    side_files = {
        "screen-name-change": [
            {"screenNameChange": {"screenNameChange": {"changedFrom": old, "changedTo": new}}}
            for old, new in changes
        ],
        "email-address-change": [
            {"emailAddressChange": {"emailChange": {"changedAt": WHEN, "changedTo": "b@example.org"}}},
            {"emailAddressChange": {"emailChange": {"changedFrom": "c@example.org"}}},
        ],
        "phone-number": [{"device": {"phoneNumber": "+15550100"}}],
        "account-creation-ip": [{"accountCreationIp": {"userCreationIp": "192.0.2.1"}}],
        "ip-audit": [{"ipAudit": {"createdAt": WHEN, "loginIp": "192.0.2.2"}}] * 2,
        "device-token": [{"deviceToken": {"token": "token-1", "lastSeenAt": WHEN}}],
        "ni-devices": [
            {"niDeviceResponse": {"pushDevice": {"udid": "udid-1", "createdDate": "2019.04.27"}}},
            {"niDeviceResponse": {"messagingDevice": {"phoneNumber": "+15550101"}}},
        ],
        "contact": [{"contact": {"emails": ["friend@example.org"]}}],
    }
    about = {"bio": "Tea", "location": "Lisbon", "website": "https://t.co/w", "email": "a@example.org"}
    follows = {"following": [1, 2], "followers": []}
    return x_files(["hi"], account_id="42", avatar=picture(), side_files=side_files, **about, **follows)


def test_profile(load):
    files = full_export() | {
        "data/profile_media/42-1600000000.jpg": picture("red"),
        "data/following-part1.js": ytd("following", [{"following": {"accountId": "3"}}], 1),
    }
    account = load(files)
    profile = account.profile
    assert (profile.screen_name, profile.account_id, profile.name) == ("ann", "42", "Ann Example")
    assert (profile.bio, profile.location, profile.website) == ("Tea", "Lisbon", "https://t.co/w")
    assert (profile.created, profile.former_screen_names) == (CREATED, ("ann_1990", "annie"))
    assert (profile.avatar, profile.banner) == (picture(), picture("red"))
    assert (profile.following, profile.followers) == ({"1", "2", "3"}, frozenset())
    assert account.exported == datetime(2022, 3, 4, 8, 5, 9, tzinfo=UTC)
    assert list(counts(account.notices)) == ["hidden_website"]


def test_identifiers(load):
    assert [(found.kind, found.value, found.time) for found in load(full_export()).identifiers] == [
        ("email", "a@example.org", None),
        ("email", "b@example.org", THEN),
        ("email", "c@example.org", None),
        ("phone", "+15550100", None),
        ("signup_ip", "192.0.2.1", CREATED),
        ("login_ip", "192.0.2.2", THEN),
        ("device", "token-1", THEN),
        ("device", "udid-1", None),
        ("phone", "+15550101", None),
    ]


@pytest.mark.parametrize(
    "content", [None, b"", b"window.YTD.any.part0 = [ ]", b"window.YTD.any.part0 = [{}]"]
)
def test_any_side_file_may_be_absent_or_empty(load, content):
    files = full_export()
    for path in files.keys() - {"data/tweets.js"}:
        changed = {other: data for other, data in (files | {path: content}).items() if data is not None}
        account = load(changed)
        assert (texts(account.posts), account.screen_name) == (["hi"], "ann")


def test_what_is_absent_is_unavailable_not_empty(load):
    account = load({"tweets.js": full_export()["data/tweets.js"], "following.js": b""})
    assert (account.profile.following, account.profile.bio, account.profile.avatar) == (None, None, None)
    assert list(counts(account.notices)) == ["no_account_file", "no_avatar", "no_follows"]


def test_a_damaged_side_file_gives_a_notice_and_no_partial_list(load):
    files = full_export()
    files["data/following.js"] = files["data/following.js"][:-20]
    files["data/profile_media/42-Face.png"] = b"not a picture"
    account = load(files)
    assert (account.profile.following, account.profile.avatar, account.own_posts) == (None, None, 1)
    assert [str(notice) for notice in account.notices[:2]] == [
        "The picture 42-Face.png is damaged, so it was not compared.",
        "following.js is cut short or damaged. Use the export as it was downloaded. "
        "The audit runs without what that file holds.",
    ]
