"""Searching the crowd for a profile's look-alikes, as an attacker would before running the Linker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from rapidfuzz.distance import Jaro
from rapidfuzz.process import cdist
from sklearn.feature_extraction.text import TfidfVectorizer

from linkaudit.profiles.spelling import handle_stem, name_parts
from linkaudit.research.fit.profiles.data import Pair, Record
from linkaudit.support.progress import Progress

_NAMESAKES = 6
_RANDOM_PROFILES = 2
_MORE_NAMESAKES = 4
_BY_SPELLING = 8
# Near misses are sampled more densely than the rest, since they are few and weigh most on the Linker.
_NEAR_MISSES = 500
_SAMPLED = 5
_BATCH = 64


@dataclass(frozen=True)
class Query:
    """Side `a` of a pair, looked for among its match, side `b`, and strangers."""

    pair: Pair
    namesakes: list[Record]  # the closest by Jaro similarity of names
    look_alikes: list[Record]  # the rest of what the search found
    random: list[Record]
    # A sample of all that the search did not find, each with the number of profiles that it stands for.
    rest: list[tuple[Record, float]]

    @property
    def shortlist(self) -> list[Record]:
        """The strangers of the protocol on which recall and calibration are stated."""
        return self.namesakes + self.random

    @property
    def searched(self) -> list[Record]:
        """All the strangers whom the Linker scores."""
        return self.shortlist + self.look_alikes


def search(
    pairs: Sequence[Pair], crowd: Sequence[Record], rng: np.random.Generator, progress: Progress
) -> list[Query]:
    """Return each pair's look-alikes, by Jaro similarity of names and by rare spelling."""
    names = [(record.name or "").lower() for record in crowd]
    spellings = [_spellings(record) for record in crowd]
    progress.update(0.05)
    vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 4), binary=True, dtype=np.float32)
    rows = vectoriser.fit_transform([both[field] for field in (0, 1) for both in spellings])
    indexes = [rows[: len(crowd)].T.tocsr(), rows[len(crowd) :].T.tocsr()]
    queries = []
    for start, _ in progress.part(0.1, 1).each(range(0, len(pairs), _BATCH)):
        batch = pairs[start : start + _BATCH]
        jaro = cdist([(pair.a.name or "").lower() for pair in batch], names, scorer=Jaro.similarity)
        wanted = vectoriser.transform([" ".join(_spellings(pair.a)) for pair in batch])
        products = [wanted @ index for index in indexes]
        for row, pair in enumerate(batch):
            near = _best(jaro[row], _NEAR_MISSES).tolist()
            found = near[: _NAMESAKES + _MORE_NAMESAKES]
            for product in products:
                scores = product[row]
                found += scores.indices[_best(scores.data, _BY_SPELLING)].tolist()
            strangers = [crowd[index] for index in dict.fromkeys(found)]
            others = [crowd[index] for index in rng.integers(len(crowd), size=_RANDOM_PROFILES)]
            strata = ((near, found), (range(len(crowd)), found + near))
            rest = [
                (crowd[stratum[draw]], len(stratum) / _SAMPLED)
                for stratum, counted in strata
                for draw in rng.integers(len(stratum), size=_SAMPLED)
                if stratum[draw] not in counted
            ]
            queries.append(Query(pair, strangers[:_NAMESAKES], strangers[_NAMESAKES:], others, rest))
    return queries


def _spellings(record: Record) -> tuple[str, str]:
    parts = name_parts(record.name or "")
    return " ".join([*parts, "".join(parts)]), handle_stem(record.screen_name or "")


def _best(scores: Any, count: int) -> Any:
    top = np.argpartition(-scores, count)[:count] if len(scores) > count else np.arange(len(scores))
    return top[np.lexsort((top, -scores[top]))]
