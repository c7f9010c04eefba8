"""Changing a habit in a post. The what-if and the draft check make the same edits."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count

import regex

from linkaudit.extract.text.entities import HANDLE, HASHTAG
from linkaudit.model.evidence import Span
from linkaudit.style.highlight import unmeasured
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

Form = Callable[[str], str]  # from what was written to what to write

_NAMES = ("@", HANDLE), ("#", HASHTAG)
_FOLLOWING_MARKS = regex.compile(r"[,.!…]*[ ]*")
_SENTENCE_START = regex.compile(r"(?<=\A|\n|[.!?] |\A(?:@\w+ )+)")


@dataclass(frozen=True, repr=False)
class Edit:
    """A stretch of a text, and what to put in its place."""

    span: Span
    text: str


@dataclass(frozen=True, repr=False)
class Rewrite:
    """How to change one habit wherever a pattern finds it."""

    pattern: str
    form: Form
    advice: Message
    # The share of the posts with the habit that keep it. Never doing what most people do stands out too.
    kept: float = 0.0
    keeps_sense: bool = True  # if not, it only stands in for a rewording that the writer has to make

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        """Return the pattern, compiled once."""
        return regex.compile(self.pattern)

    def edit(self, text: str, span: Span) -> Edit:
        """Return the edit for one match of the pattern in a text."""
        new = self.form(text[slice(*span)])
        return Edit(span, new) if new else _removal(text, span)


def own_spans(text: str, pattern: regex.Pattern[str]) -> Iterator[Span]:
    """Yield the matches that are the writer's to change: not in a link, quotation, handle or hashtag."""
    spans = [match.span() for match in pattern.finditer(text)]
    if not spans:
        return
    gaps = unmeasured(text)
    names = [name.span() for sign, sort in _NAMES if sign in text for name in sort.finditer(text)]
    for start, end in spans:
        in_gap = any(left < end and start < right for left, right in gaps)
        if not in_gap and not any(left < start < right for left, right in names):
            yield start, end


def last_first(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Yield the edits from last to first, so their places stay true. Of an overlap, the later wins."""
    limit = sys.maxsize
    for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
        start, end = edit.span
        if start < limit:
            yield Edit((start, min(end, limit)), edit.text)
            limit = start


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    """Return the text with the edits made."""
    for edit in last_first(edits):
        text = text[: edit.span[0]] + edit.text + text[edit.span[1] :]
    return text


def rewritten(texts: Sequence[str], rewrites: Iterable[Rewrite], progress: Progress = SILENT) -> list[str]:
    """Return the posts with each rewrite applied, except in the share of posts that keep the habit."""
    posts = list(texts)
    for rewrite, _ in progress.each(list(rewrites)):
        for row in compress(count(), map(rewrite.compiled.search, posts)):
            if not rewrite.kept or _lot(texts[row] + rewrite.pattern) >= rewrite.kept:
                edits = [rewrite.edit(posts[row], span) for span in own_spans(posts[row], rewrite.compiled)]
                posts[row] = with_edits(posts[row], edits)
    return posts


def _lot(text: str) -> float:
    """Return a number from 0 to 1 that depends on the text alone, in place of a random draw."""
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=4).digest()) / 2**32


def _removal(text: str, span: Span) -> Edit:
    """Return an edit that removes a stretch and leaves no stray space, comma or lower-case start."""
    start, end = span
    if text[start].isalnum() and _SENTENCE_START.match(text, start):
        marks = _FOLLOWING_MARKS.match(text, end)
        end = marks.end() if marks else end
        if text[start].isupper() and text[end : end + 1].islower() and not text.startswith("http", end):
            return Edit((start, end + 1), text[end].upper())
    if end < len(text) and text[end] not in " \n,.!?":
        return Edit((start, end), "")
    before = text[:start].rstrip(" ")
    if before.endswith(",") and not text[end : end + 1].strip(",.!?"):
        before = before[:-1]
    if not before:
        end = len(text) - len(text[end:].lstrip(" "))
    return Edit((len(before), end), "")
