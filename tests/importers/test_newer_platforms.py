"""Reddit, Threads, Instagram, Tumblr and Misskey."""

import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from linkaudit import Role, audit, load_account, load_accounts, name_account
from linkaudit.importers.addresses import post_address
from linkaudit.importers.platforms import account_at
from linkaudit.model.account import TABLES, public_texts
from tests.exports import picture, write_folder, write_tar, write_zip, x_files
from tests.importers import newer_exports as newer
from tests.importers.newer_exports import NEWER_FORMATS, PRIVATE, meta_entry, meta_json, tumblr_page
from tests.importers.reading import counts, stamps, texts

WORDS = ['Olá 😀, it\'s "tea" & toast', "two lines\nand\n\na paragraph", "at 1 < 2 https://example.org/a?b=1"]
PIECES = ["tea", "é😀", "Ã", "&", '"a,b"', "@Bo", "#tea", "a\nb", "a\n\nb", "https://example.org/?a=1&b"]
MAIN_FILES = {
    "reddit": "comments.csv",
    "threads": f"{newer.THREADS}threads_and_replies.json",
    "instagram": "your_instagram_activity/media/posts_1.json",
    "tumblr": "posts/html/100.html",
    "misskey": "notes-2026-01-02-03-04-05.json",
}
every_format = pytest.mark.parametrize("platform", NEWER_FORMATS)


@every_format
@pytest.mark.parametrize(("write", "name"), [(write_zip, "a.zip"), (write_tar, "a.tgz"), (write_folder, "a")])
@pytest.mark.parametrize("folder", ["", "my download/"])
def test_every_container_gives_the_public_posts_alone(tmp_path, platform, write, name, folder):
    files = {folder + path: data for path, data in NEWER_FORMATS[platform](WORDS).items()}
    account = load_account(write(tmp_path / name, files))
    assert (account.platform, texts(account.posts)) == (platform, WORDS)
    assert [stamp[:16] for stamp in stamps(account.posts)[:2]] == ["2022-03-03 08:05", "2022-03-04 13:05"]
    assert not any("SECRET" in text for table in TABLES for text in public_texts(getattr(account, table)))
    assert counts(account.left_out).keys() & {"messages_unopened", "direct_messages"}
    assert not counts(account.notices).keys() & {"missing_posts", "unreadable_records", "rounded_ids"}


@every_format
def test_the_main_file_in_its_export_alone_and_renamed(tmp_path, saved, platform):
    files, main = NEWER_FORMATS[platform](WORDS), MAIN_FILES[platform]
    whole = load_account(write_folder(tmp_path / "export", files))
    inside = load_account(tmp_path / "export" / main)
    assert (texts(inside.posts), inside.profile) == (WORDS, whole.profile)
    for name in main.rpartition("/")[2], "mine (1)" + main[main.rindex(".") :]:
        assert (
            texts(load_account(saved(name, files[main])).posts) == WORDS[: 1 if platform == "tumblr" else 3]
        )


@pytest.mark.parametrize("platform", ["reddit", "threads", "instagram", "tumblr"])
def test_files_of_private_messages_are_never_opened(tmp_path, platform):
    path = write_zip(tmp_path / "a.zip", NEWER_FORMATS[platform](WORDS), zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(PRIVATE, PRIVATE.lower()))  # which would fail its checksum
    assert load_account(path).own_posts == 3


@every_format
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map(" ".join), min_size=1, max_size=5)
)
def test_any_text_comes_out_as_it_was_typed(load, platform, words):
    assert texts(load(NEWER_FORMATS[platform](words)).posts) == words


@every_format
def test_through_the_whole_audit(load, platform):
    secret = load(NEWER_FORMATS[platform]([*WORDS, "signed, Mira Beltane"]))
    roles = [Role(), Role(secret=True)]
    report = audit(
        [load(x_files(["hello"], "main")), secret], roles=roles, identifying_words=["Mira Beltane"]
    )
    result = json.loads(json.dumps(report.to_dict(), allow_nan=False))
    assert result["accounts"][1]["platform"] == platform
    assert result["pairs"][0]["verdict"] in ("at_risk", "linked")
    assert any(sentence.startswith(secret.ref.name) for sentence in result["pairs"][0]["not_checked"])


