from functools import partial

import pytest

from linkaudit.model.account import Role
from linkaudit.signals.find import find_signals
from tests.accounts import account, day, marked, signal, strength

tie = partial(strength, "cross_reference")
POSTS = [{"text": f"post {n} of the other account", "time": day(n), "id": f"b{n}"} for n in range(100)]
BO = account("Bo", POSTS, account_id="2", former_screen_names=("OldBo",), website="leatworks.example")


def repost(number, minutes):
    return {"text": f"RT @Bo: {POSTS[number]['text']}", "time": day(number, minutes), "source_user": "bo"}


def test_one_repost_is_a_lead_and_no_link():
    found = signal("cross_reference", account("ann", reposts=[repost(50, 300)]), BO)
    assert found.strength == pytest.approx(0.55)
    assert [(post.table, post.row) for post in found.evidence[0].posts] == [("reposts", 0)]


def test_several_weak_ties_count_for_less_than_being_first():
    weak = tie(account("ann", reposts=[repost(n, 300) for n in range(50, 58)]), BO)
    assert 0.55 < weak < tie(account("ann", reposts=[repost(0, 300)]), BO) < 0.9
    assert tie(account("ann", reposts=[repost(0, 300), repost(50, 300)]), BO) >= 0.9
    assert tie(account("ann", reposts=[repost(n, 2) for n in (50, 60, 70)]), BO) >= 0.9


@pytest.mark.parametrize(
    "row",
    [
        "hello @oldbo",
        "see https://twitter.com/bo/status/1",
        "see https://leatworks.example/a",
        {"text": "yes", "reply_to_user": "renamed", "reply_to_user_id": "2"},
        {"text": "look", "source_post": "b7"},
    ],
)
def test_every_way_of_pointing_counts_even_when_deleted(row):
    found = signal("cross_reference", account("ann", once_public=[row]), BO)
    assert found.strength == pytest.approx(0.55)
    assert found.evidence[0].posts[0].table == "once_public"


def test_the_mention_is_highlighted():
    ann = account("ann", ["tea with @BO and @bob"])
    assert marked(signal("cross_reference", ann, BO).evidence[0], ann) == ["@BO"]


def test_a_namesake_on_another_platform_is_somebody_else():
    bo = account("bo", ["hi"], platform="mastodon", host="toot.example")
    assert tie(account("ann", ["hi @bo"]), bo) == 0
    assert tie(account("ann", ["hi https://toot.example/@bo"]), bo) == pytest.approx(0.55)


def test_threads_whose_ids_coincide_are_no_tie():
    thread = [
        {"text": "a", "id": "1"},
        {"text": "b", "id": "2", "reply_to_post": "1", "reply_to_user_id": "9"},
    ]
    assert tie(account("ann", thread, account_id="9"), account("cy", thread, account_id="9")) == 0


def test_profiles_give_ties_away():
    assert tie(account("ann", bio="alt of @bo"), BO) == 0.95
    assert tie(account("ann", former_screen_names=("bo",)), BO) == 0.85
    assert tie(account("ann", following=frozenset({"2"})), BO) == 0.3


def test_only_the_protected_accounts_own_posts_are_hidden():
    ann = account("ann", ["hi @bo"])
    (hidden,) = find_signals(ann, BO, (Role(protected=True), Role()))
    (shown,) = find_signals(ann, BO, (Role(), Role(protected=True)))
    assert (hidden.visible_to, hidden.leak.code) == ("platform", "seen_by_followers")
    assert (shown.visible_to, shown.leak) == ("anyone", None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("follow my other account @Bo", 0.95),
        ("My alt: https://x.com/Bo", 0.95),
        ("@Bo is my main, by the way", 0.95),
        ("mi otra cuenta es @Bo", 0.95),
        ("@Bo my other account is locked", 0.55),
        ("@Bo is my main source of news", 0.55),
        ("my other account was banned, ask @Bo", 0.55),
    ],
)
def test_calling_it_ones_own_account_is_a_link(text, expected):
    assert tie(account("ann", [{"text": text, "time": day(50)}]), BO) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("platform", "handle", "text", "expected"),
    [
        ("bluesky", "leat", "see https://bsky.app/profile/leat.bsky.social", 0.55),
        ("bluesky", "leat", "hello @leat.bsky.social", 0.55),
        ("x", "leat", "hello @leat@twitter.com", 0.55),
        ("x", "leatwarden", "over there I am Leatwarden", 0.55),
        ("x", "leat_88", "twitter.com/leat_88", 0.55),
        ("x", "leat_88", "hello @leat_88", 0.55),
        ("x", "leat_88", "hello leat_889", 0),
        ("x", "morning", "good morning", 0),
        ("x", "good_morning", "good morning", 0),
    ],
)
def test_a_handle_is_found_as_other_platforms_write_it(platform, handle, text, expected):
    target = account(handle, POSTS, platform=platform)
    source = account("ann", [{"text": text, "time": day(50)}], platform="mastodon", host="example.org")
    assert tie(source, target) == pytest.approx(expected)


def test_a_bare_handle_in_a_bio_makes_a_suspect():
    assert tie(account("ann", bio="main: leatwarden"), account("leatwarden")) == 0.85
