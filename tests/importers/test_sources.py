"""However an export was packed or chosen."""

import io
import os
import zipfile

import pytest

from linkaudit.importers import limits
from linkaudit.importers.load import load_account, load_accounts
from linkaudit.support.progress import Cancelled, Progress
from tests.exports import (
    Post,
    bluesky_car,
    grailbird_files,
    mastodon_files,
    picture,
    write_folder,
    write_zip,
    x_files,
)
from tests.exports import write_tar as tar
from tests.importers.reading import counts, texts

WORDS = ["one", "two", "three"]


@pytest.mark.parametrize("folders", ["", "twitter/", "Téléchargements/données/", "a\\"])
@pytest.mark.parametrize("build", [x_files, grailbird_files, mastodon_files])
def test_repacked(zipped, build, folders):
    files = {folders + path: data for path, data in build(WORDS).items()}
    clutter = [
        "__MACOSX/data/._tweets.js",
        "__MACOSX/outbox.json",
        "._tweets.js",
        ".DS_Store",
        "lib/account.js",
    ]
    account = load_account(zipped(files | dict.fromkeys(clutter, b"\0\5junk"), "ARCHIVÉ.ZIP"))
    assert (texts(account.posts), account.screen_name) == (WORDS, "ann")


@pytest.mark.parametrize(
    ("build", "chosen"),
    [
        *(
            (x_files, path)
            for path in ["", "..", "data", "Your archive.html", "data/tweets.js", "data/account.js"]
        ),
        *((grailbird_files, path) for path in ["", "data", "data/js", "index.html", "tweets.csv"]),
        *((mastodon_files, path) for path in ["", "outbox.json", "actor.json"]),
    ],
)
def test_any_way_into_an_unpacked_export(tmp_path, build, chosen):
    folder = write_folder(tmp_path / "export", build(WORDS) | {"index.html": b"<html>"})
    account = load_account(str(folder / chosen))
    assert (texts(account.posts), account.screen_name) == (WORDS, "ann")


def test_a_posts_file_alone_brings_its_parts_and_nothing_else(tmp_path):
    parts = {path[5:]: data for path, data in x_files(WORDS, parts=2).items() if "tweets" in path}
    write_folder(tmp_path, parts | {"tweet.js": x_files(["another's"], "bo")["data/tweets.js"]})
    account = load_account(tmp_path / "tweets.js")
    assert (texts(account.posts), account.screen_name) == (WORDS, None)


def test_a_renamed_posts_file_is_not_taken_for_the_export_beside_it(tmp_path):
    write_folder(tmp_path, x_files(WORDS) | {"data/alt.js": x_files(["another's"], "bo")["data/tweets.js"]})
    loaded = load_accounts(sorted((tmp_path / "data").iterdir()))
    assert [(account.screen_name, len(account.parts)) for account in loaded.accounts] == [
        ("ann", 1),
        (None, 1),
    ]


def test_a_folder_of_downloads(tmp_path, zipped, saved, refusal):
    zipped(x_files(WORDS))
    zipped(x_files(WORDS, "bo"))
    saved("repo.car", bluesky_car(WORDS))
    assert refusal(tmp_path).message.code == "several_accounts"
    saved("broken.zip", b"PK\3\4")
    loaded = load_accounts([tmp_path])
    assert [account.screen_name for account in loaded.accounts] == [None, "ann", "bo"]
    assert [error.message.fields["file"] for error in loaded.errors] == ["broken.zip"]


def packed(files):
    return write_zip(io.BytesIO(), files).getvalue()


def handles(loaded):
    return sorted(str(account.screen_name) for account in loaded.accounts)


ANN, BO = x_files(WORDS), x_files(["four", "five"], "bo")


@pytest.mark.parametrize(
    "files",
    [
        {"ann.zip": packed(ANN), "bo.zip": packed(BO), **ANN},
        {"ann.zip": packed(ANN), "old/deeper/bo.zip": packed(BO)},
        {"ann.zip": packed(ANN), "outer.zip": packed({"more/bo.zip": packed(BO)})},
        {"both.zip": packed(ANN | {"bo.zip": packed(BO)})},
        {"ann.zip": packed(ANN), "bo.zip": packed(BO), "data/notes.txt": b"unrelated"},
        {**ANN, **{f"bo/{path}": data for path, data in BO.items()}},
    ],
    ids=range(6),
)
@pytest.mark.parametrize("write", [write_folder, write_zip])
def test_every_export_is_read_wherever_it_lies(tmp_path, files, write):
    loaded = load_accounts([write(tmp_path / "downloads", files)])
    assert (handles(loaded), loaded.errors) == (["ann", "bo"], ())


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("bo.zip.part", packed(BO)[:99], "unfinished_download"),
        ("Unconfirmed 12.crdownload", b"PK\3\4", "unfinished_download"),
        ("bo.zip", packed(BO)[:99], "damaged_archive"),
        ("bo.7z", b"7z", "unsupported_compression"),
    ],
    ids=range(4),
)
@pytest.mark.parametrize("write", [write_folder, write_zip])
def test_what_cannot_be_read_beside_an_export_is_named(tmp_path, name, data, code, write):
    loaded = load_accounts([write(tmp_path / "downloads", ANN | {name: data})])
    (error,) = loaded.errors
    assert (handles(loaded), error.message.code, error.message.fields["file"]) == (["ann"], code, name)


