"""The bare words of a post: what is left when case, punctuation, emoji and spacing are taken away."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np
import regex
from numpy.typing import NDArray

from linkaudit.extract.text.hashing import code_points, text_of
from linkaudit.extract.text.ngrams import joined

# Scripts without spaces between words. In the first a character is a syllable, in the second a letter.
SYLLABIC = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
UNSPACED_ALPHABETS = r"\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"

_SEPARATOR, _DROPPED, _LETTER, _SYLLABLE, _UNSPACED, _BREAK = range(6)
_SPACE = ord(" ")
_PLANE = 0x10000
# Apostrophes go without leaving a gap, so that "don't" and "dont" are one word. So do invisible characters,
# the Arabic stretching line, the parts of emoji, and the dot that lower-casing leaves on a Turkish "İ".
_NO_GAP = r"['’‘`´ʼ\p{Cf}\p{Me}\p{Variation_Selector}\u0640\u0307]"
# A space in place of an English apostrophe, as in "don t", would split a word in most posts.
_SPLIT_CONTRACTION = regex.compile(
    r" (?=(?:[tsmd]|re|ve|ll)\b)"
    r"(?:(?=t)(?<=\b(?:do|does|did|ca|wo|is|are|was|were|have|has|had|ai|[cw]ould|should)n )"
    r"|(?=s)(?<=\b(?:it|that|he|she|there|here|what|who|let) )|(?=[mdrvl])(?<=\b(?:i|you|we|they) ))"
)


def flattened(texts: Sequence[str]) -> list[str]:
    """Return each post from `own_words` as lower-case words with one space between them.

    Links, handles and hashtags go too. Each character of a `SYLLABIC` script becomes a word.
    """
    text = unicodedata.normalize("NFKC", joined(texts).replace("´", "").replace("™", " "))
    points = code_points(text.casefold().replace("ı", "i"))
    # Beyond the first plane there are emoji and little else. The table's last entry is a separator.
    roles = _character_roles().take(points, mode="clip")
    points, roles = points[roles != _DROPPED], roles[roles != _DROPPED]
    kept = np.flatnonzero(roles != _SEPARATOR)
    points, roles = points[kept], roles[kept]
    apart = (np.diff(kept) > 1) | (roles[1:] == _SYLLABLE) | (roles[:-1] == _SYLLABLE)
    apart &= (roles[1:] != _UNSPACED) | (roles[:-1] != _UNSPACED)
    spaced = apart & (roles[1:] != _BREAK) & (roles[:-1] != _BREAK)
    bare = text_of(np.insert(points, np.flatnonzero(spaced) + 1, _SPACE))
    return _SPLIT_CONTRACTION.sub("", bare, concurrent=False).split("\0")[1:-1]


@cache
def _character_roles() -> NDArray[np.uint8]:
    """Return what flattening does with each character of the first plane."""
    roles = np.full(_PLANE, _SEPARATOR, np.uint8)
    characters = text_of(np.arange(_PLANE, dtype=np.uint32))
    for role, pattern in (
        (_LETTER, r"[\p{L}\p{M}\p{Nd}]"),
        (_SYLLABLE, rf"(?=[\p{{L}}\p{{M}}])[{SYLLABIC}]"),
        (_UNSPACED, rf"(?=[\p{{L}}\p{{M}}])[{UNSPACED_ALPHABETS}]"),
        (_DROPPED, _NO_GAP),
        (_BREAK, r"\0"),
    ):
        for run in regex.finditer(f"(?:{pattern})+", characters):
            roles[run.start() : run.end()] = role
    return roles
