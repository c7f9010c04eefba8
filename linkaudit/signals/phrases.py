"""Finding a name or phrase, whatever its case, accents and spacing: "Ana Ruíz" is also in "#anaruiz"."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from linkaudit.model.account import Account, per_posts
from linkaudit.signals.addresses import EMAIL, PHONE, fold_email, fold_phone, mask_email, mask_phone
from linkaudit.signals.arrays import offsets_of
from linkaudit.signals.record import Use, public_record
from linkaudit.signals.words import folded, is_spaced_letter

_ACCENTS = "\u0300-\u036f"
_BETWEEN_WORDS = r"(?:[^\w\0]|_){0,3}"


class Searchable:
    def __init__(self, texts: Sequence[str]) -> None:
        self._text = folded("\0".join(["", *texts, ""]))
        self._ascii = self._text.encode("ascii", "ignore")
        self._offsets: list[int] = offsets_of(texts).tolist()

    def find(self, phrase: str) -> list[Use]:
        words = re.split(r"[\s_.,()@#+'’-]+", re.sub(f"[{_ACCENTS}\0]", "", folded(phrase)))
        # Most phrases are nowhere, which a plain search shows far sooner than a pattern does.
        if not all(word.encode("ascii", "ignore") in self._ascii for word in words):
            return []
        pattern = _BETWEEN_WORDS.join(
            "".join(f"{re.escape(letter)}[{_ACCENTS}]*" for letter in word) for word in words if word
        )
        uses = []
        for found in re.finditer(pattern, self._text) if pattern else ():
            start, end = found.span()
            if not self._runs_on(start) and not self._runs_on(end):
                row = bisect_right(self._offsets, start) - 1
                uses.append((row, start - self._offsets[row], end - self._offsets[row]))
        return uses

    def _runs_on(self, place: int) -> bool:
        pair = self._text[place - 1 : place + 1]
        return pair.isdecimal() or all(map(is_spaced_letter, pair))


@per_posts
def phrase_uses(account: Account, phrase: str) -> list[Use]:
    """Where the owner's own posts, live or once public, hold a phrase."""
    return _searchable(account).find(phrase)


def presentable(phrase: str) -> str:
    """The phrase, or its mask if it is an e-mail address or phone number."""
    phrase = phrase.strip()
    if (email := EMAIL.search(phrase)) and (address := fold_email(email[0])):
        return mask_email(address)
    return mask_phone(number) if PHONE.search(phrase) and (number := fold_phone(phrase)) else phrase


@per_posts
def _searchable(account: Account) -> Searchable:
    record = public_record(account)
    return Searchable(record.texts[: record.written])
