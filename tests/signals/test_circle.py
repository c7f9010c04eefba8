from functools import partial

import pytest

from linkaudit.signals.find import find_signals
from tests.accounts import account, day, marked, posts, signal, strength

shared = partial(strength, "shared_interests")
FRIENDS = [f"hello @leat_friend{n}" for n in range(10)]


def both(rows):
    return account("ann", rows), account("bo", rows)


def test_a_shared_circle_is_at_risk_and_opens_to_its_posts():
    ann, bo = both(FRIENDS)
    found = signal("shared_interests", ann, bo)
    assert (found.strength, found.why.code) == (0.75, "same_circle")
    assert marked(found.evidence[0], ann, bo) == ["@leat_friend0", "@leat_friend0"]


def test_a_few_rare_contacts_are_at_risk():
    assert 0.5 <= shared(*both(FRIENDS[:3])) < 0.9


def test_reposted_accounts_count():
    rows = [{"text": "", "source_user": f"leat_friend{n}"} for n in range(10)]
    assert shared(account("ann", FRIENDS), account("bo", reposts=rows)) == 0.75


def test_celebrities_and_big_sites_are_nothing():
    rows = ["@BarackObama", "@nytimes", "@YouTube", "#tbt", "#ff", "https://google.com", "https://imgur.com"]
    assert shared(*both(rows * 20)) == 0


def test_one_newer_celebrity_or_one_post_is_only_a_lead():
    assert shared(*both(["@newstar2031"] * 50)) < 0.5
    assert shared(*both([" ".join(FRIENDS)])) < 0.5


def test_the_news_of_one_week_is_no_link():
    life = [{"text": "hello", "time": day(0)}, {"text": "hello", "time": day(400)}]
    news = [{"text": f"#stormzelda{n}", "time": day(200 + n % 5)} for n in range(12)]
    assert shared(*both(life + news)) < 0.9


def test_a_referral_code_on_different_pages_is_a_link():
    ann = account("ann", ["https://amazon.com/dp/1?tag=leat-21"])
    found = signal("shared_interests", ann, account("bo", ["https://amazon.com/dp/2?tag=leat-21"]))
    assert (found.strength, found.evidence[0].value) == (0.93, "tag=leat-21")
    assert shared(ann, account("bo", ["https://amazon.com/dp/1?tag=leat-21"])) == 0.7


def test_newer_celebrities_among_known_ones_are_no_link():
    known = [
        "BarackObama",
        "nytimes",
        "YouTube",
        "CNN",
        "washingtonpost",
        "NASA",
        "WSJ",
        "AP",
        "POTUS",
        "NPR",
    ]
    newer = ["newstar2031", "newband2031", "newshow2031"]
    assert shared(*both([f"@{name}" for name in known + newer] * 9)) < 0.9


def test_no_sentence_calls_a_contact_or_site_rare():
    found = signal("shared_interests", *both([*FRIENDS, "@googlechrome https://codepen.io/pen"]))
    sentences = [found.why.text(), *(item.remedy.advice for item in found.evidence)]
    assert not any("few others" in each.lower() for each in sentences)
    assert "one circle" in sentences[0]


@pytest.mark.parametrize(
    "code",
    [
        "igshid=YmMyMTA2M2Y=",
        "igshid=MzRlODBiNWFlZA%3D%3D",
        "via=desktop",
        "ref=producthunt",
        "ref=leat.example",
        "ref=hdrSrch",
        "ref=sr_1_3",
        "aff=ebdssbdestsearch",
        "tag=machine-learning",
        "r=https%3A%2F%2Fnews24.example%2F",
        "refcode=partner-toolkit-2020",
    ],
)
def test_a_code_that_names_an_app_or_a_site_is_nobodys(code):
    ann, bo = (
        account(name, [f"https://{name}.example/{page}?{code}" for page in "ab"]) for name in ("ann", "bo")
    )
    assert shared(ann, bo) < 0.5


