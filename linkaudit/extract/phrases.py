"""Finding a name or phrase, whatever its case, accents and spacing: "Ana Ruíz" is also in "#anaruiz"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.record import SHOWN_TABLES, profile_text, public_record
from linkaudit.extract.text.words import Use, folded, is_spaced_letter
from linkaudit.model.account import Account, TableName, per_account, per_posts, public_texts, table_holder

_ACCENTS = "\u0300-\u036f\u064b-\u0652"
_ACCENT = re.compile(rb"\xcc.|\xcd[\x80-\xaf]|\xd9[\x8b-\x92]")  # the same in UTF-8
_ACCENT_BYTES = (b"\xcc", b"\xcd", b"\xd9")
_BETWEEN_WORDS = r"(?:[^\w\0]|_){0,3}"
_PAGE = 2000  # texts folded at once, which bounds the temporary arrays
# What runs words together: a hashtag, a handle, an e-mail address or a web address.
_RUN_TOGETHER = re.compile(r"[#@]\w|\w[.@/]\w")
# Where no capital marks it off, a shorter word is in another by chance: "Mark" in "#marketing".
_LETTERS_AT_AN_END, _LETTERS_ANYWHERE = 5, 7
_SHORTEST_REST = 2  # letters left over; one is an ending, as in "#parish"


class Searchable:
    """Texts that can be searched many times, quickly."""

    def __init__(self, texts: Sequence[str], indexes: Sequence["_Index"] = ()) -> None:
        """`indexes` are those of the texts, in several runs, if they have been made before."""
        self._texts = texts
        self._indexes = indexes or [_index(texts)]

    def find(self, phrase: str, *, inside: bool = False) -> list[Use]:
        """Return where the phrase stands as whole words or, with `inside`, in a hashtag or an address."""
        plain = _plain(phrase.replace("\0", "")).decode("utf-8", "surrogatepass")
        words = [word for word in re.split(r"[\s_.,()@#+'’-]+", plain) if word]
        if not words:
            return []
        pattern = re.compile(_BETWEEN_WORDS.join(map(_word_pattern, words)))
        return [
            (row, *match.span())
            for row, text in self._candidates(words)
            for match in pattern.finditer(text)
            if not (_runs_on(text, match.start()) or _runs_on(text, match.end()))
            or (inside and _is_part(self._texts[row], *match.span()))
        ]

    def _candidates(self, words: Sequence[str]) -> Iterator[tuple[int, str]]:
        """Yield the folded texts that may hold the words, by a search far quicker than the pattern."""
        needles = sorted(map(_plain, words), key=len, reverse=True)
        found: list[int] = []
        first = 0
        for index in self._indexes:
            found += (first + row for row in index.rows_with(needles))
            first += len(index.ends)
        if not found:
            return
        texts = folded("\0".join(_without_nul([self._texts[row] for row in found]))).split("\0")
        yield from zip(found, texts, strict=True)


@per_posts
def searchable_posts(account: Account) -> Searchable:
    """Return all the text that an account has shown, reposts too, by the rows of `public_record`."""
    return Searchable(
        public_record(account).texts,
        [_table_index(table_holder(account, name), name) for name in SHOWN_TABLES],
    )


@per_account
def searchable_profile(account: Account) -> Searchable:
    """Return the profile's text as row 0, and the handle as row 1."""
    return Searchable([profile_text(account), account.screen_name or ""])


class _Index(NamedTuple):
    """Texts in their plainest spelling, as UTF-8 with a NUL after each."""

    plain: bytes
    ends: NDArray[np.intp]

    def rows_with(self, needles: Sequence[bytes]) -> Iterator[int]:
        place = self.plain.find(needles[0])
        while place >= 0:
            start, end = self.plain.rfind(0, 0, place) + 1, self.plain.index(0, place)
            if all(needle in self.plain[start:end] for needle in needles[1:]):
                yield int(self.ends.searchsorted(end))
            place = self.plain.find(needles[0], end)


@per_posts
def _table_index(account: Account, name: TableName) -> _Index:
    return _index(public_texts(getattr(account, name)))


def _index(texts: Sequence[str]) -> _Index:
    pages = (
        "\0".join([*_without_nul(texts[first : first + _PAGE]), ""]) for first in range(0, len(texts), _PAGE)
    )
    plain = b"".join(map(_plain, pages))
    return _Index(plain, np.flatnonzero(np.frombuffer(plain, np.uint8) == 0))


def _without_nul(texts: Sequence[str]) -> list[str]:
    return [text.replace("\0", " ") for text in texts]


def _plain(text: str) -> bytes:
    plain = folded(text).replace("ß", "ss").encode("utf-8", "surrogatepass")
    return _ACCENT.sub(b"", plain) if any(each in plain for each in _ACCENT_BYTES) else plain


def _word_pattern(word: str) -> str:
    letters = re.findall("ss|.", word, re.DOTALL)
    return "".join(f"{'(?:ss|ß)' if each == 'ss' else re.escape(each)}[{_ACCENTS}]*" for each in letters)


def _runs_on(text: str, place: int) -> bool:
    """Return whether a word or a number goes on across this place."""
    pair = text[max(place - 1, 0) : place + 1]
    return len(pair) == 2 and (pair.isdecimal() or all(map(is_spaced_letter, pair)))


def _is_part(text: str, start: int, end: int) -> bool:
    """Return whether a stretch of a longer run of letters is a word of its own, as in "#BeltaneBakes"."""
    before, after = re.search(r"\S*\Z", text[max(start - 300, 0) : start]), re.match(r"\S*", text[end:])
    assert before
    assert after
    if not text[start].isalpha() or not _RUN_TOGETHER.search(before[0] + text[start:end] + after[0]):
        return False
    open_sides = [
        (place, step)
        for place, step in ((start, -1), (end, 1))
        if _runs_on(text, place) and not _is_marked_off(text, place)
    ]
    if any(not _runs_on(text, place + step * (_SHORTEST_REST - 1)) for place, step in open_sides):
        return end - start >= _LETTERS_ANYWHERE
    return end - start >= (0, _LETTERS_AT_AN_END, _LETTERS_ANYWHERE)[len(open_sides)]


def _is_marked_off(text: str, place: int) -> bool:
    """Return whether a capital opens a new word here, as in "myTown" or "UKTown"."""
    return text[place].isupper() and (text[place - 1].islower() or text[place + 1 : place + 2].islower())
