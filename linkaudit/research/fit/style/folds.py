"""Crowds that leave some owners out, so that those owners can be judged as a user would be."""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from linkaudit.crowd_building.build import build_crowd
from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.crowds.catalogue import MANIFEST, Crowd, open_crowd
from linkaudit.research.fit.crowds.recipes import BUNDLED, CROWD_SOURCES
from linkaudit.research.fit.style.circles import circles
from linkaudit.research.tasks import dual_accounts, is_long
from linkaudit.support.progress import Progress

FOLDS = 2
ONE_SOURCE, SPANISH, ARABIC = "pan17-en alone", "Spanish", "Arabic"
# A folder in which the crowds are kept between runs. Empty it after any change to how they are built.
CACHE_VARIABLE = "LINKAUDIT_CROWD_CACHE"

_SHORT_OWNERS = 300
_CIRCLES = 10


@dataclass(frozen=True, eq=False)
class Fold:
    """The owners that one crowd leaves out."""

    name: str
    recipe: str  # the bundled crowd that it stands for
    excluded: frozenset[str]
    tested: list[CorpusAccount]  # the accounts of owners who were drawn at random
    circles: list[CorpusAccount]  # more of the excluded accounts, one circle after another


def folds(accounts: Sequence[CorpusAccount], seed: int) -> list[Fold]:
    """Return `FOLDS` English folds, one that leaves whole sources out, and a Spanish and an Arabic one.

    Every long account, and every politician who has two, is tested in one of the English folds.
    """
    rng = np.random.default_rng(seed)
    accounts = [each for each in accounts if each.source.startswith(CROWD_SOURCES)]
    by_owner = {each.owner: each for each in accounts}

    def shuffled(owners: set[str]) -> list[str]:
        return rng.permutation(sorted(owners)).tolist()

    def fold(name: str, recipe: str, owners: list[str], in_circles: list[str], more: set[str]) -> Fold:
        wanted = set(owners)
        tested = [each for each in accounts if each.owner in wanted]
        excluded = frozenset({*owners, *in_circles, *more})
        return Fold(name, recipe, excluded, tested, [by_owner[owner] for owner in in_circles])

    def ordinary(language: str) -> tuple[list[str], list[str]]:
        members = [each for each in accounts if each.source == f"pan17-{language}"]
        return shuffled({each.owner for each in members}), circles(members, _CIRCLES, rng)

    long = shuffled({each.owner for each in accounts if is_long(each)})
    dual = shuffled({office.owner for office, _ in dual_accounts(accounts)})
    (english, english_circles), spanish, arabic = map(ordinary, ("en", "es", "ar"))
    english = english[: FOLDS * _SHORT_OWNERS]
    other_sources = {each.owner for each in accounts if each.source != "pan17-en"}
    return [
        *(
            fold(
                f"fold {n + 1}",
                "low-en",
                long[n::FOLDS] + dual[n::FOLDS] + english[n::FOLDS],
                english_circles,
                set(),
            )
            for n in range(FOLDS)
        ),
        fold(ONE_SOURCE, "low-en", [], [], other_sources),
        fold(SPANISH, "low-es", spanish[0][:_SHORT_OWNERS], spanish[1], set()),
        fold(ARABIC, "low-ar", arabic[0][:_SHORT_OWNERS], arabic[1], set()),
    ]


def held_out_crowds(
    accounts: Sequence[CorpusAccount], seed: int, progress: Progress, which: slice = slice(None)
) -> Iterator[tuple[Fold, Crowd, Progress]]:
    """Yield each fold with its crowd. A crowd takes minutes to build, so it is built once in a run."""
    members = [each for each in accounts if each.source.startswith(CROWD_SOURCES)]
    for fold, part in progress.each(folds(members, seed)[which]):
        kept = sorted((each.author, len(each.posts)) for each in members if each.owner not in fold.excluded)
        folder = _crowds_folder() / hashlib.sha256(repr((fold.recipe, seed, kept)).encode()).hexdigest()[:16]
        if not (folder / MANIFEST).exists():
            build_crowd(members, folder, BUNDLED[fold.recipe], seed, part.part(0, 0.4), fold.excluded)
        yield fold, open_crowd(folder), part.part(0.4, 1)


@cache
def _crowds_folder() -> Path:
    if kept := os.environ.get(CACHE_VARIABLE):
        return Path(kept)
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
