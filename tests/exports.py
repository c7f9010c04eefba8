"""Invented exports in the real formats.

    write_zip(tmp_path / "ann.zip", x_files(["Tea & toast", Post("@bo hello", time=...)], handle="ann"))

Each `*_files` function gives a dict from path to bytes, which a test may change before it writes it.
A post is a `Post` or just its text. Text is as the author typed it, and the builders shorten and escape it.
"""

import csv
import hashlib
import html
import io
import json
import re
import tarfile
import zipfile
import zlib
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from PIL import Image

from linkaudit.research.benchmark.speed import bluesky as speed_bluesky
from linkaudit.research.benchmark.speed import mastodon as speed_mastodon
from linkaudit.research.benchmark.speed.inputs import script

START = datetime(2022, 3, 3, 8, 5, 9, tzinfo=UTC)
_LINK = re.compile(r"https?://\S+")
_MENTION = re.compile(r"(?<![\w/])@(\w+)")
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True)
class Post:
    text: str
    time: datetime | None = None  # by default, 61 minutes after the post before
    id: str | None = None
    client: str = "Twitter Web App"
    image: bytes | None = None
    extra: dict = field(default_factory=dict)  # fields that are put into the platform's record as they are


def numbered(posts, handle="ann"):
    """The posts as `Post`s, each with a time, and an id that no other handle's post has."""
    first = 1_500_000_000_000_000_001 + account_number(handle) * 10_000_000
    posts = [Post(post) if isinstance(post, str) else post for post in posts]
    return [
        replace(post, time=post.time or START + timedelta(minutes=61 * row), id=post.id or str(first + row))
        for row, post in enumerate(posts)
    ]


def account_number(handle):
    return zlib.crc32(handle.lower().encode())


