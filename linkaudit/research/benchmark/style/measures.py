"""Ranks and comparisons of one fold's owners, who are outside its crowd."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account
from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.model.account import Account, Role
from linkaudit.research.benchmark.style.baselines import Baselines
from linkaudit.research.fit.style.folds import NO_POLITICIANS, SPANISH, Fold
from linkaudit.research.tasks import (
    TASKS,
    Case,
    dual_accounts,
    is_long,
    sample,
    scrubbed,
    stranger_cases,
    task_cases,
)
from linkaudit.signals.find import find_signals
from linkaudit.signals.results import Signal
from linkaudit.style.comparison import Comparison, compare
from linkaudit.style.crowd_match import wordless
from linkaudit.style.paper.naive_bayes import PAPER_MODELS
from linkaudit.style.paper.ranker import PaperRanker
from linkaudit.style.writing import tries, worst, writing_of
from linkaudit.support.progress import Progress

STYLE, WHOLE_ONLY = "LinkAudit's style model", "The same without the nearest period"
BIGRAM_KEPT, BIGRAM = "The paper's bigram model, handles and hashtags kept", "The paper's bigram model"
STRANGERS, LOPSIDED = "later-100 strangers", "lopsided"

_LOPSIDED_POSTS = 1500
_LOPSIDED_DRAWS = 4
_STRANGERS_PER_OWNER = 4


@dataclass(frozen=True, eq=False)
class Judged:
    fold: str
    owner: str
    comparison: Comparison | None  # None where a record has no words of its own
    signals: tuple[Signal, ...]


@dataclass
class Measures:
    firsts: dict[tuple[str, str], list[tuple[str, bool]]] = field(default_factory=lambda: defaultdict(list))
    judged: dict[str, list[Judged]] = field(default_factory=lambda: defaultdict(list))
    crowd_sizes: dict[str, int] = field(default_factory=dict)


class _Scrubber:
    """Makes each record's account once, however many cases it is in."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._made: dict[int, tuple[list[CorpusPost], Account]] = {}

    def accounts(self, case: Case) -> tuple[Account, Account]:
        return self._account(case.identified), self._account(case.anonymous)

    def _account(self, posts: list[CorpusPost]) -> Account:
        if id(posts) not in self._made:
            self._made[id(posts)] = posts, as_account(scrubbed(posts, self._rng))
        return self._made[id(posts)][1]


def measure_ranks(
    measures: Measures, fold: Fold, crowd: Crowd, baselines: Baselines, seed: int, progress: Progress
) -> None:
    rng = np.random.default_rng(seed)

    def note(method: str, task: str, case: Case, rank: int | None) -> None:
        """A record that a method cannot rank is a miss."""
        measures.firsts[method, task].append((case.owner, rank == 1))

    for task, _ in progress.each(TASKS):
        cases, scrubber = task_cases(task, fold.tested, rng), _Scrubber(rng)
        for method, ranks in baselines.ranks(cases, fold.excluded).items():
            for case, rank in zip(cases, ranks, strict=True):
                note(method, task, case, rank)
        for case in cases:
            note(STYLE, task, case, _style_ranks(*scrubber.accounts(case), crowd)[1])
            note(BIGRAM, task, case, _bigram_rank(*scrubber.accounts(case), crowd))
            note(
                BIGRAM_KEPT,
                task,
                case,
                _bigram_rank(as_account(case.identified), as_account(case.anonymous), crowd),
            )
        if task == "later-100":
            for case in stranger_cases(cases, _STRANGERS_PER_OWNER):
                note(STYLE, STRANGERS, case, _style_ranks(*scrubber.accounts(case), crowd)[1])
    lopsided = list(_lopsided_cases(fold.tested, rng))
    for task, cases in ((LOPSIDED, lopsided), (f"{LOPSIDED} strangers", stranger_cases(lopsided))):
        for case in cases:
            whole, best = _style_ranks(as_account(case.identified), as_account(case.anonymous), crowd)
            note(WHOLE_ONLY, task, case, whole)
            note(STYLE, task, case, best)


def measure_verdicts(measures: Measures, fold: Fold, crowd: Crowd, seed: int, progress: Progress) -> None:
    rng = np.random.default_rng(seed)
    measures.crowd_sizes[fold.name] = crowd.size
    for (name, cases), _ in progress.each(list(_verdict_cases(fold, rng).items())):
        scrubber = _Scrubber(rng)
        for relation, each in (("owners", cases), ("strangers", stranger_cases(cases, _STRANGERS_PER_OWNER))):
            for case in each:
                one, other = scrubber.accounts(case)
                comparison = None if wordless(one, other) else compare(one, other, crowd)
                signals = find_signals(one, other, (Role(), Role()), ())
                measures.judged[f"{name}, {relation}"].append(
                    Judged(fold.name, case.owner, comparison, signals)
                )


def _verdict_cases(fold: Fold, rng: np.random.Generator) -> dict[str, list[Case]]:
    if fold.name == SPANISH:
        return {"Spanish short": task_cases("short", fold.tested, rng)}
    if fold.name == NO_POLITICIANS:
        return {"dual, in a crowd with no politicians": task_cases("dual", fold.tested, rng)}
    cases = {task: task_cases(task, fold.tested, rng) for task in TASKS}
    cases["later-3"] = [replace(case, anonymous=sample(case.anonymous, 3, rng)) for case in cases["later-20"]]
    cases["dual, whole accounts"] = [
        Case(office.owner, "congress", office.own_posts, campaign.own_posts)
        for office, campaign in dual_accounts(fold.tested)
    ]
    cases[LOPSIDED] = list(_lopsided_cases(fold.tested, rng))[::_LOPSIDED_DRAWS]
    return cases


def _lopsided_cases(accounts: list[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """A long account against 10 random posts of the twentieth part that follows it."""
    for account in filter(is_long, accounts):
        posts = account.own_posts
        if len(posts) >= _LOPSIDED_POSTS:
            cut = len(posts) * 19 // 20
            for _ in range(_LOPSIDED_DRAWS):
                yield Case(account.owner, account.source, posts[:cut], sample(posts[cut:], 10, rng))


def _style_ranks(identified: Account, anonymous: Account, crowd: Crowd) -> tuple[int | None, int | None]:
    """With all posts alone, and as the audit reports it."""
    if wordless(identified, anonymous) or not choose_crowd(identified, anonymous, None).style_crowd:
        return None, None
    index = load_style_index(crowd)
    attempts = tries(writing_of(identified, index), writing_of(anonymous, index))
    return attempts[0].rank, worst(attempts).rank


def _bigram_rank(identified: Account, anonymous: Account, crowd: Crowd) -> int | None:
    if not choose_crowd(identified, anonymous, None).crowd:
        return None
    return PaperRanker(PAPER_MODELS["bigram"], anonymous, crowd, (), 0).rank(identified).rank
