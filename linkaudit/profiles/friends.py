"""Overlap of follow lists, allowing for their sizes."""

from dataclasses import dataclass
from math import exp, lgamma

from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.account import Profile
from linkaudit.profiles import assumptions

# The share of a list that two accounts must have in common to count as the same friends in the ACID table.
SAME_FRIENDS = 0.3


@dataclass(frozen=True)
class Circle:
    platform: str  # `Platform.network`
    own_ids: frozenset[str]  # how this account appears in other lists
    following: frozenset[str]
    followers: frozenset[str]


@dataclass(frozen=True)
class Overlap:
    shared: int  # of the kind of list that says most
    shorter: int
    follows: bool  # one account follows the other
    evidence: float


def read_circle(profile: Profile, platform: str) -> Circle:
    address = profile.screen_name and profile.host and f"{profile.screen_name}@{profile.host}".lower()
    own_ids = frozenset(filter(None, (profile.account_id, address)))
    return Circle(
        PLATFORMS[platform].network,
        own_ids,
        profile.following or frozenset(),
        profile.followers or frozenset(),
    )


def compare_circles(a: Circle, b: Circle) -> Overlap | None:
    """None if there is nothing to compare. Each platform numbers its accounts in its own way."""
    if a.platform != b.platform:
        return None
    follows = any(x.own_ids & y.following or x.own_ids & y.followers for x, y in ((a, b), (b, a)))
    lists = [(x, y) for x, y in ((a.following, b.following), (a.followers, b.followers)) if x and y]
    if not lists and not follows:
        return None
    # The two kinds of list hold many of the same people, so only the stronger one counts.
    evidence, shared, shorter = max((_weigh(x, y) for x, y in lists), default=(0.0, 0, 0))
    if follows:
        evidence = max(evidence, 0.0) + assumptions.FOLLOW_EVIDENCE
    return Overlap(shared, shorter, follows, evidence)


def stranger_share(circle: Circle) -> float | None:
    """The chance that a stranger with a list as long has the same friends."""
    size = min(max(len(circle.following), len(circle.followers)), 1000)
    if not size:
        return None
    shape = _stranger_overlap(size)
    enough = (shared for shared in range(size + 1) if shared >= SAME_FRIENDS * size)
    return sum(exp(_log_ways(shared, size) + _log_chance(shared, size, shape)) for shared in enough)


def _weigh(a: frozenset[str], b: frozenset[str]) -> tuple[float, int, int]:
    """The evidence, the number of accounts in both lists, and the length of the shorter."""
    shared, (shorter, longer) = len(a & b), sorted((len(a), len(b)))
    owner = _log_chance(shared, shorter, assumptions.OWNER_OVERLAP)
    inside, outside = stranger = _stranger_overlap(longer)
    more_than_chance = shared * (inside + outside) > shorter * inside
    most = assumptions.MOST_FRIENDS_EVIDENCE if more_than_chance else 0.0
    ratio = owner - _log_chance(shared, shorter, stranger)
    return min(max(ratio, assumptions.LEAST_FRIENDS_EVIDENCE), most), shared, shorter


def _stranger_overlap(longer: int) -> tuple[float, float]:
    inside, outside = assumptions.STRANGER_OVERLAP
    return inside + outside * longer / assumptions.POPULAR_ACCOUNTS, outside


def _log_chance(shared: int, size: int, shape: tuple[float, float]) -> float:
    """Beta-binomial, for one choice of which accounts are shared."""
    return _log_beta(shape[0] + shared, shape[1] + size - shared) - _log_beta(*shape)


def _log_ways(shared: int, size: int) -> float:
    return lgamma(size + 1) - lgamma(shared + 1) - lgamma(size - shared + 1)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)
