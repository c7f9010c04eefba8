"""What the user has marked as "everyone here uses this". It never counts as evidence."""

import re
from collections.abc import Iterable
from functools import cached_property

from linkaudit.extract.phrases import Searchable
from linkaudit.extract.terms import split_term
from linkaudit.extract.text.words import find_words, folded, is_spaced_letter
from linkaudit.extract.websites import read_website

_SORTS = {"@": ("contact",), "#": ("hashtag",)}
_ADDRESSES = ("site", "link")
_BETWEEN_WORDS = re.compile(r"[\s-]+")


class CommonTerms:
    """Contacts as "@name", tags as "#tag", sites, pages, apps and words, whatever their case and accents."""

    def __init__(self, marked: Iterable[str] = ()) -> None:
        self._marked = frozenset(filter(None, map(_plain, marked)))
        sites = (read_website(each) for each in self._marked if each[0] not in _SORTS)
        self._addresses = tuple(f"{site.address}/" for site in sites if site)

    def __bool__(self) -> bool:
        return bool(self._marked)

    def has_word(self, word: str) -> bool:
        """Return whether a word, a name or an app is marked: as it is, as a tag, or within a slogan."""
        if not self._marked:
            return False
        plain = _plain(word)
        spaced = plain.replace("-", " ") if is_spaced_letter(plain[:1] or " ") else " ".join(plain)
        is_within = any(f" {spaced} " in each for each in self._phrases)
        return is_within or not self._marked.isdisjoint((plain, f"#{plain}"))

    def overlaps(self, text: str) -> bool:
        """Return whether a text holds a marked word or slogan, or is a part of one."""
        if not self._marked:
            return False
        passage = _bounded(text)
        return any(each in passage or passage in each for each in self._phrases)

    def without_words(self, text: str) -> str:
        """Return a short text without the marked words and slogans."""
        searchable = Searchable([text])
        found = (use for each in self._marked if each[0] != "@" for use in searchable.find(each))
        marked = {place for _, start, end in found for place in range(start, end)}
        return "".join(letter for place, letter in enumerate(text) if place not in marked)

    @cached_property
    def _phrases(self) -> list[str]:
        return [_bounded(each) for each in self._marked if each[0] != "@"]

    def has_term(self, term: str) -> bool:
        """Return whether a term is marked. A site takes in its pages, and a bare word its tag and handle."""
        if not self._marked:
            return False
        sort, value = split_term(term)
        value = _plain(value)
        forms = [value, *(mark + value for mark, sorts in _SORTS.items() if sort in sorts)]
        if sort == "contact":
            forms += f"@{value.partition('@')[0]}", f"u/{value}", f"https://{value}"
        is_under_site = sort in _ADDRESSES and f"{value}/".startswith(self._addresses)
        return is_under_site or not self._marked.isdisjoint(forms)


def _bounded(text: str) -> str:
    """Return the words with a space on each side, where each character of an unspaced script is a word."""
    words, plain = find_words([text]), folded(text)
    spans = zip(words.starts.tolist(), words.ends.tolist(), strict=True)
    return f" {' '.join(plain[start:end] for start, end in spans)} ".replace("ß", "ss")


def _plain(text: str) -> str:
    return _BETWEEN_WORDS.sub("-", folded(text.strip()).replace("ß", "ss"))
