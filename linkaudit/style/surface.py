"""The surface of writing, which every language has: punctuation, capitals, emoji and spacing.

A bundled projection weighs these features by how well they told writers apart within each of many sources.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from linkaudit.crowds.style_index import Floats, unit_rows
from linkaudit.extract.text.ngrams import Keys
from linkaudit.style.contrast import Terms
from linkaudit.style.sample import Record, middle_of
from linkaudit.support.bundled import resource_path

FILE = ("style", "surface.npz")


@dataclass(frozen=True, eq=False)
class Surface:
    """The projection `(root rates - centre) @ matrix`, and how common each named habit is in all sources."""

    keys: Keys  # sorted
    centre: Floats
    matrix: Floats  # keys x dimensions
    habit_rates: dict[str, float]

    def terms(self, one: Record, other: Record) -> Terms:
        """Return `half_terms` for two plain records."""
        return half_terms(*((half_rates(each, self.keys) - self.centre) @ self.matrix for each in (one, other)))


def half_rates(record: Record, keys: Keys) -> Floats:
    """Return 2 x keys: the root of the share of each half's pieces that have each feature."""
    halves, middle = record.halves, middle_of(record.pieces)
    places = halves.keys.searchsorted(keys).clip(max=len(halves.keys) - 1)
    counts = halves.counts[:, places] * (halves.keys[places] == keys)
    return np.sqrt(counts / np.array([[middle], [len(record.pieces) - middle]], np.float32).clip(1))


def half_terms(one: Floats, other: Floats) -> Terms:
    """Return six measures of two accounts, each given as 2 x dimensions: a point for each of its halves.

    They are the log of the squared distance, the cosine, and log(1 - cosine): first between the accounts,
    then within them.
    """

    def measures(first: Floats, second: Floats) -> Terms:
        return np.array([np.square(first - second).sum(), unit_rows(first) @ unit_rows(second)], np.float64)

    across, within = measures(one.mean(axis=0), other.mean(axis=0)), (measures(*one) + measures(*other)) / 2
    return np.array([[np.log(distance + 1e-3), cosine, np.log(1.001 - cosine)] for distance, cosine in (across, within)]).ravel()


@cache
def bundled_surface() -> Surface:
    """Return the projection that was fitted on all sources."""
    with np.load(resource_path(*FILE)) as arrays:
        habit_rates = dict(zip(arrays["habit_codes"].tolist(), arrays["habit_rates"].tolist(), strict=True))
        return Surface(arrays["keys"], arrays["centre"], arrays["matrix"].astype(np.float32), habit_rates)
