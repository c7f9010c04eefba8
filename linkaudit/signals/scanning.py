"""Finding the terms in texts. Each pattern runs once over a page of them, joined."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.signals.addresses import EMAIL, PHONE, fold_email, fold_phone
from linkaudit.signals.arrays import offsets_of
from linkaudit.signals.links import link_terms
from linkaudit.signals.uses import UseTable

# In characters. A search keeps the interpreter for a page, as handing it over at every match costs more.
_PAGE = 500_000
_SENTENCE_ENDINGS = ".,;:!?)]}'’…"
_REST_OF_DOMAIN = r"[\p{L}\p{N}_-]*(?:\.[a-z][\p{L}\p{N}_-]+)+"
# Addresses are slow to search for, so only the texts with one of these are.
_AT, _PLUS, _FOUR_DIGITS = map(regex.compile, ("@", r"\+", r"\d\d\d[ .-]?\d"))
_LINK, _HANDLE, _DOMAIN_HANDLE, _HASHTAG = (
    regex.compile(f"({pattern})")
    for pattern in (
        LINK.pattern,
        HANDLE.pattern,
        f"(?>{HANDLE.pattern})(?:{_REST_OF_DOMAIN})?",
        HASHTAG.pattern,
    )
)


class Found(NamedTuple):
    terms: list[str]
    places: UseTable  # one for each term
    covered: UseTable  # also what only looks like a term, such as a link that was cut short


def scan(texts: Sequence[str], platform: str, mentions: Sequence[Sequence[str]]) -> Found:
    breaks = np.flatnonzero(np.diff(offsets_of(texts)[:-1] // _PAGE)) + 1
    pages = (_Page(texts[first:end], first) for first, end in pairwise([0, *breaks.tolist(), len(texts)]))
    found = [each for page in pages for each in _read(page, platform, mentions)]
    terms, places, covered = zip(*found, strict=True)
    return Found(list(chain(*terms)), np.concatenate(places), np.concatenate(covered))


class _Page:
    def __init__(self, texts: Sequence[str], first_row: int) -> None:
        self._first_row = first_row
        self._text = "\n".join(["", *texts])  # no term holds a line break
        self._offsets = offsets_of(texts)

    def cut(self, pattern: regex.Pattern[str]) -> tuple[list[str], UseTable]:
        """The matches of a pattern that is one group, and their places. Spaces are left there."""
        pieces = pattern.split(self._text, concurrent=False)
        matches = pieces[1::2]
        spans = np.cumsum(np.fromiter(map(len, pieces), np.intp))[:-1].reshape(-1, 2)
        pieces[1::2] = [" " * len(match) for match in matches]
        self._text = "".join(pieces)
        rows = self._rows(spans[:, 0])
        return matches, np.column_stack((self._first_row + rows, spans - self._offsets[rows, None]))

    def texts_with(self, *patterns: regex.Pattern[str]) -> Iterator[tuple[int, str]]:
        starts = [
            match.start() for pattern in patterns for match in pattern.finditer(self._text, concurrent=False)
        ]
        for row in np.unique(self._rows(starts)).tolist():
            yield self._first_row + row, self._text[self._offsets[row] : self._offsets[row + 1] - 1]

    def _rows(self, positions: ArrayLike) -> NDArray[np.intp]:
        return np.searchsorted(self._offsets, np.asarray(positions), "right") - 1


def _read(page: _Page, platform: str, mentions: Sequence[Sequence[str]]) -> tuple[Found, ...]:
    """Nothing in a link is a handle, and nothing in either is an address or a hashtag."""
    links, handles = _links(page), _handles(page, platform, mentions)
    emails = _addresses(page.texts_with(_AT), "email", EMAIL, fold_email)
    phones = _addresses(page.texts_with(_PLUS, _FOUR_DIGITS), "phone", PHONE, fold_phone)
    return links, handles, emails, _hashtags(page), phones


def _links(page: _Page) -> Found:
    links, places = page.cut(_LINK)
    terms, counts, lengths = [], [], []
    for link in links:
        address = link.rstrip(_SENTENCE_ENDINGS)
        cut_short = link.endswith(("…", "...")) and address.count("/") < 3
        found = [] if cut_short else link_terms(address)
        terms += found
        counts.append(len(found))
        lengths.append(len(address))
    places[:, 2] = places[:, 1] + lengths
    return Found(terms, places.repeat(counts, axis=0), places)


def _handles(page: _Page, platform: str, mentions: Sequence[Sequence[str]]) -> Found:
    descriptor = PLATFORMS.get(platform)
    handles, places = page.cut(_DOMAIN_HANDLE if descriptor and descriptor.handles_are_domains else _HANDLE)
    names = [handle[1:].lower() for handle in handles]
    if descriptor and descriptor.has_hosts and mentions:
        names = [
            next((full for full in mentions[row] if full.startswith(f"{name}@")), name)
            for name, row in zip(names, places[:, 0].tolist(), strict=True)
        ]
    return Found([f"contact:{name}" for name in names], places, places)


def _hashtags(page: _Page) -> Found:
    hashtags, places = page.cut(_HASHTAG)
    return Found([f"hashtag:{hashtag[1:].casefold()}" for hashtag in hashtags], places, places)


def _addresses(
    texts: Iterable[tuple[int, str]], sort: str, pattern: re.Pattern[str], fold: Callable[[str], str]
) -> Found:
    matches = [(row, match) for row, text in texts for match in pattern.finditer(text)]
    places = np.array([(row, *match.span()) for row, match in matches], np.intp).reshape(-1, 3)
    values = [fold(match[0]) for _, match in matches]
    return Found([f"{sort}:{value}" for value in values if value], places[list(map(bool, values))], places)
