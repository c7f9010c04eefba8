import csv
import io
from datetime import UTC, datetime

import pytest

from linkaudit.importers.load import load_account
from tests.exports import Post, account_number, grailbird_files, picture, tweets_csv
from tests.importers.reading import counts, stamps, texts

POSTS = [
    Post('Tea, "toast" & jam; é\nsecond line', datetime(2013, 1, 2, 0, 15, tzinfo=UTC)),
    Post("@bo https://a.example/x,y and https://b.example", datetime(2013, 1, 25, 12, 30, tzinfo=UTC)),
    Post("a picture", datetime(2013, 3, 4, 21, 45, tzinfo=UTC), image=picture()),
    Post("RT @cy: theirs", datetime(2013, 3, 5, 9, 0, tzinfo=UTC), extra={"retweeted_status_id": "9"}),
]
WORDS = [post.text for post in POSTS[:3]]
TIMES = ["2013-01-02 00:15:00", "2013-01-25 12:30:00", "2013-03-04 21:45:00"]


def resaved(posts=POSTS, *, date=None, post_id=str, text=str, order=1, **dialect):
    """The CSV as a spreadsheet saves it."""
    header, *rows = csv.reader(io.StringIO(tweets_csv(posts).decode()))
    for row in rows:
        row[0], row[5] = post_id(row[0]), text(row[5])
        row[3] = datetime.fromisoformat(row[3][:19]).strftime(date) if date else row[3]
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(row[::order] for row in [header, *rows])
    return file.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize("dropped", ["tweets.csv", "data/js/tweets/"])
def test_month_files_or_the_csv_give_the_same_account(load, dropped):
    account = load(
        {path: data for path, data in grailbird_files(POSTS).items() if not path.startswith(dropped)}
    )
    assert (texts(account.posts), stamps(account.posts), account.screen_name) == (WORDS, TIMES, "ann")
    assert account.reposts["source_user"].tolist() == ["cy"]
    assert "missing_posts" not in counts(account.notices)


def test_the_index_shows_a_missing_month_or_a_short_csv(load):
    files = grailbird_files(POSTS)
    del files["data/js/tweets/2013_01.js"]
    assert counts(load(files).notices)["missing_posts"] == 2
    del files["data/js/tweets/2013_03.js"]
    assert counts(load(files | {"tweets.csv": tweets_csv(POSTS[:1])}).notices)["missing_posts"] == 3


@pytest.mark.parametrize(
    "data",
    [
        tweets_csv(POSTS),
        tweets_csv(POSTS, early=True),
        resaved(),
        resaved(order=-1),
        tweets_csv(POSTS, early=True).replace(b"\n", b",,\n", 1),
        resaved(delimiter=";", date="%d.%m.%Y %H:%M"),
        resaved(delimiter="\t", date="%m/%d/%y %I:%M:%S %p"),
        resaved(date="%d/%m/%Y %H:%M", text=lambda text: text.replace("\n", "\r\n")),
        resaved(date="%Y/%m/%d %H:%M"),
        b"My posts\n\n" + tweets_csv(POSTS).replace(b'"tweet_id"', b'" Tweet ID "') + b",,,,\n\n",
        b"sep=;\r\n" + resaved(delimiter=";")[3:],
        tweets_csv(POSTS) + tweets_csv(POSTS),
    ],
    ids=range(12),
)
def test_a_lone_csv_however_it_was_saved(saved, data):
    account = load_account(saved("my posts.csv", data))
    assert (texts(account.posts), stamps(account.posts), len(account.reposts)) == (WORDS, TIMES, 1)
    assert account.posts["mentions"].tolist() == [(), ("bo",), ()]
    assert "rounded_ids" not in counts(account.notices)


@pytest.mark.parametrize("rounded", ["1.53E+18", "1,53E+18", "1530000000000000000"])
def test_rounded_ids_drop_no_post(saved, rounded):
    account = load_account(saved("tweets.csv", resaved(post_id=lambda _: rounded)))
    assert (texts(account.posts), account.posts["id"].tolist()) == (WORDS, [""] * 3)
    assert counts(account.notices)["rounded_ids"] == 3


@pytest.mark.parametrize("date", ["%Y-%m-%d", "%m/%d/%Y"])
def test_dates_saved_without_their_time_are_dates_only(saved, date):
    posts = load_account(saved("tweets.csv", resaved(date=date))).posts
    assert (stamps(posts)[1], posts["date_only"].tolist()) == ("2013-01-25 00:00:00", [True] * 3)


def test_texts_lost_to_formulas_are_noticed(saved):
    account = load_account(
        saved("tweets.csv", resaved(text=lambda text: "#NAME?" if text[0] == "@" else text))
    )
    assert (texts(account.posts)[1], counts(account.notices)["formula_errors"]) == ("", 1)


@pytest.mark.parametrize("details", [True, False])
def test_records_of_other_people_are_reposts(load, details):
    users = [{"screen_name": "Ann", "id_str": str(account_number("ann"))}] * 2
    users += [{"screen_name": "old_ann", "id_str": users[0]["id_str"]}, {"screen_name": "ann"}, None]
    posts = [Post("mine", extra={"user": user}) for user in users]
    files = grailbird_files([*posts, Post("theirs", extra={"user": {"screen_name": "Bo", "id_str": "2"}})])
    account = load({path: data for path, data in files.items() if details or "user_details" not in path})
    assert (texts(account.posts), texts(account.reposts)) == (["mine"] * 5, ["theirs"])
    assert account.reposts["source_user"].tolist() == ["bo"]


def test_dates_that_could_be_read_two_ways_are_refused(saved, refusal):
    assert str(refusal(saved("tweets.csv", resaved(POSTS[2:], date="%d/%m/%Y %H:%M")))) == (
        "Cannot read tweets.csv. The date 05/03/2013 09:00 on line 2 of tweets.csv could be day first or "
        "month first. Save the dates as 2014-03-25 09:15:00, or use the export as it was downloaded."
    )


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (tweets_csv(POSTS)[:-30], "bad_row"),
        (tweets_csv(POSTS) + b"5,,", "bad_row"),
        (tweets_csv(POSTS).decode().encode("cp1252"), "not_utf8"),
        (tweets_csv(POSTS).decode().encode("utf-16"), "not_utf8"),
        (tweets_csv(POSTS).replace(b"+0000", b"soon"), "bad_date"),
        (b"name,age\nAnn,30\n", "unexpected_content"),
    ],
    ids=range(6),
)
def test_a_broken_csv_is_refused(saved, refusal, data, code):
    assert refusal(saved("tweets.csv", data)).message.code == code
