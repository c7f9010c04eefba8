"""How common a habit or a word is: in a crowd where there is one, and otherwise in writing at large."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

import msgspec
import numpy as np
import regex

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import StyleIndex, has_style_index, load_style_index
from linkaudit.extract.text.frequencies import RAREST_LISTED, frequencies_of, has_frequencies
from linkaudit.extract.text.hashing import code_points
from linkaudit.extract.text.ngrams import joined, occurrences
from linkaudit.style.conventions import is_convention
from linkaudit.style.counting import places_in
from linkaudit.style.word_kinds import THAI_LAUGH, is_grammar, is_style_word, stem_of
from linkaudit.support.bundled import resource_path

FILE = ("style", "usual.json")

_WORDS_IN_A_POST = 15
# People return to their own words, so a hundred posts have only as many chances of a new one as this.
_INDEPENDENT_POSTS = 50
# A letter or a symbol, but not one of the two characters that make a flag.
_MEANINGFUL = regex.compile(r"(?V1)[[\p{L}\p{So}]--\p{Regional_Indicator}]")


class Norm(msgspec.Struct, frozen=True, array_like=True):
    """How common one habit or word is."""

    share: float  # of accounts that do it within about a hundred posts
    rate: float  # of their posts


class UsualWriting(msgspec.Struct, frozen=True):
    """The norms that all languages have in common, averaged over many sources."""

    habits: dict[str, Norm]  # by code
    symbols: dict[str, Norm]  # emoji and the like


class Norms(Protocol):
    """What is usual among the people whom an account is compared with."""

    @property
    def is_measured(self) -> bool:
        """Whether these are a crowd's own counts, and not estimates."""

    @property
    def knows_words(self) -> bool:
        """Whether a word's norm of 0 means that it is rare. Otherwise nothing is known of any word."""

    def of_habit(self, code: str) -> Norm | None:
        """Return the norm of a named habit; None if it was not measured."""

    def of_words(self, words: Sequence[str]) -> list[Norm]:
        """Return the norm of each lower-case word or emoji; 0 for one that too few write."""

    def of_phrases(self, phrases: Sequence[str]) -> list[Norm]:
        """Return the norm of each pair of words, which are letters alone with a space between."""


@dataclass(frozen=True)
class CrowdNorms:
    """The `Norms` of a crowd."""

    index: StyleIndex
    is_measured = knows_words = True

    def of_habit(self, code: str) -> Norm | None:
        """Return the crowd's norm of a habit, unless the crowd is older than the habit."""
        usual = self.index.norms
        if code not in usual.habit_codes:
            return None
        place = usual.habit_codes.index(code)
        return Norm(float(usual.habit_shares[place]), float(usual.habit_rates[place]))

    def of_words(self, words: Sequence[str]) -> list[Norm]:
        """Return each word's norm. A word with an apostrophe is several features, and the rarest counts."""
        if not words:
            return []
        found = next(occurrences(code_points(joined(words)), [("words", 1)]))
        places, known = places_in(self.index.vocabulary, found.keys)
        firsts = np.searchsorted(found.starts, np.cumsum([1, *(len(word) + 1 for word in words)])[:-1])
        columns = self.index.vocabulary.account_share, self.index.norms.post_rate
        return list(
            map(Norm, *(np.minimum.reduceat(each[places] * known, firsts).tolist() for each in columns))
        )

    def of_phrases(self, phrases: Sequence[str]) -> list[Norm]:
        """Return the norm of each pair of words."""
        pairs = next(occurrences(code_points(joined(phrases)), [("words", 2)]))
        # Before and after each phrase comes a pair with the break between posts.
        places, known = places_in(self.index.vocabulary, pairs.keys[1::3])
        columns = self.index.vocabulary.account_share, self.index.norms.post_rate
        return list(map(Norm, *((each[places] * known).tolist() for each in columns)))


@dataclass(frozen=True)
class LanguageNorms:
    """The `Norms` of a language that has no crowd. Those of words are estimated from their frequencies."""

    language: str
    is_measured = False

    @property
    def knows_words(self) -> bool:
        """Whether the language has a list of word frequencies."""
        return has_frequencies(self.language)

    def of_habit(self, code: str) -> Norm | None:
        """Return a habit's norm over all sources, unless this language has its own rule for it."""
        return None if is_convention(code, self.language) else usual_writing().habits.get(code)

    def of_words(self, words: Sequence[str]) -> list[Norm]:
        """Return each word's norm, as if posts drew their words at random from the language."""
        symbols = usual_writing().symbols
        estimates = _estimated(frequencies_of(self.language, list(map(stem_of, words))))
        return [symbols.get(word, estimate) for word, estimate in zip(words, estimates, strict=True)]

    def of_phrases(self, phrases: Sequence[str]) -> list[Norm]:
        """Return the norm of each pair's rarer word: an upper bound, since the list has no pairs."""
        words = [word for phrase in phrases for word in phrase.split()]
        return _estimated(frequencies_of(self.language, words).reshape(-1, 2).min(axis=1))


def _estimated(zipf: np.ndarray) -> list[Norm]:
    uses = np.where(zipf >= RAREST_LISTED, _WORDS_IN_A_POST * 10 ** (zipf - 9), 0)
    return list(map(Norm, (-np.expm1(-_INDEPENDENT_POSTS * uses)).tolist(), (-np.expm1(-uses)).tolist()))


def comparable_words(words: Iterable[str], language: str, norms: Norms) -> list[str]:
    """Return the words and symbols that can be set beside their norms, and that a reader would recognise."""

    def is_comparable(word: str) -> bool:
        if not _MEANINGFUL.search(word, concurrent=False):
            return word == THAI_LAUGH and language == "th"
        # Without a list of frequencies every ordinary word would pass for rare, and the lists lack grammar.
        return (norms.knows_words or is_style_word(word, language)) and not is_grammar(word, language)

    return list(filter(is_comparable, words))


def norms_for(language: str, crowd: Crowd | None) -> Norms:
    """Return the crowd's norms if it has them for this language, and otherwise the language's."""
    if crowd and crowd.language == language and has_style_index(crowd):
        return CrowdNorms(load_style_index(crowd))
    return LanguageNorms(language)


@cache
def usual_writing() -> UsualWriting:
    """Return the bundled norms of habits and symbols."""
    return msgspec.json.decode(resource_path(*FILE).read_bytes(), type=UsualWriting)
