"""Each signal's hit and false-alarm rates, and the verdict's, on owners outside all fitting."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from linkaudit.auditing.verdict import decide
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.evidence import AT_RISK, LINKED, Verdict
from linkaudit.research.benchmark.markdown import share_by_owner, table, write_page
from linkaudit.research.fit.signals.refit import (
    Outcome,
    fit_scales,
    outcome_of,
    stranger_scores,
)
from linkaudit.research.fit.signals.trials import FOLDS, count_corpora, trials
from linkaudit.signals.results import TITLES
from linkaudit.signals.rhythm import rhythm_strength
from linkaudit.support.progress import Progress

_KINDS = [kind for kind in TITLES if kind != "identifier"]
_POPULATIONS = {
    "politicians": "Office and campaign accounts",
    "unfamiliar": "The same, with no politician in the tables",
    "later": "The same, with tables that end before the posts begin",
    "handles": "The same, with their real handles",
    "ordinary": "Early and late posts of ordinary accounts",
    "contemporaries": "Random halves of one period of ordinary accounts",
    "scrubbed": "later-100, scrubbed",
}
RELATIONS = {"owner": "one owner", "stranger": "strangers", "colleague": "same state and party"}


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    corpora = count_corpora(read_corpus([data / "corpora"], progress.part(0, 0.15)))
    scores = stranger_scores(corpora, seed, progress.part(0.15, 0.35))
    folds = []
    for fold, part in progress.part(0.35, 1).each(range(FOLDS)):
        calibration = fit_scales(scores[scores["fold"] != fold])
        both = (
            trials(corpora, fold, seed, part.part(0, 0.7)),
            trials(corpora, fold, seed, part.part(0.7, 1), handles=True),
        )
        folds.append([outcome_of(trial, calibration) for each in both for trial in each])

    groups: dict[tuple[str, str], list[tuple[Outcome, Verdict]]] = defaultdict(list)
    for outcomes in folds:
        for outcome in outcomes:
            verdict = decide(outcome.findings).verdict
            groups[outcome.population, outcome.relation].append((outcome, verdict))
    write_page(out / "signals.md", _page(groups))


def _page(groups: dict[tuple[str, str], list[tuple[Outcome, Verdict]]]) -> list[str]:
    verdict_rows, signal_rows = [], []
    for population, relation in product(_POPULATIONS, RELATIONS):
        if judged := groups.get((population, relation)):
            outcomes = [outcome for outcome, _ in judged]
            names = _POPULATIONS[population], RELATIONS[relation]
            shares = (
                share_by_owner([(outcome.owner, verdict is wanted) for outcome, verdict in judged])
                for wanted in (Verdict.LINKED, Verdict.AT_RISK)
            )
            verdict_rows.append((*names, f"{len(judged):,}", *shares))
            signal_rows.append((*names, *(_rates(kind, outcomes) for kind in _KINDS)))
    return [
        "# Signals",
        f"Owners are in {FOLDS} folds. Each is judged by tables, scales and weights fitted on the others.",
        "## The verdict from signals alone",
        "Intervals are 95%, from resampling owners.",
        table(("Accounts", "Pairs of", "Pairs", "Linked", "At risk"), verdict_rows, left=2),
        "## Each signal",
        "At risk or worse / linked. `daily_rhythm` is never more than a lead, so it has the share of pairs "
        "more alike than 95% of ordinary strangers. No corpus has identifiers, images or coordinates.",
        table(("Accounts", "Pairs of", *(f"`{kind}`" for kind in _KINDS)), signal_rows, left=2),
    ]


def _rates(kind: str, outcomes: Sequence[Outcome]) -> str:
    strengths = np.array([sum(s.strength for s in each.signals if s.kind == kind) for each in outcomes])
    bounds = (rhythm_strength(0.95),) if kind == "daily_rhythm" else (AT_RISK, LINKED)
    return " / ".join(f"{(strengths >= bound).mean():.1%}" for bound in bounds)
