"""Any posts come out as they went in, and an odd one costs no other, wherever the batches are cut."""

from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests import exports
from tests.exports import START, Post, numbered, x_files, x_record
from tests.importers.reading import counts, texts

FORMATS = {
    "x": lambda posts: x_files(posts, parts=3),
    "grailbird": exports.grailbird_files,
    "csv": lambda posts: {"tweets.csv": exports.tweets_csv(posts)},
    "mastodon": exports.mastodon_files,
    "bluesky": lambda posts: {"repo.car": exports.bluesky_car(posts)},
}
PIECES = [
    "tea",
    "é😀",
    "<p>",
    "&amp;",
    '"a,b"',
    "@Bo",
    "#tea",
    "a\nb",
    "a\n\nb",
    "https://example.org/?a=1&b",
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=5).map(" ".join), min_size=1, max_size=9)

with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    for size in "x.posts._LEAST_BATCH", "x.spreadsheet._BATCH", "bluesky.repository._BATCH":
        monkeypatch.setattr(f"linkaudit.importers.{size}", 3)


def two_a_month(words):
    return [Post(text, START + timedelta(days=15 * row)) for row, text in enumerate(words)]


@pytest.mark.parametrize("kind", FORMATS)
@with_fixtures
@given(TEXTS)
def test_texts_times_and_mentions(load, kind, words):
    posts = two_a_month(words)
    table = load(FORMATS[kind](posts)).posts
    assert texts(table) == words
    assert table["time"].tolist() == [post.time for post in posts]
    assert table["mentions"].astype(bool).tolist() == ["@" in text for text in words]


@with_fixtures
@given(st.lists(st.integers(0, 5)), st.lists(st.integers(0, 5)))
def test_each_post_comes_once_and_a_deleted_one_is_not_live(load, live, deleted):
    posts = numbered("abcdef")
    side_files = {"deleted-tweets": [{"tweet": x_record(posts[row])} for row in deleted]}
    account = load(x_files([posts[row] for row in live], parts=2, side_files=side_files))
    assert texts(account.posts) == [posts[row].text for row in sorted({*live} - {*deleted})]
    assert texts(account.once_public) == [posts[row].text for row in sorted({*deleted})]


@pytest.mark.parametrize("row", range(8))
def test_a_bad_date_costs_only_its_post(load, row):
    posts = two_a_month("abcdefgh")
    stamp = f"{posts[row].time:%Y-%m-%d %H:%M:%S}".encode()
    files = {path: data.replace(stamp, b"?") for path, data in exports.grailbird_files(posts).items()}
    account = load(files)
    assert texts(account.posts) == [post.text for post in posts if post is not posts[row]]
    assert counts(account.not_checked)["unreadable_records"] == 1


@pytest.mark.parametrize("row", range(1, 8))
def test_a_short_row_costs_only_its_post(load, row):
    lines = exports.tweets_csv("abcdefg").splitlines()
    lines[row] = b"12,,"
    account = load({"tweets.csv": b"\n".join([*lines, b""])})
    assert "".join(texts(account.posts)) == "abcdefg".replace("gfedcba"[row - 1], "")
    assert counts(account.not_checked)["unreadable_records"] == 1


def test_mostly_bad_dates_are_refused_with_the_place_of_the_first(zipped, refusal):
    files = exports.grailbird_files(two_a_month("abcdefgh"))
    files = {
        path: data if "2022_03" in path else data.replace(b"+0000", b"?") for path, data in files.items()
    }
    assert "The date of post 1 in 2022_04.js cannot be read." in str(refusal(zipped(files)))
