"""Ranks from random draws of posts: in the whole crowd, and on short lists of its look-alikes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import Floats, StyleIndex
from linkaudit.style.counting import per_post
from linkaudit.style.curves import TOPS, draw_records, posting_days, selection, suspect_counts, with_curves
from linkaudit.style.results import ModelResult, ShrinkPoint
from linkaudit.style.sample import Sample
from linkaudit.style.scoring import Anonymous, as_anonymous
from linkaudit.style.writing import Search
from linkaudit.support.progress import Progress

# Each draw is a search of the whole crowd. The curve's intervals allow for there being so few.
_DRAWS = 40
_POOL = 600


class DrawnRanks:
    """One identified account's ranks for random records. Each counts with its best in any `tried` search."""

    def __init__(self, tried: Sequence[Search], anonymous: Sample) -> None:
        self.anonymous, self._tried = anonymous, tried
        self._ranks: dict[int, NDArray[np.intp]] = {}  # by size, as lists x draws

    @property
    def indexes(self) -> list[StyleIndex]:
        """The indexes that the searches use."""
        return [search.anonymous.index for search in self._tried]

    def add(self, index: StyleIndex, size: int, drawn: Anonymous) -> None:
        """Take in the draws of one size, as one index scores them."""
        for search in self._tried:
            if search.anonymous.index is index:
                higher = drawn.crowd_scores > drawn.scores(search.identified.identified)[:, None]
                ranks = 1 + (self._lists @ higher.T).astype(np.intp)
                self._ranks[size] = np.minimum(self._ranks.get(size, ranks), ranks)

    def curves_on(self, result: ModelResult) -> ModelResult:
        """Return the result with its curves in the whole crowd, and its top places on each short list."""
        shrink = tuple(
            ShrinkPoint(count, size, *(float((of_list <= top).mean()) for top in TOPS))
            for size, ranks in self._ranks.items()
            for count, of_list in zip(suspect_counts(result.crowd_size), ranks, strict=True)
        )
        in_crowd = {size: ranks[-1] for size, ranks in self._ranks.items()}
        return replace(with_curves(result, in_crowd, posting_days(self.anonymous.times)), shrink=shrink)

    @cached_property
    def _lists(self) -> Floats:
        """Lists x members, with a 1 for those who write most like the identified account."""
        look_alikes = np.argsort(-self._tried[0].identified.anonymous.crowd_scores[0], kind="stable")
        others = np.array(suspect_counts(len(look_alikes))) - 1
        return (look_alikes.argsort() < others[:, None]).astype(np.float32)


def draw_ranks(
    rankings: Sequence[DrawnRanks], sizes: Sequence[int], seed: tuple[int, int], progress: Progress
) -> None:
    """Fill in the rankings. Each draw is scored against the crowd once, for all identified accounts."""
    wanted = dict.fromkeys((each.anonymous, index) for each in rankings for index in each.indexes)
    for (sample, index), part in progress.each(list(wanted)):
        for size, drawn in _scored_draws(sample, index, sizes, seed, part):
            for each in rankings:
                if each.anonymous is sample:
                    each.add(index, size, drawn)


def _scored_draws(
    sample: Sample, index: StyleIndex, sizes: Sequence[int], seed: tuple[int, int], progress: Progress
) -> Iterator[tuple[int, Anonymous]]:
    """Yield the draws of each size that the sample can fill. Their scores are too large to keep."""
    if not (sizes := [size for size in sizes if size <= len(sample.texts)]):
        return
    # Drawing from a random part of a long account gives the same chances for far less counting.
    pool = np.random.default_rng(seed).permutation(len(sample.texts))[: max(_POOL, 2 * max(sizes))]
    pieces, post_of = index.vocabulary.view.pieces_by_post([sample.texts[row] for row in pool])
    tally = per_post(index.vocabulary, pieces)
    for (size, draws), _ in progress.each(list(draw_records(len(pool), sizes, seed, _DRAWS).items())):
        is_drawn = selection(draws, len(pool)).toarray().take(post_of, axis=1)
        yield size, as_anonymous(index, tally.records([np.flatnonzero(of_draw) for of_draw in is_drawn]))