@pytest.mark.parametrize("name", ["holiday.zip", "data/tweet_media/more.zip"])
@pytest.mark.parametrize("write", [write_folder, write_zip])
def test_an_archive_without_an_export_is_named_in_a_notice(tmp_path, write, name):
    account = load_account(write(tmp_path / "downloads", ANN | {name: packed({"a.jpg": b"a"})}))
    skipped = f"{name.rpartition('/')[2]} was skipped, because no export was found in it."
    assert skipped in map(str, account.notices)


def test_an_archive_too_deep_or_too_large_to_open_is_named(zipped, monkeypatch):
    deep = packed({"b.zip": packed({"c.zip": packed(BO)})})
    (error,) = load_accounts([zipped(ANN | {"a.zip": deep})]).errors
    assert (error.message.code, error.message.fields["file"]) == ("nested_archive", "c.zip")
    monkeypatch.setattr(limits, "HELD_BYTES", 500)
    assert load_accounts([zipped({"bo.zip": packed(BO)})]).errors[0].message.code == "nested_archive"


def test_a_renamed_file_in_a_folder_is_read(tmp_path):
    renamed = {"outbox (1).json": mastodon_files(["six"], "cy")["outbox.json"], "package.json": b"{}"}
    bookmarks = {"bookmarks.json": b'{"type": "OrderedCollection", "orderedItems": []}'}
    loaded = load_accounts([write_folder(tmp_path, ANN | renamed | bookmarks)])
    assert (handles(loaded), loaded.errors) == (["ann", "cy"], ())


def test_a_damaged_export_in_a_folder_costs_no_other(tmp_path):
    damaged = {"bo/data/tweets.js": BO["data/tweets.js"][:-50]}
    loaded = load_accounts([write_folder(tmp_path, ANN | damaged)])
    assert (handles(loaded), [error.message.fields["file"] for error in loaded.errors]) == (
        ["ann"],
        [f"{tmp_path.name}/bo/data/"],
    )


def test_zip64_and_members_that_are_never_read(tmp_path):
    path = tmp_path / "export.zip"
    unread = {"data/tweets_media/1-clip.mp4": b"UNREAD", "data/direct-messages.js": b"UNREAD"}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in (x_files([Post("one", image=b"UNREAD")]) | unread).items():
            with archive.open(name, "w", force_zip64=True) as file:
                file.write(data)
    # Reading any of them would now fail its checksum.
    path.write_bytes(path.read_bytes().replace(b"UNREAD", b"broken"))
    account = load_account(path)
    assert (texts(account.posts), len(account.posts["media"][0])) == (["one"], 1)


def test_input_is_left_as_it_was(tmp_path, zipped, monkeypatch):
    files = x_files([Post("one", image=picture())], avatar=picture())
    paths = [zipped(files), tar(tmp_path / "a.tgz", files), write_folder(tmp_path / "a", files)]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def state():
        return {
            path: (path.stat().st_mtime_ns, path.stat().st_size) for path in [tmp_path, *tmp_path.rglob("*")]
        }

    before = state()
    (account,) = load_accounts(paths).accounts
    assert state() == before
    assert "merged_exports" not in counts(account.notices)


@pytest.mark.parametrize("name", ["x.zip", "mastodon.tgz", "repo.car"])
def test_progress_rises_to_the_end_and_every_step_can_cancel(tmp_path, zipped, saved, name):
    posts = [Post("one", image=os.urandom(300_000)), "two"]
    zipped(x_files(posts, parts=2, avatar=picture(), following=[1]), "x.zip")
    tar(tmp_path / "mastodon.tgz", mastodon_files(posts, avatar=picture()))
    saved("repo.car", bluesky_car(posts))
    shares = []
    load_account(tmp_path / name, Progress(lambda share: shares.append(round(share, 9))))
    assert (shares, shares[-1]) == (sorted(shares), 1)
    for steps in range(len(shares)):
        answers = iter([False] * steps + [True])
        with pytest.raises(Cancelled):
            load_account(tmp_path / name, Progress(cancelled=answers.__next__))
