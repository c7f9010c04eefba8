"""Overlap of follow lists, allowing for their sizes. One account following the other is a signal."""

from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.account import Profile
from linkaudit.profiles import assumptions
from linkaudit.support.chances import log_beta

# The share of a list that two accounts must have in common to count as the same friends in the ACID table.
SAME_FRIENDS = 0.3


@dataclass(frozen=True)
class FollowLists:
    """Whom an account follows, and who follows it."""

    network: str  # `Platform.network`
    following: frozenset[str]
    followers: frozenset[str]


@dataclass(frozen=True)
class Overlap:
    """What two accounts' lists have in common, for the kind of list that says most."""

    evidence: float  # ln of how much likelier this overlap is for one owner than for strangers
    shared: int
    shorter: int  # the length of the shorter list


def read_lists(profile: Profile, platform: str) -> FollowLists:
    """Return a profile's lists, which are empty where the export has none."""
    return FollowLists(
        PLATFORMS[platform].network, profile.following or frozenset(), profile.followers or frozenset()
    )


def compare_lists(a: FollowLists, b: FollowLists) -> Overlap | None:
    """Return the overlap; None if there is nothing to compare. Each network numbers its own accounts."""
    if a.network != b.network:
        return None
    lists = [(x, y) for x, y in ((a.following, b.following), (a.followers, b.followers)) if x and y]
    # The two kinds of list hold many of the same people, so only the stronger one counts.
    return max((_weigh(x, y) for x, y in lists), key=lambda overlap: overlap.evidence, default=None)


def stranger_share(lists: FollowLists) -> float | None:
    """Return the chance that a stranger with a list as long has the same friends."""
    size = min(max(len(lists.following), len(lists.followers)), 1000)
    if not size:
        return None
    shared = np.arange(ceil(SAME_FRIENDS * size), size + 1)
    return float(np.exp(_log_chance(shared, size, _stranger_overlap(size))).sum())


def _weigh(a: frozenset[str], b: frozenset[str]) -> Overlap:
    shared, (shorter, longer) = len(a & b), sorted((len(a), len(b)))
    inside, outside = stranger = _stranger_overlap(longer)
    more_than_chance = shared * (inside + outside) > shorter * inside
    most = assumptions.MOST_FRIENDS_EVIDENCE if more_than_chance else 0.0
    ratio = _log_chance(shared, shorter, assumptions.OWNER_OVERLAP) - _log_chance(shared, shorter, stranger)
    return Overlap(min(max(float(ratio), assumptions.LEAST_FRIENDS_EVIDENCE), most), shared, shorter)


def _stranger_overlap(longer: int) -> tuple[float, float]:
    inside, outside = assumptions.STRANGER_OVERLAP
    return inside + outside * longer / assumptions.POPULAR_ACCOUNTS, outside


def _log_chance(shared: ArrayLike, size: int, shape: tuple[float, float]) -> NDArray[np.float64]:
    """Return the beta-binomial log-probability. scipy.stats has it, but is slow to import."""
    hits = np.asarray(shared)
    ways = -np.log(size + 1) - log_beta(hits + 1, size - hits + 1)
    return ways + log_beta(shape[0] + hits, shape[1] + size - hits) - log_beta(*shape)
