"""The words of posts as hashes, whatever their case and accents, with the place of each."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.arrays import offsets_of, runs
from linkaudit.extract.text.hashing import (
    MULTIPLIER,
    Hashes,
    code_points,
    per_character,
    text_of,
    word_hashes,
)
from linkaudit.support.progress import stop_if_cancelled

Use = tuple[int, int, int]  # a row, and the start and end of a stretch of its text; equal where none shows

_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
# People leave the marks off these letters. In other scripts a mark makes another letter.
_MARKS_OPTIONAL = ("LATIN", "GREEK", "ARABIC LETTER ALEF WITH", "FULLWIDTH", "MATHEMATICAL")
_SAME_LETTERS = str.maketrans("ёıłøđς", "еilodσ")
_GAP, _DIGIT, _SYLLABLE, _UNCASED, _SMALL, _CAPITAL = range(6)
_SHARP_S = ord("ß")
_PAGE = 200_000  # characters hashed at once, which bounds the temporary arrays


@dataclass(frozen=True, eq=False, repr=False)
class Words:
    """One entry a word, in the order of writing. In scripts without spaces each character is a word."""

    hashes: Hashes
    rows: NDArray[np.int32]  # which text it stands in
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    openings: NDArray[np.uint8]  # the sort of its first character; that of a digit if it holds any

    @property
    def alphabetic(self) -> NDArray[np.bool_]:
        """Which words are only letters, of a script that puts spaces between words."""
        return self.openings >= _UNCASED

    @property
    def capitalised(self) -> NDArray[np.bool_]:
        """Which words begin with a capital."""
        return self.openings == _CAPITAL

    @property
    def uncased(self) -> NDArray[np.bool_]:
        """Which words are in a script that has no capitals."""
        return (self.openings == _UNCASED) | (self.openings == _SYLLABLE)

    def uses(self, positions: NDArray[np.intp]) -> list[Use]:
        """Return where the words at these positions stand."""
        columns = (self.rows, self.starts, self.ends)
        return list(zip(*(column[positions].tolist() for column in columns), strict=True))

    def phrases(self, length: int, firsts: NDArray[np.intp]) -> tuple[Hashes, NDArray[np.intp]]:
        """Return the hash of the `length` words from each of `firsts`, and the `firsts` that have as many."""
        firsts = firsts[firsts <= len(self.rows) - length]
        firsts = firsts[self.rows[firsts] == self.rows[length - 1 :][firsts]]
        hashes = self.hashes[firsts]
        for step in range(1, length):
            hashes *= MULTIPLIER
            hashes += self.hashes[step:][firsts]
        return hashes, firsts


def find_words(texts: Sequence[str], skipped: ArrayLike = ()) -> Words:
    """Return the words of `texts`, but for those in the `skipped` stretches, each of which is a `Use`."""
    stretches = np.asarray(skipped, np.intp).reshape(-1, 3)
    breaks = [0, *(np.flatnonzero(np.diff(offsets_of(texts)[:-1] // _PAGE)) + 1).tolist(), len(texts)]
    pages = [
        _page(texts[first:end], stretches[(first <= stretches[:, 0]) & (stretches[:, 0] < end)], first)
        for first, end in pairwise(breaks)
    ]
    return Words(*map(np.concatenate, zip(*(vars(page).values() for page in pages), strict=True)))


def whole_hashes(texts: Sequence[str], longest: int = 4) -> Hashes:
    """Return each text's hash as one phrase; 0 if it has no word, or more than `longest`."""
    words = find_words(texts)
    rows, firsts, lengths = np.unique(words.rows, return_index=True, return_counts=True)
    hashes = np.zeros(len(texts), np.uint64)
    for length in range(1, longest + 1):
        hashes[rows[lengths == length]] = words.phrases(length, firsts[lengths == length])[0]
    return hashes


def folded(text: str) -> str:
    """Return the text in lower case and without optional accents, with every character in its place."""
    return text.lower() if text.isascii() else text_of(_characters(text)[0])


def is_spaced_letter(character: str) -> bool:
    """Return whether a word that touches this character goes on into it."""
    return _character(ord(character))[1] >= _UNCASED


def _page(texts: Sequence[str], skipped: NDArray[np.intp], first_row: int) -> Words:
    stop_if_cancelled()
    offsets = offsets_of(texts)
    lower, sorts = _characters("\0".join(["", *texts, ""]))
    sorts[runs(offsets[skipped[:, 0] - first_row] + skipped[:, 1], skipped[:, 2] - skipped[:, 1])] = _GAP
    inside = sorts != _GAP
    joins = inside & (sorts != _SYLLABLE)
    continues = joins[1:] & joins[:-1]
    starts = np.flatnonzero(inside[1:] & ~continues) + 1
    ends = np.flatnonzero(inside[:-1] & ~continues) + 1
    openings = sorts[starts]
    openings[np.searchsorted(starts, np.flatnonzero(sorts == _DIGIT), "right") - 1] = _DIGIT
    rows = np.arange(len(texts)).repeat(np.diff(np.searchsorted(starts, offsets)))
    places = (rows + first_row, starts - offsets[rows], ends - offsets[rows])
    row, start, end = (column.astype(np.int32) for column in places)
    return Words(_hashes(lower[inside], ends - starts), row, start, end, openings)


def _hashes(letters: NDArray[np.uint32], lengths: NDArray[np.intp]) -> Hashes:
    """Return the hash of each word, given their letters end to end. "ß" counts as "ss"."""
    if len(sharp := np.flatnonzero(letters == _SHARP_S)):
        holders = np.searchsorted(lengths.cumsum(), sharp, "right")
        lengths = lengths + np.bincount(holders, minlength=len(lengths))
        letters[sharp] = ord("s")
        letters = np.insert(letters, sharp, ord("s"))
    return word_hashes(letters, lengths)


def _characters(text: str) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    lower, sorts = per_character(code_points(text), _character)
    return lower, sorts.astype(np.uint8)


@cache
def _character(point: int) -> tuple[int, int]:
    """Return a code point's folded form and its sort."""
    character = chr(point)
    name = unicodedata.name(character, "")
    plain = unicodedata.normalize("NFKD", character)[0] if name.startswith(_MARKS_OPTIONAL) else character
    if character.isalpha() or (unicodedata.category(character) in ("Mn", "Mc") and "SELECTOR" not in name):
        cased = _CAPITAL if character.isupper() else _SMALL if character.islower() else _UNCASED
        sort = _SYLLABLE if name.startswith(_UNSPACED) else cased
    else:
        sort = _DIGIT if character.isdecimal() else _GAP
    return ord(plain.lower()[0].translate(_SAME_LETTERS)), sort
