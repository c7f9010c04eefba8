"""Mangled exports give an account or an `ArchiveError`, and nothing else. LINKAUDIT_FUZZ sets the rounds."""

import json
import os
import random
import zipfile

import libipld
import pytest

from linkaudit.importers.load import load_accounts
from tests import exports
from tests.exports import Post, picture
from tests.importers.newer_exports import NEWER_FORMATS

ROUNDS = int(os.environ.get("LINKAUDIT_FUZZ", "40"))
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    2**62,
    1.5,
    "",
    "\0",
    "@",
    "²",
    "9" * 5000,
    "https://",
    [],
    [[]],
    [None],
    {},
    [{}],
]
ODD_BYTES = [b'"', b"\\", b"{", b"]", b",", b"\n", b"\0", b"\xff" * 8, b"\0" * 8, b"9999"]
THEIRS = {"uri": "at://did:plc:bo/app.bsky.feed.post/3k"}
EXTRA = {
    "geo": {"coordinates": ["1", "2"]},
    "inReplyTo": "https://example.net/users/bo/statuses/1",
    "quote": "https://example.net/users/bo/statuses/2",
    "oneOf": [{"name": "yes"}],
    "user": {"id_str": "1"},
    "reply": {"parent": THEIRS},
    "embed": {"record": THEIRS, "images": [{"image": {}}]},
}
POSTS = [
    Post("@bo é https://example.org #tea", extra=EXTRA),
    Post("RT @cy: hi"),
    Post("Long…", image=b"image"),
]
NOTE = {"noteTweet": {"createdAt": "2022-03-03T10:07:09.000Z", "core": {"text": "Long post", "urls": [{}]}}}
SIDE_FILES = {
    "note-tweet": [NOTE],
    "like": [{"like": {"tweetId": "5"}}],
    "protected-history": [{"protectedHistory": {"action": "Protect"}}],
    "expanded-profile": [{"sections": [{"text": "More"}]}],
    "ip-audit": [{"ipAudit": {"loginIp": "192.0.2.1", "createdAt": "2020-01-01"}}],
}
SAMPLES = {
    "x": exports.x_files(POSTS, avatar=picture(), following=[1], side_files=SIDE_FILES),
    "grailbird": exports.grailbird_files(POSTS),
    "csv": {"tweets.csv": exports.tweets_csv(POSTS)},
    "mastodon": exports.mastodon_files(POSTS, avatar=picture())
    | {"following_accounts.csv": b"bo@example.net"},
    "bluesky": {"repo.car": exports.bluesky_car(POSTS)},
    **{name: build([post.text for post in POSTS]) for name, build in NEWER_FORMATS.items()},
}


def mangled(data, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        new = rng.choice([b"", rng.randbytes(1), rng.choice(ODD_BYTES)])
        data = data[:start] + new + data[start + rng.choice([0, 1, len(new), len(new), 40, len(data)]) :]
    return data


def with_odd_value(value, rng):
    """A copy with one value, at any depth, replaced or removed."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = with_odd_value(value[key], rng)
    return value


def check(*paths):
    loaded = load_accounts(paths)
    assert loaded.accounts or loaded.errors
    for account in loaded.accounts:
        assert account.posts["time"].is_monotonic_increasing
        assert account.posts["time"].notna().all()
        assert all(
            isinstance(text, str) for text in [*account.posts["text"], *account.posts["id"], account.ref.name]
        )
        assert all(map(str, account.notices + account.left_out))
    assert all(map(str, loaded.errors))


@pytest.mark.parametrize("sample", SAMPLES)
def test_mangled_files(zipped, sample):
    rng, files = random.Random(sample), SAMPLES[sample]
    for _ in range(ROUNDS):
        path = rng.choice(list(files))
        check(zipped(files | {path: mangled(files[path], rng)}, "a.zip"))


@pytest.mark.parametrize("sample", ["x", "grailbird", "mastodon", "threads", "instagram", "misskey"])
def test_odd_values_in_json_merged_with_the_sound_export(zipped, sample):
    rng, files = random.Random(sample), SAMPLES[sample]
    sound = zipped(files)
    for _ in range(ROUNDS):
        path = rng.choice([path for path in files if path.endswith((".js", ".json"))])
        target, equals, data = (
            files[path].partition(b" = ") if path.endswith(".js") else (b"", b"", files[path])
        )
        odd = json.dumps(with_odd_value(json.loads(data), rng)).encode()
        check(zipped(files | {path: target + equals + odd}, "a.zip"), *[sound] * rng.randint(0, 1))


def test_odd_blocks_with_right_hashes(saved, monkeypatch):
    rng, encode = random.Random(0), libipld.encode_dag_cbor

    def encode_oddly(value):
        chance = rng.random()
        return (
            mangled(encode(value), rng)
            if chance < 0.05
            else encode(with_odd_value(value, rng) if chance < 0.2 else value)
        )

    monkeypatch.setattr(libipld, "encode_dag_cbor", encode_oddly)
    for _ in range(ROUNDS):
        check(
            saved(
                "repo.car", exports.bluesky_car(POSTS, records={"app.bsky.graph.follow/1": {"subject": "a"}})
            )
        )


@pytest.mark.parametrize("name", ["deflated.zip", "stored.zip", "a.tar", "a.tar.gz"])
def test_mangled_containers(tmp_path, saved, name):
    rng, files = random.Random(name), SAMPLES["mastodon"]
    if name.endswith(".zip"):
        method = zipfile.ZIP_STORED if name == "stored.zip" else zipfile.ZIP_DEFLATED
        data = exports.write_zip(tmp_path / name, files, method).read_bytes()
    else:
        data = exports.write_tar(tmp_path / name, files).read_bytes()
    for _ in range(ROUNDS):
        check(saved(name, mangled(data, rng)))
