"""Handles in a text that a reader would take for another account's, such as "danw_88" for "danwalker88"."""

import re

from rapidfuzz.distance import LCSseq, Levenshtein

from linkaudit.extract.names import handles_of
from linkaudit.extract.text.frequencies import ANY_LANGUAGE, frequencies_of
from linkaudit.extract.text.words import Use, folded
from linkaudit.model.account import Account

_TOKEN = re.compile(r"@?[^\W_][\w.-]{2,62}\w")
# What marks a word as a handle: an "@", an underscore, or letters that run into digits.
_HANDLE_LIKE = re.compile(r"^@|_|[^\W\d_][.-]?\d")
_LEET = str.maketrans("013457", "oieast")
_SHORTEST_STEM, _LONG_STEM = 3, 6
_SIMILAR = 0.8


def look_alike_handles(text: str, account: Account) -> list[Use]:
    """Return where a text has a word that is built like one of the account's handles."""
    handles = [
        _parts(handle.partition(".")[0] if handle.count(".") > 1 else handle)
        for handle in handles_of(account)
    ]
    tokens = list(_TOKEN.finditer(text))
    alike = {
        word for word in {token[0] for token in tokens} if any(_is_alike(word, *each) for each in handles)
    }
    return [(0, *token.span()) for token in tokens if token[0] in alike]


def _parts(handle: str) -> tuple[str, str]:
    """Return a handle's letters and its digits."""
    plain = folded(handle)
    return "".join(filter(str.isalpha, plain)), "".join(filter(str.isdecimal, plain))


def _is_alike(token: str, their_stem: str, their_digits: str) -> bool:
    stem, digits = _parts(token)
    shorter = min(len(stem), len(their_stem))
    if shorter < _SHORTEST_STEM:
        return False
    is_handle = _HANDLE_LIKE.search(token) is not None
    # One is the other cut short, or with letters left out: "danw" and "dwalker" for "danwalker".
    is_shortened = stem[0] == their_stem[0] and LCSseq.similarity(stem, their_stem) == shorter
    numbers = sorted((digits, their_digits), key=len)
    is_same_number = len(numbers[0]) > 1 and numbers[1].endswith(numbers[0])
    if is_same_number and (
        is_shortened or stem in their_stem or their_stem in stem or stem[:4] == their_stem[:4]
    ):
        return True
    spellings = {stem, _parts(token.translate(_LEET))[0]}
    is_close = any(Levenshtein.normalized_similarity(each, their_stem) >= _SIMILAR for each in spellings)
    is_alike = their_stem in spellings or (
        shorter >= _LONG_STEM and is_handle and (is_close or is_shortened or their_stem in stem)
    )
    # Two strangers both get "morning1" and "morning22" from a sign-up form.
    words = [min(stem, their_stem, key=len)]
    return (
        is_alike
        and (is_handle or shorter >= _LONG_STEM)
        and not any(frequencies_of(each, words)[0] for each in ("en", ANY_LANGUAGE))
    )
