"""From the measures of a pair to its scores and its verdict. Being first in a crowd is not enough."""

from dataclasses import dataclass, replace

import numpy as np

from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.model.evidence import Verdict
from linkaudit.style.calibration import Calibration, ViewCalibration
from linkaudit.style.comparison import Comparison, Measures
from linkaudit.style.contrast import Terms

CLEARED_SCORE, AT_RISK_SCORE, LINKED_SCORE = -1.0, 0.0, 1.0
# A piece is a short post, or a tweet's length of a long one. The words keep a few "ok"s from counting.
PIECES_TO_CLEAR, _WORDS_TO_CLEAR = 15, 80
_PIECES_TO_LINK, _WORDS_TO_LINK = 5, 40
_WORDS_TO_SUSPECT = 12
# The calibration comes from crowds of thousands. In a small one it is far easier to lead.
CALIBRATED_CROWD = 1000

# A fitting crowd can lift a pair this far above its score without the crowd, in case the fit is mistaken.
_CROWD_LIFT = 1.0
_UNDECIDED = -0.5
_TOP_RANKS = 10


@dataclass(frozen=True)
class Assessment:
    """Each attacker's best score for a pair: -1 where it is cleared, 0 at risk, and 1 linked."""

    plain_score: float
    flat_score: float
    pieces: int  # of the smaller record
    words: int
    rank: int | None  # the best of any attacker, in either direction
    crowd_size: int
    crowd_fits: bool  # False where strangers like these two would also rank near the top

    @property
    def score(self) -> float:
        """The worse of the two scores."""
        return max(self.plain_score, self.flat_score)

    @property
    def is_thin(self) -> bool:
        """Whether there is too little text to clear the pair."""
        return self.pieces < PIECES_TO_CLEAR or self.words < _WORDS_TO_CLEAR

    @property
    def verdict(self) -> Verdict:
        """What the score says, given how much text there is."""
        if self.score >= LINKED_SCORE and self.pieces >= _PIECES_TO_LINK and self.words >= _WORDS_TO_LINK:
            return Verdict.LINKED
        if self.score >= AT_RISK_SCORE and self.words >= _WORDS_TO_SUSPECT:
            return Verdict.AT_RISK
        is_cleared = self.score < CLEARED_SCORE and not self.is_thin
        return Verdict.NO_LINK_FOUND if is_cleared else Verdict.CANNOT_TELL

    def lowered(self, margin: float) -> "Assessment":
        """Return the assessment with both scores lower by `margin`."""
        return replace(self, plain_score=self.plain_score - margin, flat_score=self.flat_score - margin)


def assess(comparison: Comparison, calibration: Calibration) -> Assessment:
    """Return the scores of a comparison, each the best of its attacker's attempts."""
    usable = comparison.crowd_size >= CALIBRATED_CROWD
    scored = [
        (each, *_score(each, calibration.views[each.view.name], usable)) for each in comparison.measures
    ]
    plain, flat = (max(score for each, score, _ in scored if each.view == view) for view in (PLAIN, FLAT))
    rank, misfits = min(
        ((each.crowd.rank, not fits) for each, _, fits in scored if each.crowd), default=(None, True)
    )
    # A top rank for writing that is no more alike than strangers' is itself a sign of a poor fit.
    is_flattered = rank is not None and rank <= _TOP_RANKS and max(plain, flat) < AT_RISK_SCORE
    words = comparison.measures[0].sizes[0]
    return Assessment(
        plain, flat, comparison.pieces, words, rank, comparison.crowd_size, not (misfits or is_flattered)
    )


def scorer_terms(measures: Measures, *, with_crowd: bool) -> Terms:
    """Return all the terms that are at hand, end to end, as a scorer takes them."""
    parts = measures.own, measures.listed, measures.crowd.likeness if with_crowd and measures.crowd else None
    return np.concatenate([part for part in parts if part is not None])


def _score(measures: Measures, calibration: ViewCalibration, crowd_is_usable: bool) -> tuple[float, bool]:
    """Return one attempt's score, and whether the crowd fits.

    Where it fits, the crowd's scorer leads, and elsewhere the one without a crowd. The other can only take
    an alarm back, and never so far as to clear the pair.
    """
    sizes = np.array([measures.sizes], np.float64)
    scorer = calibration.own if measures.listed is None else calibration.listed
    alone = float(scorer.scores(scorer_terms(measures, with_crowd=False)[None], sizes)[0])
    if measures.crowd is None:
        return alone, False
    if not crowd_is_usable:
        return alone, True
    fits = bool(calibration.misfit.log_odds(measures.crowd.surroundings[None], sizes)[0] < 0)
    if measures.listed is None:
        return alone, fits
    in_crowd = float(calibration.crowd.scores(scorer_terms(measures, with_crowd=True)[None], sizes)[0])
    leading, checking = (in_crowd, alone + _CROWD_LIFT) if fits else (alone, in_crowd)
    return min(leading, max(checking, _UNDECIDED)), fits


def first_among_look_alikes(score: float, suspects: int, calibration: Calibration) -> float:
    """Return the chance that no other suspect scores higher: (1 - q) ** (suspects - 1).

    q is the share of look-alike strangers, from all sources, who score above `score`.
    """
    above = np.interp(score, calibration.stranger_scores, calibration.stranger_shares)
    return float((1 - above) ** (suspects - 1))
