"""The style score of an anonymous record (AR) against an identified one (IR). See docs/method/style.md.

It adds two parts, each in standard deviations of the crowd's scores for that AR: the overlap with the rare
features that mark the IR out, and the likeness of the two voices, which are made of the common features.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.marks import MarkTable
from linkaudit.crowds.style_index import (
    Features,
    Floats,
    Projection,
    StyleIndex,
    Vocabulary,
    unit_rows,
)
from linkaudit.extract.text.ngrams import KINDS, Places, kinds_of
from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.style.counting import Counts, find_rows

# Every IR keeps as many marks, so a long record gains accuracy but no head start.
MARKS = {PLAIN: 2200, FLAT: 1400}
VOICE_WEIGHT = np.float32(2)

_COMMON_SHARE = 0.4
_COMMON_USERS = 25  # in a small crowd, the least known features already have a large share
# A longer AR meets more of an IR's rarest marks, so it can rely on them more.
_AR_SIZES, _RARITY_POWERS = np.log([20, 100]), (1.7, 2.6)
_COUNT_POWER = np.float32(0.3)
_LEAST_SPREAD = np.float32(0.05)
_TINY = np.float32(1e-9)
# A word is also several runs of letters, and they would outvote it.
_KIND_WEIGHTS = {("characters", 3): 0.7, ("characters", 4): 0.7, ("words", 1): 4.0, ("words", 2): 2.0}


@dataclass(frozen=True, eq=False)
class Identified:
    """A record as the account that the attacker knows. Its marks are its heaviest rare features."""

    marks: Features
    fullness: float  # its marks over the crowd's mean: a short record has fewer, and so meets fewer by chance
    spread: float
    voice: Floats


@dataclass(frozen=True, eq=False)
class _Weights:
    """What each rare feature adds to an AR's overlap with an IR that has it as a mark.

    They are multiplied out for a few features at a time: the factors take a quarter of the memory.
    """

    features: Features
    counts: NDArray[np.unsignedinteger]  # features x ARs
    of_count: Floats
    of_feature: Floats

    def __getitem__(self, rows: Places | slice) -> Floats:
        """Return the weights of some features, as rows x ARs."""
        weights = self.of_count.take(self.counts[rows])
        weights *= self.of_feature[rows, None]
        return weights


@dataclass(frozen=True, eq=False)
class Anonymous:
    """ARs of one size, with all about them that does not depend on the IR."""

    weights: _Weights
    # In all other fields the AR is the first axis.
    mean_overlap: Floats
    overlap_norms: Floats  # the crowd's mean and deviation, once each overlap is divided by its spread
    centred_rates: Floats
    voices: Floats
    voice_norms: Floats
    deviation: Floats  # of the sum of the two parts
    crowd_scores: Floats  # their mean is 0 and their deviation 1

    def parts(self, identified: Identified) -> tuple[Floats, Floats]:
        """Return the overlap and the likeness of voice for each AR, in deviations from the crowd's mean."""
        met = self.weights[find_rows(self.weights.features, identified.marks)[0]].sum(axis=0)
        overlap = (met - identified.fullness * self.mean_overlap) / np.float32(identified.spread)
        likeness = self.voices @ identified.voice
        return _standard(overlap, self.overlap_norms.T), _standard(likeness, self.voice_norms.T)

    def scores(self, identified: Identified) -> Floats:
        """Return an IR's score for each AR, on the scale of `crowd_scores`."""
        return self.fused(*self.parts(identified))

    def fused(self, overlap: Floats, likeness: Floats) -> Floats:
        """Return (overlap + 2 * likeness) / deviation, which has mean 0 and deviation 1 over the crowd."""
        return np.divide(overlap + VOICE_WEIGHT * likeness, self.deviation)


@lru_cache(maxsize=3)
def feature_weights(vocabulary: Vocabulary) -> tuple[Floats, Floats]:
    """Return each feature's rarity, -ln(share of accounts) or 0 if it is common, and its kind's weight."""
    is_rare = vocabulary.users < max(_COMMON_SHARE * vocabulary.accounts, _COMMON_USERS)
    rarity = -np.log(vocabulary.account_share) * is_rare
    by_kind = np.array([_KIND_WEIGHTS.get(kind, 1) for kind in KINDS], np.float32)
    return rarity, by_kind[kinds_of(vocabulary.keys)]


def marks_of(vocabulary: Vocabulary, record: Counts) -> Features:
    """Return the places of a record's heaviest rare features, sorted.

    A feature weighs (1 + ln count) * rarity. Only the first column of `record` is read.
    """
    features, most = record.features, MARKS[vocabulary.view]
    heaviness = (1 + np.log(record.counts[:, 0])) * feature_weights(vocabulary)[0][features]
    heaviest = np.argpartition(-heaviness, most)[:most] if len(features) > most else slice(None)
    return np.sort(features[heaviest][heaviness[heaviest] > 0])


