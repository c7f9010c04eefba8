"""Our re-implementations of the outside methods that the style model has to beat, on scikit-learn."""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from linkaudit.crowd_building.build import MIN_POSTS, STYLE_RECORD
from linkaudit.crowd_building.corpus import CorpusAccount, CorpusPost
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.research.fit.crowds.recipes import CROWD_SOURCES
from linkaudit.research.tasks import Case, sample
from linkaudit.style.curves import ranks_among

TFIDF = "TF-IDF of character 1-4-grams, cosine"
PAN = "PAN verification baseline (3,000 character 4-grams)"
NORMALISED = ", with score normalisation"

_PAN_FEATURES = 3000
_LEAST_USERS = 2
_COHORT = 300


def _document(posts: Sequence[CorpusPost]) -> str:
    return HASHTAG.sub("", HANDLE.sub("", LINK.sub("", "\n".join(post.text for post in posts))))


class Baselines:
    """The English crowd, counted once with as many posts as ours. Each fold then leaves its owners out."""

    def __init__(self, accounts: Sequence[CorpusAccount], rng: np.random.Generator) -> None:
        english = (each for each in accounts if each.lang == "en" and each.source.startswith(CROWD_SOURCES))
        members = [each for each in english if len(each.own_posts) >= MIN_POSTS["low"]]
        self._rng, self._owners = rng, np.array([member.owner for member in members])
        self._posts = [sample(each.own_posts, STYLE_RECORD, rng) for each in members]
        self._counter = CountVectorizer(
            analyzer="char", ngram_range=(1, 4), lowercase=False, min_df=_LEAST_USERS, dtype=np.float32
        )
        self._counts = self._counter.fit_transform(map(_document, self._posts))
        is_long = np.array([len(name) == 4 for name in self._counter.get_feature_names_out()])
        self._commonest = np.argsort(-np.asarray(self._counts.sum(axis=0))[0] * is_long)[:_PAN_FEATURES]

    def ranks(self, cases: Sequence[Case], excluded: Container[str]) -> dict[str, NDArray[np.intp]]:
        """Return each method's rank for every case, given all of both records' posts.

        Long records have a high cosine with anything, and some ARs with every record. So each method is also
        run with ZT-norm: an AR's scores are put in deviations from its scores in the crowd, and then each
        candidate's in deviations from its own for 300 other accounts' records of the AR's size.
        """
        kept = np.flatnonzero([owner not in excluded for owner in self._owners])
        cohort, size = self._rng.permutation(kept)[:_COHORT], len(cases[0].anonymous)
        records = (
            [case.identified for case in cases],
            [case.anonymous for case in cases],
            [sample(self._posts[member], size, self._rng) for member in cohort],
        )
        counts = [self._counts[kept], *(self._counter.transform(map(_document, each)) for each in records)]
        is_own = self._owners[cohort, None] == self._owners[kept]
        ranks = {}
        for name, columns, sublinear in ((PAN, self._commonest, False), (TFIDF, slice(None), True)):
            weights = TfidfTransformer(sublinear_tf=sublinear).fit(counts[0][:, columns])
            crowd, known, unknown, others = (weights.transform(each[:, columns]) for each in counts)
            scores, rivals = np.asarray(known.multiply(unknown).sum(axis=1))[:, 0], _cosines(unknown, crowd)
            ranks[name] = ranks_among(scores, rivals)
            usual = np.where(is_own, np.nan, _cosines(others, crowd))
            ranks[name + NORMALISED] = ranks_among(
                _normalised(_by_row(scores[:, None], rivals)[:, 0], _by_row(_cosines(others, known), usual)),
                _normalised(_by_row(rivals, rivals), _by_row(usual, usual)),
            )
        return ranks


def _cosines(rows: sparse.csr_matrix, columns: sparse.csr_matrix) -> NDArray[np.float32]:
    return np.asarray(columns @ rows.T.toarray()).T


def _by_row(scores: NDArray[np.float32], in_crowd: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return each AR's scores in deviations from the same AR's scores in the crowd."""
    return _normalised(scores.T, in_crowd.T).T


def _normalised(scores: NDArray[np.float32], cohort: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray((scores - np.nanmean(cohort, axis=0)) / (np.nanstd(cohort, axis=0) + 1e-9))
