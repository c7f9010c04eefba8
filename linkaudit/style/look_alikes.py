"""Ranks from random draws of posts: in the whole crowd, and on short lists of its look-alikes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.style_index import StyleIndex
from linkaudit.style.counting import per_post
from linkaudit.style.curves import TOPS, Draws, draw_records, selection, suspect_counts
from linkaudit.style.results import ShrinkPoint
from linkaudit.style.sample import Sample
from linkaudit.style.scoring import Anonymous, as_anonymous
from linkaudit.style.writing import Search
from linkaudit.support.progress import Progress

# Each draw is a search of the whole crowd. The curve's intervals allow for there being so few.
_DRAWS = 40
_POOL = 600


class DrawnRecords:
    """Random anonymous records of one sample, scored against the crowd once for all identified accounts."""

    def __init__(self, sample: Sample, sizes: Sequence[int], seed: tuple[int, int]) -> None:
        # Drawing from a random part of a long account gives the same chances for far less counting.
        pool = np.random.default_rng(seed).permutation(len(sample.texts))[: max(_POOL, 2 * max(sizes))]
        self._texts = [sample.texts[row] for row in pool]
        self._draws = draw_records(len(pool), sizes, seed, _DRAWS)
        self._scored: dict[StyleIndex, dict[int, Anonymous]] = {}

    def ranks(
        self, tried: Sequence[Search], progress: Progress
    ) -> tuple[dict[int, NDArray[np.intp]], tuple[ShrinkPoint, ...]]:
        """Return each size's ranks in the whole crowd, and the shares of top places on each short list.

        A list holds the members who write most like the identified account. Every draw counts with its best
        rank in any of the `tried` searches.
        """
        look_alikes = np.argsort(-tried[0].identified.anonymous.crowd_scores[0], kind="stable")
        counts = suspect_counts(len(look_alikes))
        best: dict[int, NDArray[np.intp]] = {}  # lists x draws
        for search, part in progress.each(tried):
            for size, drawn in self._scored_in(search.anonymous.index, part).items():
                higher = drawn.crowd_scores > drawn.scores(search.identified.identified)[:, None]
                beaten_by = np.add.reduceat(
                    higher[:, look_alikes], [0, *(count - 1 for count in counts[:-1])], axis=1, dtype=np.intp
                )
                ranks = 1 + beaten_by.cumsum(axis=1).T
                best[size] = np.minimum(best.get(size, ranks), ranks)
        shrink = tuple(
            ShrinkPoint(count, size, *(float((of_list <= top).mean()) for top in TOPS))
            for size, ranks in best.items()
            for count, of_list in zip(counts, ranks, strict=True)
        )
        return {size: ranks[-1] for size, ranks in best.items()}, shrink

    def _scored_in(self, index: StyleIndex, progress: Progress) -> dict[int, Anonymous]:
        if index not in self._scored:
            pieces, post_of = index.vocabulary.view.pieces_by_post(self._texts)
            tally = per_post(index.vocabulary, pieces)
            self._scored[index] = {
                size: as_anonymous(index, tally.records(self._pieces_drawn(draws, post_of)))
                for (size, draws), _ in progress.each(list(self._draws.items()))
            }
        return self._scored[index]

    def _pieces_drawn(self, draws: NDArray[np.intp], post_of: Sequence[int]) -> Draws:
        """Return the pieces of each draw's posts."""
        is_drawn = selection(draws, len(self._texts)).toarray().take(post_of, axis=1)
        return [np.flatnonzero(of_draw) for of_draw in is_drawn]
