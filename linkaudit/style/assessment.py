"""From the measures of a pair to its scores and its verdict. Being first in a crowd is not enough."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean

import numpy as np

from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.model.evidence import Verdict
from linkaudit.style.calibration import Calibration, Regression, ViewCalibration
from linkaudit.style.comparison import Comparison, Measures
from linkaudit.style.contrast import Terms

CLEARED_SCORE, AT_RISK_SCORE, LINKED_SCORE = -1.0, 0.0, 1.0
UNDECIDED_SCORE = -0.5
# A piece is a short post, or a tweet's length of a long one. The words keep a few "ok"s from counting.
PIECES_TO_CLEAR, _WORDS_TO_CLEAR = 15, 80
_PIECES_TO_LINK, _WORDS_TO_LINK = 5, 40
_PIECES_TO_SUSPECT, _WORDS_TO_SUSPECT = 3, 20
# A handful of posts is too few to halve, so it scores high by chance. An alarm then needs this much more.
_FEW_PIECES, _MARGINS = (3, PIECES_TO_CLEAR), (0.75, 0.0)
# The calibration comes from crowds of thousands. In a small one it is far easier to lead.
CALIBRATED_CROWD = 1000
# Any two records stand out in a crowd that lacks most of their words, whatever its size.
_LEAST_COVERAGE = 0.5

# How far a crowd can lift a pair above its score without one, from a good fit to a poor one.
_MISFITS, _LIFTS = (-3.0, -0.5), (3.0, 0.0)
# The share of that lift by size in words. The fit of a short record is unsure.
_LIFT_SIZES, _LIFT_SHARES = np.log([60, 500]), (0.4, 1.0)
# Most disguised owners have scores this far apart. To clear such a pair, its words must differ plainly.
_DISGUISE_GAP, _PLAINLY_DIFFERENT = 0.8, -2.0
# The fit can be mistaken for a new kind of writing. So an alarm also needs these scores without the crowd:
# the first for "at risk", the second for "linked". Lower ones leave the pair undecided.
_ALONE_FOR_ALARM = -0.5, 0.2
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
    looks_disguised: bool = False  # the surfaces differ far more than the words do
    margin: float = 0.0  # what an alarm needs on top of the usual score
    ceiling: float = inf  # the highest score that the accounts bear out without a crowd

    @property
    def score(self) -> float:
        """The worse of the two scores, up to the ceiling."""
        return min(max(self.plain_score, self.flat_score), self.ceiling)

    @property
    def is_thin(self) -> bool:
        """Whether there is too little text to clear the pair."""
        return self.pieces < PIECES_TO_CLEAR or self.words < _WORDS_TO_CLEAR

    @property
    def verdict(self) -> Verdict:
        """What the score says, given how much text there is."""
        sure = self.score - self.margin - float(np.interp(self.pieces, _FEW_PIECES, _MARGINS))
        if sure >= LINKED_SCORE and self.pieces >= _PIECES_TO_LINK and self.words >= _WORDS_TO_LINK:
            return Verdict.LINKED
        if sure >= AT_RISK_SCORE and self.pieces >= _PIECES_TO_SUSPECT and self.words >= _WORDS_TO_SUSPECT:
            return Verdict.AT_RISK
        is_cleared = self.score < CLEARED_SCORE and not (self.is_thin or self.looks_disguised)
        return Verdict.NO_LINK_FOUND if is_cleared else Verdict.CANNOT_TELL


def assess(comparison: Comparison, calibration: Calibration) -> Assessment:
    """Return the scores of a comparison, each the best of its attacker's attempts."""
    measures = comparison.measures
    flattened = [each for each in measures if each.view == FLAT]
    knows_words = any(each.crowd.coverage >= _LEAST_COVERAGE for each in measures if each.crowd)
    is_calibrated = knows_words and comparison.crowd_size >= CALIBRATED_CROWD
    # The flat view judges the fit by itself, so that punctuation cannot move its score that way either.
    misfit, flat_misfit = (
        _misfit(each, calibration) if is_calibrated else None for each in (measures, flattened)
    )
    (plain, plain_alone), (flat, flat_alone) = (
        np.max(
            [_scores(each, calibration.views[view.name], doubt) for each in measures if each.view == view],
            axis=0,
        ).tolist()
        for view, doubt in ((PLAIN, misfit), (FLAT, flat_misfit))
    )
    rank = min((each.crowd.rank for each in measures if each.crowd), default=None)
    # Strangers of one kind share their surface too, so a pair that looks disguised needs no ceiling.
    surfaces_differ, (at_risk, linked) = flat_alone > plain_alone + _DISGUISE_GAP, _ALONE_FOR_ALARM
    alone = max(plain_alone, flat_alone)
    ceiling = inf if surfaces_differ else max((alone - at_risk) / (linked - at_risk), alone, UNDECIDED_SCORE)
    # A top rank for writing that is no more alike than strangers' is itself a sign of a poor fit.
    is_flattered = (
        rank is not None and rank <= _TOP_RANKS and min(max(plain, flat), ceiling) <= UNDECIDED_SCORE
    )
    return Assessment(
        plain_score=plain,
        flat_score=flat,
        pieces=comparison.pieces,
        words=measures[0].sizes[0],
        rank=rank,
        crowd_size=comparison.crowd_size,
        crowd_fits=knows_words and (misfit or 0) <= 0 and not is_flattered,
        looks_disguised=surfaces_differ and flat_alone > _PLAINLY_DIFFERENT,
        ceiling=ceiling,
    )


