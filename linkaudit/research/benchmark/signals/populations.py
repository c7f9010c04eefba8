"""The pairs of real accounts on which the signals and the whole verdict are measured."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, compress, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost, as_account, corpus_files, read_corpus
from linkaudit.extract.text.entities import HANDLE
from linkaudit.importers.x.text import is_repost
from linkaudit.model.account import Account, Profile
from linkaudit.support.progress import Progress

WHOLE_SIZES = (100, 1000, 5000, 15_000)
POLITICIAN_SIZES = (100, 1000)
VERY_LARGE = 100_000
MERGED_SIZES = (25_000, 50_000, VERY_LARGE)

SAME_LANGUAGE = "Unrelated whole exports in one language"
OTHER_LANGUAGES = "In different languages"
NEVER_NAMED = "Those of them in which neither ever names the other"
MERGED = "Merged timelines of strangers"
ONE_MERGED = "A merged account and a stranger's export"
ONE_OWNER = "Whole exports of one owner"
TWO_ROLES = "A politician's two accounts"
COLLEAGUES = "Politicians of one state and party"
POLITICIANS = "Any two politicians"
# By source. Their members read the same news and talk to the same people.
COMMUNITIES = {
    "hackernews": "Commenters on Hacker News",
    "makers-zh": "Chinese developers",
    "bundestag-de": "German politicians",
    "politici-it": "Italian politicians",
}
POPULATIONS = (
    SAME_LANGUAGE,
    NEVER_NAMED,
    MERGED,
    ONE_MERGED,
    OTHER_LANGUAGES,
    ONE_OWNER,
    *COMMUNITIES.values(),
    TWO_ROLES,
    COLLEAGUES,
    POLITICIANS,
)

_COMMUNITY_ACCOUNTS = 30
_FEWEST_POSTS = 300  # in each of a politician's accounts
_MOST_PAIRS = 250  # of one population and size, where there are very many


class LabelledPair(NamedTuple):
    """Two accounts whose owners are known."""

    population: str
    size: int  # each has this many own posts at most
    owner: str  # of the first
    first: Account
    second: Account
    never_named: bool = False

    @property
    def populations(self) -> list[str]:
        """Every population in which the pair counts."""
        return [self.population, *[NEVER_NAMED] * (self.never_named and self.population == SAME_LANGUAGE)]


def read_source(data: Path, source: str, progress: Progress) -> list[CorpusAccount]:
    """Return the accounts of one source, which may be in several files."""
    return list(
        read_corpus(
            [file for file in corpus_files([data / "corpora"]) if file.name.startswith(source)], progress
        )
    )


def timeline(account: CorpusAccount, size: int, handle: str | None) -> Account:
    """Return an account as its export would give it: its newest own posts, and the reposts among them."""
    own = [place for place, post in enumerate(account.posts) if not is_repost(post.text)]
    return _with_reposts(account.posts[own[-size:][0] :], account.platform, handle)


def merged(accounts: Sequence[CorpusAccount], size: int, handle: str) -> Account:
    """Return several timelines as one very large account, since no corpus has one."""
    posts = sorted(chain.from_iterable(each.posts for each in accounts), key=lambda post: post.time or "")
    return timeline(CorpusAccount(handle, "en", posts), size, handle)


def whole_pairs(accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> Iterator[LabelledPair]:
    """Yield the pairs of whole timelines at each size, with their real handles."""
    acquainted = _acquainted(accounts)
    for size in WHOLE_SIZES:
        sides = [timeline(each, size, each.screen_name) for each in accounts]
        groups: dict[str, list[LabelledPair]] = {SAME_LANGUAGE: [], OTHER_LANGUAGES: [], ONE_OWNER: []}
        for (left, one), (right, other) in combinations(enumerate(accounts), 2):
            name = SAME_LANGUAGE if one.lang == other.lang else OTHER_LANGUAGES
            name = ONE_OWNER if one.owner == other.owner else name
            pair = LabelledPair(name, size, one.owner, sides[left], sides[right], not acquainted[left, right])
            groups[name].append(pair)
        yield from (*groups[SAME_LANGUAGE], *_some(groups[OTHER_LANGUAGES], rng), *groups[ONE_OWNER])


def merged_pairs(accounts: Sequence[CorpusAccount]) -> Iterator[LabelledPair]:
    """Yield very large accounts, each merged from English timelines on X, against strangers' accounts."""
    sides = _strangers([each for each in accounts if (each.lang, each.platform) == ("en", "x")])
    for size in MERGED_SIZES:
        large = [list(_merged_in_turn(side, size, f"side{number}")) for number, side in enumerate(sides)]
        for first, second in product(*large):
            yield LabelledPair(MERGED, size, first.ref.name, first, second)
    for ours, others in zip(large, sides[::-1], strict=True):
        for first, other in product(ours, others):
            second = timeline(other, WHOLE_SIZES[-1], other.screen_name)
            yield LabelledPair(ONE_MERGED, VERY_LARGE, other.owner, first, second)


