import json
from datetime import UTC, datetime

import pytest

from linkaudit import audit
from linkaudit.importers.load import add_to_account, load_accounts
from linkaudit.support.errors import ArchiveError
from tests.exports import Post, grailbird_files, mastodon_files, numbered, picture, tweets_csv, x_files
from tests.importers.reading import counts, texts

EARLIER, LATER = datetime(2023, 1, 1, tzinfo=UTC), datetime(2024, 1, 1, tzinfo=UTC)
KEPT, REGRETTED, NEW = numbered(["kept", "regretted", "new"])
FOLLOWS = b"Account address,Show boosts\nbo@example.net,true\n"


def only(loaded):
    assert loaded.errors == ()
    (account,) = loaded.accounts
    return account


def split(files, *markers):
    """One dict of files for each marker, and a first for the rest."""
    parts = [{path: files.pop(path) for path in list(files) if marker in path} for marker in markers]
    return [files, *parts]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("manifest", [True, False])
def test_the_zips_of_one_download_merge(zipped, order, manifest):
    files = x_files(["one", Post("two", image=picture()), "three"], parts=3, following=[1])
    if not manifest:
        del files["data/manifest.js"]
    parts = split(files, "part1", "part2", "tweets_media", "following")
    account = only(load_accounts([zipped(part) for part in parts][::order]))
    assert (texts(account.posts), account.screen_name) == (["one", "two", "three"], "ann")
    assert [len(media) for media in account.posts["media"]] == [0, 1, 0]
    assert set(counts(account.notices)) == {"no_avatar", "no_descriptions", "pictures_unseen"}
    assert len(account.once_public) == 0


def test_parts_that_each_repeat_the_manifest(zipped):
    first, second = split(x_files(["one", "two"], parts=2), "part1")
    second["data/manifest.js"] = first["data/manifest.js"]
    account = only(load_accounts([zipped(second), zipped(first)]))
    assert (texts(account.posts), len(account.once_public)) == (["one", "two"], 0)


def test_parts_of_two_downloads_find_their_own(zipped):
    paths = []
    for handle in "a", "b":
        files = x_files([f"{handle}1", f"{handle}2"], handle, parts=2)
        for number, part in enumerate(split(files, "part1")):
            paths.append(zipped(part, f"twitter-2022-03-04-{handle * 64}-part{number}.zip"))
    loaded = load_accounts(paths[::-1])
    assert [texts(account.posts) for account in loaded.accounts] == [["b1", "b2"], ["a1", "a2"]]


def test_a_part_joins_an_account_that_is_already_loaded(zipped):
    first, second = split(x_files(["one", "two"], parts=2), "part1")
    paths = [zipped(x_files(["other"], "bo")), zipped(first)]
    before = load_accounts(paths).accounts
    assert counts(before[1].notices)["missing_posts"] == 1
    for path in paths:
        path.unlink()
    after = load_accounts([zipped(second)], loaded=before).accounts
    assert after[0] is before[0]
    assert (len(after), texts(after[1].posts), texts(before[1].posts)) == (2, ["one", "two"], ["one"])
    assert "missing_posts" not in counts(after[1].notices)


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_export_says_what_is_live(zipped, order):
    old = x_files(
        [KEPT, REGRETTED], "ann", account_id="1", exported=EARLIER, email="a@example.org", bio="old"
    )
    new = x_files([KEPT, NEW], "annie", account_id="1", exported=LATER, email="b@example.org", bio="new")
    account = only(load_accounts([zipped(old), zipped(new)][::order]))
    assert (texts(account.posts), texts(account.once_public)) == (["kept", "new"], ["regretted"])
    assert (account.screen_name, account.profile.former_screen_names) == ("annie", ("ann",))
    assert (account.profile.bio, account.exported) == ("new", LATER)
    assert [found.value for found in account.identifiers] == ["b@example.org", "a@example.org"]
    assert (counts(account.left_out), counts(account.notices)["merged_exports"]) == ({"deleted_posts": 1}, 2)


def test_what_was_taken_off_the_profile_stays_off(zipped):
    old = x_files([KEPT], exported=EARLIER, location="Lisbon", avatar=picture(), following=[1])
    profile = only(load_accounts([zipped(old), zipped(x_files([KEPT], exported=LATER))])).profile
    assert (profile.location, profile.avatar, profile.following) == (None, None, {"1"})


def test_an_export_joins_its_nameless_files_but_moves_no_loaded_account(zipped, saved):
    nameless = [saved(f"{post.text}.csv", tweets_csv([post])) for post in (KEPT, NEW)]
    whole = zipped(x_files([KEPT, NEW]))
    assert only(load_accounts([*nameless, whole])).own_posts == 2
    before = load_accounts([*nameless, zipped(x_files([], "bo"))]).accounts
    after = load_accounts([whole], loaded=before).accounts
    assert [account.screen_name for account in after] == ["ann", None, "bo"]


