"""How often a sample shows each named habit and each word, in any script."""

from collections import Counter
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
from linkaudit.style.word_use import tokens_of
from linkaudit.support.deferred import shared_property

_LETTER = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}\p{{N}}]--[{SYLLABIC}\p{{Variation_Selector}}]]")
_SPACE = regex.compile(r"\s")
_SYLLABLE = regex.compile(f"[{SYLLABIC}]")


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
        forms = (self.text[start:end].lstrip().lower().replace("’", "'") for start, end in spans)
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
            counts |= self._unspaced_words()
        return {word: count / max(len(self.pieces), 1) for word, count in counts.items()}

    def _unspaced_words(self) -> Counter[str]:
        pieces = [piece for piece in self.text.split("\0") if _SYLLABLE.search(piece, concurrent=False)]
        tokens = tokens_of(pieces, self.language)
        places = zip(tokens.rows.tolist(), tokens.starts.tolist(), tokens.ends.tolist(), strict=True)
        uses = dict.fromkeys((row, pieces[row][start:end]) for row, start, end in places)
        return Counter(word for _, word in uses if _SYLLABLE.match(word, concurrent=False))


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
