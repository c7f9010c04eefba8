"""Crowds that leave some owners out, so that those owners can be judged as a user would be."""

import atexit
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from linkaudit.crowd_building.build import build_crowd
from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.crowds.catalogue import Crowd
from linkaudit.research.fit.crowds.recipes import BUNDLED
from linkaudit.research.tasks import dual_accounts, is_long
from linkaudit.support.progress import Progress

FOLDS = 3
SPANISH, NO_POLITICIANS = "Spanish", "no politicians"

_SHORT_OWNERS = 300
_SPANISH_OWNERS = 500
_MISSING_OWNERS = 80

_built: dict[tuple[int, str, int], Crowd] = {}


@dataclass(frozen=True, eq=False)
class Fold:
    name: str
    recipe: str
    excluded: frozenset[str]  # owners
    tested: list[CorpusAccount]
    calibrating: list[CorpusAccount]  # for the verdicts of other folds' owners


def folds(accounts: Sequence[CorpusAccount], seed: int) -> list[Fold]:
    """Every long account and every politician with two is tested once. Two more folds try other crowds."""
    rng = np.random.default_rng(seed)

    def shuffled(owners: set[str]) -> list[str]:
        return rng.permutation(sorted(owners)).tolist()

    def accounts_of(owners: list[str]) -> list[CorpusAccount]:
        wanted = set(owners)
        return [each for each in accounts if each.owner in wanted]

    def fold(name: str, recipe: str, owners: list[str]) -> Fold:
        return Fold(name, recipe, frozenset(owners), accounts_of(owners), accounts_of(owners))

    long = shuffled({each.owner for each in accounts if is_long(each)})
    dual = shuffled({office.owner for office, _ in dual_accounts(accounts)})
    english, spanish = (
        shuffled({each.owner for each in accounts if each.source == source})
        for source in ("pan17-en", "pan17-es")
    )
    english = english[: FOLDS * _SHORT_OWNERS]
    politicians = frozenset(each.owner for each in accounts if each.role)
    return [
        *(
            fold(f"fold {n + 1}", "low-en", long[n::FOLDS] + dual[n::FOLDS] + english[n::FOLDS])
            for n in range(FOLDS)
        ),
        fold(SPANISH, "low-es", spanish[:_SPANISH_OWNERS]),
        # A user's community is never fully in the crowd. This is the extreme case.
        Fold(
            NO_POLITICIANS,
            "low-en",
            politicians,
            accounts_of(dual[-_MISSING_OWNERS:]),
            accounts_of(dual[:_MISSING_OWNERS]),
        ),
    ]


def held_out_crowds(
    accounts: Sequence[CorpusAccount], seed: int, progress: Progress, which: slice = slice(None)
) -> Iterator[tuple[Fold, Crowd, Progress]]:
    """A crowd takes minutes to build, so all the parts of one benchmark or refit share it."""
    corpus = hash(tuple(post.text for account in accounts for post in account.posts))
    for fold, part in progress.each(folds(accounts, seed)[which]):
        if (key := (corpus, fold.name, seed)) not in _built:
            folder, recipe = Path(tempfile.mkdtemp()), BUNDLED[fold.recipe]
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            _built[key] = build_crowd(accounts, folder, recipe, seed, part.part(0, 0.4), fold.excluded)
        yield fold, _built[key], part.part(0.4, 1)
