"""Finding circles in a large source: accounts that write about the same things, as a user's peers do."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.extract.text.entities import LINK

CIRCLE_SIZE = 12
_CANDIDATES_PER_CIRCLE = 4
# Words that a twentieth of the accounts use are nobody's topic.
_LEAST_USERS, _MOST_USERS = 5, 0.05


def circles(accounts: Sequence[CorpusAccount], count: int, rng: np.random.Generator) -> list[str]:
    """Return the owners of up to `count` circles in turn: each is an account and its nearest neighbours.

    Nearness is the cosine of TF-IDF vectors of topic words, hashtags and handles. Of four random accounts,
    the one with the closest neighbours gets a circle.
    """
    if len(accounts) * _MOST_USERS <= _LEAST_USERS:
        return []
    documents = (LINK.sub("", " ".join(post.text for post in each.own_posts)) for each in accounts)
    vectors = TfidfVectorizer(min_df=_LEAST_USERS, max_df=_MOST_USERS, binary=True).fit_transform(documents)
    members: list[int] = []
    for _ in range(count):
        likeness = (vectors @ vectors[rng.choice(len(accounts), _CANDIDATES_PER_CIRCLE)].T).toarray().T
        likeness[:, members] = -1
        nearest = np.argsort(-likeness, axis=1)[:, :CIRCLE_SIZE]
        members += nearest[np.take_along_axis(likeness, nearest, axis=1)[:, -1].argmax()].tolist()
    return [accounts[member].owner for member in members]
