"""Trying the plan's habits, and random ones, on one writer of the later-100 task."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.advice.changes import Change, changed
from linkaudit.advice.draft import check_draft
from linkaudit.advice.effects import style_score
from linkaudit.advice.plan import MOST_HABITS, plan
from linkaudit.advice.results import WhatIf
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.second_scorer import bundled_strangers, likeness
from linkaudit.advice.usage import usages
from linkaudit.advice.what_if import what_if
from linkaudit.auditing import audit
from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role
from linkaudit.research.tasks import Case, is_long, later_cases, sample, scrubbed
from linkaudit.support.progress import Progress

SCORERS = ("Style score", "Second scorer", "Second scorer's plain cosine")
AR_SIZE = 100

_RANDOM_DRAWS = 5
_DRAFTS = 20


@dataclass(frozen=True, eq=False)
class Trial:
    """Each fall is that of `SCORERS`, on the posts that the plan saw and then on other posts."""

    habits: int  # that the writer has, and that can be changed
    top_falls: NDArray[np.float64]  # 2 x scorers
    random_falls: NDArray[np.float64]
    # Phrases are many and each is slight, so random habits without them are a harder rival.
    phraseless_falls: NDArray[np.float64]
    what_if: WhatIf
    own_drafts_marked: float
    stranger_drafts_marked: float


def fold_trials(tested: Sequence[CorpusAccount], crowd: Crowd, seed: int, progress: Progress) -> list[Trial]:
    rng = np.random.default_rng(seed)
    writers = list(filter(is_long, tested))
    cases = list(later_cases(writers, AR_SIZE, rng))
    trials = []
    for row, _ in progress.each(range(len(cases))):
        posts, seen = writers[row].own_posts, set(map(id, cases[row].anonymous))
        unseen = [post for post in posts[-(len(posts) // 3) :] if id(post) not in seen]
        trials.append(_trial(cases[row], sample(unseen, AR_SIZE, rng), cases[row - 1].anonymous, crowd, rng))
    return trials


def _trial(
    case: Case, unseen: list[CorpusPost], strangers: list[CorpusPost], crowd: Crowd, rng: np.random.Generator
) -> Trial:
    records = case.identified, case.anonymous, unseen, strangers
    known, unknown, later, stranger = (as_account(scrubbed(posts, rng)) for posts in records)
    report = audit([known, unknown], ["style"], [], crowd=crowd)
    top = [action for action in plan(report, 0, 1).actions if action.key.startswith("habit:")]
    # The same kinds of habit, with the same rewrites, that a plan chooses from.
    habits = [
        each.rewrite for each in usages(unknown, crowd).values() if each.rewrite and each.rewrite.kept < 1
    ]

    def falls(rewrites: Sequence[Rewrite]) -> NDArray[np.float64]:
        copies = [
            (each, changed(each, [Change(each.ref, rewrites=tuple(rewrites))])) for each in (unknown, later)
        ]
        return np.array([_scores(known, old, crowd) - _scores(known, new, crowd) for old, new in copies])

    def random_falls(pool: Sequence[Rewrite]) -> NDArray[np.float64]:
        draws = (rng.permutation(len(pool))[:MOST_HABITS] for _ in range(_RANDOM_DRAWS))
        return np.array([falls([pool[row] for row in rows]) for rows in draws]).mean(axis=0)

    return Trial(
        len(habits),
        falls([rewrite for action in top for rewrite in action.change.rewrites]),
        random_falls(habits),
        random_falls([each for each in habits if each.advice.code != "drop_phrase"]),
        what_if(report, 0, 1, top, curve=False),
        _share_marked(later, known, crowd),
        _share_marked(stranger, known, crowd),
    )


def _scores(known: Account, unknown: Account, crowd: Crowd) -> NDArray[np.float64]:
    alike = likeness(known, unknown, crowd)
    return np.array([style_score(known, unknown, crowd), alike.score(bundled_strangers()), alike.cosine])


def _share_marked(writer: Account, known: Account, crowd: Crowd) -> float:
    drafts = writer.posts["text"].to_numpy()[account_words(writer).rows[:_DRAFTS]]
    return float(np.mean([bool(check_draft(text, [known], [Role()], crowd=crowd).marks) for text in drafts]))