def root_rates(records: Counts, features: Features) -> Floats:
    """Return records x features: the root of each rate, whose noise is about the same at any rate."""
    return np.sqrt(records.counts_of(features) / np.maximum(records.posts, 1)).T


def voices_of(projection: Projection, rates: Floats) -> Floats:
    """Return each row of root rates as a voice: projected, and scaled to length 1."""
    return unit_rows((rates - projection.centre) @ projection.matrix)


def cohort_overlaps(vocabulary: Vocabulary, marks: Features, of: MarkTable) -> Floats:
    """Return the weighted overlap of one IR's marks with those of each account in `of`."""
    rarity, by_kind = feature_weights(vocabulary)
    return of.by_account(marks, rarity[marks] * np.sqrt(by_kind[marks]))


def spreads_of(overlaps: Floats, cohort: Floats) -> Floats:
    """Return how widely each record's overlaps vary. Dividing by it checks one that resembles all."""
    return _standard(overlaps, cohort).std(axis=-1) + _LEAST_SPREAD


def as_identified(index: StyleIndex, record: Counts) -> Identified:
    """Return the marks and the voice of a single record."""
    marks = marks_of(index.vocabulary, record)
    overlaps = cohort_overlaps(index.vocabulary, marks, index.marks)
    spread = spreads_of(overlaps[: index.cohort.shape[1]], index.cohort)
    voices = voices_of(index.projection, root_rates(record, index.projection.features))
    return Identified(
        marks, len(marks) * len(index.spreads) / max(index.marks.size, 1), float(spread), voices[0]
    )


def _overlap_weights(vocabulary: Vocabulary, records: Counts) -> _Weights:
    rarity, by_kind = feature_weights(vocabulary)
    uses = records.counts @ np.ones_like(records.posts)
    rows = np.flatnonzero(uses * rarity.take(records.features) > 0)
    features, size = records.features.take(rows), max(int(records.posts[0]), 1)
    power = np.float32(np.interp(np.log(size), _AR_SIZES, _RARITY_POWERS))
    return _Weights(
        features,
        records.counts.astype(np.min_scalar_type(size)).take(rows, axis=0),
        of_count=np.arange(size + 1, dtype=np.float32) ** _COUNT_POWER,
        of_feature=rarity.take(features) ** power * by_kind.take(features),
    )


def as_anonymous(index: StyleIndex, records: Counts) -> Anonymous:
    """Return the crowd's scores for records of about one size.

    A rare feature that meets a mark adds count ** 0.3 * rarity ** p * its kind's weight. The power p rises
    from 1.7 for 20 posts to 2.6 for 100.
    """
    weights = _overlap_weights(index.vocabulary, records)
    overlaps = np.ascontiguousarray(index.marks.by_account(weights.features, weights).T)
    mean_overlap = overlaps.mean(axis=1)
    overlaps = (overlaps - mean_overlap[:, None]) / index.spreads

    rates = root_rates(records, index.projection.features)
    voices = voices_of(index.projection, rates)
    likenesses = voices @ index.voices.T
    overlap_norms, voice_norms = norms_of(overlaps), norms_of(likenesses)
    scores = _standard(overlaps.T, overlap_norms) + VOICE_WEIGHT * _standard(likenesses.T, voice_norms)
    deviation = norms_of(scores.T)[1]
    centred = rates - index.projection.centre
    return Anonymous(
        weights,
        mean_overlap,
        overlap_norms.T,
        centred,
        voices,
        voice_norms.T,
        deviation,
        (scores / deviation).T,
    )


def contributions(index: StyleIndex, anonymous: Anonymous, identified: Identified) -> Floats:
    """Return each feature's part of the score of a single AR. The parts add up to it exactly."""
    features = anonymous.weights.features
    plain, over_spreads = index.mark_means.take(features, axis=1)
    lead = plain * np.float32(np.mean(1 / index.spreads) - identified.fullness / identified.spread)
    lead -= over_spreads
    lead[find_rows(features, identified.marks)[0]] += 1 / identified.spread
    shares = np.zeros(len(index.vocabulary.keys), np.float32)
    shares[features] = anonymous.weights[:][:, 0] * lead / anonymous.overlap_norms[0, 1]

    centred, matrix = anonymous.centred_rates[0], index.projection.matrix
    scale = max(np.linalg.norm(centred @ matrix), _TINY) * anonymous.voice_norms[0, 1]
    shares[index.projection.features] += (
        centred * (matrix @ (identified.voice - index.mean_voice)) * VOICE_WEIGHT / scale
    )
    shares /= anonymous.deviation[0]
    return shares


def norms_of(rows: Floats) -> Floats:
    """Return 2 x rows: the mean and the deviation of each row."""
    return np.array([rows.mean(axis=1), np.maximum(rows.std(axis=1), _TINY)])


def _standard(values: Floats, norms: Floats) -> Floats:
    return (values - norms[0]) / norms[1]
