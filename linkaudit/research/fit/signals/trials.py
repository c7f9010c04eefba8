"""Pairs of accounts on which the signals are fitted and measured, each judged by tables that never saw it."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, product

import numpy as np
from msgspec.structs import replace

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account
from linkaudit.model.account import Account
from linkaudit.research.fit.signals.rarity import Usage, count_rarity, usage_of
from linkaudit.research.tasks import later_cases, scrubbed
from linkaudit.signals.tables import Rarity
from linkaudit.support.progress import Progress

FOLDS = 4
_NEWEST_POSTS, _FEWEST_POSTS = 1000, 300
_STRANGERS = 2000  # pairs, at most, for one population in one fold
_POLITICIANS, _EARLIER_ERA = "congress", "2019-07"


@dataclass(frozen=True, repr=False)
class Corpora:
    usages: list[Usage]  # of every account
    timed: list[CorpusAccount]  # those long enough to be tried
    earlier: list[Usage]  # as `usages`, with the politicians' posts only up to `_EARLIER_ERA`


@dataclass(frozen=True, repr=False)
class Trial:
    """`population` is one of:

    politicians     an office and a campaign account
    handles         the same, with their real handles, so that one account can name the other
    unfamiliar      the same, with tables that hold no politician, as for a community that they lack
    later           the same, with tables that end before the posts begin
    ordinary        the earliest third of a long account and the latest third of one
    contemporaries  random halves of that latest third, as if one person had used two accounts side by side
    scrubbed        the later-100 task, with random handles, hashtags and links, and no times or apps
    """

    population: str
    relation: str  # "owner", "stranger", or "colleague" for strangers who share state and party
    owners: tuple[str, str]
    first: Account
    second: Account
    rarity: Rarity


@dataclass(frozen=True, repr=False)
class _Side:
    source: CorpusAccount
    account: Account


def count_corpora(accounts: Iterable[CorpusAccount]) -> Corpora:
    corpora = Corpora([], [], [])
    for account in accounts:
        corpora.usages.append(usage := usage_of(account))
        if usage.community == _POLITICIANS:
            usage = usage_of(replace(account, posts=[post for post in account.posts if not _is_later(post)]))
        corpora.earlier.append(usage)
        if len(account.own_posts) >= _FEWEST_POSTS and account.posts[-1].time:
            corpora.timed.append(account)
    return corpora


def _fold_of(owner: str, seed: int) -> int:
    return zlib.crc32(f"{seed}/{owner}".encode()) % FOLDS


def _is_later(post: CorpusPost) -> bool:
    return (post.time or "") >= _EARLIER_ERA


def trials(
    corpora: Corpora, fold: int, seed: int, progress: Progress, *, handles: bool = False
) -> Iterator[Trial]:
    """With `handles`, that population alone; otherwise all the others."""
    for number, trial in enumerate(_trials(corpora, fold, seed, handles)):
        progress.update(min(1, number / (_STRANGERS * (1.1 if handles else 2.6))))
        yield trial


def politician_trials(
    corpora: Corpora, owners: Collection[str], strangers: int, rng: np.random.Generator
) -> Iterator[Trial]:
    """That population alone, for owners chosen elsewhere."""
    sides = _politicians([account for account in corpora.timed if account.owner in owners], handles=False)
    return _pairs("politicians", *sides, _rarity_without(corpora.usages, owners), strangers, rng)


def _rarity_without(usages: Sequence[Usage], owners: Collection[str]) -> Rarity:
    return count_rarity([usage for usage in usages if usage.owner not in owners])


def _politicians(tried: Sequence[CorpusAccount], handles: bool) -> tuple[list[_Side], list[_Side]]:
    offices, campaigns = (
        [_side(each, each.own_posts[-_NEWEST_POSTS:], handles) for each in tried if each.role == role]
        for role in ("office", "campaign")
    )
    return offices, campaigns


def _trials(corpora: Corpora, fold: int, seed: int, handles: bool) -> Iterator[Trial]:
    rng = np.random.default_rng([seed, fold])
    tried = [account for account in corpora.timed if _fold_of(account.owner, seed) == fold]
    owners = {account.owner for account in tried}
    rarity = _rarity_without(corpora.usages, owners)
    offices, campaigns = _politicians(tried, handles)
    yield from _pairs("handles" if handles else "politicians", offices, campaigns, rarity, _STRANGERS, rng)
    if handles:
        return
    outsiders = count_rarity([usage for usage in corpora.usages if usage.community != _POLITICIANS])
    yield from _pairs("unfamiliar", offices, campaigns, outsiders, _STRANGERS // 4, rng)
    dated = _rarity_without(corpora.earlier, owners)
    later = [(each, list(filter(_is_later, each.own_posts))[-_NEWEST_POSTS:]) for each in tried]
    offices, campaigns = (
        [_side(each, posts) for each, posts in later if each.role == role and len(posts) >= _FEWEST_POSTS]
        for role in ("office", "campaign")
    )
    yield from _pairs("later", offices, campaigns, dated, _STRANGERS // 4, rng)
    ordinary = [(each, each.own_posts) for each in tried if not each.role]
    early = [_side(each, posts[: len(posts) // 3]) for each, posts in ordinary]
    late = [_side(each, posts[-(len(posts) // 3) :]) for each, posts in ordinary]
    yield from _pairs("ordinary", early, late, rarity, _STRANGERS // 4, rng)
    halves = [_halves(each, posts[-(len(posts) // 3) :], rng) for each, posts in ordinary]
    ours, theirs = ([both[side] for both in halves] for side in (0, 1))
    yield from _pairs("contemporaries", ours, theirs, rarity, _STRANGERS // 4, rng)
    cases = [(each, case) for each in tried for case in later_cases([each], 100, rng)]
    early = [_side(each, scrubbed(case.identified, rng)) for each, case in cases]
    late = [_side(each, scrubbed(case.anonymous, rng)) for each, case in cases]
    yield from _pairs("scrubbed", early, late, rarity, _STRANGERS // 4, rng)


def _halves(source: CorpusAccount, posts: Sequence[CorpusPost], rng: np.random.Generator) -> list[_Side]:
    sides = rng.integers(2, size=len(posts))
    return [_side(source, list(compress(posts, sides == side))) for side in (0, 1)]


def _side(source: CorpusAccount, posts: Sequence[CorpusPost], handle: bool = False) -> _Side:
    return _Side(source, as_account(posts, source.profile.screen_name if handle and source.profile else None))


def _pairs(
    population: str,
    firsts: Sequence[_Side],
    seconds: Sequence[_Side],
    rarity: Rarity,
    strangers: int,
    rng: np.random.Generator,
) -> Iterator[Trial]:
    """Every owner and colleague, and random strangers, some of whom are colleagues too."""
    related: dict[str, list[tuple[_Side, _Side]]] = {"owner": [], "colleague": [], "stranger": []}
    for first, second in product(firsts, seconds):
        one, other = first.source, second.source
        if one.owner == other.owner:
            related["owner"] += [(first, second)] if one.role or one is other else []
        elif one.role or one.source == other.source:
            related["stranger"].append((first, second))
            if one.role and (one.state, one.party) == (other.state, other.party):
                related["colleague"].append((first, second))
    related["stranger"] = [
        related["stranger"][i] for i in rng.permutation(len(related["stranger"]))[:strangers]
    ]
    for relation, pairs in related.items():
        for first, second in pairs:
            owners = first.source.owner, second.source.owner
            yield Trial(population, relation, owners, first.account, second.account, rarity)
