"""What the user has marked as "everyone here uses this". It never counts as evidence."""

import re
from collections.abc import Iterable

from linkaudit.extract.terms import split_term
from linkaudit.extract.text.words import folded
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
        """Return whether a word, a name or an app is marked, with or without a "#"."""
        return bool(self._marked) and not self._marked.isdisjoint((_plain(word), f"#{_plain(word)}"))

    def has_term(self, term: str) -> bool:
        """Return whether a term is marked. A site takes in its pages, and a bare word its tag and handle."""
        if not self._marked:
            return False
        sort, value = split_term(term)
        value = _plain(value)
        forms = [value, *(mark + value for mark, sorts in _SORTS.items() if sort in sorts)]
        if sort == "contact":
            forms += f"@{value.partition('@')[0]}", f"u/{value}"
        is_under_site = sort in _ADDRESSES and f"{value}/".startswith(self._addresses)
        return is_under_site or not self._marked.isdisjoint(forms)


def _plain(text: str) -> str:
    return _BETWEEN_WORDS.sub("-", folded(text.strip()).replace("ß", "ss"))
