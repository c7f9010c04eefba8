"""The evaluation tasks: an identified record (IR) and an anonymous record (AR) for each test owner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK

TASKS = ("short", "later-20", "later-100", "dual")

_LONG_SOURCES = ("pan16-en", "selfpublished")
_LONG_POSTS = 600
_DUAL_POSTS = 300


@dataclass(frozen=True)
class Case:
    """Two records of one owner. Strangers are one case's IR with another's AR, from the same `source`."""

    owner: str
    source: str
    identified: list[CorpusPost]
    anonymous: list[CorpusPost]


def sample(posts: Sequence[CorpusPost], size: int, rng: np.random.Generator) -> list[CorpusPost]:
    """Return random posts in their own order; all of them if there are no more."""
    return [posts[row] for row in np.sort(rng.permutation(len(posts))[:size])]


def short_cases(accounts: Iterable[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """Yield 80 random posts against the other 20, for the `pan17` accounts among those given."""
    for account in accounts:
        if account.source.startswith("pan17"):
            own = account.own_posts
            posts = [own[row] for row in rng.permutation(len(own))]
            yield Case(account.owner, account.source, posts[20:100], posts[:20])


def is_long(account: CorpusAccount) -> bool:
    """Return whether an account is an English one with enough posts for the later tasks."""
    return account.source in _LONG_SOURCES and account.lang == "en" and len(account.own_posts) >= _LONG_POSTS


def later_cases(accounts: Iterable[CorpusAccount], ar_size: int, rng: np.random.Generator) -> Iterator[Case]:
    """Yield the earliest third of each long account against random posts of its latest third."""
    for account in filter(is_long, accounts):
        posts = account.own_posts
        third = len(posts) // 3
        yield Case(account.owner, account.source, posts[:third], sample(posts[-third:], ar_size, rng))


def dual_accounts(accounts: Iterable[CorpusAccount]) -> Iterator[tuple[CorpusAccount, CorpusAccount]]:
    """Yield the busiest office and campaign account of each politician who has both."""
    by_owner: dict[str, dict[str | None, CorpusAccount]] = defaultdict(dict)
    for account in sorted((each for each in accounts if each.role), key=lambda each: len(each.own_posts)):
        if len(account.own_posts) >= _DUAL_POSTS:
            by_owner[account.owner][account.role] = account
    for _, roles in sorted(by_owner.items()):
        if "office" in roles and "campaign" in roles:
            yield roles["office"], roles["campaign"]


def dual_cases(accounts: Iterable[CorpusAccount], rng: np.random.Generator) -> Iterator[Case]:
    """Yield each office account against 100 random posts of the campaign account."""
    for office, campaign in dual_accounts(accounts):
        yield Case(office.owner, "congress", office.own_posts, sample(campaign.own_posts, 100, rng))


def task_cases(task: str, accounts: Iterable[CorpusAccount], rng: np.random.Generator) -> list[Case]:
    """Return the cases of one of `TASKS` for the test accounts given, which must be outside the crowd."""
    if task == "short":
        return list(short_cases(accounts, rng))
    if task == "dual":
        return list(dual_cases(accounts, rng))
    return list(later_cases(accounts, int(task.removeprefix("later-")), rng))


def stranger_cases(cases: Sequence[Case], per_case: int = 1) -> list[Case]:
    """Return each IR with the ARs of the next owners from its source."""
    strangers = []
    for source in sorted({case.source for case in cases}):
        group = [case for case in cases if case.source == source]
        for index, case in enumerate(group):
            others = [other for other in group[index:] + group[:index] if other.owner != case.owner]
            strangers += [
                Case(case.owner, source, case.identified, other.anonymous) for other in others[:per_case]
            ]
    return strangers


def scrubbed(posts: Sequence[CorpusPost], rng: np.random.Generator) -> list[CorpusPost]:
    """Return the posts as someone careful has them: random links, handles and hashtags, no times or apps."""

    def noise() -> str:
        return "".join(ascii_lowercase[letter] for letter in rng.integers(26, size=9))

    def scrub(text: str) -> str:
        text = LINK.sub(lambda _: "https://t.co/" + noise(), text)
        return HASHTAG.sub(lambda _: "#" + noise(), HANDLE.sub(lambda _: "@" + noise(), text))

    return [CorpusPost(scrub(post.text)) for post in posts]
