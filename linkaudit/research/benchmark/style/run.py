"""The style model beside the outside methods, and the verdict table."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from linkaudit.auditing.verdict import decide
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.evidence import Verdict
from linkaudit.research.benchmark.markdown import share_by_owner, table, write_page
from linkaudit.research.benchmark.style import measures as style_measures
from linkaudit.research.benchmark.style.baselines import PAN, TFIDF, Baselines
from linkaudit.research.benchmark.style.figures import draw_tasks
from linkaudit.research.benchmark.style.measures import (
    BIGRAM,
    BIGRAM_KEPT,
    LOPSIDED,
    STRANGERS,
    STYLE,
    WHOLE_ONLY,
    Judged,
    Measures,
)
from linkaudit.research.fit.style import refit as style_fit
from linkaudit.research.fit.style.folds import NO_POLITICIANS, SPANISH, Fold, held_out_crowds
from linkaudit.research.fit.style.trials import Trial, fold_trials
from linkaudit.research.tasks import TASKS
from linkaudit.style.calibration import StyleCalibration
from linkaudit.style.judge import conclude
from linkaudit.support.progress import Progress

_METHODS = (BIGRAM_KEPT, BIGRAM, PAN, TFIDF, STYLE)


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.01)))
    baselines = Baselines(accounts, np.random.default_rng(seed))
    measures, trials, folds = Measures(), [], []
    for fold, crowd, part in held_out_crowds(accounts, seed, progress.part(0.05, 1)):
        folds.append(fold)
        trials += fold_trials(fold, crowd, seed, part.part(0, 0.4))
        style_measures.measure_verdicts(measures, fold, crowd, seed, part.part(0.4, 0.7))
        if fold.name not in (SPANISH, NO_POLITICIANS):
            style_measures.measure_ranks(measures, fold, crowd, baselines, seed, part.part(0.7, 1))
    write_results(measures, {fold.name: calibration_without(fold, trials) for fold in folds}, out)


def calibration_without(fold: Fold, trials: Sequence[Trial]) -> StyleCalibration:
    tested = {account.owner for account in fold.tested}
    return style_fit.fit([trial for trial in trials if tested.isdisjoint(trial.owners)])


def write_results(measures: Measures, calibrations: dict[str, StyleCalibration], out: Path) -> None:
    firsts = measures.firsts
    owners = [f"{task} ({len(dict(firsts[STYLE, task])):,} owners)" for task in TASKS]
    sizes = ", ".join(f"{name}: {size:,}" for name, size in measures.crowd_sizes.items())
    lopsided = (LOPSIDED, f"{LOPSIDED} strangers")
    write_page(
        out / "style.md",
        [
            "# The style model",
            f"Crowd sizes: {sizes}. In brackets are 95% intervals from resampling owners.",
            "## Top-1, with handles, hashtags and links scrubbed",
            table(
                ["Method", *owners],
                ([method, *(share_by_owner(firsts[method, task]) for task in TASKS)] for method in _METHODS),
            ),
            "![The same as bars](style-tasks.png)",
            f"Strangers who rank first on later-100: {share_by_owner(firsts[STYLE, STRANGERS])}.",
            f"## Top-1 for a long account against 10 posts ({len(dict(firsts[STYLE, LOPSIDED]))} owners)",
            table(
                ["Method", "Owners", "Strangers"],
                (
                    [method, *(share_by_owner(firsts[method, task]) for task in lopsided)]
                    for method in (WHOLE_ONLY, STYLE)
                ),
            ),
            "## The whole verdict, with scrubbed posts",
            table(
                ["Case", "Pairs", *(verdict.value.replace("_", " ").capitalize() for verdict in Verdict)],
                (_verdict_row(name, judged, calibrations) for name, judged in measures.judged.items()),
            ),
        ],
    )
    shares = {
        method: [fmean(first for _, first in firsts[method, task]) for task in TASKS] for method in _METHODS
    }
    draw_tasks(TASKS, shares, out / "style-tasks.png")


def _verdict_row(name: str, judged: Sequence[Judged], calibrations: dict[str, StyleCalibration]) -> list[str]:
    verdicts = []
    for each in judged:
        style = conclude(each.comparison, calibrations[each.fold]).finding if each.comparison else None
        signals = [finding for signal in each.signals for finding in signal.findings]
        verdicts.append((each.owner, decide([style, *signals] if style else signals).verdict))
    shares = (share_by_owner([(owner, found is verdict) for owner, found in verdicts]) for verdict in Verdict)
    return [name, f"{len(judged):,}", *shares]
