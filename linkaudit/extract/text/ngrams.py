"""The style model's features: hashed n-grams of a post's characters, words and shape.

Stored crowds hold these keys, so a change to them makes every crowd useless.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.entities import HANDLE, HANDLE_MARK, HASHTAG, HASHTAG_MARK
from linkaudit.extract.text.hashing import MULTIPLIER, code_points, mixed, per_character, word_hashes

Keys = NDArray[np.uint64]
Places = NDArray[np.intp]
Labels = NDArray[np.int32]
Kind = tuple[str, int]  # what an n-gram's units are, and how many it has

# A key is the place of its kind in `KINDS`, in the bits above a hash.
HASH_BITS = 35
KINDS: tuple[Kind, ...] = (
    *(("characters", length) for length in (1, 2, 3, 4)),
    *(("words", length) for length in (1, 2)),
    *(("shape", length) for length in (2, 3, 4, 5, 6)),
)

_BREAK, _SPACE, _LOWER, _UPPER, _DIGIT = map(ord, "\0 aA0")
_SHAPES = {"Ll": _LOWER, "Lu": _UPPER, "Lo": _LOWER, "Mc": _LOWER, "Nd": _DIGIT}
_PLANE = 0x10000
_LABEL_BITS = np.uint64(24)
_LABEL = np.uint64((1 << _LABEL_BITS) - 1)


@dataclass(frozen=True)
class Occurrences:
    """Every n-gram of one kind in a text. Its units are characters, words or runs of one shape."""

    kind: Kind
    unit_starts: Places
    unit_ends: Places
    hashes: Keys  # of the n-gram that opens at each unit
    whole: NDArray[np.bool_]  # which of those stay within one post

    @property
    def keys(self) -> Keys:
        """The key of each n-gram, in the order of the text."""
        keys = self.hashes[self.whole]
        keys >>= np.uint64(64 - HASH_BITS)
        keys |= np.uint64(KINDS.index(self.kind) << HASH_BITS)
        return keys

    @property
    def starts(self) -> Places:
        """Where each n-gram starts in the joined text."""
        return self.unit_starts[: len(self.whole)][self.whole]

    @property
    def ends(self) -> Places:
        """Where each n-gram ends in the joined text."""
        return self.unit_ends[self.kind[1] - 1 :][self.whole]


def joined(texts: Sequence[str]) -> str:
    """Return posts from `own_words` as one text, with handles and hashtags masked and NULs around each."""
    text = HANDLE.sub(HANDLE_MARK, "\0".join(["", *texts, ""]), concurrent=False)
    return HASHTAG.sub(HASHTAG_MARK, text, concurrent=False)


def occurrences(points: NDArray[np.uint32], kinds: Sequence[Kind] = KINDS) -> Iterator[Occurrences]:
    """Yield the n-grams of `joined` posts. A NUL may open or close one, which marks a post's start or end."""
    shapes, lower = per_character(points, _shape_and_lower)
    is_word = (shapes == _LOWER) | (shapes == _UPPER) | (shapes == _DIGIT)
    everywhere = np.arange(len(points) + 1)
    yield from _ngrams("characters", kinds, points, everywhere[:-1], everywhere[1:], points)

    edges = _edges(~(is_word[1:] & is_word[:-1]))
    starts, words = edges[:-1], word_hashes(lower, np.diff(edges))
    shown = points[starts] != _SPACE
    yield from _ngrams("words", kinds, words[shown], starts[shown], edges[1:][shown], points)

    edges = _edges(~(is_word[1:] & (shapes[1:] == shapes[:-1])))
    yield from _ngrams("shape", kinds, shapes[edges[:-1]], edges[:-1], edges[1:], points)


def _edges(changes: NDArray[np.bool_]) -> Places:
    return np.flatnonzero(np.concatenate([[True], changes, [True]]))


def _ngrams(
    unit: str,
    kinds: Sequence[Kind],
    units: NDArray[np.unsignedinteger],
    starts: Places,
    ends: Places,
    points: NDArray[np.uint32],
) -> Iterator[Occurrences]:
    if not (lengths := [length for name, length in kinds if name == unit]):
        return
    inside = points[starts] != _BREAK
    units = mixed(units.astype(np.uint64))
    hashes, whole = units, inside
    for length in range(1, max(lengths) + 1):
        if length > 1:
            hashes = hashes[:-1] * MULTIPLIER + units[length - 1 :]
            whole = np.ones(len(hashes), bool) if length == 2 else whole[:-1] & inside[length - 2 : -1]
        if length in lengths:
            yield Occurrences((unit, length), starts, ends, hashes, whole)


