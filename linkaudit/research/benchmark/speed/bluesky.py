"""Posts as a Bluesky server writes them into a repository, with the fields that real ones have."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import libipld
from rapidfuzz.distance import Prefix

from linkaudit.research.benchmark.speed.mastodon import TOKEN

_FEATURE = "app.bsky.richtext.facet#"
_SHOWN_LENGTH = 15


def post_record(time: datetime, typed: str) -> dict[str, Any]:
    """Return the record of a post, with facets for its mentions, links and hashtags."""
    text, facets = b"", []
    for place, piece in enumerate(TOKEN.split(typed)):
        if place % 2:
            piece, feature = _feature(piece)
            index = {"byteStart": len(text), "byteEnd": len(text) + len(piece.encode())}
            facets.append({"index": index, "features": [feature]})
        text += piece.encode()
    record = {"$type": "app.bsky.feed.post", "text": text.decode(), "langs": ["en"]}
    return record | {"createdAt": f"{time:%Y-%m-%dT%H:%M:%S}.000Z"} | ({"facets": facets} if facets else {})


def content_id(data: bytes) -> bytes:
    """Return the binary content id (CID) of a DAG-CBOR block."""
    return b"\x01\x71\x12\x20" + hashlib.sha256(data).digest()


def repository(did: str, records: Mapping[str, Any]) -> bytes:
    """Return a CAR file of the records, which are keyed by "<collection>/<key>"."""
    blocks: dict[bytes, bytes] = {}

    def store(value: Any) -> bytes:
        data = libipld.encode_dag_cbor(value)
        blocks[name := content_id(data)] = data
        return name

    def tree(keys: Sequence[str]) -> bytes | None:
        if not keys:
            return None
        top = max(heights[key] for key in keys)
        places = [place for place, key in enumerate(keys) if heights[key] == top]
        entries, previous = [], ""
        for place, end in zip(places, [*places[1:], len(keys)], strict=True):
            key, right = keys[place], tree(keys[place + 1 : end])
            shared = Prefix.similarity(previous, key)
            entries.append({"p": shared, "k": key[shared:].encode(), "v": store(records[key]), "t": right})
            previous = key
        return store({"l": tree(keys[: places[0]]), "e": entries})

    heights = {key: _height(key) for key in records}
    commit = store({"did": did, "version": 3, "data": tree(sorted(records)) or store({"l": None, "e": []})})
    header = libipld.encode_dag_cbor({"roots": [commit], "version": 1})
    return b"".join(map(_with_length, [header, *(name + data for name, data in blocks.items())]))


def _feature(token: str) -> tuple[str, dict[str, str]]:
    """What a link, mention or hashtag shows, and what it stands for."""
    if token.startswith("@"):
        return f"{token}.example.org", {"$type": f"{_FEATURE}mention", "did": f"did:plc:{token[1:].lower()}"}
    if token.startswith("#"):
        return token, {"$type": f"{_FEATURE}tag", "tag": token[1:]}
    return token.partition("//")[2][:_SHOWN_LENGTH] + "...", {"$type": f"{_FEATURE}link", "uri": token}


def _height(key: str) -> int:
    """A key stands one level higher for every two zero bits that its hash begins with."""
    return (256 - int.from_bytes(hashlib.sha256(key.encode()).digest()).bit_length()) // 2


def _with_length(data: bytes) -> bytes:
    size, prefix = len(data), bytearray()
    while size >= 0x80:
        prefix.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*prefix, size]) + data
