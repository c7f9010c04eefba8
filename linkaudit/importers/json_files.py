"""JSON files, and X's `.js` files, which assign JSON to a name. They are parsed, never evaluated."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any, TypeVar

import msgspec

from linkaudit.importers import limits
from linkaudit.importers.members import Member
from linkaudit.importers.problems import problem
from linkaudit.importers.salvage import salvage
from linkaudit.support.errors import ArchiveError
from linkaudit.support.progress import Progress

T = TypeVar("T")

_PREAMBLE = re.compile(rb"(?:\xef\xbb\xbf)*(?:[\w\s.-]{1,200}=)?\s*")
_FIRST_KEY = re.compile(rb'\{\s*"([a-z]\w*)"')
# Always structure: in a string this quote would end it, and no letter can follow the end of a string.
_BETWEEN_OBJECTS = re.compile(rb'\}\s*+,\s*+\{\s*+"[\w@]')
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(_STRING.pattern + rb"|,(?=\s*+[\]}])", re.DOTALL)
_BATCH_BYTES = 2 * limits.MEGABYTE
_CUT_WINDOW = 24_000  # bytes; several posts, or one with many pictures
_CONTROL_OR_ESCAPE = re.compile(
    rb"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(?P<half>\\u[dD][89a-fA-F]\w\w)|\\.|(?P<control>[\0-\x1f])"
)


def read_object(member: Member, kind: type[T], progress: Progress, limit: int | None = None) -> T:
    """Return the one value in a small file."""
    return _decode(
        _trimmed(bytearray().join(_pieces(member, progress, limit or limits.SMALL_FILE_BYTES))), kind, member
    )


def first_key(member: Member) -> str:
    """Return the first key of a file that is an object, or "" if it is anything else."""
    found = _FIRST_KEY.match(_PREAMBLE.sub(b"", member.start(), count=1))
    return found[1].decode() if found else ""


def read_batches(
    member: Member,
    kind: type[T],
    progress: Progress,
    gaps: Counter[str],
    key: str = "",
    limit: int = limits.STREAMED_BYTES,
) -> Iterator[list[T | None]]:
    """Yield the records of an array, a few megabytes at a time. With `key`, the array is that field.

    A record that is no `kind` at all comes as None. One with odd fields comes without them, and is counted in
    `gaps`.

    Each batch is closed after a whole record and decoded as a document of its own, so memory stays flat,
    and the decoder itself proves that the cut was right.
    """
    opening, closing = (b'{"%b":[' % key.encode(), b"]}") if key else (b"[", b"]")

    def decoded(data: bytearray, record_kind: Any) -> list[Any]:
        if not key:
            return _decode(data, list[record_kind], member)
        records: list[Any] = getattr(_decode(data, _document(key, record_kind), member), key)
        return records

    def records(data: bytearray) -> list[T | None]:
        try:
            return decoded(data, kind)
        except ArchiveError as error:
            if error.message.code != "unexpected_content":
                raise
        return [salvage(record, kind, gaps) for record in decoded(data, Any)]

    waiting, due = bytearray(), _BATCH_BYTES
    for piece in _pieces(member, progress, limit):
        waiting += piece
        if len(waiting) < due:
            continue
        # If the end of a batch lay inside one huge record, the second try looks at all of it.
        is_retry = due > _BATCH_BYTES
        due *= 2
        if cut := _between_records(waiting, 0 if is_retry else len(waiting) - _CUT_WINDOW):
            rest = waiting[cut:]
            waiting[cut:] = closing
            try:
                batch = records(waiting)
            except ArchiveError:
                if due > limits.RECORD_BYTES:
                    raise
                waiting[cut:] = rest
                continue
            yield batch
            waiting[:], due = opening + rest.partition(b",")[2], _BATCH_BYTES
        elif due > limits.RECORD_BYTES:
            raise problem("damaged_file", member=member.label)
    yield records(_trimmed(waiting))


@lru_cache(maxsize=64)
def _document(key: str, kind: Any) -> type[Any]:
    return msgspec.defstruct("Document", [(key, list[kind])])


def _between_records(data: bytearray, start: int) -> int:
    """The last of the least nested places after `start` where one object ends and another follows, or 0."""
    places = (found.start() + 1 for found in _BETWEEN_OBJECTS.finditer(data, start))
    best = depth = least = 0
    for before, place in pairwise(places):
        structure = _STRING.sub(b"", data[before:place])
        depth += structure.count(b"{") - structure.count(b"}")
        best, least = (place, depth) if depth <= least else (best or before, least)
    return best


def _pieces(member: Member, progress: Progress, limit: int) -> Iterator[bytes]:
    """The file from where its JSON begins."""
    pieces = member.pieces(progress, limit)
    first = next(pieces, b"")
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise problem("not_utf8", member=member.label)
    return chain([_PREAMBLE.sub(b"", first[:1000], count=1) + first[1000:]], pieces)


def _trimmed(data: bytearray) -> bytearray:
    """In place, without the ";" that an editor may put after the assignment."""
    data[-1000:] = data[-1000:].rstrip(b"; \t\r\n")
    return data


def _decode(data: bytearray, kind: type[T], member: Member) -> T:
    try:
        try:
            return msgspec.json.decode(data, type=kind)
        except msgspec.ValidationError:
            raise
        except msgspec.DecodeError:
            codecs.getincrementaldecoder("utf-8")().decode(data)  # to name the cause; a cut character passes
            return msgspec.json.decode(_STRING_OR_LAST_COMMA.sub(_mend, data), type=kind)
    except msgspec.ValidationError:
        code = "unexpected_content"
    except msgspec.DecodeError:
        code = "damaged_file"
    except UnicodeDecodeError:
        code = "not_utf8"
    except RecursionError:
        code = "too_nested"
    # Raised out here because the decoder's own error can carry the text.
    raise problem(code, member=member.label)


def _mend(found: re.Match[bytes]) -> bytes:
    """Mend what JavaScript allows and JSON does not.

    X has written raw control characters, and half an emoji where it cut a post. An owner who removes the
    last record leaves its comma.
    """
    return b"" if found[0] == b"," else _CONTROL_OR_ESCAPE.sub(_mend_character, found[0])


def _mend_character(found: re.Match[bytes]) -> bytes:
    if found["control"]:
        return b"\\u%04x" % ord(found["control"])
    return b"\\ufffd" if found["half"] else found[0]
