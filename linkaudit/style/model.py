"""The style model's ranks, curves and explanation for one anonymous account."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account
from linkaudit.style.counting import per_post
from linkaudit.style.crowd_match import fit_notices, wordless
from linkaudit.style.curves import draw_records, posting_days, ranks_among, with_curves
from linkaudit.style.explanation import explain, sample_of
from linkaudit.style.results import ModelResult
from linkaudit.style.scoring import Anonymous, as_anonymous, contributions
from linkaudit.style.writing import Try, tries, worst, writing_of
from linkaudit.support.i18n import Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

# Each draw is a search of the whole crowd. The curve's intervals allow for there being so few.
_DRAWS = 40
_POOL = 1000

_PERIOD = Nn_(
    "The accounts look most alike in the period where they are nearest in time, so this is the result for "
    "that period ({count:,} post). With all posts the rank is {rank:,}.",
    "The accounts look most alike in the period where they are nearest in time, so this is the result for "
    "that period ({count:,} posts). With all posts the rank is {rank:,}.",
)


class StyleRanker:
    """It scores the crowd once for the anonymous account, however many accounts are then ranked."""

    def __init__(self, anonymous: Account, crowd: Crowd, ar_sizes: Sequence[int], seed: int) -> None:
        self._anonymous, self._crowd, self._ar_sizes, self._seed = anonymous, crowd, ar_sizes, seed
        self._draws: dict[int, Anonymous] | None = None

    def rank(self, identified: Account, progress: Progress = SILENT) -> ModelResult:
        accounts = identified, self._anonymous
        if reason := wordless(*accounts):
            return ModelResult(self._crowd.size, reason=reason)
        index = load_style_index(self._crowd)
        known, unknown = (
            writing_of(account, index, part) for account, part in progress.part(0, 0.5).each(accounts)
        )
        attempts = tries(known, unknown)
        attempt = worst(attempts)
        scored = attempt.anonymous.anonymous
        parts = contributions(index, scored, attempt.identified.identified)
        notices = [notice for account in accounts for notice in fit_notices(account, self._crowd)]
        if attempt.rank < attempts[0].rank:
            posts = len(attempt.identified.texts) + len(attempt.anonymous.texts)
            notices.append(Message("nearest_period", _PERIOD, count=posts, rank=attempts[0].rank))
        result = ModelResult(
            self._crowd.size,
            attempt.rank,
            ir_size=len(known.texts),
            ar_size=len(unknown.texts),
            score=attempt.score,
            crowd_scores=scored.crowd_scores[0],
            lead=attempt.score,
            features=explain(sample_of(identified, index), sample_of(self._anonymous, index), parts),
            notices=tuple(notices),
        )
        return with_curves(result, self._drawn_ranks(attempts, progress.part(0.6, 1)), self._days)

    def _drawn_ranks(self, attempts: Sequence[Try], progress: Progress) -> dict[int, NDArray[np.intp]]:
        if self._draws is None:
            self._draws = self._score_draws(progress)
        records = {attempt.identified for attempt in attempts}
        return {
            size: ranks_among(
                np.max([drawn.scores(record.identified) for record in records], axis=0), drawn.crowd_scores
            )
            for size, drawn in self._draws.items()
        }

    @cached_property
    def _days(self) -> int:
        return posting_days(self._anonymous, account_words(self._anonymous).rows)

    def _score_draws(self, progress: Progress) -> dict[int, Anonymous]:
        texts, seed = account_words(self._anonymous).texts, (self._seed, self._anonymous.content_seed)
        sizes = [size for size in self._ar_sizes if size <= len(texts)]
        if not sizes:
            return {}
        # Drawing from a random part of a long account gives the same chances for far less counting.
        pool = np.random.default_rng(seed).permutation(len(texts))[: max(_POOL, 2 * max(sizes))]
        index = load_style_index(self._crowd)
        tally = per_post(index.vocabulary, [texts[row] for row in pool])
        draws = draw_records(len(pool), sizes, seed, _DRAWS)
        return {
            size: as_anonymous(index, tally.records(draws[size])) for size, _ in progress.each(list(draws))
        }
