import json
from datetime import UTC, datetime

import pytest

from linkaudit.importers.load import load_account
from linkaudit.model.account import POST_COLUMNS
from tests.exports import START, Post, iso_date, numbered, script, x_files, x_record, ytd
from tests.importers.reading import counts, stamps, texts

WORDS = ["Tea & toast <3", "@Bo see https://example.org/tea?a=1&b=2", "Café 😀\nsecond line"]


def minimal(text, number=1, **fields):
    return {
        "id_str": str(number),
        "created_at": "Thu Mar 03 08:05:09 +0000 2022",
        "full_text": text,
        **fields,
    }


@pytest.fixture
def from_records(load):
    return lambda *records: load({"tweets.js": ytd("tweets", records)})


@pytest.mark.parametrize("path", ["tweet.js", "tweets.js", "data/tweet.js", "data/tweets.js"])
@pytest.mark.parametrize("wrapped", [(0, 0, 0), (1, 1, 1), (1, 0, 1)])
def test_every_generation_gives_the_same_posts(load, path, wrapped):
    records = [x_record(post) for post in numbered(WORDS)]
    records = [{"tweet": record} if wrap else record for record, wrap in zip(records, wrapped, strict=True)]
    posts = load({path: ytd("tweet", records)}).posts
    assert texts(posts) == WORDS
    assert stamps(posts) == ["2022-03-03 08:05:09", "2022-03-03 09:06:09", "2022-03-03 10:07:09"]
    assert posts["client"].tolist() == ["Twitter Web App"] * 3
    assert list(posts.columns) == list(POST_COLUMNS)
    assert posts.index.tolist() == [0, 1, 2]


def test_twelve_parts_are_read_sorted_and_without_repeats(load):
    words = [f"post {number}" for number in range(30)]
    files = x_files(words, parts=12)
    files["data/tweets-part12.js"] = files["data/tweets-part3.js"]
    files["data/tweet-headers.js"] = files["data/tweetdeck.js"] = b"not posts"
    account = load(files)
    assert texts(account.posts) == words
    assert "missing_posts" not in counts(account.notices)


def test_posts_of_one_second_are_in_the_order_of_their_ids(from_records):
    account = from_records(minimal("third", 100), minimal("first", 9), minimal("second", 10))
    assert texts(account.posts) == ["first", "second", "third"]


def test_a_notice_says_how_many_listed_posts_are_missing(load):
    files = x_files([f"post {number}" for number in range(9)], parts=3)
    del files["data/tweets-part2.js"]
    account = load(files)
    assert (account.own_posts, counts(account.notices)["missing_posts"]) == (6, 3)
    files["data/tweets.js"] = ytd("tweets", [])
    assert counts(load(files).notices)["missing_posts"] == 6


@pytest.mark.parametrize("absent", ["data/tweets.js", "data/tweets-part1.js"])
def test_a_gap_is_noticed_without_a_manifest(load, absent):
    files = x_files(["a", "b", "c"], parts=3)
    del files[absent], files["data/manifest.js"]
    assert "missing_part" in counts(load(files).notices)


def test_a_partial_download_is_noticed(load):
    files = x_files(["a"])
    files["data/manifest.js"] = script("window.__THAR_CONFIG", {"archiveInfo": {"isPartialArchive": True}})
    assert "missing_part" in counts(load(files).notices)


def test_files_saved_again_by_an_editor(load):
    files = {
        path: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b";\r\n"
        for path, data in x_files(WORDS).items()
    }
    account = load(files)
    assert (texts(account.posts), account.screen_name) == (WORDS, "ann")


@pytest.mark.parametrize(
    ("stored", "plain"),
    [
        ("&lt;b&gt; &amp; &quot;c&quot;", '<b> & "c"'),
        ("&amp;lt; stays escaped once", "&lt; stays escaped once"),
        ("http://example.org/?a=1&copy=2", "http://example.org/?a=1&copy=2"),
        ("http://[draft] and https://t.co/Ab…", "http://[draft] and https://t.co/Ab…"),
        ("a\0b = c;", "a\0b = c;"),
        ("", ""),
    ],
)
def test_text(from_records, stored, plain):
    assert texts(from_records(minimal(stored)).posts) == [plain]


