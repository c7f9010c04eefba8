from functools import partial

import pytest

from linkaudit.model.account import Role
from linkaudit.signals.find import find_signals
from tests.accounts import account, day, marked, posts, signal, strength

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
        ("Find me on X as @Bo", 0.95),
        ("follow me at https://x.com/Bo", 0.95),
        ("I'm also on Twitter: @Bo", 0.95),
        ("sígueme en @Bo", 0.95),
        ("find me at @Bo tonight", 0.55),
        ("please follow me @Bo", 0.55),
        ("I'm on Twitter, @Bo", 0.55),
        ("I'm on Twitter @Bo", 0.95),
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


@pytest.mark.parametrize("handle", ["alice", "mirabelt"])
def test_a_mention_on_x_is_not_the_namesake_on_bluesky(handle):
    elsewhere = account(handle, POSTS, platform="bluesky")
    assert tie(account("ann", [f"hello @{handle}", f"https://x.com/{handle}"]), elsewhere) == 0
    assert tie(account("ann", bio=f"married to @{handle}"), elsewhere) < 0.5
    assert tie(account("ann", [f"I am @{handle} on bsky"]), elsewhere) == pytest.approx(0.55)
    assert tie(account("ann", bio=f"Bluesky: @{handle}"), elsewhere) == 0.95


@pytest.mark.parametrize(
    ("source", "text", "target", "handle"),
    [
        ("reddit", "thanks u/Leat-Warden", "reddit", "leat-warden"),
        ("x", "I am /u/bo_ over there", "reddit", "bo_"),
        ("x", "https://old.reddit.com/user/bo_/comments", "reddit", "bo_"),
        ("instagram", "with @bo.leat.", "instagram", "bo.leat"),
        ("threads", "with @bo.leat", "instagram", "bo.leat"),
        ("x", "https://www.instagram.com/bo.leat/", "threads", "bo.leat"),
        ("mastodon", "https://bo.tumblr.com/post/1", "tumblr", "bo"),
        ("writing", "Find me at https://twitter.com/bo", "x", "bo"),
    ],
)
def test_ties_on_every_platform(source, text, target, handle):
    found = tie(account("ann", [text], platform=source), account(handle, platform=target))
    assert found == pytest.approx(0.55)


def test_a_few_quick_reposts_among_very_many_are_chance():
    slow = [repost(n, 300) for n in range(10, 90)]
    quick = [repost(n, 2) for n in range(90, 94)]
    others = [
        {"text": "RT", "source_user": f"someone{n % 400}", "time": day(n % 100, n)} for n in range(2000)
    ]
    assert 0.5 <= tie(account("ann", reposts=others[:400] + slow + quick), BO) < 0.9
    assert 0.5 <= tie(account("ann", reposts=others + quick), BO) < 0.9
    assert tie(account("ann", reposts=others + [repost(n, 2) for n in range(80, 90)]), BO) >= 0.9


def test_times_without_a_zone_make_no_repost_prompt():
    reposts = [repost(n, 2) | {"date_only": True} for n in (50, 60, 70)]
    assert tie(account("ann", reposts=reposts), BO) < 0.9


def test_likes_count_like_reposts():
    def liking(numbers, minutes):
        likes = posts(*({"source_post": f"b{n}", "time": day(n, minutes)} for n in numbers))
        return account("ann").revised(likes=likes)

    assert tie(liking([50], 300), BO) == 0.45
    assert 0.5 <= tie(liking(range(50, 58), 300), BO) < 0.9
    found = signal("cross_reference", liking(range(50, 58), 1), BO)
    assert (found.strength, found.evidence[0].posts[0].table) == (0.95, "likes")


def test_a_declared_move_is_a_link():
    moved = account(
        "ann",
        platform="mastodon",
        host="a.example",
        declared_accounts=frozenset({"https://b.example/ap/users/42"}),
    )
    assert (
        tie(
            moved,
            account("bo", platform="mastodon", host="b.example", account_id="https://b.example/ap/users/42"),
        )
        == 0.95
    )


@pytest.mark.parametrize(
    ("website", "text", "is_tie"),
    [
        ("about.me/bo", "https://about.me/cy", False),
        ("about.me/bo", "https://about.me/bonnie", False),
        ("about.me/bo", "see about.me/bo.", True),
        ("pages.example/~bo", "https://pages.example/~cy", False),
        ("https://leatworks.example/blog/", "www.leatworks.example/shop", True),
        ("leatworks.example", "https://not-leatworks.example", False),
        ("https://github.com", "https://github.com/cy", False),
        ("https://t.co/abc", "https://t.co/abc", False),
    ],
)
def test_a_shared_host_is_not_the_other_accounts_website(website, text, is_tie):
    assert (tie(account("ann", [text]), account("bo", website=website)) >= 0.5) == is_tie
