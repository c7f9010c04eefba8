"""Posts as a Mastodon server writes them into an export, with the fields that real ones have."""

import html
import json
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

PUBLIC = "https://www.w3.org/ns/activitystreams#Public"
# Splitting at it puts the links, mentions and hashtags at the odd places.
TOKEN = re.compile(r"(https?://\S+|(?<![\w/&])[@#]\w+)")

_SHOWN_LENGTH = 30


def as_html(text: str, host: str) -> str:
    """Return a post's text as the HTML that a server at `host` makes of it."""
    pieces = TOKEN.split(text)
    pieces[1::2] = [_anchor(token, host) for token in pieces[1::2]]
    pieces[::2] = [html.escape(words).replace("&#x27;", "&#39;") for words in pieces[::2]]
    return f"<p>{''.join(pieces)}</p>".replace("\n\n", "</p><p>").replace("\n", "<br />")


def note(address: str, post_id: str, time: datetime, text: str) -> dict[str, Any]:
    """Return a public post by the actor at `address`."""
    host, status = address.split("/")[2], f"{address}/statuses/{post_id}"
    content = as_html(text, host)
    kinds = {"@": ("Mention", "users"), "#": ("Hashtag", "tags")}
    tags = [
        {"type": kind[0], "href": f"https://{host}/{kind[1]}/{token[1:]}", "name": token}
        for token in TOKEN.findall(text)
        if (kind := kinds.get(token[0]))
    ]
    page = {"next": f"{status}/replies?only_other_accounts=true&page=true", "partOf": f"{status}/replies"}
    return {
        "id": status,
        "type": "Note",
        "summary": None,
        "inReplyTo": None,
        "published": f"{time:%Y-%m-%dT%H:%M:%SZ}",
        "url": status.replace("/users/", "/@").replace("/statuses", ""),
        "attributedTo": address,
        "to": [PUBLIC],
        "cc": [f"{address}/followers"],
        "sensitive": False,
        "atomUri": status,
        "conversation": f"tag:{host},{time:%Y-%m-%d}:objectId={post_id}:objectType=Conversation",
        "content": content,
        "contentMap": {"en": content},
        "attachment": [],
        "tag": tags,
        "replies": {
            "id": f"{status}/replies",
            "type": "Collection",
            "first": {"type": "CollectionPage", **page, "items": []},
        },
    }


def creation(note: dict[str, Any]) -> dict[str, Any]:
    """Return the activity that publishes a post."""
    activity = {"id": f"{note['id']}/activity", "type": "Create", "actor": note["attributedTo"]}
    return activity | {key: note[key] for key in ("published", "to", "cc")} | {"object": note}


def outbox(items: Sequence[dict[str, Any]]) -> bytes:
    """Return an `outbox.json` with these activities."""
    head = {"@context": PUBLIC.removesuffix("#Public"), "id": "outbox.json", "type": "OrderedCollection"}
    document = head | {"totalItems": len(items), "orderedItems": items}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def _anchor(token: str, host: str) -> str:
    name = token[1:]
    if token.startswith("@"):
        link = f'<a href="https://{host}/{token}" class="u-url mention">@<span>{name}</span></a>'
        return f'<span class="h-card" translate="no">{link}</span>'
    if token.startswith("#"):
        return (
            f'<a href="https://{host}/tags/{name}" class="mention hashtag" rel="tag">#<span>{name}</span></a>'
        )
    scheme, _, rest = token.partition("//")
    shares = (
        ("invisible", f"{scheme}//"),
        ("ellipsis", rest[:_SHOWN_LENGTH]),
        ("invisible", rest[_SHOWN_LENGTH:]),
    )
    spans = "".join(f'<span class="{kind}">{html.escape(share)}</span>' for kind, share in shares)
    return f'<a href="{html.escape(token)}" target="_blank" rel="nofollow noopener">{spans}</a>'
