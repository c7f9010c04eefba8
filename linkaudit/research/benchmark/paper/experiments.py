"""The paper's protocol (its section 4): every owner of a set is at once a candidate and a query."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.style.curves import ranks_among, top_chances
from linkaudit.style.paper.naive_bayes import PaperModel
from linkaudit.support.progress import SILENT, Progress

_QUERIES_AT_ONCE = 1_000


@dataclass(frozen=True)
class Split:
    """One owner's posts, each record in random order."""

    owner: str
    identified: Sequence[str]
    anonymous: Sequence[str]


def split(owner: str, shuffled: Sequence[str], held_back: int) -> Split:
    """Return an owner's posts as an IR, and the last `held_back` of them as an AR."""
    return Split(owner, shuffled[:-held_back], shuffled[-held_back:])


def owner_ranks(
    model: PaperModel, owners: Sequence[Split], ar_sizes: Sequence[int], progress: Progress = SILENT
) -> dict[int, NDArray[np.intp]]:
    """By AR size, the rank of each owner's IR among all the IRs, given the first posts of their AR."""
    weights = model.weights([part.T for part in _counts(model, [owner.identified for owner in owners])])
    weights -= weights.mean(axis=1, keepdims=True)  # so that float32 keeps their differences
    ranks = {}
    for size, stretch in progress.each(ar_sizes):
        queries = np.hstack(_counts(model, [owner.anonymous[:size] for owner in owners]))
        blocks = []
        for start, _ in stretch.each(range(0, len(owners), _QUERIES_AT_ONCE)):
            scores = queries[start : start + _QUERIES_AT_ONCE] @ weights
            blocks.append(ranks_among(scores.diagonal(start), scores))
        ranks[size] = np.concatenate(blocks)
    return ranks


def linkability(ranks: NDArray[np.intp], users: int, among: int | None = None) -> list[float]:
    """The Top-1, Top-5 and Top-10 ratios in a set of `users`, or their mean over its subsets of `among`."""
    return top_chances(ranks, users - 1, among or users).mean(axis=0).tolist()


def _counts(model: PaperModel, records: Sequence[Sequence[str]]) -> list[NDArray[np.float32]]:
    """For each of the model's alphabets: records x symbols."""
    return [
        np.array([alphabet.total(texts) for texts in records], np.float32) for alphabet in model.alphabets
    ]
