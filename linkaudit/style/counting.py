"""Counting the features of a crowd's vocabulary in posts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.crowds.style_index import Features, Floats, Vocabulary
from linkaudit.extract.text.ngrams import (
    Keys,
    Labels,
    Places,
    first_of_runs,
    post_features,
)
from linkaudit.style.curves import Draws, selection


@dataclass(frozen=True, eq=False)
class Counts:
    """How many pieces of each record have each feature. Counting once a piece keeps one odd post small."""

    features: Features  # no other occurs
    counts: Floats  # features x records
    posts: Floats

    def counts_of(self, wanted: Features) -> Floats:
        """Return wanted x records: the counts of these features, and 0 for those that do not occur."""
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
        """Return the counts in each draw's posts."""
        chosen = selection(draws, self.table.shape[1]).T.toarray(order="C")
        return Counts(self.features, self.table @ chosen, chosen.sum(axis=0))


def places_in(vocabulary: Vocabulary, keys: Keys) -> tuple[Places, NDArray[np.bool_]]:
    """Return where each key is in the vocabulary, and whether it is there at all."""
    places = np.searchsorted(vocabulary.keys[:-1], keys)
    return places, vocabulary.keys[places] == keys


def find_rows(features: Features, wanted: Features) -> tuple[Places, NDArray[np.bool_]]:
    """Return the rows of those of `wanted` that are among `features`, and which of them are."""
    rows = features.searchsorted(wanted)
    found = rows < len(features)
    found[found] = features[rows[found]] == wanted[found]
    return rows[found], found


def tabulate(vocabulary: Vocabulary, keys: Keys, columns: Labels, width: int) -> Tally:
    """Return the known features among pairs of a key and a column, which are sorted by key."""
    first = first_of_runs(keys)
    lengths = np.diff(first, append=len(keys))
    places, known = places_in(vocabulary, keys[first])
    starts = np.append(0, lengths[known]).cumsum(dtype=np.int32)
    kept = columns[np.repeat(known, lengths)]
    table = sparse.csr_array((np.ones(len(kept), np.float32), kept, starts), (len(starts) - 1, width))
    return Tally(places[known].astype(np.int32), table)


def per_post(vocabulary: Vocabulary, texts: Sequence[str]) -> Tally:
    """Return which of these pieces has each feature of the vocabulary."""
    return tabulate(vocabulary, *post_features(texts, vocabulary.view.kinds), len(texts))
