"""Learning which mixtures of common features tell writers apart and stay put within one writer."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from linkaudit.crowds.style_index import Features, Floats, Projection, Vocabulary
from linkaudit.extract.text.ngrams import KINDS, kinds_of

_FEATURES = 3000
_DIMENSIONS = 256
_LONG_RECORD = 250
_SLICE = 150
_AR_SIZE = 20
_TINY_SIZES = (3, 8)
_TWO_ACCOUNTS_WEIGHT = 0.6
_ENOUGH_OWNERS = 100
_SIZE_WEIGHT = 100
_LETTER_RUN_WEIGHTS = {("characters", 2): 0.75, ("characters", 3): 0.5, ("characters", 4): 0.4}

# The samples of one account, in the order of `sample_rows`.
WHOLE, EARLY, LATE, MANY, FEW = range(5)
SAMPLES = 5 + len(_TINY_SIZES)


def common_features(vocabulary: Vocabulary) -> Features:
    """Return the features of a voice. Runs of letters give way to words and shapes, which repeat less."""
    by_kind = np.array([_LETTER_RUN_WEIGHTS.get(kind, 1) for kind in KINDS])
    order = np.argsort(-by_kind[kinds_of(vocabulary.keys)] * vocabulary.users, kind="stable")
    return np.sort(order[: min(_FEATURES, 5 * vocabulary.accounts)]).astype(np.int32)


def sample_rows(posts: int, rng: np.random.Generator) -> list[NDArray[np.intp]]:
    """Return the parts of one account that an attacker might hold. A long account's are far apart in time."""
    everything, shuffled = np.arange(posts), rng.permutation(posts)
    if posts >= _LONG_RECORD:
        early, late = rng.permutation(everything[: posts // 3]), rng.permutation(everything[-posts // 3 :])
        parts = [early[:_SLICE], late[:_SLICE], early, late[-_AR_SIZE:]]
    else:
        few = min(_AR_SIZE, posts // 2)
        parts = [everything[: posts // 2], everything[posts // 2 :], shuffled[few:], shuffled[:few]]
    return [everything, *parts, *(shuffled[:size] for size in _TINY_SIZES)]


def fit_projection(features: Features, rates: Floats, owners: Sequence[str]) -> Projection:
    """Return a linear discriminant analysis of `rates`, which is samples x accounts x features."""
    means = rates.mean(axis=1)
    noise = (rates[MANY] - rates[FEW]).std(axis=0) + np.float32(1e-3)

    def scaled(sample: int) -> Floats:
        return (rates[sample] - means[sample]) / noise

    within = _scatter(scaled(MANY) - scaled(FEW)) + 2.25 * _scatter(scaled(EARLY) - scaled(LATE))
    between = (scaled(MANY).T @ scaled(FEW) + scaled(EARLY).T @ scaled(LATE)) / len(owners)
    ridge = np.diag(within).mean()
    if len(pairs := _accounts_of_one_owner(owners)):
        weight = 2 * _TWO_ACCOUNTS_WEIGHT * min(1, len(pairs) / _ENOUGH_OWNERS)
        within += weight * _scatter((rates[WHOLE, pairs[:, 0]] - rates[WHOLE, pairs[:, 1]]) / noise)
    # Rates shift with the number of posts. Two short records must not look alike for being short.
    within += _SIZE_WEIGHT * _scatter((means - means[WHOLE]) / noise)
    within[np.diag_indices_from(within)] += ridge

    size = len(features)
    kept = [size - min(_DIMENSIONS, size, len(owners)), size - 1]
    ratios, directions = linalg.eigh((between + between.T) / 2, within, subset_by_index=kept)
    ratios = np.maximum(ratios, 0)
    matrix = directions * (ratios / (ratios + 0.5)) ** 0.3 / noise[:, None]
    # It is stored in half precision, and the crowd has to be scored with what is stored.
    return Projection(features, means[WHOLE], matrix.astype(np.float16).astype(np.float32))


def _scatter(differences: Floats) -> Floats:
    return differences.T @ differences / len(differences)


def _accounts_of_one_owner(owners: Sequence[str]) -> NDArray[np.intp]:
    rows = defaultdict(list)
    for row, owner in enumerate(owners):
        rows[owner].append(row)
    return np.array([pair for each in rows.values() for pair in pairwise(each)], np.intp)
