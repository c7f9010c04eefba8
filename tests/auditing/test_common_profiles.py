import pytest

from linkaudit import Role, audit
from linkaudit.advice.checklist import checklist
from tests.accounts import FILLER, account

ROLES = Role(), Role(secret=True)


def members(platform="x", rows=FILLER, **profile):
    return [account(handle, rows, platform=platform, **profile) for handle in ("martalq", "dusk_owl")]


def found(accounts, marked=()):
    report = audit(accounts, models=[], roles=ROLES, common_terms=marked)
    return [each.why.code for each in report.pairs[0].findings if each.strength >= 0.5]


@pytest.mark.parametrize(
    ("platform", "entry", "marked"),
    [
        ("mastodon", "pal{}@leat.example", "@pal{}@leat.example"),
        ("mastodon", "pal{}@leat.example", "@Pal{}"),
        ("x", "70{}", "x.com/i/user/70{}"),
        ("x", "70{}", "https://x.com/i/user/70{}"),
        ("bluesky", "did:plc:pal{}", "bsky.app/profile/did:plc:pal{}"),
        ("instagram", "pal.{}", "pal.{}"),
    ],
)
def test_marked_follows_stop_counting(platform, entry, marked):
    accounts = members(platform, following=frozenset(map(entry.format, range(20))))
    assert found(accounts) == ["same_friends"]
    assert found(accounts, list(map(marked.format, range(20)))) == []


def test_a_follow_that_a_reply_names_can_be_marked_by_handle_and_leaves_the_plan():
    following = frozenset(map(str, range(20)))
    replies = [{"text": "yes", "reply_to_user": f"pal{n}", "reply_to_user_id": str(n)} for n in range(20)]
    accounts = account("martalq", replies, following=following), account("dusk_owl", following=following)
    report = audit(accounts, models=[], roles=ROLES, common_terms=["@pal1", "@pal2"])
    (step,) = (each for each in checklist(report, 1).steps if each.key == "profile:friends")
    assert step.change.unfollowed == following - {"1", "2"}


@pytest.mark.parametrize(
    ("profile", "marked"),
    [
        ({"website": "https://www.savetheleat.example/join"}, ["savetheleat.example"]),
        ({"bio": "https://savetheleat.example"}, ["savetheleat.example"]),
        (
            {"bio": "#Leatwatch @leatmoor_ark Quarryless Zorblat"},
            ["#leatwatch", "@leatmoor_ark", "quarryless zorblat"],
        ),
    ],
)
def test_a_campaigns_site_tag_and_slogan_stop_counting_in_profiles(profile, marked):
    assert found(members(**profile))
    assert found(members(**profile), marked) == []
