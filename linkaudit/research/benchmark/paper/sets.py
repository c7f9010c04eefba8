"""The sets of the paper's experiments, as nearly as a corpus allows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linkaudit.crowd_building.build import MIN_POSTS, own_texts
from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.research.benchmark.paper.experiments import Split, split
from linkaudit.research.tasks import dual_accounts
from linkaudit.style.paper.letters import HASHTAG_POSTS
from linkaudit.support.progress import Progress

HELD_BACK = 100
SHORT_HELD_BACK = 20
_LOW_POSTS = range(300, 401)
_HASHTAG_POSTS = 300


@dataclass(frozen=True)
class PaperSets:
    """Each has one account an owner, the busiest: a second would count as a wrong answer."""

    prol: list[Split]  # 2,000 posts or more
    low: list[Split]  # 300 usable posts or more, cut to between 300 and 400
    short: list[Split]  # every owner of the Low crowd, cut to 100 posts: the only set near the paper's size
    tagged: list[Split]  # the hashtag posts of those in `prol` who have 300
    dual: list[Split]  # an office account's posts, and its owner's campaign account's


def paper_sets(accounts: Sequence[CorpusAccount], seed: int, progress: Progress) -> PaperSets:
    """Return the sets of owners for the paper's experiments, with each owner's posts shuffled."""
    generator = np.random.default_rng(seed)

    def shuffled(account: CorpusAccount) -> list[str]:
        texts = own_texts(account.own_posts)
        return [texts[row] for row in generator.permutation(len(texts)).tolist()]

    sets = PaperSets([], [], [], [], [])
    busiest = {account.owner: account for account in sorted(accounts, key=lambda each: len(each.own_posts))}
    for (owner, account), _ in progress.part(0, 0.7).each(sorted(busiest.items())):
        texts, posts = shuffled(account), len(account.own_posts)
        if posts >= MIN_POSTS["low"] and len(texts) >= 2 * SHORT_HELD_BACK:
            sets.short.append(split(owner, texts[:100], SHORT_HELD_BACK))
        if len(texts) >= _LOW_POSTS.start:
            sets.low.append(split(owner, texts[: generator.choice(_LOW_POSTS)], HELD_BACK))
        if posts >= MIN_POSTS["prol"] and len(texts) >= _LOW_POSTS.start:
            sets.prol.append(split(owner, texts, HELD_BACK))
            if len(rows := HASHTAG_POSTS.select(texts)[0]) >= _HASHTAG_POSTS:
                sets.tagged.append(split(owner, [texts[row] for row in rows], HELD_BACK))
    for pair, _ in progress.part(0.7, 1).each(list(dual_accounts(accounts))):
        office, campaign = map(shuffled, pair)
        if len(campaign) >= HELD_BACK:
            sets.dual.append(Split(pair[0].owner, office, campaign[:HELD_BACK]))
    return sets