@pytest.mark.parametrize(
    ("link", "found"),
    [
        ("old.reddit.com/user/ann-b/comments", ("reddit", "ann-b")),
        ("threads.com/@ann.b/post/1", ("threads", "ann.b")),
        ("instagram.com/ann.b", ("instagram", "ann.b")),
        ("ann-b.tumblr.com/post/1", ("tumblr", "ann-b")),
        ("tumblr.com/ann-b/1", ("tumblr", "ann-b")),
        ("example.org/@ann/1", ("mastodon", "ann@example.org")),
        ("twitter.com/ann/status/1", ("x", "ann")),
        *(
            (link, None)
            for link in ("instagram.com/p/abc", "reddit.com/r/tea", "64.media.tumblr.com/a", "x.com/i/a")
        ),
    ],
)
def test_links_to_profiles(link, found):
    named = account_at(link)
    assert (named and (named[0].key, named[1])) == found


def test_reddit(load):
    comments = [
        {"body": "> their words\n\nno, u/Bo\\_1: [this](https://example.org/a_(b)) >!x!<", "parent": "p1"},
        {"body": "mine", "ip": "192.0.2.1"},
        "[removed]",
        {"body": "odd", "date": "soon"},
    ]
    post = {"id": "t2", "date": "2023-01-01 10:00:00 UTC", "subreddit": "u_ann", "title": "A title"}
    posts = [
        post | {"body": "A body", "url": "/r/u_ann/comments/t2/a/"},
        post | {"id": "t3", "url": "https://a.example"},
    ]
    logins = b"date,ip\nregistration ip,192.0.2.2\n2024-01-01 10:00:00 UTC,192.0.2.3\n"
    account = load(newer.reddit_files(comments, posts=posts) | {"ip_logs.csv": logins})
    assert texts(account.posts) == [
        "no, u/Bo_1: this https://example.org/a_(b) >!x!<",
        "mine",
        "A title\n\nA body",
        "A title https://a.example",
    ]
    assert account.posts["attached_text"].tolist() == ["r/tea\n> their words", "r/tea", "", ""]
    assert (account.posts["mentions"][0], account.posts["reply_to_post"].tolist()[:2]) == (
        ("bo_1",),
        ["p1", "t1"],
    )
    assert {(each.kind, each.value) for each in account.identifiers} == {
        ("email", "ann@mail.example"),
        ("login_ip", "192.0.2.1"),
        ("signup_ip", "192.0.2.2"),
        ("login_ip", "192.0.2.3"),
    }
    assert counts(account.not_checked).items() >= {("removed_posts", 1), ("unreadable_records", 1)}
    assert post_address(account, "c1") == "https://www.reddit.com/r/tea/comments/t1/comment/c1/"


def test_a_download_is_named_after_its_owner(zipped):
    account = load_account(
        zipped({"comments.csv": newer.reddit_files(WORDS)["comments.csv"]}, "export_a_b_20250102.zip")
    )
    assert (account.screen_name, f"{account.exported:%Y-%m-%d}") == ("a_b", "2025-01-02")
    assert (
        name_account(load_account(zipped(newer.tumblr_files(WORDS))), "ann.tumblr.com").screen_name == "ann"
    )


def test_one_download_holds_threads_and_instagram(zipped):
    reply = {"title": "no @cy.d.", "text_app_post": {"is_reply": True, "in_reply_to_username": "Bo"}}
    loaded = load_accounts([zipped(newer.threads_files([reply]) | newer.instagram_files(["caption"]))])
    threads, instagram = loaded.accounts
    assert (threads.profile.bio, threads.profile.following) == ("Tea é", {"bo"})
    assert threads.posts.loc[0, ["mentions", "reply_to_user"]].tolist() == [("cy.d",), "bo"]
    assert (instagram.profile.name, instagram.profile.following) == ("Ann É", {"cy"})
    assert (instagram.seems_protected, [each.kind for each in instagram.identifiers]) == (True, ["email"])


def test_instagram(load):
    exif = {"photo_metadata": {"exif_data": [{"latitude": 1.5, "longitude": 2.5}]}}
    item = {
        "uri": "media/posts/1.jpg",
        "creation_timestamp": 1_700_000_000,
        "title": "",
        "media_metadata": exif,
    }
    album = {
        "title": "several",
        "creation_timestamp": 1_700_000_000,
        "media": [item, item | {"uri": "media/2.jpg"}],
    }
    comment = meta_entry(Comment="nice", Media_Owner="Bo") | {"timestamp": 1_700_000_009}
    like = {
        "title": "bo",
        "string_list_data": [{"href": "https://www.instagram.com/p/Ab/", "timestamp": 9**9}],
    }
    activity = {
        "media/posts_2.json": [album, "odd"],
        "media/stories.json": {"ig_stories": [{"title": "story", "creation_timestamp": 1_700_000_000}]},
        "comments/post_comments_1.json": [comment],
        "likes/liked_posts.json": {"likes_media_likes": [like]},
    }
    files = {f"your_instagram_activity/{path}": meta_json(value) for path, value in activity.items()}
    account = load(newer.instagram_files(["one"]) | files | {"media/posts/1.jpg": picture()})
    assert (texts(account.posts), texts(account.once_public)) == (["one", "several", "nice"], ["story"])
    assert ([len(media) for media in account.posts["media"]], account.posts["reply_to_user"][2]) == (
        [0, 1, 0],
        "bo",
    )
    assert account.posts["latitude"].isna().all()
    assert account.likes.loc[0, ["source_user", "source_post"]].tolist() == ["bo", "Ab"]
    assert counts(account.not_checked).items() >= {("missing_pictures", 1), ("unreadable_records", 1)}


