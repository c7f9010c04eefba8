"""Precision, recall and calibration of a matcher's answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

RELIABLE = 0.95  # the paper's bar for precision
_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Answers:
    """A matcher's answers, each with its confidence and whether it was right."""

    confidence: NDArray[Any]
    right: NDArray[np.bool_]
    matches: int  # that there were to find

    def curve(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return recall and precision at every threshold. Equal confidences are accepted together."""
        order = np.argsort(-self.confidence, kind="stable")
        ends = np.flatnonzero(np.diff(self.confidence[order], append=-np.inf))
        found = np.cumsum(self.right[order])[ends]
        return found / self.matches, found / (ends + 1)

    def reliable_recall(self) -> float:
        """Return the highest recall at a precision of at least `RELIABLE`."""
        recall, precision = self.curve()
        return float(recall[precision >= RELIABLE].max(initial=0.0))

    def at(self, threshold: float) -> tuple[float, float]:
        """Return the precision and the recall at a threshold."""
        accepted = self.right[self.confidence >= threshold]
        return accepted.sum() / max(len(accepted), 1), accepted.sum() / self.matches

    def calibration_error(self) -> float:
        """Return the mean gap between confidence and the share that is right, over equal bins."""
        bins = np.minimum(self.confidence * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
        return float(np.abs(np.bincount(bins, self.confidence - self.right)).sum() / len(bins))


def every_pair(scores: Sequence[ArrayLike]) -> Answers:
    """Return a pairwise classifier's answers: one for every candidate. Each query's match comes first."""
    rows = [np.asarray(row) for row in scores]
    return Answers(
        np.concatenate(rows), np.concatenate([np.arange(len(row)) == 0 for row in rows]), len(rows)
    )


def top_match(scores: Sequence[ArrayLike], confidences: Sequence[ArrayLike]) -> Answers:
    """Return one answer a query, asked with its match and without. A tie goes to the stranger."""
    confidence, right = [], []
    for row, confident in zip(map(np.asarray, scores), map(np.asarray, confidences), strict=True):
        rival = 1 + int(row[1:].argmax())
        won = bool(row[0] > row[rival])
        confidence += [confident[0 if won else rival], confident[rival]]
        right += [won, False]
    return Answers(np.array(confidence), np.array(right), len(scores))
