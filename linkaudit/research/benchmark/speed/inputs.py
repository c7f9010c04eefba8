"""Exports and corpora for timing, made from the long accounts of the real corpus."""

import csv
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import regex

from linkaudit.crowd_building.corpus import CorpusPost, read_corpus
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.research.benchmark.speed import bluesky as speed_bluesky
from linkaudit.research.benchmark.speed import mastodon as speed_mastodon
from linkaudit.support.progress import Progress

Posts = Sequence[CorpusPost]
Writers = Mapping[str, Sequence[Posts]]  # by language
Files = Iterable[tuple[str, bytes]]  # those of one export, each after its path

USUAL_POSTS = 4_000
X_DATE = "%a %b %d %H:%M:%S %z %Y"
GRAILBIRD_DATE = "%Y-%m-%d %H:%M:%S %z"

_CORPUS = "corpora/selfpublished.jsonl*"
_IDS_APART = 10**17
_POSTS_A_FILE = 70_000
_GRAILBIRD_FIELDS = ("source", "entities", "id_str", "in_reply_to")
_CSV_COLUMNS = (
    *("tweet_id", "in_reply_to_status_id", "in_reply_to_user_id", "timestamp", "source", "text"),
    *("retweeted_status_id", "retweeted_status_user_id", "retweeted_status_timestamp", "expanded_urls"),
)
_VIDEO = bytes(20_000_000)


class _SparseFile(io.FileIO):
    def write(self, data: Any) -> int:
        if data is not _VIDEO:
            return super().write(data)
        self.seek(len(_VIDEO), io.SEEK_CUR)
        return len(_VIDEO)


def long_writers(data: Path, seed: int, progress: Progress) -> Writers:
    """Return the first `USUAL_POSTS` timed posts of each account that has so many, in random order."""
    writers: dict[str, list[Posts]] = {}
    accounts = list(read_corpus(sorted(data.glob(_CORPUS)), progress))
    for row in np.random.default_rng(seed).permutation(len(accounts)):
        posts = [post for post in accounts[row].own_posts if post.time]
        if len(posts) >= USUAL_POSTS:
            writers.setdefault(accounts[row].lang, []).append(posts[:USUAL_POSTS])
    return writers


def write_exports(folder: Path, accounts: Sequence[Posts]) -> list[Path]:
    """Write an X export for each account. All share an e-mail address, so every pair gets a plan."""
    folder.mkdir()
    paths = [folder / f"writer{number}.zip" for number in range(1, len(accounts) + 1)]
    for number, (path, posts) in enumerate(zip(paths, accounts, strict=True), 1):
        write_zip(path, x_files(posts, number))
    return paths


