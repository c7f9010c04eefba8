"""Whether the advice helps, and whether its forecasts hold, for writers from sources that no crowd has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.wording import verdict_name
from linkaudit.research.benchmark.advice.deletions import forecasts_and_audits
from linkaudit.research.benchmark.advice.writing import FEWEST_POSTS, WriterResult, writer_results
from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.fit.crowds.recipes import read_sources
from linkaudit.support.progress import Progress

_SOURCES = ("hackernews", "bundestag-de", "politici-it", "makers-zh")
_WRITERS = 30


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write `advice.md`."""
    results = {}
    for source, part in progress.part(0, 0.7).each(_SOURCES):
        writers = [each for each in read_sources(data, [source]) if len(each.own_posts) >= FEWEST_POSTS]
        drawn = [writers[row] for row in np.random.default_rng(seed).permutation(len(writers))[:_WRITERS]]
        results[source] = writer_results(drawn, seed, part) if drawn else []
    verdicts = forecasts_and_audits(list(read_sources(data, ["whole"])), progress.part(0.7, 1))
    write_page(out / "advice.md", page({name: found for name, found in results.items() if found}, verdicts))


def page(
    results: Mapping[str, Sequence[WriterResult]], verdicts: Sequence[tuple[Verdict, Verdict]]
) -> list[str]:
    """Return the blocks of the results' page."""
    return [
        "# Advice",
        "## Changes of writing",
        "The mean fall of the disguise-expecting score and, in brackets, of the TF-IDF cosine.",
        table(
            [
                "Source",
                "Writers",
                "The list's words",
                "Random words",
                "Punctuation",
                "Better",
                "Ended",
                "Worse",
            ],
            ([source, *_writing_cells(found)] for source, found in results.items()),
        ),
        "## Forecasts for changes of writing",
        _confusion(
            "Forecast, then later posts",
            [(each.after, each.later) for found in results.values() for each in found],
        ),
        "## Forecasts for deleting posts",
        _confusion("Forecast, then a new audit", verdicts),
        "## Drafts with a mark for style",
        table(
            ["Source", "The writer's own", "A stranger's"],
            (
                [
                    source,
                    f"{fmean(each.own_drafts_marked for each in found):.0%}",
                    f"{fmean(each.stranger_drafts_marked for each in found):.0%}",
                ]
                for source, found in results.items()
            ),
        ),
    ]


def _writing_cells(found: Sequence[WriterResult]) -> list[object]:
    falls = zip(*((each.chosen, each.random, each.punctuation) for each in found), strict=True)
    return [
        len(found),
        *(
            f"{fmean(each.disguised for each in kind):z.2f} ({fmean(each.cosine for each in kind):z.1%})"
            for kind in falls
        ),
        sum(each.after.rank > each.before.rank for each in found),
        sum(each.after not in FOUND for each in found),
        sum(each.after.rank < each.before.rank for each in found),
    ]


def _confusion(corner: str, verdicts: Sequence[tuple[Verdict, Verdict]]) -> str:
    moves = Counter(verdicts)
    rows = ([verdict_name(forecast), *(moves[forecast, real] for real in Verdict)] for forecast in Verdict)
    return table([corner, *map(verdict_name, Verdict)], rows)
