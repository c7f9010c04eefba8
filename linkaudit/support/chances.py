"""The few special functions that an audit needs. scipy.special has them, but is slow to import."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

_each_log_gamma = np.frompyfunc(math.lgamma, 1, 1)


def expit(log_odds: ArrayLike) -> NDArray[np.float64]:
    """Return the chance 1 / (1 + exp(-x)) for each of some log odds."""
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(np.negative(log_odds)))


def logit(chance: float) -> float:
    """Return the log odds ln(p / (1 - p)) of a chance that is above 0 and below 1."""
    return math.log(chance / (1 - chance))


def log_factorial(counts: ArrayLike) -> NDArray[np.float64]:
    """Return ln(n!) for each count."""
    return _log_gamma(np.add(counts, 1))


def log_beta(a: ArrayLike, b: ArrayLike) -> NDArray[np.float64]:
    """Return the logarithm of the beta function, for positive numbers."""
    return _log_gamma(a) + _log_gamma(b) - _log_gamma(np.add(a, b))


def _log_gamma(values: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(_each_log_gamma(values), np.float64)


def chance_of_at_least(hits: int, trials: int, chance: float) -> float:
    """Return the binomial chance of `hits` or more in `trials`, where each has a `chance` above 0."""
    if chance >= 1:
        return float(hits <= trials)
    counts = np.arange(hits, trials + 1)
    ways = log_factorial(trials) - log_factorial(counts) - log_factorial(trials - counts)
    return min(
        float(np.exp(ways + counts * math.log(chance) + (trials - counts) * math.log1p(-chance)).sum()), 1.0
    )
