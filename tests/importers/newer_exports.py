"""Invented exports of Reddit, Threads, Instagram, Tumblr and Misskey, each with a private message."""

import csv
import html
import io
import json
from datetime import timedelta

from tests.exports import START, iso_date

PRIVATE = b"SECRET message"
THREADS = "your_instagram_activity/threads/"


def times(texts):
    return [START + timedelta(hours=29 * row) for row in range(len(texts))]


def table(header, rows):
    file = io.StringIO()
    writer = csv.DictWriter(file, header.split(","))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode()


def reddit_files(comments, handle="ann", *, posts=()):
    """A comment is its text, or a dict of cells."""
    rows = [
        {"id": f"c{row}", "date": f"{time:%Y-%m-%d %H:%M:%S} UTC", "subreddit": "tea"}
        | {"permalink": f"https://www.reddit.com/r/tea/comments/t1/comment/c{row}/"}
        | {"link": "https://www.reddit.com/r/tea/comments/t1/a_thread/"}
        | ({"body": comment} if isinstance(comment, str) else comment)
        for row, (comment, time) in enumerate(zip(comments, times(comments), strict=True))
    ]
    about = {"account name": handle, "email address": f"{handle}@mail.example"}
    return {
        "comments.csv": table("id,permalink,date,ip,subreddit,gildings,link,parent,body,media", rows[::-1]),
        "posts.csv": table("id,permalink,date,ip,subreddit,gildings,title,url,body", posts),
        "statistics.csv": table(
            "statistic,value", [{"statistic": key, "value": about[key]} for key in about]
        ),
        "messages.csv": b"id,permalink,thread_id,date,ip,from,to,subject,body\n1,,,,,,,," + PRIVATE,
        "friends.csv": b"username,note\nbo,",
    }


def meta_json(value):
    """With each byte of UTF-8 written as a character of its own."""
    return json.dumps(json.loads(json.dumps(value, ensure_ascii=False).encode().decode("latin-1"))).encode()


def meta_entry(**labelled):
    return {"string_map_data": {label.replace("_", " "): {"value": text} for label, text in labelled.items()}}


def meta_posts(posts):
    """A post is its text, or the fields of its one item."""
    return [
        {"media": [{"uri": "", "creation_timestamp": int(time.timestamp())} | item]}
        for post, time in zip(posts, times(posts), strict=True)
        for item in [{"title": post} if isinstance(post, str) else post]
    ][::-1]


def threads_files(posts, handle="ann"):
    profile = {"text_post_app_text_post_app_profile": [meta_entry(Username=handle, Bio="Tea é")]}
    follows = {
        "text_post_app_text_post_app_following": [{"title": "B", "string_list_data": [{"value": "bo"}]}]
    }
    return {
        f"{THREADS}threads_and_replies.json": meta_json({"text_post_app_text_posts": meta_posts(posts)}),
        f"{THREADS}personal_information.json": meta_json(profile),
        f"{THREADS}following.json": meta_json(follows),
        "your_instagram_activity/messages/inbox/bo/message_1.json": b'["%b"]' % PRIVATE,
    }


def instagram_files(posts, handle="ann"):
    follows = [{"title": "cy", "string_list_data": [{"href": "https://www.instagram.com/_u/cy"}]}]
    profile = meta_entry(Username=handle, Name="Ann É", Email="ann@mail.example", Private_Account="True")
    return {
        "your_instagram_activity/media/posts_1.json": meta_json(meta_posts(posts)),
        "personal_information/personal_information/personal_information.json": meta_json(
            {"profile_user": [profile]}
        ),
        "connections/followers_and_following/following.json": meta_json({"relationships_following": follows}),
        "your_instagram_activity/messages/inbox/bo/message_1.json": b'["%b"]' % PRIVATE,
    }


def tumblr_page(body, stamp="March 3rd, 2022 8:05am", tags=()):
    spans = "".join(f'<span class="tag">{tag}</span>' for tag in tags)
    head = (
        '<!DOCTYPE HTML><html><head><meta charset="utf-8"><link rel="stylesheet" href="../style.css"/></head>'
    )
    footer = f'<div id="footer">\n<span id="timestamp"> {stamp} </span>{spans}</div>'
    return f"{head}<body>\n{body}\n{footer}</body></html>".encode()


def tumblr_files(texts):
    pages = {
        f"posts/html/{100 + row}.html": tumblr_page(
            "".join(f"<p>{html.escape(part)}</p>".replace("\n", "<br/>") for part in text.split("\n\n")),
            f"{time:%B} {time.day}th, {time.year} {time.hour % 12 or 12}:{time:%M%p}".replace("AM", "am"),
        )
        for row, (text, time) in enumerate(zip(texts, times(texts), strict=True))
    }
    index = "".join(f"<div class='post_link' id='{100 + row}'></div>" for row in range(len(texts)))
    return pages | {
        "posts/posts_index.html": index.encode(),
        "conversations/1.html": tumblr_page(PRIVATE.decode()),
    }


def misskey_files(notes):
    """A note is its text, or a dict of fields."""
    notes = [*notes, {"text": PRIVATE.decode(), "visibility": "specified"}]
    records = [
        {"id": f"9n{row}", "createdAt": iso_date(time), "fileIds": [], "replyId": None, "renoteId": None}
        | {"poll": None, "cw": None, "visibility": "public", "visibleUserIds": [], "localOnly": False}
        | ({"text": note} if isinstance(note, str) else note)
        for row, (note, time) in enumerate(zip(notes, times(notes), strict=True))
    ]
    return {"notes-2026-01-02-03-04-05.json": json.dumps(records).encode()}


NEWER_FORMATS = {
    "reddit": reddit_files,
    "threads": threads_files,
    "instagram": instagram_files,
    "tumblr": tumblr_files,
    "misskey": misskey_files,
}
