"""Finding a feature in the user's own posts."""

from collections.abc import Iterator
from itertools import islice

import regex

from linkaudit.extract.text.entities import LINK, QUOTE_MARK
from linkaudit.extract.text.own_words import account_words
from linkaudit.extract.text.quotations import without_quotations
from linkaudit.model.account import Account
from linkaudit.model.evidence import PostRef, Span


def spans_in(text: str, pattern: str) -> tuple[Span, ...]:
    """Return where a `Feature.pattern` matches, outside links and quotations, which are not measured."""
    if not (matches := list(regex.finditer(pattern, text, concurrent=False))):
        return ()
    gaps = unmeasured(text)
    return tuple(part for match in matches for part in _outside(match.span(), gaps))


def unmeasured(text: str) -> list[Span]:
    """Return the spans of a post's links and quotations, in order."""
    return sorted([*(link.span() for link in LINK.finditer(text)), *_quotations(text)])


def posts_with(account: Account, pattern: str, limit: int) -> list[PostRef]:
    """Return the newest posts that show a feature, among those that style is measured on."""
    texts, search = account.posts["text"].to_numpy(), regex.compile(pattern).search
    found = (
        PostRef(account.ref, "posts", row, spans)
        for row in account_words(account).rows[::-1].tolist()
        if search(texts[row], concurrent=False) and (spans := spans_in(texts[row], pattern))
    )
    return list(islice(found, limit))


def _quotations(text: str) -> Iterator[Span]:
    """Yield the gaps between the stretches that are the owner's."""
    first, *pieces = without_quotations(text).split(QUOTE_MARK)
    start = len(first)
    for number, piece in enumerate(pieces, 1):
        end = len(text) - len(piece) if number == len(pieces) else max(start, text.find(piece, start))
        yield start, end
        start = end + len(piece)


def _outside(span: Span, gaps: list[Span]) -> Iterator[Span]:
    start, end = span
    for gap_start, gap_end in gaps:
        if gap_start < end and start < gap_end:
            if start < gap_start:
                yield start, gap_start
            start = gap_end
    if start < end or (start, end) == span:
        yield start, end
