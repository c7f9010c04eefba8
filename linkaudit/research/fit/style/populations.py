"""Owners with two records each, from every source and at many sizes, to fit and measure the verdict."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.research.fit.style.circles import CIRCLE_SIZE
from linkaudit.research.fit.style.disguises import disguised
from linkaudit.research.fit.style.folds import Fold
from linkaudit.research.tasks import Case, dual_accounts, is_long, sample, task_cases

HALVES, CIRCLES, MIXED, WHOLE, ACROSS_TOPICS = "halves", "circles", "mixed sizes", "whole", "across topics"
DISGUISED = ", disguised"
DELIBERATE = ("obfuscation", "imitation", "verification")
LONG_AND_SHORT = "long against short posts"
POLITICIANS = ("congress", "bundestag-de", "politici-it")

_HALF_SIZES = (40, 100)
_SMALLEST, _LARGEST = 4, 1800
_MOST_OWNERS = 300
_GROUP = 20
_SMALL_SOURCE = 60  # such a source is sampled three times over, to steady its figures
_WHOLE_POSTS = 200
_EXPORT_SIZES = (100, 1000)
_TWEET, _LEAST_LONG = 280, 8
_COMMENTS = (3, 10, 40)


@dataclass(frozen=True, eq=False)
class Group:
    """Owners of one source, who serve as each other's look-alike strangers."""

    source: str
    task: str
    cases: Sequence[Case]
    language: str


def source_of(account: CorpusAccount) -> str:
    """Return the source that is left out as one. The whole timelines overlap the self-published ones."""
    if account.source.startswith("congress"):
        return "congress"
    return "selfpublished" if account.source == "whole" else account.source


