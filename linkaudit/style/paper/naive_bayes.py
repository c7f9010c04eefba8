"""The four models of “Are 140 Characters Enough? A Large-Scale Linkability Study of Tweets”.

An AR's score for a candidate U is the sum over its tokens t of log P(t | U), estimated from U's IR with
Laplace smoothing (section 2). The combined model is a weighted sum of two such scores (section 5.4).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.style.paper.letters import (
    ALL_POSTS,
    HASHTAG_CHARACTERS,
    HASHTAG_POSTS,
    LETTER_PAIRS,
    LETTERS,
    Alphabet,
    PostSet,
)

BETA = 0.6


@dataclass(frozen=True)
class PaperModel:
    """One of the paper's models: the posts that it reads, and the alphabets that it scores."""

    posts: PostSet
    parts: tuple[tuple[Alphabet, float], ...]  # each alphabet with the weight of its score

    @property
    def alphabets(self) -> list[Alphabet]:
        """The alphabets of its parts, in order."""
        return [alphabet for alphabet, _ in self.parts]

    def weights(self, counts: Sequence[NDArray[np.number]]) -> NDArray[np.float32]:
        """Return symbols x records: what each token adds to a score, given the counts in each alphabet."""
        # One copy is changed in place, since a crowd's table is large.
        table = np.concatenate(counts, dtype=np.float32)
        ends = np.cumsum([len(part) for part in counts[:-1]], dtype=np.intp)
        for (_, weight), part in zip(self.parts, np.split(table, ends), strict=True):
            _make_log_probabilities(part)
            part *= weight
        return table


def combined_model(beta: float) -> PaperModel:
    """Return the model that scores beta * letters + (1 - beta) * hashtag characters."""
    return PaperModel(HASHTAG_POSTS, ((LETTERS, beta), (HASHTAG_CHARACTERS, 1 - beta)))


PAPER_MODELS = {
    "unigram": PaperModel(ALL_POSTS, ((LETTERS, 1.0),)),
    "bigram": PaperModel(ALL_POSTS, ((LETTER_PAIRS, 1.0),)),
    "hashtag": PaperModel(HASHTAG_POSTS, ((HASHTAG_CHARACTERS, 1.0),)),
    "combined": combined_model(BETA),
}


def _make_log_probabilities(counts: NDArray[np.float32]) -> None:
    """Turn counts of symbols x records into log P(t | U) = log((n(t, U) + 1) / (n(U) + symbols))."""
    counts += 1
    counts /= counts.sum(axis=0)
    np.log(counts, out=counts)
