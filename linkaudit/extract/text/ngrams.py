"""The style model's features: hashed n-grams of a post's characters, words and shape."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.entities import HANDLE, HANDLE_MARK, HASHTAG, HASHTAG_MARK
from linkaudit.extract.text.hashing import MULTIPLIER, code_points, mixed, word_hashes

Keys = NDArray[np.uint64]
Places = NDArray[np.intp]
Labels = NDArray[np.int32]

# A key is a kind (a view and a length) in the bits above a hash.
HASH_BITS = 35
KINDS = (
    *(("characters", length) for length in (1, 2, 3, 4)),
    *(("words", length) for length in (1, 2)),
    *(("shape", length) for length in (2, 3, 4, 5, 6)),
)

_BREAK, _SPACE, _LOWER, _UPPER, _DIGIT = map(ord, "\0 aA0")
_PLANE = 0x10000
_LABEL_BITS = np.uint64(24)
_LABEL = np.uint64((1 << _LABEL_BITS) - 1)


@dataclass(frozen=True)
class Occurrences:
    """Every n-gram of one kind. Its units are characters, words or runs of one shape."""

    kind: tuple[str, int]
    unit_starts: Places
    unit_ends: Places
    hashes: Keys  # of the n-gram that opens at each unit
    whole: NDArray[np.bool_]  # which of those stay within one post

    @property
    def keys(self) -> Keys:
        keys = self.hashes[self.whole]
        keys >>= np.uint64(64 - HASH_BITS)
        keys |= np.uint64(KINDS.index(self.kind) << HASH_BITS)
        return keys

    @property
    def starts(self) -> Places:
        """In the joined text."""
        return self.unit_starts[: len(self.whole)][self.whole]

    @property
    def ends(self) -> Places:
        return self.unit_ends[self.kind[1] - 1 :][self.whole]


def joined(texts: Sequence[str]) -> str:
    """Posts from `own_words` with handles and hashtags masked, and a NUL before and after each."""
    text = HANDLE.sub(HANDLE_MARK, "\0".join(["", *texts, ""]), concurrent=False)
    return HASHTAG.sub(HASHTAG_MARK, text, concurrent=False)


def occurrences(points: NDArray[np.uint32]) -> Iterator[Occurrences]:
    """All n-grams of `joined` posts. A NUL may open or close one, which marks a post's start or end."""
    shapes, lower = (
        np.where(points < _PLANE, table.take(points, mode="clip"), points) for table in _character_tables()
    )
    is_word = (shapes == _LOWER) | (shapes == _UPPER) | (shapes == _DIGIT)
    everywhere = np.arange(len(points) + 1)
    yield from _ngrams("characters", points, everywhere[:-1], everywhere[1:], points)

    edges = _edges(~(is_word[1:] & is_word[:-1]))
    starts, words = edges[:-1], word_hashes(lower, np.diff(edges))
    shown = points[starts] != _SPACE
    yield from _ngrams("words", words[shown], starts[shown], edges[1:][shown], points)

    edges = _edges(~(is_word[1:] & (shapes[1:] == shapes[:-1])))
    yield from _ngrams("shape", shapes[edges[:-1]], edges[:-1], edges[1:], points)


def _edges(changes: NDArray[np.bool_]) -> Places:
    return np.flatnonzero(np.concatenate([[True], changes, [True]]))


def _ngrams(
    view: str, units: NDArray[np.unsignedinteger], starts: Places, ends: Places, points: NDArray[np.uint32]
) -> Iterator[Occurrences]:
    inside = points[starts] != _BREAK
    units = mixed(units.astype(np.uint64))
    hashes, whole = units, inside
    for length in range(1, max(length for name, length in KINDS if name == view) + 1):
        if length > 1:
            hashes = hashes[:-1] * MULTIPLIER + units[length - 1 :]
            whole = np.ones(len(hashes), bool) if length == 2 else whole[:-1] & inside[length - 2 : -1]
        if (view, length) in KINDS:
            yield Occurrences((view, length), starts, ends, hashes, whole)


@cache
def _character_tables() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """Each character's shape (a, A, 0 or itself) and lower case."""
    classes = {"Ll": _LOWER, "Lu": _UPPER, "Lo": _LOWER, "Mc": _LOWER, "Nd": _DIGIT}
    characters = list(map(chr, range(_PLANE)))
    shapes = [classes.get(unicodedata.category(each), ord(each)) for each in characters]
    return np.array(shapes, np.uint32), np.array([ord(each.lower()[0]) for each in characters], np.uint32)


def kinds_of(keys: Keys) -> Places:
    """Each key's place in `KINDS`."""
    return (keys >> np.uint64(HASH_BITS)).astype(np.intp)


def post_features(texts: Sequence[str]) -> tuple[Keys, Labels]:
    """Each (key, post) that occurs, once, sorted by key and then by post."""
    return _split(_post_pairs(texts))


def key_counts(texts: Sequence[str]) -> tuple[Keys, Places]:
    """Each key that occurs, sorted, and in how many posts."""
    keys, posts = [], []
    for pairs in _post_pairs(texts):
        pairs >>= _LABEL_BITS
        edges = _edges_of_runs(pairs)
        keys.append(pairs[edges[:-1]])
        posts.append(edges[1:] - edges[:-1])
    return np.concatenate(keys), np.concatenate(posts)


def labelled_features(text: str, label_at: Places) -> tuple[Keys, Labels]:
    """Every n-gram of `joined` posts, sorted by key, with the label of its middle character."""
    labels = label_at.astype(np.uint64)
    every = occurrences(code_points(text))
    return _split(_sorted_pairs(each.keys, labels.take((each.starts + each.ends) >> 1)) for each in every)


def _post_pairs(texts: Sequence[str]) -> Iterator[Keys]:
    points = code_points(joined(texts))
    post_at = np.cumsum(points == _BREAK, dtype=np.uint64) - np.uint64(1)
    for found in occurrences(points):
        pairs = _sorted_pairs(found.keys, post_at.take(found.starts))
        yield pairs.take(first_of_runs(pairs))


def _sorted_pairs(keys: Keys, labels: Keys) -> Keys:
    """Sorting both as one number is several times as fast as sorting by index."""
    pairs = keys << _LABEL_BITS
    pairs |= labels
    pairs.sort()
    return pairs


def _split(kinds: Iterable[Keys]) -> tuple[Keys, Labels]:
    pairs = np.concatenate(list(kinds))
    return pairs >> _LABEL_BITS, (pairs & _LABEL).astype(np.int32)


def first_of_runs(values: NDArray[np.integer]) -> Places:
    """Where each run of equal values starts."""
    return _edges_of_runs(values)[:-1]


def _edges_of_runs(values: NDArray[np.integer]) -> Places:
    return _edges(values[1:] != values[:-1]) if len(values) else np.zeros(1, np.intp)
