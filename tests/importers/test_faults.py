"""Cut, mangled, foreign and oversized input."""

import gzip
import os
import traceback
import zipfile

import pytest

from linkaudit import ArchiveError, audit, load_account
from linkaudit.importers import limits
from linkaudit.importers.load import load_accounts
from linkaudit.support.messages import Redaction
from tests.exports import (
    bluesky_car,
    mastodon_files,
    picture,
    write_folder,
    write_tar,
    write_zip,
    x_files,
    ytd,
)
from tests.importers.newer_exports import NEWER_FORMATS

FILES = x_files(["SECRET words", "more"])
POSTS = FILES["data/tweets.js"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (POSTS[:-40], "damaged_file"),
        (b"", "damaged_file"),
        (POSTS + POSTS, "damaged_file"),
        (POSTS.replace(b"words", b"w\xf6rds"), "not_utf8"),
        (POSTS.decode().encode("utf-16"), "not_utf8"),
        (ytd("tweets", {"SECRET": 1}), "unexpected_content"),
        (ytd("tweets", [{"full_text": ["SECRET"]}]), "incomplete_post"),
        (POSTS.replace(b'"created_at"', b'"when"'), "incomplete_post"),
        (POSTS.replace(b"Mar 03", b"Feb 30"), "bad_date"),
        (b'[{"deep":' + b"[" * 1_000_000, "too_nested"),
        (b"[" + b'{"tweet":' * 100_000, "too_nested"),
    ],
    ids=range(11),
)
def test_a_bad_posts_file(zipped, refusal, data, code):
    error = refusal(zipped(FILES | {"data/tweets.js": data}))
    assert error.message.code == code
    assert "tweets.js" in str(error)
    assert "SECRET" not in "".join(traceback.format_exception(error)) + repr(error)


def test_the_sentence_has_the_file_the_cause_and_the_next_step(zipped, saved, refusal):
    error = refusal(saved("ann.zip", zipped(FILES).read_bytes()[:-30]))
    assert str(error) == "Cannot read ann.zip. It is cut short or damaged. Download the export again."
    assert "ann" not in error.message.text(Redaction()).removeprefix("Cannot")


def test_a_changed_byte_in_a_zip(tmp_path, refusal):
    path = write_zip(tmp_path / "a.zip", FILES, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"SECRET", b"SACRED"))
    assert refusal(path).message.code == "damaged_archive"


@pytest.mark.parametrize("name", ["a.tar", "a.tar.gz"])
def test_a_tar_cut_anywhere(tmp_path, saved, refusal, name):
    data = write_tar(tmp_path / name, mastodon_files(["one"], avatar=picture())).read_bytes()
    for size in range(128, len(data.rstrip(b"\0")) + (name == "a.tar") * 512, 128):
        assert refusal(saved(name, data[:size])).message.code == "damaged_archive"


def test_an_encrypted_or_oddly_compressed_zip(tmp_path, refusal):
    with zipfile.ZipFile(tmp_path / "locked.zip", "w") as archive:
        archive.writestr("data/tweets.js", POSTS)
        archive.infolist()[0].flag_bits |= 1
    assert refusal(tmp_path / "locked.zip").message.code == "encrypted"
    odd = write_zip(tmp_path / "odd.zip", FILES, zipfile.ZIP_BZIP2)
    assert refusal(odd).message.code == "unsupported_compression"


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"holiday.jpg": b"x", "src/account.js": b"let a", "src/manifest.js": b"let b"}, "not_an_export"),
        ({}, "not_an_export"),
        ({path: data for path, data in FILES.items() if path != "data/tweets.js"}, "no_posts_file"),
        ({"account.js": FILES["data/account.js"], "community-tweet.js": b"[]"}, "no_posts_file"),
        ({"data/tweets_media/1-a.jpg": b"x"}, "no_posts_file"),
        ({"actor.json": mastodon_files([])["actor.json"]}, "no_posts_file"),
        ({"outbox.json": b'{"mail": []}'}, "unexpected_content"),
    ],
)
def test_a_zip_without_an_export(zipped, refusal, files, code):
    assert refusal(zipped(files)).message.code == code


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.zip", b"", "empty_file"),
        ("a.zip", b"<html>Your link has expired", "damaged_archive"),
        ("a.png", picture(), "not_an_export"),
        ("a.json", b'{"name": "a"}', "not_an_export"),
        ("a.json.gz", gzip.compress(b"[]"), "not_an_export"),
        ("Your archive.html", b"<html>", "not_an_export"),
        ("muted_accounts.csv", b"Account address,Hide notifications\nbo@example.net,true", "not_an_export"),
        ("following_accounts.csv", b"Account address\nbo@example.net", "unowned_follows"),
        ("following_accounts.csv", b"Account address\nbo", "bad_row"),
    ],
    ids=range(9),
)
def test_a_foreign_file(saved, refusal, name, data, code):
    assert refusal(saved(name, data)).message.code == code


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_or_a_loop_of_links_does_not_hang(tmp_path, refusal):
    os.mkfifo(tmp_path / "tweets.js")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert refusal(tmp_path / "tweets.js").message.code == "not_an_export"
    assert refusal(tmp_path).message.code == "not_an_export"


