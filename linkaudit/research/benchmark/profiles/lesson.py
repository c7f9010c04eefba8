"""The paper's lesson: a matcher that is sure among random strangers fails among look-alikes."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rapidfuzz.distance import Jaro
from sklearn.linear_model import LogisticRegression

from linkaudit.report.palette import LIGHT
from linkaudit.research.benchmark.markdown import write_figure
from linkaudit.research.benchmark.profiles.checking import Check, Strangers, app_scores
from linkaudit.research.fit.profiles.data import People, Record
from linkaudit.research.fit.profiles.scores import RELIABLE, Answers, every_pair, top_match
from linkaudit.research.fit.profiles.search import Query
from linkaudit.support.progress import Progress

_RANDOM_NON_MATCHES = 8


def compare_matchers(
    queries: Sequence[Query],
    fitting: Sequence[Query],
    people: People,
    check: Check,
    rng: np.random.Generator,
    progress: Progress,
) -> dict[str, Answers]:
    """Return each matcher's answers on names and handles alone, which is all that the baseline sees."""

    def random(query: Query) -> list[Record]:
        return [people.crowd[index] for index in rng.integers(len(people.crowd), size=_RANDOM_NON_MATCHES)]

    def shortlist(query: Query) -> list[Record]:
        return query.shortlist

    naive, taught = _jaro_baseline(fitting, random), _jaro_baseline(fitting, shortlist)
    probabilities, guards = app_scores(queries, shortlist, check, progress, names_only=True)
    baseline = taught(queries, shortlist)
    return {
        "Jaro, fitted and tested on random non-matches": every_pair(naive(queries, random)),
        "The same, tested on look-alikes": every_pair(naive(queries, shortlist)),
        "Jaro, fitted and tested on look-alikes": every_pair(baseline),
        "The same with TopMatch (the baseline)": top_match(baseline, baseline),
        "Linker, TopMatch and Guard": top_match(probabilities, guards),
    }


def _jaro_baseline(
    fitting: Sequence[Query], strangers: Strangers
) -> Callable[[Sequence[Query], Strangers], list[Any]]:
    """Return a logistic regression on the Jaro similarity of names and of handles."""

    def scores(query: Query, others: Strangers) -> list[list[float]]:
        a = query.pair.a
        fields = (((a.name, b.name), (a.screen_name, b.screen_name)) for b in (query.pair.b, *others(query)))
        return [[Jaro.similarity((x or "").lower(), (y or "").lower()) for x, y in both] for both in fields]

    rows = [scores(query, strangers) for query in fitting]
    matches = [index == 0 for candidates in rows for index in range(len(candidates))]
    model = LogisticRegression(C=100, class_weight="balanced").fit(np.vstack(rows), matches)
    return lambda queries, others: [model.predict_proba(scores(query, others))[:, 1] for query in queries]


def draw_curves(lesson: Mapping[str, Answers], path: Path) -> None:
    """Write the picture of each matcher's precision against its recall."""
    figure = Figure(figsize=(7, 5), layout="constrained")
    axes = figure.add_subplot(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
    styles = [(LIGHT.muted, "-"), (LIGHT.muted, "--"), (LIGHT.series[1], "--"), (LIGHT.series[1], "-")]
    for (name, answers), (colour, line) in zip(lesson.items(), [*styles, (LIGHT.accent, "-")], strict=True):
        axes.plot(*answers.curve(), color=colour, linestyle=line, label=name)
    axes.axhline(RELIABLE, color=LIGHT.border, zorder=0)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=2, frameon=False, fontsize="small")
    write_figure(path, figure)
