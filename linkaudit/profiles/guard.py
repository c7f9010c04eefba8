"""The best stranger that a search would turn up, and the Guard's confidence in the top match.

If one stranger reaches evidence s with chance q(s), the best of N does with chance 1 - exp(-N q(s)). With q
falling exponentially that is a Gumbel distribution, whose mode is estimated from how rare the profile is.
"""

from math import exp, log
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linkaudit.profiles.model import GuardParameters
from linkaudit.profiles.names import Names
from linkaudit.support.chances import expit

# The real search on which the estimate is checked, rounded. Anything larger is extrapolated.
CHECKED_NETWORK = 150_000
SHORT_LIST = 30
_RARITY_BENDS = (8.0, 12.0, 16.0, 20.0, 26.0)


def stranger_inputs(names: Names) -> list[float]:
    """Return the features of a name and handle from which the best stranger's evidence is estimated."""
    name, handle = names
    parts = list(name.parts.values()) if name else []
    rarities = (sum(parts), handle.rarity if handle else 0.0)
    return [
        bool(parts),
        len(parts) == 1,
        len(parts) > 2,
        min(max(parts, default=0.0), 14.0),
        min(min(parts, default=0.0), 14.0),
        bool(handle and handle.stem),
        *(min(rarity, bend) for rarity in rarities for bend in _RARITY_BENDS),
    ]


def growth(network_size: int, parameters: GuardParameters) -> float:
    """Return ln(network size / fitted size), by which the best stranger's evidence grows.

    Ten times as many strangers hold a coincidence that is ten times as unlikely.
    """
    return log(network_size / parameters.searched)


def stranger_quantile(mode: ArrayLike, share: float, parameters: GuardParameters) -> Any:
    """Return the evidence that the best stranger stays below in this share of searches."""
    return np.asarray(mode) - parameters.stranger_spread * log(-log(share))


def chance_on_top(evidence: float, mode: float, parameters: GuardParameters) -> float:
    """Return TopMatch's chance that no stranger has more evidence: exp(-exp((mode - evidence) / spread))."""
    return exp(-exp((mode - evidence) / parameters.stranger_spread))


def guard_inputs(evidence: ArrayLike, mode: ArrayLike, parameters: GuardParameters) -> Any:
    """Return the best and second-best evidence, stacked on a last axis of 2.

    The second is that of the likely best stranger.
    """
    return np.stack(np.broadcast_arrays(evidence, stranger_quantile(mode, 0.5, parameters)), axis=-1)


def confidence(evidence: ArrayLike, mode: ArrayLike, parameters: GuardParameters) -> Any:
    """Return the Guard's probability that the top match is right, given evidence at the fitted size."""
    return expit(parameters.confidence(guard_inputs(evidence, mode, parameters)))


def at_fitted_size(evidence: float, network_size: int, parameters: GuardParameters) -> float:
    """Return what evidence in a network of this size is worth in the one that the Guard was fitted on.

    A match is as likely as not at evidence of about log N. A smaller network therefore stretches evidence,
    which leaves none as none, and a larger one takes its growth away.
    """
    if network_size > parameters.searched:
        return evidence - growth(network_size, parameters)
    return evidence * (log(parameters.searched + 1) / log(network_size + 1)) if evidence > 0 else evidence
