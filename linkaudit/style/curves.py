"""From the ranks of random draws of posts to curves, for every text model.

ranks = {size: ranks_among(own_scores(rows), crowd_scores(rows)) for size, rows in draws.items()}
result = with_curves(ModelResult(...), ranks, days)
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from statistics import median

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from linkaudit.style.results import CurvePoint, Interval, ModelResult, ShrinkPoint
from linkaudit.support.chances import log_factorial

Draws = Sequence[NDArray[np.integer]] | NDArray[np.intp]  # the rows of each one's posts

DRAWS = 100
TOPS = (1, 5, 10)
SHORT_LIST = 30
_SUSPECTS = (SHORT_LIST, 100, 300, 1_000, 3_000, 10_000)
_MIN_DISJOINT_RECORDS = 5
_DAY = 86_400
_Z_95 = 1.96


def draw_rows(posts: int, size: int, seed: Iterable[int], draws: int = DRAWS) -> NDArray[np.intp]:
    """Return `draws` x `size` rows out of `posts`, with no post twice in a draw."""
    generator = np.random.default_rng([*seed, size])
    return np.array([generator.choice(posts, size, replace=False, shuffle=False) for _ in range(draws)])


def draw_records(
    posts: int, ar_sizes: Iterable[int], seed: Iterable[int], draws: int = DRAWS
) -> dict[int, NDArray[np.intp]]:
    """Return random ARs of each size that the account can fill. Each size is drawn independently."""
    seed = tuple(seed)
    return {size: draw_rows(posts, size, seed, draws) for size in sorted(ar_sizes) if size <= posts}


def selection(draws: Draws, posts: int) -> sparse.csr_array:
    """Return a draws x posts matrix of ones, whose product with counts per post gives counts per draw."""
    rows = np.concatenate([np.zeros(0, np.int32), *draws], dtype=np.int32)
    starts = np.cumsum([0, *map(len, draws)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(rows), np.float32), rows, starts), shape=(len(draws), posts))


def ranks_among(scores: NDArray[np.floating], crowd_scores: NDArray[np.floating]) -> NDArray[np.intp]:
    """Return each draw's rank, from its score and its row of crowd scores. Ties count towards exposure."""
    higher = np.packbits(crowd_scores > scores[..., None], axis=-1)  # five times as fast as adding booleans
    return 1 + np.bitwise_count(higher).sum(axis=-1, dtype=np.int32).astype(np.intp)


def posting_days(seconds: NDArray[np.float64]) -> int:
    """Return on how many days some posts were written. One without a time counts as a day of its own."""
    return len(np.unique(np.floor(seconds / _DAY), equal_nan=False))


def suspect_counts(crowd_size: int) -> list[int]:
    """Return the sizes of list that a shrink curve shows. The last is the whole crowd and the owner."""
    return [*(count for count in _SUSPECTS if count <= crowd_size), crowd_size + 1]


def with_curves(result: ModelResult, ranks: Mapping[int, NDArray[np.intp]], days: int) -> ModelResult:
    """Return the result with `curve`, `shrink` and `posts_needed`, from equally many ranks for each AR size.

    `result.ar_size` is the number of posts that were drawn from, and `days` their `posting_days`.
    """
    if not ranks:
        return result
    drawn = np.sort(list(ranks.values()))
    curve = tuple(
        _curve_point(size, ordered, min(result.ar_size // size, days))
        for size, ordered in zip(ranks, drawn.tolist(), strict=True)
    )
    suspects, chances = _shrink_table(result.crowd_size)
    # The mean over the draws, as a product: `mean` is slow along a middle axis.
    means = np.ones(drawn.shape[1]) @ chances.take(drawn - 1, axis=0) / drawn.shape[1]
    shrink = tuple(
        ShrinkPoint(count, size, *shares)
        for size, of_size in zip(ranks, means.reshape(len(ranks), -1, len(TOPS)).tolist(), strict=True)
        for count, shares in zip(suspects, of_size, strict=True)
    )
    needed = min((point.ar_size for point in curve if point.top1 >= 0.5), default=None)
    return replace(result, curve=curve, shrink=shrink, posts_needed=needed)


def top_chances(ranks: NDArray[np.intp], crowd_size: int, suspects: int) -> NDArray[np.float64]:
    """Return ranks x `TOPS`: the chance of each place among `suspects`, the owner and random members.

    The number of them who beat the owner is hypergeometric: `suspects - 1` are drawn from `crowd_size`,
    of whom `rank - 1` score higher.
    """
    # scipy.stats has this distribution, but takes longer to import than an audit takes to run.
    log_factorials = log_factorial(np.arange(crowd_size + 1))

    def log_choose(n: NDArray[np.intp], k: NDArray[np.intp]) -> NDArray[np.float64]:
        taken = np.clip(k, 0, n)
        return np.where(
            k == taken, log_factorials[n] - log_factorials[taken] - log_factorials[n - taken], -np.inf
        )

    others = min(suspects - 1, crowd_size)
    higher, beaten_by = np.asarray(ranks)[:, None] - 1, np.arange(max(TOPS))
    ways = log_choose(higher, beaten_by) + log_choose(crowd_size - higher, others - beaten_by)
    chances = np.exp(ways - log_choose(np.array(crowd_size), np.array(others))).cumsum(axis=1)
    return chances[:, np.array(TOPS) - 1].clip(0, 1)


def wilson_interval(share: float, trials: float) -> Interval:
    """Return the 95% interval of a share (Wilson 1927)."""
    spread = _Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def _curve_point(size: int, ranks: list[int], disjoint_records: int) -> CurvePoint:
    """Return the shares of top places among sorted `ranks`."""
    top1, top5, top10 = (bisect_right(ranks, top) / len(ranks) for top in TOPS)
    intervals = None
    if disjoint_records >= _MIN_DISJOINT_RECORDS:
        # Draws overlap and one day's posts are alike, so many draws cannot make up for few posts or days.
        trials = 1 / (1 / len(ranks) + 1 / disjoint_records)
        intervals = (
            wilson_interval(top1, trials),
            wilson_interval(top5, trials),
            wilson_interval(top10, trials),
        )
    return CurvePoint(size, top1, top5, top10, float(median(ranks)), intervals)


@lru_cache(maxsize=32)
def _shrink_table(crowd_size: int) -> tuple[list[int], NDArray[np.float64]]:
    """Return `suspect_counts`, and the chances of each rank on each list, as ranks x (lists x `TOPS`)."""
    suspects = suspect_counts(crowd_size)
    ranks = np.arange(1, crowd_size + 2)
    return suspects, np.hstack([top_chances(ranks, crowd_size, count) for count in suspects])
