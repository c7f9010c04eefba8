"""Scoring what an account writes about against bundled lists of telling words.

A word's surprise is log((c + k) / (e + k)), or 0 if that is negative: c is the number of posts that hold it,
e the number in ordinary writing of the same length, and k is `_PRIOR`. A topic's score is the sum
of its words' surprises times their weights, which are from 0 to 1. Scores start at 0 and have no upper bound.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.record import public_record
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.language import UNKNOWN
from linkaudit.extract.text.words import Words
from linkaudit.extract.vocabulary import languages_of, vocabulary_of
from linkaudit.facts.reading.vocabulary import unpack_words
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import PostRef
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

LONGEST_PHRASE = 3  # words
LANGUAGES = ("en", "es")  # the columns of `Lexicon.rates`

_PRIOR = 0.1
_MOST_POSTS = 10  # shown behind a guess


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Phrases that point to topics, such as jobs or places. One entry joins one phrase to one topic."""

    topics: list[str]
    phrases: Hashes  # distinct and ascending
    openers: Hashes  # the distinct first words of the phrases that have several
    rates: NDArray[np.float32]  # phrases x `LANGUAGES`: uses for each word of ordinary writing
    entry_phrases: NDArray[np.int32]
    entry_topics: NDArray[np.int16]
    entry_weights: NDArray[np.float16]


@dataclass(frozen=True, eq=False, repr=False)
class TopicScores:
    """How strongly one account's posts point to each topic of a lexicon."""

    lexicon: Lexicon
    entry_scores: NDArray[np.float64]
    found: NDArray[np.intp]  # 4 x uses: the phrase, and its row, start and end in `public_record`

    @property
    def scores(self) -> NDArray[Any]:
        """The score of each topic."""
        return np.bincount(self.lexicon.entry_topics, self.entry_scores, len(self.lexicon.topics))

    def posts(self, account: Account, topics: Any) -> tuple[PostRef, ...]:
        """Return the posts that point to some topics (their indexes), the most telling first."""
        lexicon = self.lexicon
        chosen = np.isin(lexicon.entry_topics, topics)
        by_phrase = np.bincount(
            lexicon.entry_phrases[chosen], self.entry_scores[chosen], len(lexicon.phrases)
        )
        found = self.found[:, by_phrase[self.found[0]] > 0]
        by_row = np.bincount(found[1], by_phrase[found[0]])
        rows = [row for row in np.argsort(-by_row, kind="stable")[:_MOST_POSTS].tolist() if by_row[row]]
        record = public_record(account)
        return tuple(
            record.ref(row, tuple(sorted(map(tuple, found[2:, found[1] == row].T.tolist())))) for row in rows
        )


@loaded_once(2)
def bundled_lexicon(name: str) -> Lexicon:
    """Return the lexicon "jobs" or "places"."""
    with np.load(resource_path("facts", f"{name}.npz")) as file:
        return Lexicon(**{**file, "topics": unpack_words(file["topics"])})


@per_posts
def topic_scores(account: Account, lexicon: Lexicon) -> TopicScores:
    """Return the scores of what the owner wrote in `LANGUAGES`."""
    vocabulary = vocabulary_of(account)
    words, found = vocabulary.words, _uses(vocabulary.words, lexicon)
    if languages_of(account)[0] not in (*LANGUAGES, UNKNOWN):
        # A few English words amid another language say little, and many are that language's own.
        covered = [
            number
            for number, code in enumerate(vocabulary.languages)
            if code in languages_of(account) and code in LANGUAGES
        ]
        found = found[:, np.isin(vocabulary.language_of[found[1]], covered)]
    size = len(lexicon.phrases)
    posts = np.bincount(np.unique(found[1] * size + found[0]) % size, minlength=size)
    spoken = [LANGUAGES.index(code) for code in languages_of(account) if code in LANGUAGES] or [0]
    expected = lexicon.rates[:, spoken].max(axis=1) * len(words.rows)
    surprise = np.log((posts + _PRIOR) / (expected + _PRIOR)).clip(0)
    return TopicScores(lexicon, surprise[lexicon.entry_phrases] * lexicon.entry_weights, found)


def _uses(words: Words, lexicon: Lexicon) -> NDArray[np.intp]:
    """Return each use of a listed phrase, as `TopicScores.found`. "New York" is no use of "York"."""
    openings = np.flatnonzero(_places_in(lexicon.openers, words.hashes) >= 0)
    free = np.ones(len(words.rows), bool)
    found: list[Any] = []
    for length in range(LONGEST_PHRASE, 0, -1):
        hashes, firsts = words.phrases(length, openings if length > 1 else np.flatnonzero(free))
        phrases = _places_in(lexicon.phrases, hashes)
        phrases, firsts = phrases[phrases >= 0], firsts[phrases >= 0]
        free[firsts[:, None] + np.arange(length)] = False
        found.append([phrases, words.rows[firsts], words.starts[firsts], words.ends[firsts + length - 1]])
    return np.concatenate(found, axis=1).astype(np.intp)


def _places_in(distinct: Hashes, hashes: Hashes) -> NDArray[np.intp]:
    """Return the place of each hash in a table, or -1."""
    return pd.Index(distinct).get_indexer(hashes)
