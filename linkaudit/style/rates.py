"""How often a sample shows each named habit and each word, in any script."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import pandas as pd
import regex
from numpy.typing import NDArray

from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.extract.text.hashing import code_points, per_character, word_hashes
from linkaudit.extract.text.ngrams import first_of_runs, joined
from linkaudit.style.habits import Habit, habit_rate
from linkaudit.style.style_words import style_words
from linkaudit.style.word_kinds import THAI_LAUGH, listed_form
from linkaudit.style.word_use import tokens_of
from linkaudit.support.deferred import shared_property

_LETTER = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}\p{{N}}]--[{SYLLABIC}\p{{Variation_Selector}}]]")
_SPACE = regex.compile(r"\s")
_SYLLABLE = regex.compile(f"[{SYLLABIC}]")
_CLOSING_WORD = regex.compile(r" (\p{L}[\p{L}\p{M}]{1,11})[\W--\0]{0,8}\0", regex.V1)
_KATAKANA = regex.compile(r"[\p{Katakana}ー]+")
_THAI = "|".join(sorted((word for word in style_words("th") if not word.isascii()), key=len, reverse=True))
# A Thai particle closes its clause, and the same letters elsewhere are part of another word.
_UNSPACED_WORD = regex.compile(
    rf"\p{{Katakana}}[\p{{Katakana}}ー]+|(?:{_THAI})(?!\p{{Thai}})|{THAI_LAUGH}(?<![0-9]...)(?=5*+(?![0-9]))"
)


@dataclass(frozen=True, eq=False, repr=False)
class Rates:
    """The share of some pieces that have each habit and word."""

    pieces: list[str]
    language: str
    _habits: dict[str, float] = field(default_factory=dict, init=False)

    @shared_property
    def text(self) -> str:
        """The pieces as `joined` gives them."""
        return joined(self.pieces)

    def of_habit(self, habit: Habit) -> float:
        """Return the share of the pieces that show a habit."""
        if habit.code not in self._habits:
            self._habits[habit.code] = habit_rate(habit, self.text)
        return self._habits[habit.code]

    @shared_property
    def tokens(self) -> tuple[NDArray[np.intp], NDArray[np.intp], list[str]]:
        """Each token's place among the distinct words and signs, each token's length, and those words."""
        points = code_points(self.text)
        ends = _token_ends(points)
        lengths = np.diff(ends, prepend=0)
        numbers, distinct = pd.factorize(word_hashes(points, lengths))
        examples = np.zeros(len(distinct), np.intp)
        examples[numbers] = np.arange(len(numbers))
        spans = zip((ends - lengths)[examples].tolist(), ends[examples].tolist(), strict=True)
        forms = (listed_form(self.text[start:end].lstrip()) for start, end in spans)
        words: dict[str, int] = {}
        labels = [words.setdefault(form, len(words)) for form in forms]
        return np.take(labels, numbers), lengths, list(words)

    @shared_property
    def of_words(self) -> dict[str, float]:
        """The rate of each word and sign, in lower case and with straight apostrophes."""
        labels, _, words = self.tokens
        pieces = np.cumsum(labels == labels[0])
        uses = np.sort(pieces * len(words) + labels)
        counts = dict(zip(words, np.bincount(uses[first_of_runs(uses)] % len(words)).tolist(), strict=True))
        if _SYLLABLE.search(self.text, concurrent=False):
            counts = {
                word: count for word, count in counts.items() if not _SYLLABLE.match(word, concurrent=False)
            }
            counts |= self._listed_words()
        if self.language in ("ja", "th"):
            counts |= Counter(
                word for piece in self.pieces for word in set(dict(unspaced_words(piece)).values())
            )
        return {word: count / max(len(self.pieces), 1) for word, count in counts.items()}

    @shared_property
    def of_closing_words(self) -> dict[str, float]:
        """The share of the pieces that end in each short word."""
        words = Counter(map(listed_form, _CLOSING_WORD.findall(self.text, concurrent=False)))
        return {word: count / len(self.pieces) for word, count in words.items()}

    def _listed_words(self) -> Counter[str]:
        """Count the Chinese and Japanese words that the language's list has, but for those in katakana."""
        pieces = [piece for piece in self.text.split("\0") if _SYLLABLE.search(piece, concurrent=False)]
        tokens = tokens_of(pieces, self.language)
        places = zip(tokens.rows.tolist(), tokens.starts.tolist(), tokens.ends.tolist(), strict=True)
        uses = dict.fromkeys((row, pieces[row][start:end]) for row, start, end in places)
        words = (word for _, word in uses if _SYLLABLE.match(word, concurrent=False))
        return Counter(word for word in words if not _KATAKANA.fullmatch(word, concurrent=False))


def unspaced_words(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Yield the span and text of the words that need no list to find: katakana, and Thai particles."""
    return ((found.span(), found[0]) for found in _UNSPACED_WORD.finditer(text, concurrent=False))


def _token_ends(points: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Return where each token ends: a word with any inner apostrophes, or one sign, after any spaces."""
    in_word, is_space = per_character(points, _letter_and_space).astype(bool)
    is_apostrophe = (points == ord("'")) | (points == ord("’"))
    in_word[1:-1] |= is_apostrophe[1:-1] & in_word[:-2] & in_word[2:]
    goes_on = is_space | np.append(in_word[:-1] & in_word[1:], False)
    return np.flatnonzero(~goes_on) + 1


@cache
def _letter_and_space(point: int) -> tuple[bool, bool]:
    return bool(_LETTER.match(chr(point))), bool(_SPACE.match(chr(point)))
