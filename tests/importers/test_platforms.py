"""What must come out alike, whatever the platform or the container."""

import pytest

from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.extract.text.own_words import account_words
from linkaudit.importers.addresses import post_address
from linkaudit.importers.load import load_account, name_account
from linkaudit.support.errors import LinkAuditError
from tests import exports
from tests.exports import Post, bluesky_car, mastodon_files, picture, x_files
from tests.importers.reading import counts

POSTS = [
    'Tea & toast <3, isn\'t it "grand"?',
    "thanks @Bo_1 and @cy. #Tea2 at https://example.org/tea?a=1&b=2 later",
    "Olá 😀 two lines\nand\n\na paragraph",
    Post("look at this view", image=picture()),
]


def test_the_same_words_give_the_same_features(load, saved):
    x, *others = (
        load(x_files(POSTS)),
        load(exports.grailbird_files(POSTS)),
        load_account(saved("tweets.csv", exports.tweets_csv(POSTS))),
        load(mastodon_files(POSTS)),
        load_account(saved("repo.car", bluesky_car(POSTS))),
    )
    assert len(account_words(x).texts) == 4
    for account in x, *others:
        assert account_words(account).texts == account_words(x).texts
        words = "\n".join(account.posts["text"])
        assert HANDLE.findall(words) == ["@Bo_1", "@cy"]
        assert (HASHTAG.findall(words), LINK.findall(words)) == (
            ["#Tea2"],
            ["https://example.org/tea?a=1&b=2"],
        )


def test_the_same_image_has_the_same_fingerprint_everywhere(tmp_path):
    posts = [Post("a", image=picture("red")), Post("b", image=picture("blue")), "c"]
    found = [
        load_account(write(tmp_path / f"{number}{name}", build(posts))).posts["media"].tolist()
        for number, build in enumerate([x_files, mastodon_files])
        for write, name in [
            (exports.write_zip, ".zip"),
            (exports.write_tar, ".tgz"),
            (exports.write_folder, ""),
        ]
    ]
    red, blue, none = found[0]
    assert (len(red), len(blue), none) == (1, 1, ())
    assert red != blue
    assert found == [found[0]] * 6


def test_addresses(load, saved):
    assert post_address(load(x_files([])), "5") == "https://x.com/ann/status/5"
    assert post_address(load({"tweets.js": b"[]"}), "5") == "https://x.com/i/web/status/5"
    assert post_address(load(mastodon_files([])), "5") == "https://example.org/@ann/5"
    bluesky = load_account(saved("repo.car", bluesky_car([])))
    assert post_address(bluesky, "../3k") == "https://bsky.app/profile/did:plc:ann/post/..%2F3k"
    assert post_address(bluesky, "") is None


def test_the_user_can_name_an_account_and_correct_the_name(load, saved):
    account = name_account(
        name_account(load({"tweets.js": x_files(POSTS)["data/tweets.js"]}), "nan"), " @Ann "
    )
    assert (account.screen_name, account.profile.former_screen_names, account.own_posts) == ("Ann", (), 4)
    assert "no_account_file" not in counts(account.notices)
    bluesky = name_account(load_account(saved("repo.car", bluesky_car([]))), "ann.bsky.social")
    assert (bluesky.screen_name, bluesky.profile.account_id) == ("ann", "did:plc:ann")
    with pytest.raises(LinkAuditError, match="not a handle"):
        name_account(account, "two words")