def groups(accounts: Sequence[CorpusAccount], folds: Sequence[Fold], seed: int) -> list[Group]:
    """Return all trials' owners. Those of a crowd's own sources are the ones that the folds leave out."""
    rng = np.random.default_rng(seed)
    sources: dict[str, list[CorpusAccount]] = defaultdict(list)
    for account in accounts:
        sources[account.source].append(account)
    languages = {each.owner: each.lang for each in accounts if each.source != "whole" or each.lang == "en"}
    found: list[Group] = []

    def add(task: str, cases: Sequence[Case], size: int = _GROUP) -> None:
        for source in dict.fromkeys(case.source for case in cases):
            own = [case for case in cases if case.source == source]
            count = max(round(len(own) / size), 1)
            found.extend(
                Group(
                    source,
                    task,
                    own[n * len(own) // count : (n + 1) * len(own) // count],
                    languages[own[0].owner],
                )
                for n in range(count)
            )

    def add_halves(members: Sequence[CorpusAccount]) -> None:
        add(HALVES, list(_halves(members, rng)))
        add(MIXED, list(_mixed_sizes(members, rng)))

    for fold in folds:
        # Politicians of one party and state stand side by side.
        tested = sorted(fold.tested, key=lambda each: (each.party or "", each.state or ""))
        ordinary = [each for each in tested if each.source.startswith("pan17")]
        pairs = sorted(dual_accounts(tested), key=lambda pair: (pair[0].party or "", pair[0].state or ""))
        add_halves(
            [*ordinary[: _MOST_OWNERS // 2], *filter(is_long, tested), *(office for office, _ in pairs)]
        )
        add("short", task_cases("short", ordinary, rng))
        for task in ("later-20", "later-100"):
            add(task, cases := task_cases(task, tested, rng))
            add(
                task + DISGUISED,
                [replace(case, anonymous=disguised(case.anonymous, n)) for n, case in enumerate(cases)],
            )
        add(
            "dual",
            [
                Case(one.owner, "congress", one.own_posts, sample(other.own_posts, 100, rng))
                for one, other in pairs
            ],
        )
        add(
            "dual, whole",
            [Case(one.owner, "congress", one.own_posts, other.own_posts) for one, other in pairs[::2]],
        )
    for members in {fold.recipe: fold.circles for fold in folds if fold.circles}.values():
        add(CIRCLES, list(_halves(members, rng)), CIRCLE_SIZE)
    for name in ("schwartz13-en", "hackernews", "bundestag-de", "politici-it", "makers-zh"):
        members = [each for each in sources[name] if len(each.own_posts) >= 2 * _HALF_SIZES[0]]
        if name == "makers-zh":
            members = [each for each in members if each.lang == "zh"]
        for _ in range(3 if len(members) < _SMALL_SOURCE else 1):
            add_halves(members[: _MOST_OWNERS // 3 if name == "schwartz13-en" else _MOST_OWNERS])
    add(MIXED, list(_mixed_sizes(sources["hackernews"][:_MOST_OWNERS:2], rng)))
    add(LONG_AND_SHORT, list(_long_and_short(sources["hackernews"])))
    timelines = [each for each in sources["whole"] if each.lang == "en"]
    add(WHOLE, list(_whole_halves(timelines)), 2 * _GROUP)
    for size in _EXPORT_SIZES:
        add(f"{WHOLE}, {size:,} posts", list(_whole_halves(timelines, size)), 2 * _GROUP)
    for name in ("bundestag-de", "makers-zh"):
        add(WHOLE, list(_whole_halves([each for each in sources[name] if each.lang != "en"][:100])))
    for _ in range(2):
        add(ACROSS_TOPICS, list(_essays(sources["ebg"], rng)))
    for task in DELIBERATE:
        add(task, list(_deliberate(sources["ebg"], task)))
    for comments in _COMMENTS:
        add(ACROSS_TOPICS, list(_subreddits(sources["reddit-crosstopic"], comments, rng)))
    return found


def _halves(accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """Yield 40 to 100 random posts of each account's early half, against as many of its late half."""
    for account in accounts:
        posts = account.own_posts
        middle = len(posts) // 2
        size = min(middle, int(rng.integers(_HALF_SIZES[0], _HALF_SIZES[1] + 1)))
        yield Case(
            account.owner,
            source_of(account),
            sample(posts[:middle], size, rng),
            sample(posts[middle:], size, rng),
        )


def _mixed_sizes(accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """Yield records of any two sizes, from the first and the last third of a long account."""
    for account in accounts:
        posts = account.own_posts
        part = len(posts) // (3 if len(posts) > _WHOLE_POSTS else 2)
        sizes = np.exp(rng.uniform(np.log(_SMALLEST), np.log(min(1.5 * part, _LARGEST)), 2)).astype(int)
        yield Case(
            account.owner,
            source_of(account),
            sample(posts[:part], sizes[0], rng),
            sample(posts[-part:], sizes[1], rng),
        )


def _whole_halves(accounts: Sequence[CorpusAccount], size: int = 0) -> Iterator[Case]:
    """Yield the early half of each timeline against the late; with `size`, of its newest posts only."""
    for account in accounts:
        if len(posts := account.own_posts[-2 * size :]) >= max(_WHOLE_POSTS, 2 * size):
            yield Case(account.owner, source_of(account), posts[: len(posts) // 2], posts[len(posts) // 2 :])


def _long_and_short(accounts: Sequence[CorpusAccount]) -> Iterator[Case]:
    """Yield each writer's long comments against those that would fit in a tweet."""
    for account in accounts:
        long = [post for post in account.posts if len(post.text) > 2 * _TWEET]
        short = [post for post in account.posts if len(post.text) <= _TWEET]
        if len(long) >= _LEAST_LONG and len(short) >= _HALF_SIZES[0]:
            yield Case(account.owner, account.source, long, short)


def _deliberate(accounts: Sequence[CorpusAccount], task: str) -> Iterator[Case]:
    """Yield each writer's natural essays against the passage that they wrote for a task."""
    for account in accounts:
        if passages := [post for post in account.posts if post.task == task]:
            yield Case(
                account.owner,
                account.source,
                [post for post in account.posts if post.task == "natural"],
                passages,
            )


def _essays(accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """Yield the first half of each writer's natural essays against some or all of the second."""
    for account in accounts:
        essays = [post for post in account.posts if post.task == "natural"]
        middle = len(essays) // 2
        yield Case(
            account.owner,
            account.source,
            essays[:middle],
            sample(essays[middle:], int(rng.integers(2, 2 * middle + 2)), rng),
        )


def _subreddits(accounts: Sequence[CorpusAccount], comments: int, rng: np.random.Generator) -> Iterator[Case]:
    """Yield each writer's comments in their busiest subreddit against those in the next."""
    for account in accounts:
        busiest = [name for name, _ in Counter(post.subreddit for post in account.posts).most_common(2)]
        sides: list[list[CorpusPost]] = [
            [post for post in account.posts if post.subreddit == name] for name in busiest
        ]
        yield Case(
            account.owner, account.source, sample(sides[0], comments, rng), sample(sides[-1], comments, rng)
        )
