"""Matching the grammar against one text, and dropping what is not the writer's own statement."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from linkaudit.extract.text.quotations import without_quotations
from linkaudit.facts.reading.elements import Part
from linkaudit.facts.reading.grammar import Grammar, Language, Rule, grammar
from linkaudit.facts.reading.tokens import SENTENCE_ENDS, Tokens, fold, split_words
from linkaudit.model.evidence import Span

# Variants in a heading of a language file that this module acts on.
PRESUMED = "presumed"  # "if my wife sees this" still says that there is one
BARE = "bare"  # an address or number with nothing to say whose it is

TERSE = "terse"  # the slot that marks a dropped subject; beside a link, that is often a headline

_DOUBT_REACH = 4  # tokens before a match in which "if" or "imagine" cancels it
_CLAUSE_ENDS = SENTENCE_ENDS | set(",:()|-")
_PIECE = 1000  # characters; a long text is read in pieces, so that the filter on words still filters
_FEW_WORDS = 4
_JOINED = re.compile("[A-Za-z0-9/]")
# How shared articles name a speaker or a paper: "Ann Lee: I…", "Opinion | I…", "… - The Times <link>".
_BYLINE = re.compile(r"^\W*[A-Z]\w+(?: [A-Z]\w+)+:| \| | [-–—] (?:[A-Z]\S* ){1,4}http| via @")


class Detail(NamedTuple):
    """A named stretch of a statement, as the writer spelt it."""

    slot: str
    text: str
    meaning: Any
    span: Span


@dataclass(frozen=True, repr=False)
class Statement:
    """A match of one rule. It does not depend on the post's date, which `claims` adds."""

    kind: str
    variants: frozenset[str]
    details: tuple[Detail, ...]
    text: str
    span: Span
    is_own: bool  # False for what may be a headline, or someone else's address or number
    rule: Rule

    def get(self, slot: str) -> Detail | None:
        """Return the first detail in a slot."""
        return next((detail for detail in self.details if detail.slot == slot), None)


class _Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    parts: tuple[Part, ...]


def read_statements(text: str, *, is_bio: bool = False) -> tuple[Statement, ...]:
    """Return what a text states about its writer, in the order of the text."""
    return read_each([text], is_bio=is_bio)[0]


def read_each(texts: Sequence[str], *, is_bio: bool = False) -> list[tuple[Statement, ...]]:
    """Return the statements of each text."""
    rules = grammar()
    return [
        _read(rules, text, 0, len(text), is_bio)
        if len(text) <= _PIECE
        else tuple(each for piece in _pieces(text) for each in _read(rules, text, *piece, is_bio))
        for text in texts
    ]


