"""A CAR file: blocks of CBOR named by their hash, which form a tree of keyed records."""

import hashlib
from collections.abc import Iterator
from typing import Any, TypeVar

import libipld
import msgspec
from msgspec import Struct

from linkaudit.support.progress import Progress

T = TypeVar("T")

_SHA256_NAME = b"\x12\x20"
_NAME_BYTES = 36  # version, codec, kind and length of the hash, hash
_LONGEST_KEY = 1024
_BLOCKS_BETWEEN_UPDATES = 4096


class _Header(Struct):
    roots: list[bytes]


class _Entry(Struct, gc=False, rename={"shared": "p", "rest": "k", "record": "v", "right": "t"}):
    shared: int  # bytes in common with the key before it
    rest: bytes
    record: bytes
    right: bytes | None = None


class _Node(Struct, gc=False, rename={"entries": "e", "left": "l"}):
    entries: list[_Entry]
    left: bytes | None = None


class Car:
    """The blocks of a CAR file. A fault of its frame or its tree is a `ValueError` or a `LookupError`.

    libipld can read a whole file in one call, but that checks no hash, cannot be cancelled, and decodes
    every like and follow at once.
    """

    def __init__(self, data: bytes, progress: Progress) -> None:
        self._blocks: dict[bytes, bytes] = {}
        sections = _sections(data, progress)
        header = msgspec.convert(libipld.decode_dag_cbor(next(sections, b"")), _Header)
        self.root = header.roots[0]
        for section in sections:
            name, block = section[:_NAME_BYTES], section[_NAME_BYTES:]
            if name[2:] == _SHA256_NAME + hashlib.sha256(block).digest():
                self._blocks[name] = block

    def decode(self, name: bytes, kind: type[T]) -> T:
        """Return a block without which the file cannot be read."""
        return msgspec.convert(libipld.decode_dag_cbor(self._blocks[name]), kind)

    def record(self, name: bytes) -> Any:
        """Return the value in a block, or None if the block is absent, damaged or not strict DAG-CBOR."""
        try:
            return libipld.decode_dag_cbor(self._blocks[name])
        except (ValueError, LookupError, RecursionError):
            return None

    def records(self, tree: bytes, progress: Progress) -> Iterator[tuple[str, bytes]]:
        """Yield every key in the tree, with the name of its record."""
        waiting, seen, done = [tree], set(), 0
        while waiting:
            if (name := waiting.pop()) in seen:
                continue
            seen.add(name)
            node, key = self.decode(name, _Node), b""
            for entry in node.entries:
                key = key[: entry.shared] + entry.rest
                if len(key) > _LONGEST_KEY:
                    raise ValueError("a key is too long")
                if done % _BLOCKS_BETWEEN_UPDATES == 0:
                    progress.update(min(1, done / len(self._blocks)))
                done += 1
                yield key.decode(), entry.record
                if entry.right:
                    waiting.append(entry.right)
            if node.left:
                waiting.append(node.left)


def _sections(data: bytes, progress: Progress) -> Iterator[bytes]:
    """Each section follows its length, which is written seven bits to a byte."""
    position, count, length = 0, 0, len(data)
    while position < length:
        if count % _BLOCKS_BETWEEN_UPDATES == 0:
            progress.update(position / length)
        size = 0
        for shift in 0, 7, 14, 21, 28:
            byte = data[position]
            size |= (byte & 0x7F) << shift
            position += 1
            if byte < 0x80:
                break
        start, position, count = position, position + size, count + 1
        if position > length:
            raise ValueError("the file is cut short")
        yield data[start:position]