def _strangers(accounts: Sequence[CorpusAccount]) -> list[list[CorpusAccount]]:
    """Return the largest group of owners who name each other, even through others, and then the rest."""
    groups = connected_components(_acquainted(accounts))[1] if accounts else np.zeros(1, int)
    is_inside = groups == np.bincount(groups).argmax()
    return [list(compress(accounts, is_inside)), list(compress(accounts, ~is_inside))]


def _acquainted(accounts: Sequence[CorpusAccount]) -> NDArray[np.bool_]:
    """Return, for each two accounts, whether either ever names the other."""
    named = [set(HANDLE.findall(" ".join(post.text for post in each.posts).lower())) for each in accounts]
    names = np.array(
        [[f"@{each.screen_name}".lower() in handles for each in accounts] for handles in named], bool
    )
    return names | names.T


def _merged_in_turn(accounts: Sequence[CorpusAccount], size: int, name: str) -> Iterator[Account]:
    """Yield accounts of `size` own posts that share no timeline, each from as few as it takes."""
    taken: list[CorpusAccount] = []
    for number, account in enumerate(sorted(accounts, key=lambda each: -len(each.own_posts))):
        taken.append(account)
        if sum(len(each.own_posts) for each in taken) >= size:
            yield merged(taken, size, f"{name}_{number}")
            taken = []


def politician_pairs(accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> Iterator[LabelledPair]:
    """Yield office accounts against campaign accounts, with no handles or profiles, which would settle it."""
    busy = [each for each in accounts if len(each.own_posts) >= _FEWEST_POSTS]
    for size in POLITICIAN_SIZES:
        offices, campaigns = (
            [(each, as_account(each.own_posts[-size:])) for each in busy if each.role == role]
            for role in ("office", "campaign")
        )
        groups: dict[str, list[LabelledPair]] = {TWO_ROLES: [], COLLEAGUES: [], POLITICIANS: []}
        for (one, first), (other, second) in product(offices, campaigns):
            are_colleagues = (one.state, one.party) == (other.state, other.party)
            names = [TWO_ROLES] if one.owner == other.owner else [POLITICIANS, *[COLLEAGUES] * are_colleagues]
            for name in names:
                groups[name].append(LabelledPair(name, size, one.owner, first, second))
        yield from (pair for group in groups.values() for pair in _some(group, rng))


def community_pairs(accounts: Sequence[CorpusAccount]) -> Iterator[LabelledPair]:
    """Yield all pairs among the longest accounts of one of `COMMUNITIES`."""
    longest = sorted(accounts, key=lambda each: -len(each.own_posts))[:_COMMUNITY_ACCOUNTS]
    sides = [(each, as_account(each.own_posts)) for each in longest]
    for (one, first), (_, second) in combinations(sides, 2):
        yield LabelledPair(COMMUNITIES[one.source], sides[0][1].own_posts, one.owner, first, second)


def _some(pairs: Sequence[LabelledPair], rng: np.random.Generator) -> list[LabelledPair]:
    return [pairs[place] for place in np.sort(rng.permutation(len(pairs))[:_MOST_PAIRS])]


def _with_reposts(posts: Sequence[CorpusPost], platform: str, handle: str | None) -> Account:
    own, reposts = (
        as_account([each for each in posts if is_repost(each.text) == sort]).posts for sort in (False, True)
    )
    authors = [text.removeprefix("RT @").partition(":")[0].lower() for text in reposts["text"].tolist()]
    return Account(
        platform, Profile(screen_name=handle), own, reposts.assign(source_user=np.array(authors, object))
    )
