"""Counting the features of a crowd's vocabulary in posts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.crowds.style_index import Features, Floats, Vocabulary
from linkaudit.extract.text.ngrams import (
    KINDS,
    Keys,
    Labels,
    Places,
    first_of_runs,
    key_counts,
    kinds_of,
    post_features,
)
from linkaudit.style.curves import Draws, selection
from linkaudit.support.progress import SILENT, Progress

# Blocks of this many posts fit the processor's cache, and bound the memory of any account.
_BLOCK = 1000
_SINGLE_WORDS = KINDS.index(("words", 1))


@dataclass(frozen=True, eq=False)
class Counts:
    """Sets of posts. A feature counts once a post, so that one odd post cannot dominate."""

    features: Features  # no other occurs
    counts: Floats  # features x records
    posts: Floats

    def counts_of(self, wanted: Features) -> Floats:
        """wanted x records"""
        rows, found = find_rows(self.features, wanted)
        counts = np.zeros((len(wanted), len(self.posts)), np.float32)
        counts[found] = self.counts[rows]
        return counts


@dataclass(frozen=True, eq=False)
class Tally:
    """Where features occur: in which posts, or in which words."""

    features: Features
    table: sparse.csr_array  # features x posts or words, with a 1 for each occurrence

    def records(self, draws: Draws) -> Counts:
        """A record of each draw's posts."""
        chosen = selection(draws, self.table.shape[1]).T.toarray(order="C")
        return Counts(self.features, self.table @ chosen, chosen.sum(axis=0))


def places_in(vocabulary: Vocabulary, keys: Keys) -> tuple[Places, NDArray[np.bool_]]:
    """Where each key is in the vocabulary, and whether it is there at all."""
    places = np.searchsorted(vocabulary.keys[:-1], keys)
    return places, vocabulary.keys[places] == keys


def find_rows(features: Features, wanted: Features) -> tuple[Places, NDArray[np.bool_]]:
    """The rows of those of `wanted` that are among `features`, and which of them are."""
    rows = features.searchsorted(wanted)
    found = rows < len(features)
    found[found] = features[rows[found]] == wanted[found]
    return rows[found], found


def tabulate(vocabulary: Vocabulary, keys: Keys, columns: Labels, width: int) -> Tally:
    """From pairs that are sorted by key."""
    first = first_of_runs(keys)
    lengths = np.diff(first, append=len(keys))
    places, known = places_in(vocabulary, keys[first])
    starts = np.append(0, lengths[known]).cumsum(dtype=np.int32)
    kept = columns[np.repeat(known, lengths)]
    table = sparse.csr_array((np.ones(len(kept), np.float32), kept, starts), (len(starts) - 1, width))
    return Tally(places[known].astype(np.int32), table)


def per_post(vocabulary: Vocabulary, texts: Sequence[str]) -> Tally:
    return tabulate(vocabulary, *post_features(texts, vocabulary.view.kinds), len(texts))


def count(vocabulary: Vocabulary, texts: Sequence[str], progress: Progress = SILENT) -> tuple[Counts, float]:
    """The posts as one record, and the share of their words that the vocabulary has."""
    totals = np.zeros(len(vocabulary.keys), np.float32)
    words = known_words = 0
    for start, _ in progress.each(range(0, len(texts), _BLOCK)):
        keys, posts = key_counts(texts[start : start + _BLOCK], vocabulary.view.kinds)
        places, known = places_in(vocabulary, keys)
        totals[places[known]] += posts[known]
        is_word = kinds_of(keys) == _SINGLE_WORDS
        words, known_words = words + posts[is_word].sum(), known_words + posts[is_word & known].sum()
    return _one_record(totals, len(texts)), float(known_words / max(words, 1))


def merged(vocabulary: Vocabulary, records: Sequence[Counts]) -> Counts:
    """One record of the posts of several single ones."""
    totals = np.zeros(len(vocabulary.keys), np.float32)
    for record in records:
        totals[record.features] += record.counts[:, 0]
    return _one_record(totals, sum(record.posts[0] for record in records))


def _one_record(totals: Floats, posts: float) -> Counts:
    features = np.flatnonzero(totals > 0)
    return Counts(features.astype(np.int32), totals[features, None], np.array([posts], np.float32))
