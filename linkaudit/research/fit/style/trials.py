"""Pairs of records at many sizes, of one owner and of look-alike strangers, for calibrating the verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account
from linkaudit.research.fit.style.folds import Fold
from linkaudit.research.tasks import dual_accounts, is_long, sample
from linkaudit.style.comparison import Comparison, compare
from linkaudit.support.progress import Progress

_SIZES = (5, 12, 30, 100, 300)
# Strangers come from a group of this many neighbours, which also bounds the memory.
_GROUP = 16
_STRANGERS_PER_RECORD = 12


@dataclass(frozen=True, eq=False)
class Trial:
    fold: str
    population: str  # "short", "later" or "dual"
    owners: tuple[str, str]
    comparison: Comparison

    @property
    def same_owner(self) -> bool:
        return self.owners[0] == self.owners[1]


@dataclass(frozen=True)
class _Owner:
    name: str
    halves: tuple[list[CorpusPost], list[CorpusPost]]


def fold_trials(fold: Fold, crowd: Crowd, seed: int, progress: Progress) -> list[Trial]:
    rng = np.random.default_rng(seed)
    groups = [
        (population, owners[start : start + _GROUP])
        for population, owners in _populations(fold.calibrating).items()
        for start in range(0, len(owners), _GROUP)
    ]
    return [
        Trial(fold.name, population, owners, compare(one, other, crowd))
        for (population, group), _ in progress.each(groups)
        for owners, one, other in _pairs(group, rng)
    ]


def _populations(accounts: Sequence[CorpusAccount]) -> dict[str, list[_Owner]]:
    """Each in an order that puts look-alikes side by side: by source, or by party and state."""
    short, later = [], []
    for account in sorted(accounts, key=lambda each: each.source):
        posts = account.own_posts
        if account.source.startswith("pan17"):
            short.append(_Owner(account.owner, (posts[:70], posts[70:])))
        elif is_long(account):
            later.append(_Owner(account.owner, (posts[: len(posts) // 3], posts[-len(posts) // 3 :])))
    politicians = sorted(dual_accounts(accounts), key=lambda pair: (pair[0].party or "", pair[0].state or ""))
    dual = [_Owner(office.owner, (office.own_posts, campaign.own_posts)) for office, campaign in politicians]
    return {"short": short, "later": later, "dual": dual}


def _pairs(
    group: Sequence[_Owner], rng: np.random.Generator
) -> Iterator[tuple[tuple[str, str], Account, Account]]:
    records: list[tuple[str, Account]] = []
    for owner in group:
        first, second = (_records(half, rng) for half in owner.halves)
        yield from (((owner.name, owner.name), one, other) for one, other in product(first, second))
        records += [(owner.name, record) for record in first + second]
    # Either half meets either half: two office accounts, or two of one year, are the most alike.
    for name, record in records:
        others = [each for each in records if each[0] != name]
        for place in rng.permutation(len(others))[:_STRANGERS_PER_RECORD]:
            yield (name, others[place][0]), record, others[place][1]


def _records(posts: list[CorpusPost], rng: np.random.Generator) -> list[Account]:
    drawn = [sample(posts, size, rng) for size in _SIZES if size < 0.8 * len(posts)]
    return [account for account in map(as_account, [*drawn, posts]) if account_words(account).texts]
