"""What a text model says about one ordered pair of accounts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from linkaudit.support.messages import Message

Interval = tuple[float, float]


@dataclass(frozen=True)
class CurvePoint:
    """Shares of random ARs of one size whose owner was in the top 1, 5 and 10."""

    ar_size: int
    top1: float
    top5: float
    top10: float
    median_rank: float
    # For the three shares in order; None where the account has too few posts for independent draws.
    intervals: tuple[Interval, Interval, Interval] | None


@dataclass(frozen=True)
class ShrinkPoint:
    """The same shares on a short list: of look-alikes for style, of random members for the paper's models."""

    crowd_size: int
    ar_size: int
    top1: float
    top5: float
    top10: float


@dataclass(frozen=True)
class Feature:
    """Something in the writing that moves the score. `style.highlight` finds it in the user's posts."""

    text: str  # the letters, word or habit, with spaces and invisible characters made visible
    label: Message  # the same for display, which can be translated and redacted
    kind: Literal["letters", "hashtag", "habit", "topic"]
    contribution: float  # its exact part of `ModelResult.lead`; with no crowd, how unusual it is
    pattern: str  # a `regex` pattern that matches it in a post
    # Per letter or letter pair in the paper's models; the share of posts in the style model.
    identified_rate: float
    anonymous_rate: float
    crowd_rate: float
    crowd_share: float | None = None  # of crowd accounts that do it
    words: tuple[str, ...] = ()  # the user's words that carry it
    survives_disguise: bool = (
        False  # an attacker who ignores case, punctuation, emoji and spacing sees it too
    )


@dataclass(frozen=True, eq=False)
class ModelResult:
    """One model's rank, curves and features. Where it cannot rank, `rank` is None and there is a `reason`."""

    crowd_size: int
    rank: int | None = None
    reason: Message | None = None
    curve: tuple[CurvePoint, ...] = ()
    shrink: tuple[ShrinkPoint, ...] = ()
    posts_needed: int | None = None  # the smallest AR that ranks first in half of the draws
    ir_size: int = 0
    ar_size: int = 0
    score: float = 0.0
    crowd_scores: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, np.float32))
    lead: float = 0.0  # `score` less the crowd's mean score
    features: Sequence[Feature] = ()  # largest contribution first; worked out when first read
    letter_map: NDArray[np.float64] | None = None  # 26 x 26 contributions, for the bigram model
    notices: tuple[Message, ...] = ()
    # False where strangers like these two would also rank near the top, or there is no crowd. Style only.
    crowd_fits: bool | None = None
