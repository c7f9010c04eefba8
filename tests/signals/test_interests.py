from functools import partial

from tests.accounts import account, day, marked, signal, strength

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
