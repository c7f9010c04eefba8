"""The tokens of the paper's models, counted the same way for crowd and user."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from string import ascii_lowercase, digits

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.extract.text.entities import HASHTAG

# No count is ever kept of fewer: the letter pairs of a single post come close to spelling it out.
LEAST_POSTS = 3

_HASHTAG_CHARACTERS = ascii_lowercase + digits + "_"
_PAGE = 2000
_OTHER, _END_OF_POST = 254, 255
# Each byte's place among the hashtag characters, whose first 26 are the letters.
_CODES = bytes(
    _HASHTAG_CHARACTERS.find(character)
    if character in _HASHTAG_CHARACTERS
    else _OTHER
    if byte
    else _END_OF_POST
    for byte, character in enumerate(bytes(range(256)).lower().decode("latin-1"))
)

# Every token of some posts in order, and how many of them lie before each post's end.
Tokens = tuple[NDArray[np.integer], NDArray[np.intp]]


@dataclass(frozen=True, eq=False)
class Alphabet:
    """The symbols that a model counts, and how to find them in posts."""

    name: str
    symbols: tuple[str, ...]
    tokenise: Callable[[Sequence[str]], Tokens]

    def count(self, texts: Sequence[str]) -> sparse.csr_array:
        """Return the counts as posts x symbols. A repeated token has several entries, which products sum."""
        tokens, ends = self.tokenise(texts)
        entries = (
            np.ones(len(tokens), np.float32),
            tokens.astype(np.int32),
            np.append(0, ends).astype(np.int32),
        )
        return sparse.csr_array(entries, shape=(len(ends), len(self.symbols)))

    def total(self, texts: Sequence[str]) -> NDArray[np.intp]:
        """Return the count of each symbol in all the posts together."""
        return np.sum(
            [np.bincount(tokens, minlength=len(self.symbols)) for tokens, _ in self.pages(texts)], axis=0
        )

    def pages(self, texts: Sequence[str]) -> Iterator[Tokens]:
        """Yield the tokens of a few thousand posts at a time, which bounds the temporary arrays."""
        return (self.tokenise(texts[first : first + _PAGE]) for first in range(0, max(len(texts), 1), _PAGE))


def _codes(texts: Sequence[str]) -> NDArray[np.uint8]:
    encoded = [text.encode(errors="replace") for text in texts]
    return np.frombuffer(b"\0".join([*encoded, b""]).translate(_CODES), np.uint8)


def _tokens(codes: NDArray[np.uint8], values: NDArray[np.integer], wanted: NDArray[np.bool_]) -> Tokens:
    places = np.flatnonzero(wanted)
    return values.take(places), places.searchsorted(np.flatnonzero(codes == _END_OF_POST))


def _letters(texts: Sequence[str]) -> Tokens:
    codes = _codes(texts)
    return _tokens(codes, codes, codes < 26)


def _letter_pairs(texts: Sequence[str]) -> Tokens:
    codes = _codes(texts)
    following = np.roll(codes, -1)
    return _tokens(codes, codes * np.uint16(26) + following, (codes < 26) & (following < 26))


def _hashtag_characters(texts: Sequence[str]) -> Tokens:
    codes = _codes(
        ["".join(HASHTAG.findall(text, concurrent=False)) if "#" in text else "" for text in texts]
    )
    return _tokens(codes, codes, codes < len(_HASHTAG_CHARACTERS))


LETTERS = Alphabet("letters", tuple(ascii_lowercase), _letters)
LETTER_PAIRS = Alphabet("pairs", tuple(map("".join, product(ascii_lowercase, repeat=2))), _letter_pairs)
HASHTAG_CHARACTERS = Alphabet("hashtags", tuple(_HASHTAG_CHARACTERS), _hashtag_characters)


@dataclass(frozen=True, eq=False)
class PostSet:
    """The posts that a model reads, and what a crowd counts in them."""

    name: str
    alphabets: tuple[Alphabet, ...]
    # A record's size is counted in these symbols. In posts, a terse writer would lose to every wordy one.
    measure: Alphabet
    filtered: bool  # a post without one of those symbols is not in the set

    def select(self, texts: Sequence[str]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the rows of the posts in the set, and the size of each."""
        lengths = np.concatenate([np.diff(ends, prepend=0) for _, ends in self.measure.pages(texts)])
        rows = np.flatnonzero(lengths) if self.filtered else np.arange(len(texts))
        return rows, lengths[rows]


ALL_POSTS = PostSet("all", (LETTERS, LETTER_PAIRS), LETTERS, filtered=False)
HASHTAG_POSTS = PostSet("tagged", (LETTERS, HASHTAG_CHARACTERS), HASHTAG_CHARACTERS, filtered=True)


def posts_to_fill(lengths: NDArray[np.intp], size: int) -> int:
    """Return how many whole posts, taken in order, come nearest to a record of `size`."""
    midpoints = lengths.cumsum() - lengths / 2
    return min(len(lengths), max(LEAST_POSTS, int(midpoints.searchsorted(size))))