def picture(colour="teal", size=(48, 48)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


def write_zip(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def write_tar(path, files):
    with tarfile.open(path, "w:gz" if path.name.endswith("gz") else "w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return path


def write_folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return path


def ytd(name, records, part=0):
    return script(f"window.YTD.{name.replace('-', '_')}.part{part}", records)


def x_date(time):
    return f"{_DAYS[time.weekday()]} {_MONTHS[time.month - 1]} {time:%d %H:%M:%S +0000 %Y}"


def iso_date(time):
    return f"{time:%Y-%m-%dT%H:%M:%S}.000Z"


def _short_link(target):
    return "https://t.co/" + hashlib.sha1(target.encode()).hexdigest()[:10]


def x_record(post):
    """The record of a `numbered` post, with the fields that a real one has."""
    text = html.escape(_LINK.sub(lambda link: _short_link(link[0]), post.text), quote=False)

    def indices(piece):
        return [str(text.find(piece)), str(text.find(piece) + len(piece))]

    entities = {
        "hashtags": [{"text": tag, "indices": indices(f"#{tag}")} for tag in re.findall(r"#(\w+)", text)],
        "symbols": [],
        "user_mentions": [
            {"name": name.title(), "screen_name": name, "indices": indices(f"@{name}")}
            | dict.fromkeys(("id_str", "id"), str(account_number(name)))
            for name in _MENTION.findall(text)
        ],
        "urls": [
            {"url": _short_link(link), "expanded_url": link, "display_url": link.partition("//")[2][:26]}
            | {"indices": indices(_short_link(link))}
            for link in _LINK.findall(post.text)
        ],
    }
    attached, client = {}, html.escape(post.client, quote=False)
    if post.image:
        text = f"{text} {_short_link(post.id)}".lstrip()
        address = f"https://twitter.com/i/status/{post.id}/photo/1"
        entities["media"] = [{"expanded_url": address, "url": _short_link(post.id), "type": "photo"}]
        attached = {"extended_entities": {"media": entities["media"]}}
    versions = {"editTweetIds": [post.id], "editableUntil": iso_date(post.time + timedelta(hours=1))}
    return {
        "edit_info": {"initial": versions | {"editsRemaining": "5", "isEditEligible": True}},
        "retweeted": False,
        "source": f'<a href="https://example.org/app" rel="nofollow">{client}</a>',
        "entities": entities,
        "display_text_range": ["0", str(len(text))],
        "favorite_count": "0",
        "id_str": post.id,
        "truncated": False,
        "retweet_count": "0",
        "id": post.id,
        "created_at": x_date(post.time),
        "favorited": False,
        "full_text": text,
        "lang": "en",
        **attached,
        **post.extra,
    }


def x_files(
    posts,
    handle="ann",
    *,
    account_id=None,
    name="Ann Example",
    bio="",
    location="",
    website="",
    email=None,
    avatar=None,
    following=None,
    followers=None,
    exported=None,
    parts=1,
    side_files=None,
):
    """An X export of today. `side_files` maps a name such as "ip-audit" to its records."""
    posts, account_id = numbered(posts, handle), account_id or str(account_number(handle))
    account = {"email": email, "username": handle, "accountId": account_id, "accountDisplayName": name}
    profile = {"description": {"bio": bio, "website": website, "location": location}}
    files = {f"data/tweets_media/{post.id}-Pic.png": post.image for post in posts if post.image}
    if avatar:
        profile["avatarMediaUrl"] = "https://pbs.twimg.com/profile_images/1/Face.png"
        files[f"data/profile_media/{account_id}-Face.png"] = avatar
    side_files = {
        "account": [{"account": account | {"createdAt": "2015-06-07T08:09:10.000Z"}}],
        "profile": [{"profile": profile}],
        **{
            kind: [{kind: {"accountId": str(other)}} for other in ids]
            for kind, ids in (("following", following), ("follower", followers))
            if ids is not None
        },
        **(side_files or {}),
    }
    files |= {f"data/{kind}.js": ytd(kind, records) for kind, records in side_files.items()}
    listed = []
    for part in range(parts):
        path, share = f"data/tweets-part{part}.js".replace("-part0", ""), posts[part::parts][::-1]
        files[path] = ytd("tweets", [{"tweet": x_record(post)} for post in share], part)
        listed.append({"fileName": path, "globalName": f"YTD.tweets.part{part}", "count": str(len(share))})
    exported = exported or max((post.time for post in posts), default=START) + timedelta(days=1)
    manifest = {
        "userInfo": {"accountId": account_id, "userName": handle, "displayName": name},
        "archiveInfo": {"generationDate": iso_date(exported), "isPartialArchive": False},
        "dataTypes": {"tweets": {"files": listed, "mediaDirectory": "data/tweets_media"}},
    }
    page = b"<!DOCTYPE html><title>Your archive</title>"
    return files | {"data/manifest.js": script("window.__THAR_CONFIG", manifest), "Your archive.html": page}


def grailbird_files(posts, handle="ann"):
    """A Twitter export of 2014."""
    months = {}
    for post in numbered(posts, handle):
        record = x_record(post) | {"id": int(post.id), "created_at": f"{post.time:%Y-%m-%d %H:%M:%S} +0000"}
        record["text"] = record.pop("full_text")
        del record["edit_info"]
        months.setdefault(f"{post.time:%Y_%m}", []).insert(0, {"geo": {}} | record)
    user = {"screen_name": handle, "full_name": "Ann Example", "id": str(account_number(handle))}
    index = [
        {"file_name": f"data/js/tweets/{month}.js", "tweet_count": len(months[month])} for month in months
    ]
    return {
        **{
            f"data/js/tweets/{month}.js": script(f"Grailbird.data.tweets_{month}", months[month])
            for month in months
        },
        "data/js/user_details.js": script("var user_details", user),
        "data/js/tweet_index.js": script("var tweet_index", index),
        "tweets.csv": tweets_csv(posts, handle),
    }


def tweets_csv(posts, handle="ann", *, early=False):
    """The CSV of a Grailbird export. With `early`, as until May 2013: other columns, and ragged rows."""
    replies, reposts = (
        ["in_reply_to_status_id", "in_reply_to_user_id"],
        ["retweeted_status_id", "retweeted_status_user_id"],
    )
    words = ["timestamp", "source", "text"]
    columns = [
        "tweet_id",
        *replies,
        *(reposts + words if early else [*words, *reposts, "retweeted_status_timestamp"]),
    ]
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerow([*columns, "expanded_urls"])
    for post in numbered(posts, handle)[::-1]:
        record = x_record(post)
        cells = record | {"tweet_id": post.id, "timestamp": f"{post.time:%Y-%m-%d %H:%M:%S} +0000"}
        cells["text"] = record["full_text"]
        links = [
            link["expanded_url"] for kind in ("urls", "media") for link in record["entities"].get(kind, ())
        ]
        writer.writerow(
            [*(cells.get(column, "") for column in columns), *(links if early else [",".join(links)])]
        )
    return file.getvalue().encode()


def mastodon_files(posts, handle="ann", host="example.org", *, bio="", avatar=None, actor=None, items=()):
    """A Mastodon export. A post's `extra` may set "to" and "cc". `items` join the outbox as they are."""
    address = f"https://{host}/users/{handle}"
    files, activities = {}, []
    for post in numbered(posts, handle):
        note = speed_mastodon.note(address, post.id, post.time, post.text) | post.extra
        if post.image:
            path = f"media_attachments/files/{post.id}/original/pic.png"
            files[path] = post.image
            note["attachment"] = [{"type": "Document", "mediaType": "image/png", "url": f"/storage/{path}"}]
        activities.append(speed_mastodon.creation(note))
    person = {
        "id": address,
        "type": "Person",
        "followers": f"{address}/followers",
        "preferredUsername": handle,
    }
    person |= {
        "name": "Ann Example",
        "summary": speed_mastodon.as_html(bio, host),
        "url": f"https://{host}/@{handle}",
    }
    files["outbox.json"] = speed_mastodon.outbox([*activities, *items])
    files["actor.json"] = json.dumps(person | (actor or {})).encode()
    return files | ({"avatar.png": avatar} if avatar else {})


def _bluesky_post(post):
    record = speed_bluesky.post_record(post.time, post.text)
    if post.image:
        record["embed"] = {"images": [{"alt": "", "image": {"ref": speed_bluesky.content_id(post.image)}}]}
    return record | post.extra


def bluesky_car(posts, handle="ann", *, records=None):
    """The repository of `did:plc:<handle>`. `records` holds more records, by "<collection>/<key>"."""
    keyed = {f"app.bsky.feed.post/{post.id}": _bluesky_post(post) for post in numbered(posts, handle)}
    return speed_bluesky.repository(f"did:plc:{handle}", keyed | (records or {}))
