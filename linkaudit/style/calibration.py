"""The fitted weights and thresholds that turn the measures of a pair into scores."""

from functools import cache

import msgspec
import numpy as np

from linkaudit.style.contrast import Terms
from linkaudit.support.bundled import resource_path

FILE = ("style", "calibration.json")

# Each term has a weight at each of these sizes of the smaller record, in words, and a blend between them.
SIZES = (100, 1000, 10_000)
# In standard deviations. Writing that is unlike any source must not drive one term far beyond what was seen.
_FURTHEST = 3.5
_SMALLEST = 30


def size_terms(sizes: Terms) -> tuple[Terms, Terms]:
    """Return pairs x `SIZES` shares that add up to 1, and further terms for how unequal the records are.

    `sizes` is pairs x 2: the words of the smaller and of the larger record.
    """
    smaller, larger = np.log(np.maximum(sizes, _SMALLEST)).T
    blend = np.array([np.interp(smaller, np.log(SIZES), at) for at in np.eye(len(SIZES))]).T
    imbalance = (larger - smaller)[:, None] / 2
    return blend, np.hstack([blend, blend * imbalance, imbalance**2])


def standardised(terms: Terms, centre: Terms | list[float], scale: Terms | list[float]) -> Terms:
    """Return pairs x terms in standard deviations, within bounds."""
    return ((terms - np.asarray(centre)) / scale).clip(-_FURTHEST, _FURTHEST)


class Regression(msgspec.Struct, frozen=True):
    """A logistic regression whose weights follow the size of the smaller record."""

    centre: list[float]
    scale: list[float]
    weights: list[list[float]]  # terms x `SIZES`
    size_weights: list[float]

    def log_odds(self, terms: Terms, sizes: Terms) -> Terms:
        """Return the log-odds of each row of pairs x terms."""
        blend, by_size = size_terms(sizes)
        weighed = standardised(terms, self.centre, self.scale) @ self.weights
        return (weighed * blend).sum(axis=1) + by_size @ self.size_weights


class Scorer(msgspec.Struct, frozen=True):
    """A regression, and the log-odds at which a pair is cleared, at risk and linked."""

    regression: Regression
    thresholds: tuple[float, float, float]

    def scores(self, terms: Terms, sizes: Terms) -> Terms:
        """Return the log-odds on a scale that has -1, 0 and 1 at the thresholds, and is linear between."""
        cleared, at_risk, linked = self.thresholds
        above = self.regression.log_odds(terms, sizes) - at_risk
        return above / np.where(above < 0, at_risk - cleared, linked - at_risk)


class ViewCalibration(msgspec.Struct, frozen=True):
    """One attacker's scorers, for each kind of terms in `Measures`."""

    own: Scorer
    listed: Scorer
    crowd: Scorer
    misfit: Regression  # whether the crowd lacks people with such surroundings


class Calibration(msgspec.Struct, frozen=True):
    """All that `linkaudit refit --only style` fits for the verdict."""

    views: dict[str, ViewCalibration]  # by the view's name
    misfit_threshold: float  # few owners from the crowd's own sources have higher mean log-odds
    stranger_scores: list[float]  # rising
    stranger_shares: list[float]  # of look-alike strangers who score above each


@cache
def bundled_calibration() -> Calibration:
    """Return the calibration that was fitted on all sources."""
    return msgspec.json.decode(resource_path(*FILE).read_bytes(), type=Calibration)
