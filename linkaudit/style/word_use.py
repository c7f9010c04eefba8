"""A record's words and word pairs, grouped by how rare they are in its language."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.frequencies import frequencies, listed_frequencies
from linkaudit.extract.text.hashing import MULTIPLIER, Hashes, mixed
from linkaudit.extract.text.ngrams import HASH_BITS, Places, count_uses
from linkaudit.extract.text.words import Words, find_words
from linkaudit.style.contrast import QUARTERS, Contrast, Quarters, Terms

# Where one band ends and the next begins, on the Zipf scale. A pair has the sum of its words' frequencies.
_WORD_BANDS = (6, 5, 4, 2.9)
_PAIR_BANDS = (13.5, 12.5, 11, 9)
_GROUPS = len(_WORD_BANDS) + len(_PAIR_BANDS) + 2
RARE_GROUPS = [len(_WORD_BANDS) - 1, len(_WORD_BANDS), _GROUPS - 2, _GROUPS - 1]
_EVERYDAY_BANDS = 2
_UNLISTED = 2.5
_LONGEST_COMPOUND = 4


@dataclass(frozen=True, eq=False, repr=False)
class Tokens:
    """The words of some pieces in order. In Chinese and Japanese, characters are joined into listed words."""

    hashes: Hashes
    frequencies: NDArray[np.float64]  # on the Zipf scale
    rows: NDArray[np.int32]  # the piece that each stands in
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]


@dataclass(frozen=True, eq=False, repr=False)
class WordUse:
    """What a list of word frequencies lets us measure of one record."""

    counts: Quarters
    usualness: Terms  # the cosine with the language's own rates, as cuts x bands of everyday words
    listed: float  # the share of its words that the list has


def tokens_of(pieces: Sequence[str], language: str) -> Tokens:
    """Return the words of flattened pieces."""
    words = find_words(pieces)
    hashes, ends = words.hashes.copy(), words.ends.copy()
    opens = np.ones(len(hashes), bool)
    for first, length, compound in _compounds(words, language):
        hashes[first], ends[first] = compound, ends[first + length - 1]
        opens[first + 1 : first + length] = False
    zipf = np.maximum(frequencies(language, hashes[opens]), _UNLISTED)
    return Tokens(hashes[opens], zipf, words.rows[opens], words.starts[opens], ends[opens])


def _compounds(words: Words, language: str) -> list[tuple[int, int, int]]:
    """Return the place, length and hash of listed words of several characters, by longest match."""
    is_syllable = words.uncased & ~words.alphabetic
    lengths, hashes = np.ones(len(is_syllable), np.intp), words.hashes.copy()
    for length in range(2, _LONGEST_COMPOUND + 1):
        phrases, firsts = words.phrases(length, np.flatnonzero(is_syllable))
        listed = frequencies(language, phrases) > 0
        lengths[firsts[listed]], hashes[firsts[listed]] = length, phrases[listed]
    firsts = np.flatnonzero(lengths > 1)
    chosen, free = [], 0
    for first, length, phrase in zip(
        firsts.tolist(), lengths[firsts].tolist(), hashes[firsts].tolist(), strict=True
    ):
        if first >= free:
            chosen.append((first, length, phrase))
            free = first + length
    return chosen


def word_use(tokens: Tokens, quarter_of: Places, language: str) -> WordUse:
    """Return the counts of words and pairs. `quarter_of` gives the quarter of each piece."""
    hashes, zipf, rows = tokens.hashes, tokens.frequencies, tokens.rows
    joined = np.flatnonzero(rows[1:] == rows[:-1])
    pairs = mixed(hashes[joined] * MULTIPLIER + hashes[joined + 1])
    word_bands = np.digitize(zipf, _WORD_BANDS)
    pair_bands = np.digitize(zipf[joined] + zipf[joined + 1], _PAIR_BANDS) + len(_WORD_BANDS) + 1
    word_keys = _keys(word_bands, hashes)
    keys, counts = count_uses(
        np.concatenate([word_keys, _keys(pair_bands, pairs)]),
        np.concatenate([rows, rows[joined]]),
        quarter_of,
        QUARTERS,
    )
    quarters = Quarters(keys, counts, _GROUPS)

    everyday = word_bands < _EVERYDAY_BANDS
    distinct, firsts = np.unique(word_keys[everyday], return_index=True)
    usual = np.sqrt(10 ** zipf[everyday][firsts] / _band_totals(language)[word_bands[everyday][firsts]])
    places = keys.searchsorted(distinct)
    usualness = quarters.by_group(quarters.roots[:, places] * usual, places)[:, :_EVERYDAY_BANDS]
    return WordUse(quarters, usualness, np.count_nonzero(zipf > _UNLISTED) / max(len(zipf), 1))


def _keys(bands: Places, hashes: Hashes) -> Hashes:
    return bands.astype(np.uint64) << np.uint64(HASH_BITS) | hashes >> np.uint64(64 - HASH_BITS)


@lru_cache(maxsize=16)
def _band_totals(language: str) -> Terms:
    zipf = listed_frequencies(language)
    return np.bincount(np.digitize(zipf, _WORD_BANDS), 10**zipf, _EVERYDAY_BANDS).astype(np.float64)


def departure_terms(one: WordUse, other: WordUse, contrast: Contrast) -> Terms:
    """Return 2 x cuts x everyday bands: whether two records depart from the language's rates in the same way.

    The first row is the mean cosine across the accounts, and the second within them, once the part that the
    language explains is taken out (a partial correlation, from -1 to 1).
    """

    def partial(cosines: Terms, first: WordUse, second: WordUse) -> Terms:
        unexplained = np.sqrt((1.001 - first.usualness**2) * (1.001 - second.usualness**2))
        return (cosines[:, :_EVERYDAY_BANDS] - first.usualness * second.usualness) / unexplained

    within = [partial(each.counts.within, each, each) for each in (one, other)]
    return np.array([partial(contrast.across, one, other), np.mean(within, axis=0)])