def _pieces(text: str) -> Iterator[Span]:
    start = 0
    while start < len(text):
        end = start + _PIECE
        if end < len(text):
            cuts = (text.rfind(mark, start + _PIECE // 4, end) for mark in ("\n", ". ", " "))
            end = next((cut + 1 for cut in cuts if cut > 0), end)
        yield start, end
        start = end


def _read(rules: Grammar, whole: str, offset: int, end: int, is_bio: bool) -> tuple[Statement, ...]:
    text = whole[offset:end]
    folded = fold(text)
    words = split_words(folded)
    if not (candidates := rules.rules_for(folded, words, is_bio)):
        return ()
    tokens = Tokens(text, folded, words)
    matches = [match for rule in candidates for match in _matches(rule, tokens) if _is_meant(match, tokens)]
    if not matches:
        return ()
    unquoted = without_quotations(whole)
    statements = (_statement(match, tokens, offset, rules, is_bio) for match in _fullest(matches))
    return tuple(each for each in statements if each.text in unquoted)


def _matches(rule: Rule, tokens: Tokens) -> Iterator[_Match]:
    # The first part only carries where the match began.
    states = [(start, None, (Part("", start, start, None),)) for start in rule.starts(tokens)]
    for end, _, parts in rule.element.advance(tokens, states) if states else ():  # type: ignore[arg-type]
        yield _Match(rule, parts[0].start, end, parts[1:])


def _is_meant(match: _Match, tokens: Tokens) -> bool:
    """Return False for a wish, a supposition, a denial, a joke taken back, and other people's speech."""
    rule, words, start = match.rule, tokens.words, match.start
    if BARE in rule.variants:
        # Codes and keys are full of stretches that look like addresses.
        left, right = tokens.span(start, match.end)
        return not _JOINED.search(tokens.text[max(0, left - 1) : left] + tokens.text[right : right + 1])
    if any(words[:start].count(mark) % 2 and mark in words[match.end :] for mark in "\"'"):
        return False
    clause, ends = start, _CLAUSE_ENDS | rule.language.words("new_clause").first_words
    while clause > max(0, start - _DOUBT_REACH) and words[clause - 1] not in ends:
        clause -= 1
    speech = start - (start > 0 and words[start - 1] in ":,\"'")
    if _ends_with(rule.language, "speech", tokens, speech):
        return False
    if PRESUMED in rule.variants:
        return not _ends_with(rule.language, "figure_of_speech", tokens, start)
    return not (
        _ends_with(rule.language, "denial", tokens, start)
        or _has(rule.language, "doubt", tokens, range(clause, start))
        or _has(rule.language, "retraction", tokens, range(match.end, len(words)))
    )


def _has(language: Language, name: str, tokens: Tokens, positions: range) -> bool:
    return bool(language.words(name).advance(tokens, [(position, None, ()) for position in positions]))


def _ends_with(language: Language, name: str, tokens: Tokens, end: int) -> bool:
    states = [(position, None, ()) for position in range(max(0, end - _DOUBT_REACH), end)]
    return any(state[0] == end for state in language.words(name).advance(tokens, states))  # type: ignore[arg-type]


def _fullest(matches: Sequence[_Match]) -> list[_Match]:
    """Return the matches in text order, keeping of those that share a part the one that says the most."""

    def says(match: _Match) -> tuple[int, ...]:
        sizes = [part.end - part.start for part in match.parts if part.slot != TERSE]
        details = sum(part.slot not in (TERSE, "value") for part in match.parts)
        is_terse = len(sizes) < len(match.parts)
        return BARE not in match.rule.variants, details, sum(sizes), not is_terse, match.end - match.start

    kept: list[_Match] = []
    taken: set[tuple[str, int]] = set()
    for match in sorted(matches, key=says, reverse=True):
        stretches = [(part.start, part.end) for part in match.parts if part.slot != TERSE]
        stretches = stretches or [(match.start, match.end)]
        covered = {(match.rule.kind, n) for stretch in stretches for n in range(*stretch)}
        if taken.isdisjoint(covered):
            taken |= covered
            kept.append(match)
    return sorted(kept, key=lambda match: match.start)


def _statement(match: _Match, tokens: Tokens, offset: int, rules: Grammar, is_bio: bool) -> Statement:
    def span(start: int, end: int) -> Span:
        left, right = tokens.span(start, end)
        return left + offset, right + offset

    rule = match.rule
    details = tuple(
        Detail(slot, tokens.written(start, end), meaning, span(start, end))
        for slot, start, end, meaning in match.parts
        if end > start
    )
    if BARE in rule.variants:
        is_own = is_bio or _reads_as_own(match, tokens, rules)
    else:
        is_own = is_bio or not _may_be_headline(match, tokens)
    whole = match.start, match.end
    return Statement(rule.kind, rule.variants, details, tokens.written(*whole), span(*whole), is_own, rule)


def _may_be_headline(match: _Match, tokens: Tokens) -> bool:
    if "http" not in tokens.folded:
        return False
    is_terse = any(part.slot == TERSE for part in match.parts)
    return is_terse or tokens.is_in_title(match.start, match.end) or bool(_BYLINE.search(tokens.text))


def _reads_as_own(match: _Match, tokens: Tokens, rules: Grammar) -> bool:
    """Return whether a bare address or number is the writer's, from the words around it in any language."""

    def has(name: str) -> bool:
        return any(_has(each, name, tokens, range(len(tokens.words))) for each in rules.languages)

    if has("theirs"):
        return False
    kind = match.rule.kind
    if kind != "email" and has("venue"):
        return False
    if has("home" if kind == "address" else "mine") or (kind == "email" and "http" not in tokens.folded):
        return True
    others = [word for word in tokens.words[: match.start] + tokens.words[match.end :] if word.isalpha()]
    # In a language with no file, a missing cue means nothing.
    known = sum(any(word in each.common for each in rules.languages) for word in others)
    return "http" not in tokens.folded and (len(others) <= _FEW_WORDS or known * _FEW_WORDS < len(others))