@cache
def _shape_and_lower(point: int) -> tuple[int, int]:
    """Return a character's shape (a, A, 0 or itself) and its lower case."""
    if point >= _PLANE:
        return point, point
    return _SHAPES.get(unicodedata.category(chr(point)), point), ord(chr(point).lower()[0])


def kinds_of(keys: Keys) -> Places:
    """Return each key's place in `KINDS`."""
    return (keys >> np.uint64(HASH_BITS)).astype(np.intp)


def post_features(texts: Sequence[str], kinds: Sequence[Kind] = KINDS) -> tuple[Keys, Labels]:
    """Return each (key, post) that occurs, once, sorted by key and then by post."""
    return _split(np.concatenate(list(_post_pairs(texts, kinds))))


def key_counts(texts: Sequence[str], kinds: Sequence[Kind] = KINDS) -> tuple[Keys, Places]:
    """Return each key that occurs, sorted, and the number of posts that have it."""
    keys, counts = counts_by_part(texts, np.zeros(len(texts), np.intp), 1, kinds)
    return keys, counts[0]


def counts_by_part(
    texts: Sequence[str], part_of: Places, parts: int, kinds: Sequence[Kind]
) -> tuple[Keys, Places]:
    """Return each key that occurs, sorted, and parts x keys: how many posts of each part have it."""
    keys, counts = zip(*(_count(pairs, part_of, parts) for pairs in _post_pairs(texts, kinds)), strict=True)
    return np.concatenate(keys), np.concatenate(counts, axis=1)


def count_uses(keys: Keys, posts: Labels, part_of: Places, parts: int) -> tuple[Keys, Places]:
    """Return the same as `counts_by_part`, given each use of a key and the post that it stands in."""
    pairs = _sorted_pairs(keys, posts.astype(np.uint64))
    return _count(pairs.take(first_of_runs(pairs)), part_of, parts)


def _count(pairs: Keys, part_of: Places, parts: int) -> tuple[Keys, Places]:
    keys = pairs >> _LABEL_BITS
    edges = _edges_of_runs(keys)
    size = len(edges) - 1
    cells = (part_of * size).take((pairs & _LABEL).view(np.int64)) + np.arange(size).repeat(np.diff(edges))
    return keys[edges[:-1]], np.bincount(cells, minlength=parts * size).reshape(parts, size)


def labelled_features(
    text: str, label_at: Places, kinds: Sequence[Kind] = KINDS
) -> Iterator[tuple[Keys, Labels]]:
    """Yield each kind's n-grams in `joined` posts, sorted by key, with their middle character's label."""
    labels = label_at.astype(np.uint64)
    for found in occurrences(code_points(text), kinds):
        yield _split(_sorted_pairs(found.keys, labels.take((found.starts + found.ends) >> 1)))


def _post_pairs(texts: Sequence[str], kinds: Sequence[Kind]) -> Iterator[Keys]:
    points = code_points(joined(texts))
    post_at = np.cumsum(points == _BREAK, dtype=np.uint64) - np.uint64(1)
    for found in occurrences(points, kinds):
        pairs = _sorted_pairs(found.keys, post_at.take(found.starts))
        yield pairs.take(first_of_runs(pairs))


def _sorted_pairs(keys: Keys, labels: Keys) -> Keys:
    """Pack each key and label into one number, which sorts several times as fast as by an index."""
    pairs = keys << _LABEL_BITS
    pairs |= labels
    pairs.sort()
    return pairs


def _split(pairs: Keys) -> tuple[Keys, Labels]:
    return pairs >> _LABEL_BITS, (pairs & _LABEL).astype(np.int32)


def first_of_runs(values: NDArray[np.integer]) -> Places:
    """Return where each run of equal values starts."""
    return _edges_of_runs(values)[:-1]


def _edges_of_runs(values: NDArray[np.integer]) -> Places:
    return _edges(values[1:] != values[:-1]) if len(values) else np.zeros(1, np.intp)