def test_an_incomplete_export_proves_no_deletion(zipped):
    new, _ = split(x_files([KEPT, REGRETTED, NEW], exported=LATER, parts=2), "part1")
    account = only(load_accounts([zipped(x_files([KEPT, REGRETTED], exported=EARLIER)), zipped(new)]))
    assert (texts(account.posts), len(account.once_public)) == (["kept", "regretted", "new"], 0)


def test_exports_of_different_generations_merge(zipped, saved):
    paths = [zipped(grailbird_files([KEPT, REGRETTED])), saved("old.csv", tweets_csv([KEPT]))]
    account = only(load_accounts([*paths, zipped(x_files([KEPT, NEW]))]))
    assert (texts(account.posts), texts(account.once_public)) == (["kept", "new"], ["regretted"])


def test_a_mastodon_edit_keeps_its_earlier_text_as_once_public(zipped):
    old = zipped(mastodon_files(["at Rua Alta", "gone"]), "archive-20230101120000-ab.zip")
    new = zipped(mastodon_files(["at home"]), "archive-20240101120000-cd.zip")
    account = only(load_accounts([old, new]))
    assert (texts(account.posts), texts(account.once_public)) == (["at home"], ["at Rua Alta", "gone"])
    assert counts(account.left_out) == {"deleted_posts": 1, "superseded_edits": 1}


def test_different_accounts_never_merge(zipped):
    same = numbered(["the same words"])
    nameless = [
        {"tweets.js": x_files(["the same words"], handle)["data/tweets.js"]} for handle in ("cy", "di")
    ]
    exports = [
        x_files(same, "ann", account_id="1"),
        x_files(same, "ann", account_id="2"),
        x_files(same, "bo"),
        mastodon_files(same, host="example.org"),
        mastodon_files(same, host="example.net"),
        *nameless,
    ]
    assert len(load_accounts([zipped(files) for files in exports]).accounts) == 7


def test_follows_join_the_only_mastodon_account(zipped, saved):
    follows, export = saved("following_accounts (1).csv", FOLLOWS), zipped(mastodon_files(["hi"]))
    assert only(load_accounts([follows, export])).profile.following == {"bo@example.net"}
    account = only(load_accounts([follows], loaded=load_accounts([export]).accounts))
    assert account.profile.following == {"bo@example.net"}
    follows.write_bytes(FOLLOWS.replace(b"bo@", b"cy@"))
    assert add_to_account(account, [follows]).profile.following == {"cy@example.net"}


def test_follows_of_an_unknown_owner_are_not_guessed(zipped, saved):
    follows = saved("following_accounts.csv", FOLLOWS)
    loaded = load_accounts([zipped(mastodon_files(["hi"])), follows, zipped(mastodon_files(["ho"], "cy"))])
    assert [account.profile.following for account in loaded.accounts] == [None, None]
    assert [error.message.code for error in loaded.errors] == ["unowned_follows"]
    assert add_to_account(loaded.accounts[1], [follows]).profile.following == {"bo@example.net"}
    with pytest.raises(ArchiveError, match="belongs to another account"):
        add_to_account(loaded.accounts[1], [zipped(mastodon_files(["hi"]))])


def test_a_bad_file_stops_no_other_and_loaded_accounts_stay(zipped, saved, tmp_path):
    before = load_accounts([zipped(x_files(["one"]))]).accounts
    paths = [saved("notes.txt", b"notes"), zipped(x_files(["two"], "bo")), tmp_path / "absent.zip"]
    loaded = load_accounts(paths, loaded=before)
    assert [account.screen_name for account in loaded.accounts] == ["ann", "bo"]
    assert [error.message.code for error in loaded.errors] == ["not_an_export", "not_found"]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_undated_exports_the_one_that_lost_posts_is_the_newer(zipped, order):
    posts = numbered("abcde")
    paths = [zipped(mastodon_files(posts)), zipped(mastodon_files([posts[0], posts[2], posts[3]]))]
    account = only(load_accounts(paths[::order]))
    assert (texts(account.posts), texts(account.once_public)) == (["a", "c", "d"], ["b", "e"])


@pytest.mark.parametrize(
    ("still_liked", "today"), [((), "cannot_tell"), (range(5), "at_risk"), (None, "at_risk")]
)
def test_a_withdrawn_like_counts_only_for_those_who_kept_a_copy(zipped, still_liked, today):
    def export(posts, liked):
        addresses = [f"https://example.net/users/bo/statuses/9{number}" for number in liked or ()]
        likes = json.dumps({"type": "OrderedCollection", "orderedItems": addresses}).encode()
        return zipped(mastodon_files(posts) | ({} if liked is None else {"likes.json": likes}))

    ann = only(load_accounts([export([KEPT], range(5)), export([KEPT, NEW], still_liked)]))
    bo = only(load_accounts([zipped(mastodon_files([NEW], "bo", "example.net", actor={"name": "Bo"}))]))
    pair = audit([ann, bo], models=[]).pairs[0]
    assert (pair.verdict.verdict, pair.verdict.verdict_today) == ("at_risk", today)
    assert pair.verdict.findings[0].audience == ("anyone" if today == "at_risk" else "copy_keepers")
