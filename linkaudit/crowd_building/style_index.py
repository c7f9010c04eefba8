"""Building a crowd's index for the style model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowd_building import voices as style_voices
from linkaudit.crowd_building.corpus import LEAST_USERS
from linkaudit.crowd_building.habits import habit_norms, habits_of_features
from linkaudit.crowds.catalogue import CrowdError
from linkaudit.crowds.marks import MarkTable
from linkaudit.crowds.style_index import Floats, StyleIndex, UsualRates, Vocabulary, save_style_index
from linkaudit.extract.text.ngrams import Keys, first_of_runs, key_counts
from linkaudit.extract.text.views import View
from linkaudit.style import scoring
from linkaudit.style.counting import per_post
from linkaudit.style.curves import selection
from linkaudit.style.habits import HABITS
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_VOCABULARY_POSTS = 150
_BATCH = 500
_COHORT = 600
_NORM_ACCOUNTS = 1000
_NORM_POSTS = 100
_HABIT_POSTS = 40


def write_style_index(
    records: Sequence[Sequence[str]],
    owners: Sequence[str],
    view: View,
    folder: Path,
    seed: int,
    progress: Progress,
) -> None:
    """Write the index of one view. A record is an account's pieces, oldest first; their order is random."""
    rng = np.random.default_rng(seed)
    vocabulary = _vocabulary(records, view, rng, progress.part(0, 0.25))
    common = style_voices.common_features(vocabulary)
    rates = np.zeros((style_voices.SAMPLES, len(records), len(common)), np.float32)
    post_rate = np.zeros(len(vocabulary.keys), np.float32)
    marks = []
    for row, _ in progress.part(0.25, 0.7).each(range(len(records))):
        texts = records[row]
        samples = per_post(vocabulary, texts).records(style_voices.sample_rows(len(texts), rng))
        rates[:, row] = scoring.root_rates(samples, common)
        post_rate[samples.features] += samples.counts[:, style_voices.WHOLE] / (len(texts) * len(records))
        marks.append(scoring.marks_of(vocabulary, samples))

    projection = style_voices.fit_projection(common, rates, owners)
    voices = scoring.voices_of(projection, rates[style_voices.WHOLE])
    progress.update(0.78)
    by_feature = selection(marks, len(vocabulary.keys)).T.tocsr()
    table = MarkTable.of(np.diff(by_feature.indptr), by_feature.indices, len(marks))
    cohort, spreads = _cohort(vocabulary, marks, table, owners)
    norms = _norms(vocabulary, records, post_rate, rng, progress.part(0.8, 0.97))
    save_style_index(StyleIndex(vocabulary, projection, voices, table, cohort, spreads, norms), folder)
    progress.update(1)


def _some(texts: Sequence[str], size: int, rng: np.random.Generator) -> list[str]:
    return [texts[row] for row in rng.permutation(len(texts))[:size]]


def _vocabulary(
    records: Sequence[Sequence[str]], view: View, rng: np.random.Generator, progress: Progress
) -> Vocabulary:
    """Return the features that enough accounts use, counted on about as many posts of each account."""
    keys: Keys = np.zeros(0, np.uint64)
    users = np.zeros(0, np.intp)
    for start, _ in progress.each(range(0, len(records), _BATCH)):
        batch = records[start : start + _BATCH]
        found = [key_counts(_some(texts, _VOCABULARY_POSTS, rng), view.kinds)[0] for texts in batch]
        new, counts = np.unique(np.concatenate(found), return_counts=True)
        keys, users = np.concatenate([keys, new]), np.concatenate([users, counts])
        order = np.argsort(keys, kind="stable")
        first = first_of_runs(keys[order])
        keys, users = keys[order][first], np.add.reduceat(users[order], first)
    kept = users >= LEAST_USERS
    if not kept.any():
        template = N_("The accounts of this corpus have too few words of their own to make a crowd.")
        raise CrowdError(Message("wordless_corpus", template))
    return Vocabulary(keys[kept], users[kept].astype(np.uint32), len(records), view)


def _cohort(
    vocabulary: Vocabulary, marks: Sequence[NDArray[np.int32]], table: MarkTable, owners: Sequence[str]
) -> tuple[Floats, Floats]:
    overlaps = np.array([scoring.cohort_overlaps(vocabulary, each, table) for each in marks[:_COHORT]])
    # The user's own account is never in the cohort, so a member's must not count either.
    same_owner = np.equal.outer(owners[:_COHORT], owners)
    overlaps = np.where(same_owner, np.median(overlaps, axis=1, keepdims=True), overlaps)
    cohort = scoring.norms_of(overlaps)
    return cohort, scoring.spreads_of(overlaps.T, cohort)


def _norms(
    vocabulary: Vocabulary,
    records: Sequence[Sequence[str]],
    post_rate: Floats,
    rng: np.random.Generator,
    progress: Progress,
) -> UsualRates:
    samples = [_some(texts, _NORM_POSTS, rng) for texts in records[:_NORM_ACCOUNTS] if texts]
    mixed = [] if vocabulary.view.flattens else [text for texts in samples for text in texts[:_HABIT_POSTS]]
    habit_of = habits_of_features(vocabulary, mixed, progress.part(0, 0.5))
    codes, usual = tuple(habit.code for habit in HABITS), habit_norms(samples, progress.part(0.5, 1))
    return UsualRates(post_rate, codes, habit_of, *usual)