@pytest.mark.parametrize("write", [write_zip, write_tar])
def test_a_compression_bomb(tmp_path, refusal, write):
    bomb = write(tmp_path / "bomb.tgz", {"tweets.js": b"[" + b" " * 20 * limits.MEGABYTE + b"]"})
    assert refusal(bomb).message.code == "too_compressed"


def test_a_zip_that_understates_a_size(tmp_path, refusal):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("tweets.js", b"[]" + b" " * limits.MEGABYTE)
        archive.infolist()[0].file_size = 2
    assert refusal(tmp_path / "a.zip").message.code == "damaged_archive"


def test_a_picture_with_too_many_pixels(zipped, refusal, monkeypatch):
    monkeypatch.setattr("linkaudit.support.images.MAX_PIXELS", 100)
    assert refusal(zipped(x_files([], avatar=picture()))).message.code == "image_too_large"


@pytest.mark.parametrize(
    ("limit", "files", "code"),
    [
        ("POSTS", FILES, "too_many_posts"),
        ("POSTS", {"tweets.js": POSTS}, "too_many_posts"),
        ("POSTS", mastodon_files(["a", "b"]), "too_many_posts"),
        *(("POSTS", build(["a", "b"]), "too_many_posts") for build in NEWER_FORMATS.values()),
        ("CHARACTERS", FILES, "too_much_text"),
        ("HELD_BYTES", NEWER_FORMATS["reddit"](["a"]), "too_large"),
        ("POSTS", {"repo.car": bluesky_car(["a", "b"])}, "too_many_posts"),
        ("FILES", FILES, "too_many_files"),
        ("HELD_BYTES", {"repo.car": bluesky_car([])}, "too_large"),
        ("SMALL_FILE_BYTES", FILES, "too_large"),
    ],
)
@pytest.mark.parametrize("write", [write_zip, write_tar, write_folder])
def test_limits(tmp_path, refusal, monkeypatch, limit, files, code, write):
    path = write(tmp_path / "export", files)
    monkeypatch.setattr(limits, limit, 1)
    assert refusal(path).message.code == code


def test_a_script_without_spaces_counts_for_more_as_it_takes_more_memory(zipped, refusal, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 50)
    assert load_account(zipped(mastodon_files(["яблоко да " * 4]))).own_posts == 1
    assert refusal(zipped(mastodon_files(["苹果" * 5]))).message.code == "too_much_text"


def test_the_limit_on_posts_holds_for_all_accounts_together(zipped, monkeypatch):
    paths = [zipped(x_files(["a", "b"], handle)) for handle in ("ann", "bo")]
    accounts = load_accounts(paths).accounts
    monkeypatch.setattr(limits, "POSTS", 3)
    loaded = load_accounts(paths)
    assert (len(loaded.accounts), [error.message.code for error in loaded.errors]) == (1, ["too_many_posts"])
    with pytest.raises(ArchiveError, match="up to 3 posts in all"):
        audit(accounts)


def test_deep_folders(tmp_path, refusal):
    assert refusal(write_folder(tmp_path, {"a/" * 33 + "tweets.js": POSTS})).message.code == "too_deep"


def test_the_fifty_first_account(zipped):
    loaded = load_accounts([zipped(x_files([], f"ann{number}")) for number in range(51)])
    assert (len(loaded.accounts), [error.message.code for error in loaded.errors]) == (
        50,
        ["too_many_accounts"],
    )
