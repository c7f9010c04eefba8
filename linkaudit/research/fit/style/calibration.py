"""Fitting the scorers and thresholds of the style verdict. The hardest sources set the thresholds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from linkaudit.extract.text.views import FLAT, PLAIN, VIEWS, View
from linkaudit.research.fit.style.populations import (
    ACROSS_TOPICS,
    CIRCLES,
    DELIBERATE,
    DISGUISED,
    HALVES,
    MIXED,
    POLITICIANS,
)
from linkaudit.research.fit.style.regression import fit_regression
from linkaudit.research.fit.style.trials import Trial
from linkaudit.style.assessment import assess, misfit_odds, scorer_terms
from linkaudit.style.calibration import Calibration, Regression, Scorer, ViewCalibration
from linkaudit.style.comparison import Measures
from linkaudit.style.contrast import Terms
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message


@dataclass(frozen=True)
class Rates:
    """The errors that one scorer's thresholds allow in a hard source. The two views' errors add up."""

    strangers_linked: float
    strangers_at_risk: float
    owners_cleared: float


ALONE = {PLAIN: Rates(0.006, 0.06, 0.015), FLAT: Rates(0.005, 0.005, 0.045)}
IN_CROWD = {PLAIN: Rates(0.006, 0.025, 0.01), FLAT: Rates(0.012, 0.015, 0.0005)}
# A scorer for new kinds of writing does best with many small weights, so it has the heaviest penalty on them.
_RIDGE_ALONE, _RIDGE_IN_CROWD, _RIDGE_MISFIT = 0.02, 0.003, 0.0003
# The penalty on sources whose owners, or whose strangers, score differently from the others'.
_STEADINESS = 0.005
# Staff write politicians' posts, and a change of subject moves any writer, so more of these may be cleared.
_LENIENCE = {"politicians": 1.6, ACROSS_TOPICS: 3.5}
_OWNERS_SAID_NOT_TO_FIT = 0.03
_HEADLINE_TASKS = (HALVES, CIRCLES, ACROSS_TOPICS)  # they count double, and set the thresholds
_HOME_TASKS = (HALVES, "later-100")
_FIRST_RANKS = 3

_LEAST_WORDS = 40
_FULL_WEIGHT_OWNERS = 100
_LEAST_TRIALS = 100
_SCORE_STEPS = np.arange(-4, 4.01, 0.25)
_TOO_FEW = N_("The corpus has too few owners to calibrate the verdict on style.")

Flags = NDArray[np.bool_]


class _Rows:
    """The attempts of some trials in one view, as arrays. The first attempt of each is on all its posts."""

    def __init__(
        self, trials: Sequence[Trial], view: View, terms_of: Callable[[Measures], Terms | None]
    ) -> None:
        self.trials: list[Trial] = []
        attempts: list[list[tuple[Terms, Measures]]] = []
        for trial in trials:
            measures = (
                [each for each in trial.comparison.measures if each.view == view] if trial.comparison else []
            )
            found = [(terms, each) for each in measures if (terms := terms_of(each)) is not None]
            if found and found[0][1].sizes[0] >= _LEAST_WORDS:
                self.trials.append(trial)
                attempts.append(found)
        self.same = np.array([trial.same_owner for trial in self.trials], bool)
        if min(self.same.sum(), (~self.same).sum()) < _LEAST_TRIALS:
            raise LinkAuditError(Message("too_few_trials", _TOO_FEW))
        self.firsts = np.cumsum([0, *map(len, attempts)])[:-1]
        self.terms = np.array([terms for each in attempts for terms, _ in each])
        self.sizes = np.array([measures.sizes for each in attempts for _, measures in each], np.float64)
        self.sources = np.array([trial.source for trial in self.trials])
        self.tasks = np.array([trial.task for trial in self.trials])
        names = [f"{trial.source}/{trial.task}/{trial.crowd_has_source}" for trial in self.trials]
        self.populations = np.unique(names, return_inverse=True)[1]
        owners = np.bincount(self.populations, self.same).clip(max=_FULL_WEIGHT_OWNERS)
        sides = 2 * self.populations + self.same
        self.weights = (
            owners[self.populations] / np.bincount(sides)[sides] * (1 + np.isin(self.tasks, _HEADLINE_TASKS))
        )

    def best_odds(self, regression: Regression) -> Terms:
        """Return each trial's highest log-odds in any attempt."""
        return np.maximum.reduceat(regression.log_odds(self.terms, self.sizes), self.firsts)


def fit_calibration(trials: Sequence[Trial]) -> Calibration:
    """Return the calibration from every trial in which nobody was hiding."""
    trials = [each for each in trials if each.comparison and not each.task.endswith((DISGUISED, *DELIBERATE))]
    # Scores without a crowd are for new kinds of writing. Each pair has one trial that lacks its source.
    unseen = [each for each in trials if not each.crowd_has_source]
    views = {view.name: _view_calibration(trials, unseen, view) for view in VIEWS}
    unfinished = Calibration(views, _misfit_threshold(trials, views), [], [])
    strangers = [each.comparison for each in unseen if each.task == HALVES and not each.same_owner]
    scores = np.array([assess(each, unfinished).score for each in strangers if each])
    shares = (scores > _SCORE_STEPS[:, None]).mean(axis=1).round(5).tolist()
    return structs.replace(unfinished, stranger_scores=_SCORE_STEPS.tolist(), stranger_shares=shares)


