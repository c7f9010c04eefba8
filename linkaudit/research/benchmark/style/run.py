"""The style benchmark: verdicts on unseen sources, the fit of crowds, and ranks beside other methods."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.research.benchmark.markdown import share_by_owner, table, write_page
from linkaudit.research.benchmark.style.baselines import Baselines
from linkaudit.research.benchmark.style.figures import draw_tasks
from linkaudit.research.benchmark.style.verdicts import (
    Judged,
    by_unseen_owner,
    by_unseen_source,
    grouped,
    share,
    verdict_table,
)
from linkaudit.research.fit.style.folds import ARABIC, FOLDS, SPANISH, Fold
from linkaudit.research.fit.style.populations import ACROSS_TOPICS, DISGUISED, HALVES, Group
from linkaudit.research.fit.style.refit import study
from linkaudit.research.fit.style.trials import Trial
from linkaudit.research.tasks import TASKS
from linkaudit.support.progress import Progress

STYLE = "LinkAudit, the worse of both views"

# For each method and task, every test owner and whether they came first.
Firsts = dict[str, dict[str, list[tuple[str, bool]]]]


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write `style.md` and its picture."""
    studied = study(data, seed, progress.part(0, 0.7))
    firsts = baseline_firsts(studied.accounts, [fold for fold, _ in studied.crowds], studied.groups, seed)
    write_results(studied.trials, firsts, out, progress.part(0.8, 1))


def baseline_firsts(
    accounts: Sequence[CorpusAccount], folds: Sequence[Fold], groups: Sequence[Group], seed: int
) -> Firsts:
    """Return the outside methods' results on the very records that the style model is given."""
    baselines = Baselines(accounts, np.random.default_rng(seed))
    firsts: Firsts = {}
    for fold in folds[:FOLDS]:
        for task in TASKS:
            cases = [
                case
                for group in groups
                if group.task == task
                for case in group.cases
                if case.owner in fold.excluded
            ]
            for method, ranks in baselines.ranks(cases, fold.excluded).items():
                outcomes = firsts.setdefault(method, {}).setdefault(task, [])
                outcomes += [
                    (case.owner, rank == 1) for case, rank in zip(cases, ranks.tolist(), strict=True)
                ]
    return firsts


def write_results(trials: Sequence[Trial], baselines: Firsts, out: Path, progress: Progress) -> None:
    """Fit a calibration without each source and each third of the owners, and write the tables."""
    unseen, no_crowd, no_list = by_unseen_source(trials, progress.part(0, 0.8))
    at_home = by_unseen_owner(trials, progress.part(0.8, 1))
    firsts = baselines | _our_firsts(trials)
    tasks = (*TASKS, *(task + DISGUISED for task in ("later-20", "later-100")))
    searched = grouped((each for each in unseen if each.trial.fold), _headline) | grouped(
        at_home, _crowd_task
    )
    write_page(
        out / "style.md",
        [
            "# The style model",
            "Verdicts are by style alone. In brackets are 95% intervals from resampling owners.",
            "## Each source left out of the crowd and of all fitting",
            verdict_table(grouped(unseen, _headline)),
            "## The same, other cases",
            verdict_table(
                grouped(unseen, lambda trial: None if _headline(trial) else f"{trial.source}, {trial.task}")
            ),
            "## The same, with no crowd",
            verdict_table(
                grouped(
                    no_crowd, lambda trial: _headline(trial) or (trial.task if "dual" in trial.task else None)
                )
            ),
            "## The same, with no list of word frequencies either",
            verdict_table(grouped(no_list, _headline)),
            "## Writers like the crowd, with the owners left out",
            verdict_table(grouped(at_home, _crowd_task)),
            "## Whether the crowd fits",
            _fit_table(searched),
            "## Top-1",
            table(
                ["Method", *tasks],
                (
                    [method, *(share_by_owner(by[task]) if task in by else "-" for task in tasks)]
                    for method, by in firsts.items()
                ),
            ),
            "![The same as bars](style-tasks.png)",
        ],
    )
    shares = {
        method: [fmean(first for _, first in by[task]) for task in TASKS] for method, by in firsts.items()
    }
    draw_tasks(TASKS, shares, out / "style-tasks.png")


def _headline(trial: Trial) -> str | None:
    return trial.source if trial.task in (HALVES, ACROSS_TOPICS) else None


def _crowd_task(trial: Trial) -> str:
    crowd = trial.fold if trial.fold in (SPANISH, ARABIC) else "English"
    return f"{crowd}, {trial.task}" + (f", {trial.source}" if trial.task == HALVES else "")


def _our_firsts(trials: Sequence[Trial]) -> Firsts:
    """Return the ranks in the English folds. A record that cannot be ranked is a miss."""
    firsts: Firsts = defaultdict(lambda: defaultdict(list))
    for trial in trials:
        if trial.same_owner and trial.crowd_has_source and trial.fold not in (SPANISH, ARABIC):
            for method, views in (
                ("LinkAudit, plain view", [PLAIN]),
                ("LinkAudit, flat view", [FLAT]),
                (STYLE, [PLAIN, FLAT]),
            ):
                firsts[method][trial.task].append((trial.owners[0], 1 in map(trial.ranks.get, views)))
    return firsts


def _fit_table(groups: Mapping[str, Sequence[Judged]]) -> str:
    return table(
        ["Case", "Owners whose crowd fits", "Strangers first", "Strangers first in a crowd that fits"],
        (
            [
                name,
                share(judged, True, lambda each: each.crowd_fits),
                share(judged, False, lambda each: each.is_first),
                share(judged, False, lambda each: each.is_first and each.crowd_fits),
            ]
            for name, judged in groups.items()
        ),
    )
