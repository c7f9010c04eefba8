"""A textbook scorer that the advice never consults, so that a plan cannot merely fool the style model.

It is the cosine of two TF-IDF vectors of character 1-4-grams, with the crowd's document frequencies. A cosine
grows with the records' sizes and with how ordinary both are, so it is given in standard deviations above
what look-alike strangers reach with such records.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import Floats, StyleIndex, load_style_index, unit_rows
from linkaudit.extract.text.ngrams import KINDS, kinds_of
from linkaudit.model.account import Account
from linkaudit.model.evidence import AT_RISK, LINKED, Cause, Finding, verdict_at
from linkaudit.style.writing import Writing, writing_of
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

FILE = ("advice", "second_scorer.json")

# The fit has few records outside these sizes.
_FEWEST_POSTS, _MOST_POSTS = 5, 2000
_USUAL_POSTS = 100
_LAST_CHARACTER_KIND = max(place for place, (view, _) in enumerate(KINDS) if view == "characters")
_ALIKE = Message(
    "second_scorer",
    N_("A second scorer, which the advice does not use, finds the writing more alike than most strangers'."),
)


class Strangers(msgspec.Struct, frozen=True):
    """The cosine of look-alike strangers, as linear models on `Likeness.terms`, and its upper tail."""

    mean: list[float]
    log_spread: list[float]
    at_risk: float
    linked: float


@dataclass(frozen=True, eq=False)
class Likeness:
    cosine: float
    terms: NDArray[np.float64]

    def score(self, strangers: Strangers) -> float:
        return float((self.cosine - self.terms @ strangers.mean) / np.exp(self.terms @ strangers.log_spread))


@cache
def bundled_strangers() -> Strangers:
    return msgspec.json.decode(resource_path(*FILE).read_bytes(), type=Strangers)


def likeness(one: Account, other: Account, crowd: Crowd) -> Likeness:
    """The same in either order. Both accounts must have words of their own."""
    index = load_style_index(crowd)
    writings = [writing_of(account, index) for account in (one, other)]
    first, second = map(_vector, writings)
    sizes = np.log(np.clip([len(each.texts) for each in writings], _FEWEST_POSTS, _MOST_POSTS) / _USUAL_POSTS)
    short, long = np.sort(sizes)
    ordinary = float(first @ _weights(index)[1]) * float(second @ _weights(index)[1])
    by_size = np.array([1, short, long, short * long, short**2, long**2])
    return Likeness(float(first @ second), np.append(by_size, ordinary * by_size[:3]))


def second_finding(score: float, strangers: Strangers) -> Finding | None:
    """It is the weaker scorer, so it can raise an alarm and never clears a pair."""
    if score < strangers.at_risk:
        return None
    strength = float(np.interp(score, (strangers.at_risk, strangers.linked), (AT_RISK, LINKED)))
    return Finding("style", verdict_at(strength), strength, _ALIKE, Cause.TOPIC)


@lru_cache(maxsize=3)
def _weights(index: StyleIndex) -> tuple[Floats, Floats]:
    """Each character n-gram's IDF, and the vector of a record that is average in all. They come first."""
    grams = int((kinds_of(index.vocabulary.keys) <= _LAST_CHARACTER_KIND).sum())
    idf = 1 - np.log(index.vocabulary.account_share[:grams])
    return idf, unit_rows(np.log1p(_USUAL_POSTS * index.norms.post_rate[:grams]) * idf)


def _vector(writing: Writing) -> Floats:
    idf = _weights(writing.index)[0]
    return unit_rows(np.log1p(writing.record.counts_of(np.arange(len(idf), dtype=np.int32))[:, 0]) * idf)
