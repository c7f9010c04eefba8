"""Fitting the rarity tables and the scales of the measured signals."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.evidence import Finding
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


@dataclass(frozen=True, repr=False)
class Outcome:
    population: str
    relation: str
    owner: str
    signals: tuple[Signal, ...]  # without their evidence

    @property
    def findings(self) -> list[Finding]:
        return [finding for signal in self.signals for finding in signal.findings]


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    corpora = count_corpora(read_corpus([data / "corpora"], progress.part(0, 0.25)))
    calibration = fit_scales(stranger_scores(corpora, seed, progress.part(0.25, 1)))
    folder = out / "signals"
    folder.mkdir(parents=True, exist_ok=True)
    count_rarity(corpora.usages).save(folder)
    calibration.save(folder)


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
    )


def outcome_of(trial: Trial, calibration: Calibration) -> Outcome:
    signals = find_signals(trial.first, trial.second, reference=Reference(trial.rarity, calibration))
    bare = tuple(Signal(signal.kind, (replace(signal.findings[0], evidence=()),)) for signal in signals)
    return Outcome(trial.population, trial.relation, trial.owners[0], bare)
