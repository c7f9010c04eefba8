"""Fitting the style verdict's calibration."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.research.fit.style.folds import NO_POLITICIANS, held_out_crowds
from linkaudit.research.fit.style.trials import Trial, fold_trials
from linkaudit.style.calibration import FILE, StyleCalibration
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.files import write_json
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

# Shares of the worst population at each size, set below what the verdict promises.
_STRANGERS_LINKED = 0.004
_STRANGERS_AT_RISK = 0.04
_OWNERS_CLEARED = 0.015
_OWNERS_DOUBTED = 0.03

_SIZES = (5, 12, 30, 100, 300)
_NEAR = 1.7
_LEAST_TRIALS = 200
_TOO_FEW = N_("The corpus has too few owners to calibrate the verdict for records of {size} posts.")


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.02)))
    crowds = held_out_crowds(accounts, seed, progress.part(0.02, 1))
    save(fit([trial for fold, crowd, part in crowds for trial in fold_trials(fold, crowd, seed, part)]), out)


def save(calibration: StyleCalibration, out: Path) -> None:
    path = out.joinpath(*FILE)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_json(path, calibration)


def fit(trials: Sequence[Trial]) -> StyleCalibration:
    trials = [trial for trial in trials if not trial.comparison.misfit]
    terms = np.array([trial.comparison.terms for trial in trials])
    same = np.array([trial.same_owner for trial in trials])
    population = np.array(
        [NO_POLITICIANS if trial.fold == NO_POLITICIANS else trial.population for trial in trials]
    )
    in_crowd = population != NO_POLITICIANS
    _, group, members = np.unique(
        np.char.add(population, same.astype(str)), return_inverse=True, return_counts=True
    )
    weights = _logistic(terms[in_crowd], same[in_crowd], (members.mean() / members[group])[in_crowd])
    odds = terms @ weights
    posts = np.array([trial.comparison.posts for trial in trials])

    def thresholds(of: NDArray[np.bool_], share: float, worst: Callable[[list[float]], float]) -> list[float]:
        """At each size, a quantile of the population that does worst."""
        values = []
        for size in _SIZES:
            near = of & (posts >= size / _NEAR) & ((posts <= size * _NEAR) | (size == _SIZES[-1]))
            scores = [odds[near & (population == name)] for name in ("short", "later", "dual")]
            if not (
                known := [float(np.quantile(each, share)) for each in scores if len(each) >= _LEAST_TRIALS]
            ):
                raise LinkAuditError(Message("too_few_trials", _TOO_FEW, size=size))
            values.append(round(worst(known), 3))
        return values

    linked = thresholds(~same, 1 - _STRANGERS_LINKED, max)
    passing = odds >= np.interp(np.log(posts), np.log(_SIZES), linked)
    mistaken_or_right = passing & (same == in_crowd)
    circle_weights = _logistic(terms[mistaken_or_right], same[mistaken_or_right])
    owners = terms[passing & same & (population == "later")] @ circle_weights
    return StyleCalibration(
        weights=weights.tolist(),
        circle_weights=circle_weights.tolist(),
        least_circle_score=round(float(np.quantile(owners, _OWNERS_DOUBTED)), 3),
        sizes=list(_SIZES),
        linked=linked,
        at_risk=thresholds(~same, 1 - _STRANGERS_AT_RISK, max),
        cleared=thresholds(same, _OWNERS_CLEARED, min),
    )


def _logistic(
    terms: NDArray[np.float64], same: NDArray[np.bool_], weight: NDArray[np.float64] | None = None
) -> NDArray[np.float64]:
    model = LogisticRegression(C=0.1, fit_intercept=False, solver="newton-cholesky")
    return model.fit(terms, same, weight).coef_[0].round(5)
