"""The outside methods that the style model has to beat, built on scikit-learn."""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from linkaudit.crowd_building.build import MIN_POSTS
from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.research.tasks import Case, sample
from linkaudit.style.curves import ranks_among

TFIDF = "TF-IDF of character 1-4-grams, cosine"
PAN = "PAN verification baseline (3,000 character 4-grams)"

# They need records of one size, the crowd's and the owner's alike.
_RECORD = 80
_PAN_FEATURES = 3000


def _document(posts: Sequence[CorpusPost]) -> str:
    return HASHTAG.sub("", HANDLE.sub("", LINK.sub("", "\n".join(post.text for post in posts))))


class Baselines:
    """Counts the English crowd once. Each fold then leaves its owners out."""

    def __init__(self, accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> None:
        members = [each for each in accounts if each.lang == "en" and len(each.own_posts) >= MIN_POSTS["low"]]
        self._rng, self._owners = rng, [member.owner for member in members]
        self._counter = CountVectorizer(
            analyzer="char", ngram_range=(1, 4), lowercase=False, min_df=2, dtype=np.float32
        )
        self._counts = self._counter.fit_transform(
            _document(sample(each.own_posts, _RECORD, rng)) for each in members
        )
        is_long = np.array([len(name) == 4 for name in self._counter.get_feature_names_out()])
        self._commonest = np.argsort(-np.asarray(self._counts.sum(axis=0))[0] * is_long)[:_PAN_FEATURES]

    def ranks(self, cases: Sequence[Case], excluded: Container[str]) -> dict[str, NDArray[np.intp]]:
        crowd = self._counts[[owner not in excluded for owner in self._owners]]
        identified = self._counter.transform(
            _document(sample(case.identified, _RECORD, self._rng)) for case in cases
        )
        anonymous = self._counter.transform(_document(case.anonymous) for case in cases)
        ranks = {}
        for name, columns, sublinear in ((PAN, self._commonest, False), (TFIDF, slice(None), True)):
            weights = TfidfTransformer(sublinear_tf=sublinear).fit(crowd[:, columns])
            known, unknown, others = (
                weights.transform(each[:, columns]) for each in (identified, anonymous, crowd)
            )
            scores = np.asarray(known.multiply(unknown).sum(axis=1))[:, 0]
            ranks[name] = ranks_among(scores, (unknown @ others.T).toarray())
        return ranks
