"""Are the app's ranks fair? The shipped code, on owners outside the crowd."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowd_building.build import Recipe, build_crowd
from linkaudit.crowd_building.corpus import CorpusAccount, as_account
from linkaudit.crowds.catalogue import Crowd
from linkaudit.research.benchmark.markdown import share_with_interval, table
from linkaudit.research.tasks import Case, is_long, sample, scrubbed, stranger_cases, task_cases
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.style.paper.ranker import PaperRanker
from linkaudit.support.progress import Progress

_SHORT_SHARE = 0.15
_LONG_SHARE = 0.5  # the other half stays, so that the crowd still has writers of their kind
_SMALL_IR = 30
_STRANGERS_EACH = 5


def fairness(accounts: Sequence[CorpusAccount], seed: int, progress: Progress) -> Iterator[str]:
    """Yield the Markdown blocks that show whether the app's ranks are fair to owners outside the crowd."""
    generator = np.random.default_rng(seed)
    owners = {
        account.owner
        for account in accounts
        if generator.random() < (_LONG_SHARE if is_long(account) else _SHORT_SHARE * (not account.role))
    }
    tested = [account for account in accounts if account.owner in owners]
    short, later = task_cases("short", tested, generator), task_cases("later-100", tested, generator)
    if len(short) < 2 or len(later) < 2:
        yield "The corpus has too few accounts for the short and later-100 tasks."
        return
    strangers = stranger_cases(later)
    groups = {
        "short": short,
        "scrubbed": [_careful(case, generator) for case in short],
        "later": later,
        "strangers": stranger_cases(later, _STRANGERS_EACH),
        "small": [
            replace(case, identified=sample(case.identified, _SMALL_IR, generator)) for case in strangers
        ],
    }
    with tempfile.TemporaryDirectory() as folder:
        stream = (account for account, _ in progress.part(0, 0.7).each(accounts))
        recipe = Recipe("en", style_index=False)
        crowd = build_crowd(stream, Path(folder), recipe, seed, progress.part(0.7, 0.75), owners)
        ranks = {
            name: _ranks(cases, crowd, seed, part)
            for (name, cases), part in progress.part(0.75, 1).each(list(groups.items()))
        }

    def in_top(group: str, top: int) -> tuple[str, int]:
        independent = len({case.owner for case in groups[group]})
        return share_with_interval(float((ranks[group] <= top).mean()), independent), len(ranks[group])

    def median_place(group: str) -> tuple[str, int]:
        return f"{np.nanmedian(ranks[group]) / crowd.size:.0%}", len(ranks[group])

    yield (
        f"The bigram model as the app runs it, in a crowd of {crowd.size:,} that lacks the test owners. "
        "A case that the model cannot rank counts as a miss. Brackets hold 95% intervals."
    )
    yield table(
        ("Case", "Target", "Measured", "Cases"),
        [
            ("Owners first, short task", "50% or more", *in_top("short", 1)),
            ("Strangers in the top 10, later-100", "at most 3%", *in_top("strangers", 10)),
            ("Strangers' median place with a 30-post IR", "30% to 70%", *median_place("small")),
            ("Strangers' median place, later-100", "", *median_place("strangers")),
            ("Owners first, later-100", "", *in_top("later", 1)),
            ("Owners first, short task, scrubbed", "", *in_top("scrubbed", 1)),
        ],
        left=2,
    )


def _careful(case: Case, generator: np.random.Generator) -> Case:
    return replace(
        case, identified=scrubbed(case.identified, generator), anonymous=scrubbed(case.anonymous, generator)
    )


def _ranks(cases: Sequence[Case], crowd: Crowd, seed: int, progress: Progress) -> NDArray[np.float64]:
    """NaN where the model gives a reason instead."""
    results = (
        PaperRanker(PAPER_MODELS["bigram"], as_account(case.anonymous), crowd, (), seed).rank(
            as_account(case.identified)
        )
        for case, _ in progress.each(cases)
    )
    return np.array([result.rank or np.nan for result in results], np.float64)
