"""A record in the terms of one crowd, and its place in that crowd against another record."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import Floats, StyleIndex, load_style_indexes
from linkaudit.extract.text.ngrams import KINDS, labelled_features
from linkaudit.extract.text.views import View
from linkaudit.style.contrast import Terms
from linkaudit.style.counting import Counts, Tally, places_in, tabulate
from linkaudit.style.curves import ranks_among
from linkaudit.style.sample import Record, Sample, attempts
from linkaudit.style.scoring import Anonymous, Identified, as_anonymous, as_identified
from linkaudit.style.surface import half_rates
from linkaudit.support.deferred import shared_property

_RIVALS = (1, 10, 100)
_LEAST_RATIO = 0.01
_SINGLE_WORDS = KINDS.index(("words", 1))


@dataclass(frozen=True, eq=False, repr=False)
class Writing:
    """A record as a crowd's index sees it. Each part is worked out once, however many pairs need it."""

    index: StyleIndex
    record: Record

    @shared_property
    def counts(self) -> Counts:
        """The pieces that have each feature of the crowd's vocabulary."""
        ngrams = self.record.ngrams
        places, known = places_in(self.index.vocabulary, ngrams.keys)
        size = np.array([len(self.record.pieces)], np.float32)
        return Counts(places[known].astype(np.int32), ngrams.whole[known, None], size)

    @shared_property
    def coverage(self) -> float:
        """The share of its words that the crowd knows."""
        ngrams = self.record.ngrams
        words = ngrams.groups == _SINGLE_WORDS
        uses = ngrams.whole[words]
        return float(uses[places_in(self.index.vocabulary, ngrams.keys[words])[1]].sum() / max(uses.sum(), 1))

    @shared_property
    def identified(self) -> Identified:
        """The record as the account that an attacker knows."""
        return as_identified(self.index, self.counts)

    @shared_property
    def anonymous(self) -> Anonymous:
        """The record as the posts that an attacker wants to link, with the whole crowd's scores for them."""
        return as_anonymous(self.index, self.counts)

    @shared_property
    def rivals(self) -> Terms:
        """The mean of the crowd's 1, 10 and 100 best for this record: scores, and then cosines of voice."""
        scored = self.anonymous
        best = -np.sort(-np.array([scored.crowd_scores[0], self.index.voices @ scored.voices[0]]))
        return np.array([best[:, :count].mean(axis=1) for count in _RIVALS], np.float64).T

    @shared_property
    def _half_rates(self) -> Floats:
        return half_rates(self.record, self.index.vocabulary.keys[self.index.projection.features])

    @shared_property
    def half_voices(self) -> Floats:
        """The voice of each half before it is scaled to length 1, as cuts x halves x dimensions."""
        return (self._half_rates - self.index.projection.centre) @ self.index.projection.matrix

    @shared_property
    def remoteness(self) -> Terms:
        """How unlike the crowd's average it is: the log ratio of features a piece, and of lasting distance.

        The distance is the product of the two halves' departures from the average, in which chance cancels.
        """
        (first, second), centre = self._half_rates[1], self.index.projection.centre
        lengths = np.array([first @ second, max((first - centre) @ (second - centre), 0)], np.float64)
        return np.log(lengths / max(float(centre @ centre), _LEAST_RATIO) + _LEAST_RATIO)

    @shared_property
    def word_shares(self) -> Tally:
        """The share of each feature's occurrences that lie in each word; none if it belongs to a habit."""
        rates, vocabulary = self.record.rates, self.index.vocabulary
        labels, lengths, words = rates.tokens
        kinds = labelled_features(rates.text, labels.repeat(lengths), vocabulary.view.kinds)
        # One kind at a time, since all occurrences together are many times as large as their sums.
        tallies = [self._as_shares(tabulate(vocabulary, *found, len(words))) for found in kinds]
        features = np.concatenate([each.features for each in tallies])
        return Tally(features, sparse.vstack([each.table for each in tallies], "csr"))

    def _as_shares(self, tally: Tally) -> Tally:
        counts = np.diff(tally.table.indptr)
        tally.table.sum_duplicates()
        shares = (self.index.norms.habit_of[tally.features] < 0) / counts.astype(np.float32)
        tally.table.data *= shares.repeat(np.diff(tally.table.indptr))
        return tally


@dataclass(frozen=True, eq=False)
class Search:
    """An attacker's search of the crowd for the writer of one record, with the other record among them."""

    identified: Writing
    anonymous: Writing

    @property
    def view(self) -> View:
        """How this attacker looks at posts."""
        return self.anonymous.record.view

    @shared_property
    def parts(self) -> tuple[float, float]:
        """The standardised overlap and likeness of voice."""
        overlap, likeness = self.anonymous.anonymous.parts(self.identified.identified)
        return float(overlap[0]), float(likeness[0])

    @shared_property
    def score(self) -> float:
        """The identified record's score, in standard deviations above the crowd's mean."""
        return float(self.anonymous.anonymous.fused(*np.array(self.parts, np.float32)[:, None])[0])

    @shared_property
    def rank(self) -> int:
        """The identified record's place, from 1."""
        return int(ranks_among(np.array([self.score]), self.anonymous.anonymous.crowd_scores)[0])


def searches(identified: Sample, anonymous: Sample, crowd: Crowd) -> list[Search]:
    """Return a search for each attempt, in each view that the crowd has. The plain whole comes first."""
    return [
        Search(writing_of(known, index), writing_of(unknown, index))
        for known, unknown in attempts(identified, anonymous)
        for index in load_style_indexes(crowd)
    ]


def most_exposed(tried: Sequence[Search]) -> Search:
    """Return the search with the best rank. The plain view, which can name more habits, wins a tie."""
    return min(tried, key=lambda search: (search.rank, search.view.flattens, -search.score))


def writing_of(sample: Sample, index: StyleIndex) -> Writing:
    """Return a sample's record in the view of this index. The sample remembers it."""
    record = sample.records[index.vocabulary.view]
    writing: Writing = record.writings.setdefault(index, Writing(index, record))
    return writing
