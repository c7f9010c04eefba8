"""A record's words and word pairs, grouped by how rare they are in its language."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import Floats
from linkaudit.extract.text.frequencies import frequencies, listed_frequencies
from linkaudit.extract.text.hashing import MULTIPLIER, Hashes, mixed
from linkaudit.extract.text.ngrams import HASH_BITS, Places, count_uses
from linkaudit.extract.text.words import Words, find_words
from linkaudit.style.contrast import QUARTERS, Contrast, Quarters, Terms, by_group
from linkaudit.style.jargon import Jargon

# Where one band ends and the next begins, on the Zipf scale. A pair has the sum of its words' frequencies.
_WORD_BANDS = (6, 5, 4, 2.9)
_PAIR_BANDS = (13.5, 12.5, 11, 9)
_GROUPS = len(_WORD_BANDS) + len(_PAIR_BANDS) + 2
_RARE_GROUPS = [len(_WORD_BANDS) - 1, len(_WORD_BANDS), _GROUPS - 2, _GROUPS - 1]
_EVERYDAY_BANDS = 2
_UNLISTED = 2.5
_LONGEST_COMPOUND = 4
_LEAST_COSINE = 0.005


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
    roots: Floats  # cuts x features: the root of each one's share of its band, averaged over the halves
    within: Terms  # the cosine of the halves' roots, as cuts x bands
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


def word_use(tokens: Tokens, quarter_of: Places, language: str, jargon: Jargon) -> WordUse:
    """Return the counts of words and pairs. `quarter_of` gives the quarter of each piece."""
    hashes, rows = tokens.hashes, tokens.rows
    zipf = np.maximum(tokens.frequencies, jargon.frequencies(language, hashes))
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
    halves = np.sqrt(quarters.counts / quarters.totals.astype(np.float32).take(quarters.groups, axis=-1))
    roots, within = halves.mean(axis=1), by_group(halves[:, 0] * halves[:, 1], quarters.groups, _GROUPS)

    everyday = word_bands < _EVERYDAY_BANDS
    distinct, firsts = np.unique(word_keys[everyday], return_index=True)
    usual = np.sqrt(10 ** zipf[everyday][firsts] / _band_totals(language)[word_bands[everyday][firsts]])
    places = keys.searchsorted(distinct)
    usualness = by_group(roots[:, places] * usual, quarters.groups[places], _EVERYDAY_BANDS)
    return WordUse(quarters, roots, within, usualness, np.count_nonzero(zipf > _UNLISTED) / max(len(zipf), 1))


def _keys(bands: Places, hashes: Hashes) -> Hashes:
    return bands.astype(np.uint64) << np.uint64(HASH_BITS) | hashes >> np.uint64(64 - HASH_BITS)


@lru_cache(maxsize=16)
def _band_totals(language: str) -> Terms:
    zipf = listed_frequencies(language)
    return np.bincount(np.digitize(zipf, _WORD_BANDS), 10**zipf, _EVERYDAY_BANDS).astype(np.float64)


def word_terms(one: WordUse, other: WordUse) -> list[Terms]:
    """Return the measures of two records that need a word list.

    They are the two ratios of `Contrast.likeness_terms` in every band; the likeness and the cosine in the
    rare bands; and whether the two depart from the language's rates of everyday words in the same way.
    """
    contrast = Contrast(one.counts, other.counts)
    (mine, theirs), likeness = contrast.shared, contrast.likeness_terms()
    across = by_group(one.roots[:, mine] * other.roots[:, theirs], one.counts.groups[mine], _GROUPS)
    departure = _departure(across, one, other)
    own_departure = (_departure(one.within, one, one) + _departure(other.within, other, other)) / 2
    rare = likeness[0, 1, _RARE_GROUPS], np.log(across[1, _RARE_GROUPS] + _LEAST_COSINE)
    return [likeness[1:], *rare, departure - own_departure, departure[1]]


def _departure(cosines: Terms, one: WordUse, other: WordUse) -> Terms:
    """Return the everyday bands' cosines without what the language explains: a partial correlation."""
    unexplained = np.sqrt((1.001 - one.usualness**2) * (1.001 - other.usualness**2))
    return (cosines[:, :_EVERYDAY_BANDS] - one.usualness * other.usualness) / unexplained