@pytest.mark.parametrize(
    ("code", "hosts", "expected"),
    [
        ("ref=HP1-4", "aa", 0.55),
        ("ref=leat-21", "ab", 0.93),
        ("ref=55e8-e29b-41d4", "ab", 0.93),
        ("referral=organic", "ab", 0.55),
    ],
)
def test_a_code_that_may_be_a_sites_label_is_no_link(code, hosts, expected):
    sides = zip(("ann", "bo"), hosts, strict=True)
    assert (
        shared(*(account(name, [f"https://{host}.example/{name}?{code}"]) for name, host in sides))
        == expected
    )


def test_a_code_that_other_peoples_links_carry_too_is_no_link():
    link = "https://amazon.com/dp/{}?tag=leat-21".format
    ann = account("ann", [link(1)], reposts=[{"text": f"RT @cy: {link(3)}", "source_user": "cy"}])
    assert shared(ann, account("bo", [link(2)])) == 0.7
    assert shared(account("ann", reposts=[link(1)]), account("bo", [link(2)])) < 0.5


def test_a_code_made_of_ones_handle_is_a_link():
    ann = account("mirabelt", ["https://one.example/a?ref=mirabelt"])
    assert shared(ann, account("bo", ["https://two.example/b?ref=mirabelt"])) == 0.93


def test_what_is_marked_as_common_stops_counting():
    rows = [
        "#SaveTheLeat",
        "hi @Leat_Friend",
        "https://www.leat.example/a/b",
        "r/leatwatch",
        "hi @leat_cousin",
    ] * 3
    ann, bo = both(rows)
    (before,) = find_signals(ann, bo)
    assert before.strength >= 0.5
    assert find_signals(ann, bo, common_terms=[item.term for item in before.evidence]) == ()
    (after,) = find_signals(
        ann, bo, common_terms=["savetheleat", "@LEAT_FRIEND", "https://leat.example/", "r/leatwatch"]
    )
    assert ([item.value for item in after.evidence], after.strength < 0.5) == (["@leat_cousin"], True)


def test_what_the_reposted_accounts_use_too_counts_less():
    rows = [*(f"#leat{n}" for n in range(3)), *(f"@own{n}{{name}}" for n in range(60))]
    ann, bo = (account(name, [row.format(name=name) for row in rows]) for name in ("ann", "bo"))
    reposts = [{"text": "#leat0 #leat1 #leat2", "source_user": name} for name in ("cy", "di", "ed")]
    in_a_movement = ann.revised(reposts=posts(*reposts))
    assert shared(in_a_movement, bo) < 0.5 <= shared(ann, bo)


def test_subreddits_and_liked_accounts_are_part_of_a_circle():
    rows = [{"text": "so true", "attached_text": f"r/leat{n}"} for n in range(4)]
    found = signal("shared_interests", *(account(name, rows, platform="reddit") for name in ("ann", "bo")))
    assert (found.strength >= 0.5, found.evidence[0].value) == (True, "r/leat0")
    liker = account("bo").revised(likes=posts(*({"source_user": f"leat_friend{n}"} for n in range(10))))
    assert shared(account("ann", FRIENDS), liker) == 0.75


def test_deleting_the_listed_posts_ends_the_risk():
    rows = [f"hello @leat_friend{n}" for n in range(200)]
    ann, bo = both(rows)
    listed = {post.row for item in signal("shared_interests", ann, bo).evidence for post in item.posts}
    assert shared(ann, account("bo", [row for n, row in enumerate(rows) if n not in listed])) < 0.5


@pytest.mark.parametrize(("friends", "is_found"), [(3, False), (10, True)])
def test_contacts_that_both_keep_naming_are_found_among_thousands(friends, is_found):
    ann, bo = (
        account(name, [*FRIENDS[:friends] * 3, *(f"@{name}_{n} @{name}_x{n}" for n in range(3000))])
        for name in ("ann", "bo")
    )
    assert (shared(ann, bo) >= 0.5) == is_found


def test_the_tags_that_a_platform_writes_are_nobodys():
    tags = [
        "#MyXAnniversary",
        "#MiAniversarioDeX",
        "#MeinXJubiläum",
        "#MyTwitterAnniversary",
        "#NewProfilePic",
    ]
    assert shared(*both([f"Hello {tag}" for tag in tags])) == 0
    assert shared(*both(["Hello #LeatMillAnniversary", "Hello #WeirJubilee"])) > 0
