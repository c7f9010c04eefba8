"""Cutting a text into the words, numbers and marks that patterns are matched against."""

import re
import unicodedata
from functools import cached_property
from itertools import compress, count
from typing import Any

from linkaudit.model.evidence import Span

STOP = "."  # stands for whatever ends a sentence: a full stop, "!", a line break or an emoji
DIGITS = "<digit>"
SENTENCE_ENDS = frozenset((STOP, "?"))

_ACCENT = "\u0301"
_KEPT_MARKS = frozenset(" \t,:()'\"/@#&+-?=%$_|")
_SIMPLER = dict.fromkeys("’‘`´ʼ", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("–—•·", "|")
_SIMPLER |= {
    "[": "(",
    "]": ")",
    "¿": STOP,
    "º": "o",
    "ª": "a",
    "°": "o",
    "ó": "ó",
    "Ó": "ó",
    "€": "$",
    "£": "$",
}
# In Spanish a last "ó" is all that tells "she worked" (trabajó) from "I work" (trabajo), so it stays.
_INNER_O = re.compile(r"ó(?=\w)")
# A run of stops gives one token. Taking the space along saves trying every branch on it.
_TOKEN = re.compile(
    r" ?(https?://\S+|[a-z]++(?![\w\u0301])|[^\W\d_]+(?:\u0301[^\W\d_]*)*|\d+(?:[.,:/]\d+)*"
    r"|[@#]\w+|'(?<=\w')(?:s|m|ve|re|d|ll|t)\b|\.(?= ?+[^.]|$)|-(?<!\w-)|[^\w\s.-])"
)
_ABBREVIATIONS = frozenset(("st", "av", "avda", "ul", "dr", "mr", "mrs", "mt"))
_SMALL_WORD = 2  # letters
_TITLE_CASE_SHARE, _TITLE_CASE_WORDS = 0.8, 5


class _Folding(dict[int, str]):
    """A table for `str.translate` that gives one character for each, so that spans stay right."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in _SIMPLER:
            folded = _SIMPLER[character]
        elif character.isalnum():
            latin = unicodedata.normalize("NFD", character)[0]
            folded = (latin if latin.isascii() else character).lower()[0]
        elif "\u0300" <= character <= "\u036f":
            folded = _ACCENT
        elif character != "\n" and character.isspace():
            folded = " "
        else:
            folded = character if character in _KEPT_MARKS else STOP
        self[code] = folded
        return folded


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Return a text of the same length in lower case, without Latin accents, and with plain marks."""
    folded = text.translate(_FOLDING)
    return _INNER_O.sub("o", folded) if "ó" in folded else folded


def split_words(folded: str) -> list[str]:
    """Return the tokens of a folded text. "I'm 34yo" gives i, 'm, 34, yo; a hyphen in a word is dropped."""
    words = _TOKEN.findall(folded)
    return [word.replace(_ACCENT, "") or STOP for word in words] if _ACCENT in folded else words


def sort_of(word: str) -> str:
    """Return a token as the filters see it, to which all numbers in digits are alike."""
    return DIGITS if word[0].isdecimal() else word


class Tokens:
    """One text as folded tokens. Where each stands in the text is worked out only if it is needed."""

    def __init__(self, text: str, folded: str, words: list[str]) -> None:
        self.text, self.folded = text, folded
        # The last stop lets a pattern look one token ahead anywhere.
        self.words = [*words, STOP]
        self.memory: dict[Any, Any] = {}  # what pattern elements have found in this text

    @cached_property
    def sorts(self) -> list[str]:
        """The `sort_of` each token, written out because this runs on every text that a rule may fit."""
        return [DIGITS if word[0].isdecimal() else word for word in self.words]

    @cached_property
    def spans(self) -> list[Span]:
        """The place of each token in the text."""
        return [match.span(1) for match in _TOKEN.finditer(self.folded)] + [(len(self.text),) * 2]

    def places_of(self, sorts: frozenset[str]) -> list[int]:
        """Return the positions of the tokens whose `sort_of` is one of these."""
        return list(compress(count(), map(sorts.__contains__, self.sorts)))

    def span(self, start: int, end: int) -> Span:
        """Return the characters that the tokens from `start` up to `end` cover."""
        return self.spans[start][0], self.spans[max(start, end - 1)][1]

    def written(self, start: int, end: int) -> str:
        """Return the tokens from `start` up to `end` as the writer spelt them."""
        return self.text[slice(*self.span(start, end))]

    def starts_sentence(self, position: int) -> bool:
        """Return whether only handles, hashtags and marks stand before a token in its sentence."""
        while position and self.words[position - 1][0] in "@#\"'(-|":
            position -= 1
        if position > 1 and self.words[position - 2] in _ABBREVIATIONS:
            return False
        return position == 0 or self.words[position - 1] in SENTENCE_ENDS

    def sentence(self, position: int) -> range:
        """Return the positions of the sentence that holds a token, or that a stop there ends."""
        start = end = position
        while start and self.words[start - 1] not in SENTENCE_ENDS:
            start -= 1
        while self.words[end] not in SENTENCE_ENDS:
            end += 1
        return range(start, end)

    def is_capitalised(self, position: int) -> bool:
        """Return whether a word has a capital that means something, as it does not in a headline."""
        word = self.written(position, position + 1)
        return word[:1].isupper() and not self._is_title_case

    def is_in_title(self, start: int, end: int) -> bool:
        """Return whether some tokens, after the first, are capitalised as only a title is: "I Live With"."""
        written = [self.written(n, n + 1) for n in range(start + 1, end) if self.words[n].isalpha()]
        longer = [word for word in written if len(word) > _SMALL_WORD]
        return self._is_title_case or (len(longer) > 1 and all(map(str.istitle, longer)))

    @cached_property
    def _is_title_case(self) -> bool:
        words = [word for word in self.text.split() if word.isalpha() and len(word) > _SMALL_WORD]
        capitals = sum(word[0].isupper() for word in words)
        enough = len(words) >= _TITLE_CASE_WORDS and not any(map(str.islower, words[:2]))
        return enough and capitals > _TITLE_CASE_SHARE * len(words)
