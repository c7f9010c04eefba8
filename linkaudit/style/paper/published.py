"""The figures that section 5 of “Are 140 Characters Enough?” gives in its text, on its own data of 2009.

Its section 6 repeats some with other values; these are those of section 5.
"""

from dataclasses import dataclass

from linkaudit.crowds.catalogue import CrowdKind

USERS: dict[CrowdKind, int] = {"prol": 8_262, "low": 10_000}


@dataclass(frozen=True)
class PublishedPoint:
    """One figure of the paper: the share of users in the first `top` places."""

    model: str
    crowd: CrowdKind
    users: int
    ar_size: int
    top: int
    share: float
    at_least: bool = False  # the paper says "exceeds"


# Sections 5.1, 5.2 and 5.4.
BY_AR_SIZE = (
    PublishedPoint("unigram", "prol", USERS["prol"], 20, 10, 0.59),
    PublishedPoint("unigram", "prol", USERS["prol"], 100, 1, 0.74),
    PublishedPoint("unigram", "prol", USERS["prol"], 100, 5, 0.88),
    PublishedPoint("unigram", "prol", USERS["prol"], 100, 10, 0.92),
    PublishedPoint("unigram", "low", USERS["low"], 100, 10, 0.74),
    PublishedPoint("bigram", "prol", USERS["prol"], 5, 10, 0.67, at_least=True),
    PublishedPoint("bigram", "prol", USERS["prol"], 10, 10, 0.84, at_least=True),
    PublishedPoint("bigram", "prol", USERS["prol"], 100, 1, 0.95),
    PublishedPoint("bigram", "low", USERS["low"], 20, 5, 0.75),
    PublishedPoint("bigram", "low", USERS["low"], 20, 10, 0.80),
    PublishedPoint("bigram", "low", USERS["low"], 100, 1, 0.87),
    PublishedPoint("hashtag", "prol", 3_179, 100, 10, 0.67),
)

# Section 5.3.
BY_USERS = (
    PublishedPoint("unigram", "prol", 1_000, 100, 10, 0.99),
    PublishedPoint("unigram", "low", 1_000, 100, 10, 0.92),
    PublishedPoint("unigram", "prol", 5_000, 100, 5, 0.90, at_least=True),
    PublishedPoint("unigram", "low", 5_000, 100, 5, 0.70, at_least=True),
)


def published_points(model: str) -> tuple[PublishedPoint, ...]:
    """Return the points to mark on a model's AR-size chart."""
    return tuple(point for point in BY_AR_SIZE if point.model == model)