def test_raw_control_characters_and_half_an_emoji(load):
    data = json.dumps([minimal("bell BELL cut \ud83d whole 😀 \\ud83d")]).encode().replace(b"BELL", b"\x07\n")
    assert texts(load({"tweets.js": data}).posts) == ["bell \x07\n cut \ufffd whole 😀 \\ud83d"]


def test_the_comma_of_a_removed_last_post(load):
    data = json.dumps([minimal("a, ]")]).encode()[:-1] + b",\n]"
    assert texts(load({"tweets.js": data}).posts) == ["a, ]"]


def test_only_id_date_and_text_are_required(from_records):
    nulls = dict.fromkeys(
        ("entities", "geo", "coordinates", "source", "in_reply_to_screen_name", "edit_info")
    )
    account = from_records(
        minimal("nulls", 1, id="1.0E0", favorite_count="3.0", **nulls),
        minimal("see https://t.co/abc", 2, entities={"urls": [{"url": "https://t.co/abc"}], "media": None}),
        {"id": 3, "created_at": "2022-03-03T10:05:09+02:00", "text": "by a script"},
    )
    assert texts(account.posts) == ["nulls", "see https://t.co/abc", "by a script"]
    assert account.posts["id"].tolist() == ["1", "2", "3"]
    assert stamps(account.posts) == ["2022-03-03 08:05:09"] * 3


def test_links_are_expanded_and_attachments_removed(from_records):
    links = [{"url": f"https://t.co/{end}", "expanded_url": f"https://{end}.example"} for end in ("a", "ab")]
    account = from_records(
        minimal("https://t.co/a https://t.co/ab", 1, entities={"urls": links}),
        minimal("look https://t.co/m", 2, extended_entities={"media": [{"url": "https://t.co/m"}]}),
        minimal("https://t.co/m", 3, entities={"media": [{"url": "https://t.co/m"}]}),
    )
    assert texts(account.posts) == ["https://a.example https://ab.example", "look", ""]


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("@Bo @cy_1, hi (@Di)", ("bo", "cy_1", "di")),
        ("mail bo@example.org or https://example.org/@cy", ()),
        ("now at @Bo@Example.org.", ("bo@example.org",)),
        ("now at @bo.bsky.social", ()),
        ("你好@bo你好", ("bo",)),
    ],
)
def test_mentions_come_from_the_text(from_records, text, mentions):
    assert from_records(minimal(text)).posts["mentions"][0] == mentions


def test_replies_and_quotes(from_records):
    reply = {
        "in_reply_to_screen_name": "Bo",
        "in_reply_to_user_id_str": "7",
        "in_reply_to_status_id_str": "8",
    }
    posts = from_records(
        minimal("@Bo yes", 1, **reply),
        minimal("so true https://x.com/Cy/status/55?s=20", 2),
        minimal("https://twitter.com/i/web/status/56", 3),
        minimal("https://netflix.com/Cy/status/57", 4),
    ).posts
    assert posts.loc[0, ["reply_to_user", "reply_to_user_id", "reply_to_post"]].tolist() == ["bo", "7", "8"]
    assert posts["source_user"].tolist() == ["", "cy", "", ""]
    assert posts["source_post"].tolist() == ["", "55", "56", ""]


def test_any_text_that_starts_rt_is_a_repost(from_records):
    account = from_records(
        minimal("RT @Bo: their words, with @cy…", 1, retweeted=False),
        minimal("RT @cy typed by hand", 2),
        minimal("mine RT @bo: theirs", 3),
        minimal("theirs", 4, retweeted_status={"id_str": "99"}),
    )
    assert texts(account.posts) == ["mine RT @bo: theirs"]
    assert account.reposts["source_user"].tolist() == ["bo", "cy", ""]
    assert account.reposts["source_post"].tolist() == ["", "", "99"]
    assert account.reposts["mentions"][0] == ("bo", "cy")
    assert counts(account.left_out) == {"reposts": 3}


