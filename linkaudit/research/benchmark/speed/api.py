"""Timing the Python interface, with the crowd already loaded. Each repeat loads its accounts afresh."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from linkaudit.advice.draft import LONGEST_DRAFT, check_draft
from linkaudit.advice.plan import plans
from linkaudit.advice.what_if import what_if
from linkaudit.auditing import audit
from linkaudit.auditing.results import Report
from linkaudit.importers.load import load_accounts
from linkaudit.model.account import Role
from linkaudit.report.html import report_html
from linkaudit.research.benchmark.paper.experiments import owner_ranks, split
from linkaudit.research.benchmark.paper.sets import HELD_BACK
from linkaudit.research.benchmark.speed.baselines import bigram_ranks, count_characters
from linkaudit.research.benchmark.speed.clock import Timing, side_by_side, timed, typical
from linkaudit.research.benchmark.speed.inputs import Posts
from linkaudit.research.benchmark.speed.rows import Row
from linkaudit.style.paper.naive_bayes import PAPER_MODELS

Exports = Mapping[str, Sequence[Path]]  # by the name of their size

SIZES = ("small", "usual", "ten times")

_REPEATS = {"small": 5, "usual": 5, "ten times": 1}
_LOW_ACCOUNTS, _LOW_POSTS = 10_000, 350


def audits(exports: Exports) -> Iterator[Row]:
    """Time loading and auditing each size, beside scikit-learn counting the same posts' n-grams."""
    _load_and_audit(exports["usual"])
    timings = {}
    for size in SIZES:
        texts = [text for account in load_accounts(exports[size]).accounts for text in account.posts["text"]]
        verdicts, timings[size], counting = side_by_side(
            _REPEATS[size],
            partial(_load_and_audit, exports[size], ar_sizes=[]),
            partial(_load_and_audit, exports[size]),
            partial(count_characters, texts),
        )
        yield Row(f"Load and give the verdicts, {size}", verdicts, ("`CountVectorizer`", counting))
        yield Row(f"Load and audit with curves, {size}", timings[size], ("`CountVectorizer`", counting))
    usual = "the usual audit", timings["usual"]
    yield Row("Load and audit, ten times", timings["ten times"], usual)
    # Writers differ in how much they write, so the twelve are also set against themselves.
    paths = exports["twelve accounts"]
    groups = paths, *(paths[first : first + 3] for first in range(0, len(paths), 3))
    twelve, *threes = side_by_side(3, *(partial(_load_and_audit, group) for group in groups))
    for baseline in usual, ("three of them", typical(threes)):
        yield Row("Load and audit, twelve accounts", twelve, baseline)


def advice(exports: Exports, drafts: Posts) -> Iterator[Row]:
    """Time the draft check, the plan, a what-if and the report on each size."""
    report_html(_load_and_audit(exports["small"]))
    for size in SIZES:
        rounds = [dict(_advice_round(exports[size], drafts)) for _ in range(min(_REPEATS[size], 3))]
        for work in rounds[0]:
            yield Row(f"{work}, {size}", typical(each[work] for each in rounds))


def paper_experiment(pool: Posts, seed: int) -> Iterator[Row]:
    """Time the paper's bigram experiment on generated accounts, beside scikit-learn doing the same."""
    generator, texts = np.random.default_rng(seed), np.array([post.text for post in pool], object)
    owners = [
        split(str(number), generator.choice(texts, _LOW_POSTS, replace=False).tolist(), HELD_BACK)
        for number in range(_LOW_ACCOUNTS)
    ]
    ours = side_by_side(3, partial(owner_ranks, PAPER_MODELS["bigram"], owners, [HELD_BACK]))[0]
    baseline = "`CountVectorizer` with `MultinomialNB`", timed(partial(bigram_ranks, owners))
    work = f"The paper's bigram experiment, {_LOW_ACCOUNTS:,} accounts of {_LOW_POSTS} posts"
    yield Row(work, ours, baseline)


def _load_and_audit(paths: Sequence[Path], ar_sizes: Sequence[int] | None = None) -> Report:
    return audit(load_accounts(paths).accounts, ar_sizes=ar_sizes)


def _advice_round(paths: Sequence[Path], drafts: Posts) -> Iterator[tuple[str, Timing]]:
    report = _load_and_audit(paths)
    accounts = [summary.account for summary in report.accounts]
    check = partial(check_draft, accounts=accounts, roles=[Role()] * len(accounts))
    longest = "\n\n".join(post.text for post in drafts)[:LONGEST_DRAFT]
    yield "Study of the accounts before a draft", timed(partial(check, ""))
    yield "Draft check of one post", timed(partial(check, drafts[0].text))
    yield "Draft check of the longest draft", timed(partial(check, longest))

    report = _load_and_audit(paths)
    yield "Fix plan", timed(partial(plans, report, 1))
    worst = plans(report, 1)[0]
    yield "What-if", timed(partial(what_if, report, worst.other, worst.target, worst.actions))
    yield "Report", timed(partial(report_html, _load_and_audit(paths)))
