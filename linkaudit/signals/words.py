"""The words and three-word phrases of posts as hashes, cut from one array of code points."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.text.hashing import code_points
from linkaudit.model.account import Account, per_posts
from linkaudit.signals.arrays import offsets_of, runs
from linkaudit.signals.record import Use, public_record
from linkaudit.signals.terms import account_terms

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_POWERS = np.cumprod(np.full(64, _MULTIPLIER))
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
_GAP, _DIGIT, _LETTER, _SYLLABLE = range(4)


@dataclass(frozen=True, eq=False, repr=False)
class Words:
    """One entry a word, in the order of writing. In scripts without spaces each character is a word."""

    hashes: NDArray[np.uint64]  # of the folded word
    rows: NDArray[np.intp]
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]
    alphabetic: NDArray[np.bool_]

    def uses(self, positions: NDArray[np.intp]) -> list[Use]:
        columns = (self.rows, self.starts, self.ends)
        return list(zip(*(column[positions].tolist() for column in columns), strict=True))

    def phrases(self) -> tuple[NDArray[np.uint64], NDArray[np.intp]]:
        """The hash of every three words in a row, and the position of the first of them."""
        first = np.flatnonzero(self.rows[:-2] == self.rows[2:])
        sums = self.hashes[:-2] * _POWERS[0] + self.hashes[1:-1] * _POWERS[1] + self.hashes[2:] * _POWERS[2]
        return _mix(sums[first]), first


def find_words(texts: Sequence[str], covered: ArrayLike = ()) -> Words:
    """The words of `texts` outside the `covered` stretches, each a `Use`."""
    joined = "\0".join(["", *texts, ""])
    offsets = offsets_of(texts)
    lower, sorts = _characters(joined)
    skipped = np.asarray(covered, np.intp).reshape(-1, 3)
    sorts[runs(offsets[skipped[:, 0]] + skipped[:, 1], skipped[:, 2] - skipped[:, 1])] = _GAP

    inside = sorts != _GAP
    joins = inside & (sorts != _SYLLABLE)
    continues = joins[1:] & joins[:-1]
    starts = np.flatnonzero(inside[1:] & ~continues) + 1
    ends = np.flatnonzero(inside[:-1] & ~continues) + 1
    lengths = ends - starts
    firsts = np.cumsum(lengths) - lengths
    # Each letter's place in its word, in bytes, which wrap around at a multiple of the number of powers.
    places = np.arange(lengths.sum(), dtype=np.uint32).astype(np.uint8)
    places -= firsts.astype(np.uint8).repeat(lengths)
    products = _POWERS.take(places & (len(_POWERS) - 1))
    products *= lower[inside]
    hashes = _mix(np.add.reduceat(products, firsts))
    alphabetic = sorts[starts] == _LETTER
    alphabetic[np.searchsorted(starts, np.flatnonzero(sorts == _DIGIT), "right") - 1] = False
    rows = np.arange(len(texts)).repeat(np.diff(np.searchsorted(starts, offsets)))
    return Words(hashes, rows, starts - offsets[rows], ends - offsets[rows], alphabetic)


@per_posts
def written_words(account: Account) -> Words:
    """The words of the owner's own rows of `public_record`."""
    record = public_record(account)
    covered = account_terms(account).covered
    return find_words(record.texts[: record.written], covered[covered[:, 0] < record.written])


def folded(text: str) -> str:
    """In lower case and without Latin accents, with every character in its place."""
    return _characters(text)[0].tobytes().decode("utf-32-le", "surrogatepass")


def is_spaced_letter(character: str) -> bool:
    """Whether a word that touches this character goes on into it."""
    return _character(ord(character))[1] == _LETTER


def _characters(text: str) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    points = code_points(text).astype(np.intp)
    present = np.zeros(points.max(initial=0) + 1, bool)
    present[points] = True
    lower, sorts = np.zeros(len(present), np.uint32), np.zeros(len(present), np.uint8)
    for point in np.flatnonzero(present).tolist():
        lower[point], sorts[point] = _character(point)
    return lower.take(points), sorts.take(points)


@cache
def _character(point: int) -> tuple[int, int]:
    """A code point's folded form and its sort."""
    character = chr(point)
    name = unicodedata.name(character, "")
    plain = unicodedata.normalize("NFD", character)[0] if name.startswith("LATIN") else character
    sort = _DIGIT if character.isdecimal() else _GAP
    if character.isalpha() or (unicodedata.category(character) in ("Mn", "Mc") and "SELECTOR" not in name):
        sort = _SYLLABLE if name.startswith(_UNSPACED) else _LETTER
    return ord(plain.lower()[0]), sort


def _mix(hashes: NDArray[np.uint64]) -> NDArray[np.uint64]:
    hashes = (hashes ^ (hashes >> np.uint64(31))) * _MULTIPLIER
    return hashes ^ (hashes >> np.uint64(29))
