"""Fitting what the second scorer gives look-alike strangers."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.advice.second_scorer import FILE, Likeness, Strangers, likeness
from linkaudit.crowd_building.corpus import CorpusAccount, as_account, read_corpus
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account
from linkaudit.research.fit.style.folds import held_out_crowds
from linkaudit.research.tasks import Case, sample, task_cases
from linkaudit.support.files import write_json
from linkaudit.support.progress import Progress

TASKS = ("short", "later-100", "dual")

# Shares of the worst population. They add to the style model's false alarms, so they are set lower.
_AT_RISK, _LINKED = 0.02, 0.002
_SIZES = (5, 12, 30, 100, 300, 2000)
_GROUP = 10
_ROUNDS = 3
_MOST_OWNERS = 100
_PAIRS_PER_GROUP = 1000
# The mean logarithm of a standard normal's magnitude.
_LOG_MAGNITUDE = -0.635


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """On the owners of the first fold, against a crowd that lacks them."""
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.1)))
    for fold, crowd, part in held_out_crowds(accounts, seed, progress.part(0.1, 1), slice(1)):
        save(fit(stranger_likenesses(fold.tested, crowd, seed, part)), out)


def save(strangers: Strangers, out: Path) -> None:
    path = out.joinpath(*FILE)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_json(path, strangers)


def stranger_likenesses(
    tested: Sequence[CorpusAccount], crowd: Crowd, seed: int, progress: Progress
) -> dict[str, list[Likeness]]:
    """By task. Strangers are neighbours by source, party and state, from the same period or another."""
    rng = np.random.default_rng(seed)
    neighbours = sorted(tested, key=lambda each: (each.source, each.party or "", each.state or ""))
    place = {account.owner: number for number, account in enumerate(neighbours)}
    found = {}
    for task, part in progress.each(TASKS):
        cases = sorted(task_cases(task, tested, rng), key=lambda case: place[case.owner])[:_MOST_OWNERS]
        found[task] = [
            likeness(one, other, crowd)
            for start, _ in part.each(range(0, len(cases), _GROUP))
            for one, other in _pairs(cases[start : start + _GROUP], rng)
        ]
    return found


def _pairs(cases: Sequence[Case], rng: np.random.Generator) -> Iterator[tuple[Account, Account]]:
    records = [
        (case.owner, account)
        for case in cases
        for posts in (case.identified, case.anonymous)
        for size in sorted({min(size, len(posts)) for size in _SIZES})
        if account_words(account := as_account(sample(posts, size, rng))).texts
    ]
    pairs = [(one, other) for (first, one), (second, other) in combinations(records, 2) if first != second]
    yield from (pairs[row] for row in rng.permutation(len(pairs))[:_PAIRS_PER_GROUP])


def fit(by_task: dict[str, list[Likeness]]) -> Strangers:
    every = [each for found in by_task.values() for each in found]
    terms, cosines = np.array([each.terms for each in every]), np.array([each.cosine for each in every])
    spreads = np.ones(len(every))
    # Each round weights the mean's fit by the last one's spreads.
    for _ in range(_ROUNDS):
        mean = _least_squares(terms / spreads[:, None], cosines / spreads)
        log_spread = _least_squares(terms, np.log(np.abs(cosines - terms @ mean) + 1e-6) - _LOG_MAGNITUDE)
        spreads = np.exp(terms @ log_spread)
    unbounded = Strangers(mean, log_spread, 0, 0)
    scores = [[each.score(unbounded) for each in found] for found in by_task.values() if found]
    at_risk, linked = np.max([np.quantile(each, (1 - _AT_RISK, 1 - _LINKED)) for each in scores], axis=0)
    return Strangers(mean, log_spread, round(float(at_risk), 3), round(float(linked), 3))


def _least_squares(terms: NDArray[np.float64], values: NDArray[np.float64]) -> list[float]:
    return [round(float(weight), 5) for weight in np.linalg.lstsq(terms, values)[0]]
