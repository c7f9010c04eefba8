"""The whole verdict, style and signals together, on politicians outside the crowd and the tables."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from linkaudit.auditing.verdict import decide
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.evidence import Verdict
from linkaudit.research.benchmark.markdown import share_by_owner, table, write_page
from linkaudit.research.benchmark.signals.run import RELATIONS
from linkaudit.research.fit.signals.refit import fit_scales, outcome_of, stranger_scores
from linkaudit.research.fit.signals.trials import count_corpora, politician_trials
from linkaudit.research.fit.style import folds as style_folds
from linkaudit.style.judge import judge_style
from linkaudit.support.progress import Progress

_STRANGERS = 1000  # pairs in each fold


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    rng = np.random.default_rng(seed)
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.02)))
    corpora = count_corpora(account for account, _ in progress.part(0.02, 0.1).each(accounts))
    scores = stranger_scores(corpora, seed, progress.part(0.1, 0.25))
    judged: dict[str, list[tuple[str, Verdict]]] = defaultdict(list)
    crowds = style_folds.held_out_crowds(accounts, seed, progress.part(0.25, 1), slice(style_folds.FOLDS))
    for fold, crowd, part in crowds:
        calibration = fit_scales(scores[~scores[["first", "second"]].isin(fold.excluded).any(axis=1)])
        for trial, _ in part.each(list(politician_trials(corpora, fold.excluded, _STRANGERS, rng))):
            outcome = outcome_of(trial, calibration)
            style = judge_style(trial.first, trial.second, crowd).finding
            judged[trial.relation].append((outcome.owner, decide([style, *outcome.findings]).verdict))

    rows = []
    for relation, name in RELATIONS.items():
        verdicts = judged[relation]
        shares = (
            share_by_owner([(owner, found is wanted) for owner, found in verdicts]) for wanted in Verdict
        )
        rows.append((name, f"{len(verdicts):,}", *shares))
    blocks = [
        "# The whole verdict",
        "Office against campaign accounts, with the newest 1,000 own posts of each and no profiles. "
        "The owners are outside the crowd, the rarity tables and the signals' scales. "
        "Style's calibration is the bundled one.",
        table(("Pairs of", "Pairs", "Linked", "At risk", "Cannot tell", "No link found"), rows),
    ]
    write_page(out / "verdict.md", blocks)
