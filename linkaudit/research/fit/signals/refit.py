"""Fitting the rarity tables, the scales of the measured signals, and the weights that fuse them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from msgspec import structs
from scipy.optimize import minimize
from scipy.special import expit

from linkaudit.auditing.verdict import GROUPS, decide, group_odds
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.account import Role
from linkaudit.research.fit.signals.rarity import count_rarity
from linkaudit.research.fit.signals.trials import FOLDS, Corpora, Trial, count_corpora, trials
from linkaudit.signals.details import word_overlap
from linkaudit.signals.find import find_signals
from linkaudit.signals.interests import overlap
from linkaudit.signals.results import Signal
from linkaudit.signals.rhythm import rhythm_likeness
from linkaudit.signals.tables import Calibration, Reference, Scale
from linkaudit.support.progress import Progress

# Shares of strangers that may pass a scale. Style takes the rest of the verdict's allowance of 2%.
_LINKED, _SHORT_LIST, _ORDINARY = 0.012, 1 / 30, 0.005
_LEAST_SCORE = 0.001  # for a corpus whose strangers share nothing at all
# The corpora hold no true pair that hides these, so they count in full by rule.
_UNMEASURED = ("ties", "profile", "identifier")
_MEASURED = tuple(dict.fromkeys(group for group in GROUPS.values() if group not in _UNMEASURED))
ROLES = (Role(), Role())


@dataclass(frozen=True, repr=False)
class Outcome:
    population: str
    relation: str
    owner: str
    signals: tuple[Signal, ...]  # without their evidence


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    corpora = count_corpora(read_corpus([data / "corpora"], progress.part(0, 0.25)))
    calibration = fit_scales(stranger_scores(corpora, seed, progress.part(0.25, 0.5)))
    outcomes = [
        outcome_of(trial, calibration)
        for fold, part in progress.part(0.5, 1).each(range(FOLDS))
        for trial in trials(corpora, fold, seed, part)
    ]
    folder = out / "signals"
    folder.mkdir(parents=True, exist_ok=True)
    count_rarity(corpora.usages).save(folder)
    structs.replace(calibration, corroboration=fit_corroboration(outcomes)).save(folder)


def stranger_scores(corpora: Corpora, seed: int, progress: Progress) -> pd.DataFrame:
    rows = []
    for fold, part in progress.each(range(FOLDS)):
        for trial in trials(corpora, fold, seed, part):
            if trial.relation == "stranger":
                a, b, rarity = trial.first, trial.second, trial.rarity
                shared = overlap(a, b, rarity)
                scores = shared.score, shared.known, word_overlap(a, b, rarity), rhythm_likeness(a, b)
                rows.append((fold, *trial.owners, trial.population, *scores))
    return pd.DataFrame(
        rows, columns=["fold", "first", "second", "population", "interests", "known", "words", "rhythm"]
    )


def fit_scales(scores: pd.DataFrame) -> Calibration:
    def passed_by(share: float, column: str, *populations: str) -> float:
        return round(float(scores.loc[scores["population"].isin(populations), column].quantile(1 - share)), 4)

    def scale(at_risk: float, linked: float) -> Scale:
        return Scale(max(at_risk, _LEAST_SCORE), max(linked, at_risk, 2 * _LEAST_SCORE))

    ordinary = ("ordinary", "contemporaries")
    return Calibration(
        familiar_interests=scale(
            passed_by(_SHORT_LIST, "interests", "politicians"), passed_by(_LINKED, "interests", "politicians")
        ),
        unfamiliar_interests=scale(
            passed_by(_ORDINARY, "interests", *ordinary), passed_by(_LINKED, "interests", "unfamiliar")
        ),
        familiarity=(
            passed_by(_LINKED, "known", "unfamiliar"),
            passed_by(1 - _LINKED, "known", "politicians"),
        ),
        rare_words=scale(
            passed_by(_SHORT_LIST, "words", "unfamiliar"), passed_by(_ORDINARY, "words", "unfamiliar")
        ),
        rhythm_percentiles=tuple(passed_by(share, "rhythm", *ordinary) for share in np.linspace(1, 0, 51)),
        corroboration=dict.fromkeys(GROUPS.values(), 1.0),
    )


def outcome_of(trial: Trial, calibration: Calibration) -> Outcome:
    signals = find_signals(trial.first, trial.second, reference=Reference(trial.rarity, calibration))
    bare = tuple(replace(signal, evidence=()) for signal in signals)
    return Outcome(trial.population, trial.relation, trial.owners[0], bare)


def fit_corroboration(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Logistic regression of "one owner" on the groups' log-odds, with weights from 0 to 1."""
    equal = dict.fromkeys(GROUPS.values(), 1.0)
    odds = [group_odds(decide(None, (), outcome.signals, ROLES, equal).findings) for outcome in outcomes]
    evidence = np.array([[each.get(group, 0.0) for group in _MEASURED] for each in odds])
    owners = np.array([outcome.relation == "owner" for outcome in outcomes])

    def loss(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        scores = evidence @ parameters[1:] + parameters[0]
        errors = expit(scores) - owners
        return float((np.logaddexp(0, scores) - owners * scores).sum()), np.append(
            errors.sum(), errors @ evidence
        )

    bounds = [(None, None), *[(0, 1)] * len(_MEASURED)]
    weights = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x[1:]
    return equal | {group: round(float(weight), 2) for group, weight in zip(_MEASURED, weights, strict=True)}