def write_zip(path: Path, files: Files) -> Path:
    """Write the files into a compressed zip at `path`, and return that path."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return path


def add_media(export: Path, pictures: int, gigabytes: int) -> None:
    """Add pictures and videos to the first of `write_exports`. The videos are holes in a sparse file."""
    with _SparseFile(export, "r+") as file, zipfile.ZipFile(file, "a") as archive:
        for post_id in range(_IDS_APART, _IDS_APART + pictures):
            archive.writestr(f"data/tweets_media/{post_id}-photo.png", str(post_id))
        for number in range(gigabytes * 10**9 // len(_VIDEO)):
            with archive.open(f"data/tweets_media/{number}-clip.mp4", "w") as video:
                video.write(_VIDEO)


def write_corpus(path: Path, pool: Posts, accounts: int, posts: int, seed: int) -> Path:
    """Write a corpus in which each account is a random sample of the pool, and return its path."""
    generator = np.random.default_rng(seed)
    encoded = np.array([msgspec.Raw(msgspec.json.encode(post)) for post in pool], object)
    with path.open("wb") as file:
        for number in range(accounts):
            sample = generator.choice(encoded, posts, replace=False).tolist()
            file.write(msgspec.json.encode({"author": str(number), "lang": "en", "posts": sample}) + b"\n")
    return path


def x_files(posts: Posts, number: int = 1) -> Files:
    """Yield the files of an X export of these posts, by the account called `writer<number>`."""
    for name, part, records in _x_listings(f"writer{number}", number, posts):
        path = f"data/{name}-part{part}.js".replace("-part0", "")
        yield path, script(f"window.YTD.{name}.part{part}", records)


def grailbird_files(posts: Posts) -> Files:
    """Yield the files of a Grailbird export of these posts."""
    user = {"name": "Writer", "screen_name": "writer", "protected": False, "id_str": "1", "id": 1}
    user |= {"profile_image_url_https": "https://example.org/profile_images/1/face.png", "verified": False}
    months: dict[str, list[Any]] = {}
    for record in _grailbird_records(posts):
        months.setdefault(record["created_at"][:7].replace("-", "_"), []).append(record | {"user": user})
    yield "data/js/user_details.js", script("var user_details", {"screen_name": "writer", "id": "1"})
    for month, records in months.items():
        yield f"data/js/tweets/{month}.js", script(f"Grailbird.data.tweets_{month}", records)


def csv_files(posts: Posts) -> Files:
    """Yield the `tweets.csv` of an old Twitter export of these posts."""
    file = io.StringIO()
    writer = csv.DictWriter(file, _CSV_COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_ALL)
    writer.writeheader()
    for record in _grailbird_records(posts):
        links = ",".join(link["expanded_url"] for link in record["entities"]["urls"])
        renamed = {"tweet_id": record["id"], "timestamp": record["created_at"], "expanded_urls": links}
        writer.writerow(record | renamed)
    yield "tweets.csv", file.getvalue().encode()


def mastodon_files(posts: Posts) -> Files:
    """Yield the files of a Mastodon export of these posts."""
    address, items = "https://example.org/users/writer", []
    for post_id, post in enumerate(posts, _IDS_APART):
        note = speed_mastodon.note(address, str(post_id), _time(post), post.text)
        if note["tag"] and post.text.startswith("@"):
            note["inReplyTo"] = f"{note['tag'][0]['href']}/statuses/{post_id - 10**9}"
        items.append(speed_mastodon.creation(note))
    yield "actor.json", json.dumps({"id": address, "preferredUsername": "writer"}).encode()
    yield "outbox.json", speed_mastodon.outbox(items)


def bluesky_files(posts: Posts) -> Files:
    """Yield the Bluesky repository of these posts."""
    records = {}
    for post_id, post in enumerate(posts, 10**12):
        record = speed_bluesky.post_record(_time(post), post.text)
        if post.text.startswith("@"):
            name = speed_bluesky.content_id(post.text.encode()).hex()
            parent = {"uri": f"at://did:plc:{name[-24:]}/app.bsky.feed.post/{post_id}", "cid": name}
            record["reply"] = {"root": parent, "parent": parent}
        records[f"app.bsky.feed.post/{post_id}"] = record
    yield "repo.car", speed_bluesky.repository("did:plc:writer", records)


def script(target: str, value: Any) -> bytes:
    """Return a `.js` file that assigns `value` to `target`, spaced as X spaces it."""
    return f"{target} = {json.dumps(value, indent=2, separators=(',', ' : '), ensure_ascii=False)}".encode()


def _grailbird_records(posts: Posts) -> Iterator[dict[str, Any]]:
    for post_id, post in enumerate(posts, _IDS_APART):
        record = _record(str(post_id), post)
        kept = {name: record[name] for name in record if name.startswith(_GRAILBIRD_FIELDS)}
        created = _time(post).strftime(GRAILBIRD_DATE)
        yield kept | {"geo": {}, "text": record["full_text"], "id": post_id, "created_at": created}


def _time(post: CorpusPost) -> datetime:
    return datetime.fromisoformat(post.time or "")


def _x_listings(handle: str, number: int, posts: Posts) -> Iterator[tuple[str, int, list[Any]]]:
    account = {"username": handle, "accountId": str(number), "email": "writer@example.org"}
    more = {"accountDisplayName": handle.title(), "createdAt": "2007-03-01T08:09:10.000Z"}
    yield "account", 0, [{"account": account | more}]
    about = {"bio": posts[0].text[:160], "website": f"https://{handle}.example.org", "location": "Leeds"}
    yield "profile", 0, [{"profile": {"description": about}}]
    for kind in "following", "follower":
        yield kind, 0, [{kind: {"accountId": str(1000 + step * (number + 6))}} for step in range(400)]
    for part, start in enumerate(range(0, len(posts), _POSTS_A_FILE)):
        rows = enumerate(posts[start : start + _POSTS_A_FILE], number * _IDS_APART + start)
        yield "tweets", part, [{"tweet": _record(str(row), post)} for row, post in rows][::-1]


def _record(post_id: str, post: CorpusPost) -> dict[str, Any]:
    """With the fields of a real one, since most of an import's work is to get past them."""
    targets = {f"https://t.co/{zlib.crc32(link.encode()):010}": link for link in LINK.findall(post.text)}
    short_links = {link: short for short, link in targets.items()}
    text = html.escape(LINK.sub(lambda link: short_links[link[0]], post.text), quote=False)

    def found(pattern: re.Pattern[str] | regex.Pattern[str]) -> list[tuple[str, dict[str, Any]]]:
        return [(each[0], {"indices": list(map(str, each.span()))}) for each in pattern.finditer(text)]

    mentions = [
        {"name": name[1:], "screen_name": name[1:], **place}
        | dict.fromkeys(("id_str", "id"), str(zlib.crc32(name.encode())))
        for name, place in found(HANDLE)
    ]
    links = [
        {"url": short, "expanded_url": targets[short], "display_url": targets[short][:26], **place}
        for short, place in found(LINK)
        if short in targets
    ]
    hashtags = [{"text": tag[1:], **place} for tag, place in found(HASHTAG)]
    reply = {}
    if mentions and text.startswith("@"):
        reply = {
            "in_reply_to_screen_name": mentions[0]["screen_name"],
            **dict.fromkeys(("in_reply_to_user_id", "in_reply_to_user_id_str"), mentions[0]["id"]),
            **dict.fromkeys(
                ("in_reply_to_status_id", "in_reply_to_status_id_str"), str(int(post_id) - 10**9)
            ),
        }
    versions = {"editTweetIds": [post_id], "editableUntil": post.time, "editsRemaining": "5"}
    return {
        "edit_info": {"initial": versions | {"isEditEligible": True}},
        "source": f'<a href="https://example.org/app" rel="nofollow">{html.escape(post.client or "")}</a>',
        "entities": {"hashtags": hashtags, "symbols": [], "user_mentions": mentions, "urls": links},
        "display_text_range": ["0", str(len(text))],
        **dict.fromkeys(("retweeted", "truncated", "favorited"), False),
        **dict.fromkeys(("favorite_count", "retweet_count"), "0"),
        **dict.fromkeys(("id_str", "id"), post_id),
        **reply,
        "created_at": _time(post).strftime(X_DATE),
        "full_text": text,
        "lang": "en",
    }