def _view_calibration(trials: Sequence[Trial], unseen: Sequence[Trial], view: View) -> ViewCalibration:
    def listed(measures: Measures) -> Terms | None:
        return None if measures.listed is None else scorer_terms(measures, with_crowd=False)

    def in_crowd(measures: Measures) -> Terms | None:
        return (
            scorer_terms(measures, with_crowd=True)
            if measures.crowd and measures.listed is not None
            else None
        )

    def own(measures: Measures) -> Terms:
        return scorer_terms(replace(measures, listed=None), with_crowd=False)

    surroundings = _Rows(trials, view, lambda each: each.crowd.surroundings if each.crowd else None)
    at_home = _Rows([each for each in trials if each.crowd_has_source], view, in_crowd)
    drifts = next(len(each.comparison.measures[0].drift) for each in trials if each.comparison)
    return ViewCalibration(
        own=_scorer(_Rows(unseen, view, own), ALONE[view], _RIDGE_ALONE, drifts),
        listed=_scorer(_Rows(unseen, view, listed), ALONE[view], _RIDGE_ALONE, drifts),
        crowd=_scorer(at_home, IN_CROWD[view], _RIDGE_IN_CROWD, drifts + surroundings.terms.shape[1]),
        misfit=_misfit(surroundings, view),
    )


def _scorer(rows: _Rows, rates: Rates, ridge: float, free: int) -> Scorer:
    steady = [
        (_STEADINESS, np.where((rows.same == side) & (rows.tasks != MIXED), rows.populations, -1))
        for side in (True, False)
    ]
    regression = fit_regression(
        rows.terms[rows.firsts],
        rows.sizes[rows.firsts],
        rows.same,
        rows.weights,
        steady,
        ridge=ridge,
        free=free,
    )
    odds = rows.best_odds(regression)
    linked, at_risk = (
        _bar(rows, odds, ~rows.same, rate) for rate in (rates.strangers_linked, rates.strangers_at_risk)
    )
    cleared = -_bar(rows, -odds, rows.same, rates.owners_cleared)
    # The gaps are the units of the score, so they must not vanish.
    return Scorer(
        regression,
        (round(min(cleared, at_risk - 0.5), 3), round(at_risk, 3), round(max(linked, at_risk + 0.5), 3)),
    )


def _bar(rows: _Rows, values: Terms, chosen: Flags, rate: float) -> float:
    """Return the value that only `rate` of the chosen trials exceed, in the second-hardest source.

    The hardest alone would follow the chance of a few pairs.
    """
    bars = []
    for source in np.unique(rows.sources):
        own = chosen & (rows.sources == source) & np.isin(rows.tasks, _HEADLINE_TASKS)
        if own.any():
            kind = "politicians" if source in POLITICIANS else rows.tasks[own][0]
            bars.append(
                float(
                    np.quantile(values[own], 1 - rate * (_LENIENCE.get(kind, 1) if rows.same[own][0] else 1))
                )
            )
    return sorted(bars)[-2:][0]


def _misfit(rows: _Rows, view: View) -> Regression:
    """Return the regression that tells, from the crowd's side alone, whether it lacks the pair's source.

    A crowd lacks a source if most of its strangers rank on top. Judging that by source, and not by pair, also
    teaches what a poor fit looks like in records that are too short to rank well.
    """
    on_top = np.array([each.ranks.get(view, np.inf) <= _FIRST_RANKS for each in rows.trials])
    settings = np.char.add(rows.sources, [str(each.crowd_has_source) for each in rows.trials])
    telling = ~rows.same & np.isin(rows.tasks, (HALVES, ACROSS_TOPICS))
    lacking = [
        each for each in np.unique(settings[telling]) if on_top[telling & (settings == each)].mean() > 0.5
    ]
    terms, sizes = rows.terms[rows.firsts], rows.sizes[rows.firsts]
    return fit_regression(
        terms, sizes, np.isin(settings, lacking), rows.weights, ridge=_RIDGE_MISFIT, free=terms.shape[1]
    )


def _misfit_threshold(trials: Sequence[Trial], views: Mapping[str, ViewCalibration]) -> float:
    """Return the mean log-odds that few owners exceed where the crowd has their source."""
    regressions = {name: view.misfit for name, view in views.items()}
    at_home = (
        each for each in trials if each.same_owner and each.crowd_has_source and each.task in _HOME_TASKS
    )
    odds = filter(
        None, (misfit_odds(each.comparison.measures, regressions) for each in at_home if each.comparison)
    )
    return round(float(np.quantile(list(map(fmean, odds)), 1 - _OWNERS_SAID_NOT_TO_FIT)), 3)
