"""Finding the terms in texts. Each pattern runs once over a page of them, joined."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.addresses import EMAIL, PHONE, SPELT_EMAIL, fold_email, fold_phone, fold_spelt_email
from linkaudit.extract.arrays import offsets_of
from linkaudit.extract.links import link_terms
from linkaudit.extract.text.entities import HANDLE, HASHTAG, LINK
from linkaudit.extract.uses import UseTable
from linkaudit.importers.descriptor import Platform
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.support.progress import stop_if_cancelled

# In characters. A search keeps the interpreter for a page, as handing it over at every match costs more.
_PAGE = 500_000
_SENTENCE_ENDINGS = ".,;:!?)]}'’…"
_REST_OF_DOMAIN = r"[\p{L}\p{N}_-]*(?:\.[a-z][\p{L}\p{N}_-]+)+"
# Addresses are slow to search for, so only the texts with one of these are.
# The plain set holds every digit, and is found twice as fast as "\d".
_AT, _PLUS, _FOUR_DIGITS = map(re.compile, ("@", r"\+", r"[^\0-/:-\u065f](?<=\d)\d\d[ .-]?\d"))
_SPELT_SIGNS = tuple(map(re.compile, (r"[\[({] ?(?i:at|arroba)\b", " dot ", " DOT ", " punto ")))
_AT_LINKS = re.compile(f"({LINK.pattern})").split
_AT_HANDLES, _AT_DOMAIN_HANDLES, _AT_DOTTED_HANDLES, _AT_HASHTAGS = (
    partial(regex.compile(f"({pattern})").split, concurrent=False)
    for pattern in (
        HANDLE.pattern,
        f"(?>{HANDLE.pattern})(?:{_REST_OF_DOMAIN})?",
        rf"(?>{HANDLE.pattern})(?:\.[A-Za-z0-9_]+)*",
        HASHTAG.pattern,
    )
)


# Reddit's "u/name" and "r/name" are written on other platforms too.
_PREFIXED_BY = {each.mention_prefix: each for each in PLATFORMS.values() if each.mention_prefix != "@"}
_COMMUNITY = "r/"
_PREFIXED = re.compile(rf"(?<![\w/])/?({'|'.join([*_PREFIXED_BY, _COMMUNITY])})([A-Za-z0-9][\w-]{{2,}})")
_AFTER_PREFIX = re.compile(r"/(?<=\b\w/)\w")


class Found(NamedTuple):
    """Terms, and where each stands."""

    terms: list[str]
    places: UseTable  # one for each term
    covered: UseTable  # also what only looks like a term, such as a link that was cut short


def scan(texts: Sequence[str], platform: Platform | None, mentions: Sequence[Sequence[str]]) -> Found:
    """Return the terms in `texts`. `mentions` are the whole handles that the export lists for each."""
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

    def cut(self, split: Callable[[str], list[str]]) -> tuple[list[str], UseTable]:
        """Return the matches that `split` keeps between its pieces, and their places, and blank them out."""
        pieces = split(self._text)
        matches = pieces[1::2]
        spans = np.cumsum(np.fromiter(map(len, pieces), np.intp))[:-1].reshape(-1, 2)
        pieces[1::2] = [" " * len(match) for match in matches]
        self._text = "".join(pieces)
        rows = self._rows(spans[:, 0])
        return matches, np.column_stack((self._first_row + rows, spans - self._offsets[rows, None]))

    def texts_with(self, *patterns: re.Pattern[str]) -> Iterator[tuple[int, str]]:
        starts = [match.start() for pattern in patterns for match in pattern.finditer(self._text)]
        for row in np.unique(self._rows(starts)).tolist():
            yield self._first_row + row, self._text[self._offsets[row] : self._offsets[row + 1] - 1]

    def _rows(self, positions: ArrayLike) -> NDArray[np.intp]:
        return np.searchsorted(self._offsets, np.asarray(positions), "right") - 1


def _read(page: _Page, platform: Platform | None, mentions: Sequence[Sequence[str]]) -> tuple[Found, ...]:
    """Nothing in a link is a handle, and nothing in either is an address or a hashtag."""
    stop_if_cancelled()
    links, handles = _links(page), _handles(page, platform, mentions)
    emails = _addresses(page.texts_with(_AT), "email", EMAIL, fold_email)
    phones = _addresses(page.texts_with(_PLUS, _FOUR_DIGITS), "phone", PHONE, fold_phone)
    spelt = _addresses(page.texts_with(*_SPELT_SIGNS), "email", SPELT_EMAIL, fold_spelt_email)
    return links, handles, emails, spelt, _hashtags(page), phones, _prefixed(page)


def _links(page: _Page) -> Found:
    links, places = page.cut(_AT_LINKS)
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


def _handles(page: _Page, platform: Platform | None, mentions: Sequence[Sequence[str]]) -> Found:
    split = _AT_DOTTED_HANDLES if platform and platform.handles_have_dots else _AT_HANDLES
    handles, places = page.cut(_AT_DOMAIN_HANDLES if platform and platform.handles_are_domains else split)
    names = [handle[1:].lower() for handle in handles]
    if platform and platform.has_hosts and mentions:
        names = [
            next((full for full in mentions[row] if full.startswith(f"{name}@")), name)
            for name, row in zip(names, places[:, 0].tolist(), strict=True)
        ]
    return Found([f"contact:{name}" for name in names], places, places)


def _prefixed(page: _Page) -> Found:
    terms, places = [], []
    for row, text in page.texts_with(_AFTER_PREFIX):
        for match in _PREFIXED.finditer(text):
            name, platform = match[2].lower(), _PREFIXED_BY.get(match[1])
            found = [f"contact:{name}", f"account:{platform.network}/{name}"] if platform else []
            for term in found or [f"community:{_COMMUNITY}{name}"]:
                terms.append(term)
                places.append((row, *match.span()))
    table = np.array(places, np.intp).reshape(-1, 3)
    return Found(terms, table, table)


def _hashtags(page: _Page) -> Found:
    hashtags, places = page.cut(_AT_HASHTAGS)
    return Found([f"hashtag:{hashtag[1:].casefold()}" for hashtag in hashtags], places, places)


def _addresses(
    texts: Iterable[tuple[int, str]], sort: str, pattern: re.Pattern[str], fold: Callable[[str], str]
) -> Found:
    matches = [(row, match) for row, text in texts for match in pattern.finditer(text)]
    places = np.array([(row, *match.span()) for row, match in matches], np.intp).reshape(-1, 3)
    values = [fold(match[0]) for _, match in matches]
    return Found([f"{sort}:{value}" for value in values if value], places[list(map(bool, values))], places)
