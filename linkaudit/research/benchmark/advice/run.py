"""Whether the plan's habits do more than random ones, by both scorers, for writers outside the crowd."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean, median

import numpy as np
from numpy.typing import NDArray

from linkaudit.advice.second_scorer import Likeness, bundled_strangers
from linkaudit.crowd_building.corpus import read_corpus
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import verdict_name
from linkaudit.research.benchmark.advice.trials import SCORERS, Trial, fold_trials
from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.fit.advice.refit import stranger_likenesses
from linkaudit.research.fit.style.folds import FOLDS, held_out_crowds
from linkaudit.support.progress import Progress

_RESAMPLES = 2000
_POSTS = ("The 100 that the plan saw", "100 others")


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """The first fold is left out, as the second scorer is fitted on it."""
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.05)))
    trials: list[Trial] = []
    strangers: dict[str, list[Likeness]] = {}
    for fold, crowd, part in held_out_crowds(accounts, seed, progress.part(0.05, 1), slice(1, FOLDS)):
        trials += fold_trials(fold.tested, crowd, seed, part.part(0, 0.7))
        for task, found in stranger_likenesses(fold.tested, crowd, seed, part.part(0.7, 1)).items():
            strangers.setdefault(task, []).extend(found)
    write_page(out / "advice.md", results(trials, strangers, seed))


def results(trials: Sequence[Trial], strangers: Mapping[str, list[Likeness]], seed: int) -> list[str]:
    befores, afters = [each.what_if.before for each in trials], [each.what_if.after for each in trials]
    moves = Counter((old.verdict, new.verdict) for old, new in zip(befores, afters, strict=True))
    firsts = [sum(bool(each.style and each.style.rank == 1) for each in side) for side in (befores, afters)]
    limits = bundled_strangers()
    scores = {
        task: np.array([each.score(limits) for each in found]) for task, found in strangers.items() if found
    }
    return [
        "# Advice",
        f"{len(trials)} writers of later-100, scrubbed, with a median of "
        f"{median(each.habits for each in trials):.0f} habits that can be changed.",
        "## The mean fall of each score",
        "In brackets are 95% intervals from resampling writers.",
        table(
            ["Posts", "Scorer", "Top ten", "Random ten", "Ratio", "Ratio if no phrase is drawn"],
            _falls(trials, seed),
            left=2,
        ),
        "## Verdicts with the top ten habits changed",
        f"{sum(count for (old, new), count in moves.items() if old != new)} verdicts change. The second "
        f"scorer decides {sum(each.second_is_worse for each in afters)} of those after. "
        f"{firsts[0]} writers rank first before, and {firsts[1]} after.",
        table(
            ["Before, then after", *map(verdict_name, Verdict)],
            ([verdict_name(old), *(moves[old, new] for new in Verdict)] for old in Verdict),
        ),
        "## False alarms of the second scorer",
        table(
            ["Strangers", "Pairs", "At risk or linked", "Linked"],
            (
                [
                    task,
                    f"{len(found):,}",
                    *(f"{(found >= at).mean():.1%}" for at in (limits.at_risk, limits.linked)),
                ]
                for task, found in scores.items()
            ),
        ),
        "## Draft check",
        f"It marks {fmean(each.own_drafts_marked for each in trials):.0%} of a writer's own later posts, "
        f"and {fmean(each.stranger_drafts_marked for each in trials):.0%} of a stranger's.",
    ]


def _falls(trials: Sequence[Trial], seed: int) -> Iterator[list[str]]:
    falls = np.array([(each.top_falls, each.random_falls, each.phraseless_falls) for each in trials])
    for row, posts in enumerate(_POSTS):
        for column, scorer in enumerate(SCORERS):
            top, drawn, phraseless = falls[:, :, row, column].T
            ratios = _ratio(top, drawn, seed), _ratio(top, phraseless, seed)
            yield [posts, scorer, f"{top.mean():.3g}", f"{drawn.mean():.3g}", *ratios]


def _ratio(chosen: NDArray[np.float64], drawn: NDArray[np.float64], seed: int) -> str:
    rows = np.random.default_rng(seed).integers(len(chosen), size=(_RESAMPLES, len(chosen)))
    low, high = np.quantile(chosen[rows].mean(axis=1) / drawn[rows].mean(axis=1), (0.025, 0.975))
    return f"{chosen.mean() / drawn.mean():.1f} ({low:.1f}-{high:.1f})"