def test_geotags(from_records):
    posts = from_records(
        minimal("a", 1, geo={"coordinates": ["38.7", "-9.1"]}),
        minimal("b", 2, coordinates={"coordinates": [-9.1, 38.7]}),
        minimal("c", 3, geo={"coordinates": [0, 0]}),
        minimal("d", 4, geo={"coordinates": ["north"]}),
        minimal("e", 5, geo={}),
    ).posts
    assert posts[["latitude", "longitude"]].dropna().to_numpy().tolist() == [[38.7, -9.1]] * 2


def test_midnights_before_november_2010_are_dates_only(load):
    times = [(2009, 2, 12), (2009, 2, 12, 9, 30), (2010, 11, 4), (2012, 1, 1)]
    account = load(x_files([Post("a", datetime(*time, tzinfo=UTC)) for time in times]))
    assert account.posts["date_only"].tolist() == [True, False, True, False]
    assert counts(account.notices)["date_only"] == 2


def test_an_impossible_date_is_taken_from_the_id(from_records):
    before_x = {"created_at": "Thu Jan 01 00:00:07 +0000 1970"}
    posts = from_records(minimal("a", 1500000000000000001) | before_x, minimal("b", 5) | before_x).posts
    assert stamps(posts) == ["1970-01-01 00:00:07", "2022-03-05 06:47:23"]
    assert posts["date_only"].tolist() == [True, False]


def test_an_edited_post_counts_once_with_its_latest_text(load):
    versions = {"editTweetIds": ["1", "2", "3"]}
    edit = {"edit_info": {"edit": {"initialTweetId": "1", "editControlInitial": versions}}}
    first = Post("at Rua Alta", id="1", extra={"edit_info": {"initial": versions}})
    account = load(x_files([first, Post("at hme", id="2", extra=edit), Post("at home", id="3", extra=edit)]))
    assert (texts(account.posts), texts(account.once_public)) == (["at home"], ["at Rua Alta", "at hme"])
    assert counts(account.left_out) == {"superseded_edits": 2}


def note(text, time=START, **core):
    return {"noteTweet": {"noteTweetId": "77", "createdAt": iso_date(time), "core": {"text": text, **core}}}


def test_long_posts_get_their_whole_text(load):
    thread = [
        Post("Part one…", START),
        Post("Part one & two… https://t.co/more", START),
        Post("@bo Well…", START),
    ]
    link = {"shortUrl": "https://t.co/q", "expandedUrl": "https://x.com/cy/status/5"}
    notes = [
        note("Part one & two, and &amp; the rest"),
        note("Well, ask @di https://t.co/q", urls=[link]),
        note("Part one ends here"),
        note("Of a private post"),
    ]
    account = load(x_files(thread, side_files={"note-tweet": notes}))
    assert texts(account.posts) == [
        "Part one ends here",
        "Part one & two, and &amp; the rest",
        "@bo Well, ask @di https://x.com/cy/status/5",
    ]
    assert account.posts.loc[2, ["mentions", "source_user"]].tolist() == [("bo", "di"), "cy"]
    assert (counts(account.left_out), len(account.once_public)) == ({"unmatched_long_texts": 1}, 0)


def test_community_deleted_and_private_files(load):
    side_files = {
        "community-tweet": [{"tweet": minimal("in a community", 1, community_id_str="4")}],
        "deleted-tweets": [{"tweet": minimal("regretted", 2)}, {"tweet": minimal("in both", 5)}],
        "twitter-circle-tweet": [{"tweet": minimal("for the circle", 3)}],
        "direct-messages": [{"dmConversation": {"messages": [{"text": "between the two of us"}]}}],
    }
    account = load(x_files([Post("in both", id="5"), "live"], side_files=side_files))
    assert texts(account.posts) == ["in a community", "live"]
    assert texts(account.once_public) == ["regretted", "in both"]
    assert counts(account.left_out) == {
        "deleted_posts": 2,
        "messages_unopened": None,
        "circle_unopened": None,
    }


def test_an_account_without_posts_loads(load):
    account = load(x_files([]))
    assert (account.screen_name, account.own_posts, list(account.posts.columns)) == (
        "ann",
        0,
        list(POST_COLUMNS),
    )


def test_a_plain_json_array_loads(saved):
    path = saved("mine.json", json.dumps([minimal("a = b")]).encode())
    assert texts(load_account(path).posts) == ["a = b"]