def scorer_terms(measures: Measures, *, with_crowd: bool) -> Terms:
    """Return all the terms that are at hand, end to end, as a scorer takes them.

    The last are those that show no likeness by themselves: the drift, and then the crowd's surroundings.
    """
    crowd = measures.crowd if with_crowd else None
    likeness, surroundings = (crowd.likeness, crowd.surroundings) if crowd else (None, None)
    parts = measures.own, measures.listed, likeness, measures.drift, surroundings
    return np.concatenate([part for part in parts if part is not None])


def misfit_odds(measures: Sequence[Measures], regressions: Mapping[str, Regression]) -> list[float]:
    """Return, for each search of a crowd, the log-odds that it lacks people like these two."""
    return [
        float(regressions[each.view.name].log_odds(each.crowd.surroundings[None], np.array([each.sizes]))[0])
        for each in measures
        if each.crowd
    ]


def _misfit(measures: Sequence[Measures], calibration: Calibration) -> float | None:
    """Return how badly the crowd fits, over these searches: above 0 it lacks people like these."""
    odds = misfit_odds(measures, {name: view.misfit for name, view in calibration.views.items()})
    return fmean(odds) - calibration.misfit_threshold if odds else None


def _scores(measures: Measures, calibration: ViewCalibration, misfit: float | None) -> tuple[float, float]:
    """Return min(score in the crowd, score without it + lift), and the score without it.

    A crowd that lacks the pair's kind of people only ever overstates their likeness. So it may always lower a
    score, and raise one only as far as it is trusted.
    """
    sizes = np.array([measures.sizes])
    scorer = calibration.own if measures.listed is None else calibration.listed
    alone = float(scorer.scores(scorer_terms(measures, with_crowd=False)[None], sizes)[0])
    if misfit is None or measures.crowd is None or measures.listed is None:
        return alone, alone
    in_crowd = float(calibration.crowd.scores(scorer_terms(measures, with_crowd=True)[None], sizes)[0])
    share = np.interp(np.log(max(measures.sizes[0], 1)), _LIFT_SIZES, _LIFT_SHARES)
    return min(in_crowd, alone + float(share * np.interp(misfit, _MISFITS, _LIFTS))), alone


def first_among_look_alikes(score: float, suspects: int, calibration: Calibration) -> float:
    """Return the chance that no other suspect scores higher: (1 - q) ** (suspects - 1).

    q is the share of look-alike strangers, from all sources, who score above `score`.
    """
    above = np.interp(score, calibration.stranger_scores, calibration.stranger_shares)
    return float((1 - above) ** (suspects - 1))
