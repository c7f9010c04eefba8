"""The words of an account that few others use."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.gazetteer import Place, gazetteer
from linkaudit.model.account import Account, per_posts
from linkaudit.signals.arrays import hash_order
from linkaudit.signals.record import Use
from linkaudit.signals.tables import Rarity, hash_keys
from linkaudit.signals.words import Words, written_words

_SHORTEST = 4
# Every word of a language that the tables lack looks rare. So a word counts only where this share of the
# other words of its post are everyday ones, in an account where enough posts are like that.
_EVERYDAY_WORDS, _READABLE_POSTS = 0.6, 0.5
_EVERYDAY = 0.05  # as a weight: about one account in 60 uses it
_PRIOR_MASS = 20


@dataclass(frozen=True, eq=False, repr=False)
class RareWords:
    hashes: NDArray[np.uint64]  # ascending
    weights: NDArray[np.float64]  # up to 1, for a word that the tables lack
    posts: NDArray[np.intp]  # how many use each
    vector: NDArray[np.float64]  # normalised; 0 for a word that stands only amid an unknown language
    positions: NDArray[np.intp]  # in `words`, grouped by hash
    bounds: NDArray[np.intp]  # of those groups
    words: Words

    def uses(self, index: int) -> list[Use]:
        return self.words.uses(self.positions[self.bounds[index] : self.bounds[index + 1]])


def find_rare_words(words: Words, rarity: Rarity) -> RareWords:
    numbers, distinct = pd.factorize(words.hashes)
    weights = rarity.words.weights(hash_keys(distinct))[numbers]
    sizes = np.bincount(words.rows, minlength=1)
    readable = np.bincount(words.rows, weights <= _EVERYDAY, 1) >= _EVERYDAY_WORDS * np.maximum(sizes - 1, 1)
    if readable.sum() < _READABLE_POSTS * np.count_nonzero(sizes):
        readable[:] = False

    positions = np.flatnonzero(
        words.alphabetic & (words.ends - words.starts >= _SHORTEST) & (weights > _EVERYDAY)
    )
    positions = positions[hash_order(words.hashes[positions])]
    hashes, firsts, groups = np.unique(words.hashes[positions], return_index=True, return_inverse=True)
    rows = words.rows[positions]
    new_post = np.diff(groups * len(sizes) + rows, prepend=-1) != 0
    posts = np.bincount(groups[new_post], minlength=len(hashes))
    counted = np.bincount(groups[new_post & readable[rows]], minlength=len(hashes))
    vector = weights[positions[firsts]] * np.log2(1 + counted)
    vector /= np.sqrt(vector @ vector + _PRIOR_MASS)
    bounds = np.append(firsts, len(positions))
    return RareWords(hashes, weights[positions[firsts]], posts, vector, positions, bounds, words)


@per_posts
def rare_words_of(account: Account, rarity: Rarity) -> RareWords:
    return find_rare_words(written_words(account), rarity)


def shared_words(ours: RareWords, theirs: RareWords) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The indexes of the words in common, on each side."""
    return np.intersect1d(ours.hashes, theirs.hashes, assume_unique=True, return_indices=True)[1:]


def town_at(text: str, start: int, end: int) -> Place | None:
    """The town that a capitalised word names, with the next or previous word or by itself."""
    if text[start].islower():
        return None
    word = text[start:end]
    before, after = text[:start].split(" ")[-2:-1], text[end:].split(" ")[1:2]
    names = [f"{word} {each}" for each in after if each.istitle() and text[end] == " "]
    names += [f"{each} {word}" for each in before if each.istitle() and each.isalpha()]
    places = (gazetteer().named(name) for name in (*names, word))
    return next((place for place in places if place and place.kind == "town"), None)