def test_a_download_of_the_latest_months_does_not_make_older_posts_deleted(zipped):
    old, new = newer.threads_files(["a", "b", "c", "d"]), newer.threads_files([])
    posts = newer.meta_posts(["a", "b", "c", "d", "e"])
    new[MAIN_FILES["threads"]] = meta_json({"text_post_app_text_posts": [posts[0], posts[1], posts[3]]})
    (account,) = load_accounts([zipped(old), zipped(new)]).accounts
    assert (texts(account.posts), texts(account.once_public)) == (["a", "b", "d", "e"], ["c"])


@pytest.mark.parametrize("path", ["media/posts_1.html", "threads/threads_and_replies.html"])
def test_a_meta_download_as_html_is_refused(zipped, refusal, path):
    assert refusal(zipped({f"your_instagram_activity/{path}": b"<html>"})).message.code == "html_download"


@pytest.mark.parametrize("write", [write_zip, write_folder])
def test_tumblr(tmp_path, write):
    reblog = (
        '<p><a class="tumblr_blog" href="https://bo.tumblr.com/post/7/tea">bo</a>:</p>'
        "<blockquote><blockquote><p>first</p></blockquote><p>theirs</p></blockquote>"
    )
    own = '<h1>It&rsquo;s a title</h1><p>See <a href="https://a.example">this</a></p>'
    own += '<img src="../../media/1_0.png" alt="Me">'
    pages = {
        "html/1.html": tumblr_page(own, "November 3rd, 2010 12:09am", ["my town"]),
        "html/2.html": tumblr_page(f"{reblog}<p>mine</p>", "November 3rd, 2010 12:10pm"),
        "html/3.html": tumblr_page(reblog, tags=["so true"]),
        "html/4.html": tumblr_page("odd", "someday"),
    }
    files = {"posts.zip": write_zip(io.BytesIO(), pages).getvalue(), "media/1_0.png": picture()}
    account = load_account(write(tmp_path / "export", files))
    assert texts(account.posts) == ["It’s a title\n\nSee this https://a.example", "mine"]
    assert account.posts["attached_text"].tolist() == ["Me\n#my town", "> first\n> theirs"]
    assert stamps(account.posts) == ["2010-11-03 00:09:00", "2010-11-03 12:10:00"]
    assert (account.posts["date_only"].all(), len(account.posts["media"][0])) == (True, 1)
    assert account.reposts.loc[0, ["text", "source_user", "source_post"]].tolist() == ["", "bo", "7"]
    assert counts(account.not_checked).items() >= {("no_time_zone", 2), ("unreadable_records", 1)}


def test_misskey(saved):
    notes = [
        {
            "text": "$[x2 hi] @Bo@example.net",
            "cw": "food",
            "poll": {"choices": ["yes", "no"]},
            "visibility": "home",
        },
        {"text": None, "renoteId": "r1"},
        {"text": "so", "renoteId": "r2", "files": [{"type": "image/png", "md5": "ab", "comment": "Me"}]},
        {"text": "SECRET", "visibility": "followers"},
        {"text": "SECRET", "visibility": ["odd"]},
    ]
    ((name, data),) = newer.misskey_files(notes).items()
    follows = saved("following-2026-01-02-03-04-05.csv", b"bo@example.net,withReplies=false\n")
    (account,) = load_accounts([saved(name, data), follows]).accounts
    assert public_texts(account.posts) == ["food\n\nhi @Bo\nyes\nno", "so\nMe"]
    assert (account.posts["mentions"][0], account.profile.following) == (
        ("bo@example.net",),
        {"bo@example.net"},
    )
    assert account.reposts["source_post"].tolist() == ["r1"]
    assert counts(account.left_out) == {"reposts": 1, "followers_only": 1, "direct_messages": 1}
    assert post_address(name_account(account, "@ann@example.org"), "9n0") == "https://example.org/notes/9n0"
