"""The surface of writing, which every language has: punctuation, capitals, emoji and spacing.

A bundled projection weighs these features by how well they told writers apart within each of many sources.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from linkaudit.crowds.style_index import Floats, unit_rows
from linkaudit.extract.text.ngrams import Keys
from linkaudit.style.contrast import QUARTERS, Terms, halved
from linkaudit.style.sample import Record
from linkaudit.support.bundled import resource_path

FILE = ("style", "surface.npz")

_LEAST_DISTANCE = 1e-3


@dataclass(frozen=True, eq=False)
class Surface:
    """The projection `(root rates - centre) @ matrix`."""

    keys: Keys  # sorted
    centre: Floats
    matrix: Floats  # keys x dimensions

    def terms(self, one: Record, other: Record) -> Terms:
        """Return `half_terms` for two plain records."""
        return half_terms(
            *((half_rates(each, self.keys) - self.centre) @ self.matrix for each in (one, other))
        )


def half_rates(record: Record, keys: Keys) -> Floats:
    """Return cuts x halves x keys: the root of the share of each half's pieces that have each feature."""
    counted = record.ngrams
    places = counted.keys.searchsorted(keys).clip(max=len(counted.keys) - 1)
    counts = counted.counts.take(places, axis=-1) * (counted.keys[places] == keys)
    return np.sqrt(counts / halved(np.bincount(record.quarter_of, minlength=QUARTERS)).clip(1)[..., None])


def half_terms(one: Floats, other: Floats) -> Terms:
    """Return 4 x cuts measures of two accounts, each given as cuts x halves x dimensions.

    With d the squared distance and c the cosine, between the accounts (x) and within them (w), they are
    c_x, log d_x, log(d_x / d_w) and log((1 - c_x) / (1 - c_w)).
    """

    def measures(first: Floats, second: Floats) -> Terms:
        cosines = (unit_rows(first) * unit_rows(second)).sum(axis=-1)
        return np.array([np.square(first - second).sum(axis=-1), 1 - cosines], np.float64) + _LEAST_DISTANCE

    across = measures(one.mean(axis=1), other.mean(axis=1))
    within = (measures(one[:, 0], one[:, 1]) + measures(other[:, 0], other[:, 1])) / 2
    return np.array([1 - across[1], np.log(across[0]), *np.log(across / within)])


@cache
def bundled_surface() -> Surface:
    """Return the projection that was fitted on all sources."""
    with np.load(resource_path(*FILE)) as arrays:
        return Surface(arrays["keys"], arrays["centre"], arrays["matrix"].astype(np.float32))
