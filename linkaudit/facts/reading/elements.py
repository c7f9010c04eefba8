"""The elements that a pattern is built from. Each carries partial matches forward over tokens.

A regular expression over characters would have to hold every word list, and take seconds to compile.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from linkaudit.facts.reading.tokens import SENTENCE_ENDS, Tokens, sort_of

LONGEST_GAP = 7  # tokens


class Part(NamedTuple):
    """A named stretch of a match, such as the pet's name."""

    slot: str
    start: int
    end: int
    meaning: Any  # the key of the word list's entry, a number or a place; None for free text


# The next token's position, the meaning of what was last read, and the parts so far.
State = tuple[int, Any, tuple[Part, ...]]
# Words of which a text must hold at least one.
Need = frozenset[str]
# Words of which one must come directly before one of the others.
Joint = tuple[Need, Need]
Cost = Callable[[Need], float]  # roughly, how many texts meet a need
# Returns the end and meaning of each way to read the tokens from a position.
Read = Callable[[Tokens, int], Iterable[tuple[int, Any]]]


class Element:
    """A piece of a pattern."""

    needs: Sequence[Need] = ()  # a text that fails any of these cannot match
    can_be_empty = False

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        """Return every state that follows from reading this element in one of the states given."""
        raise NotImplementedError

    def edge(self, side: int) -> Need | None:
        """Return the first (0) or last (-1) words that it reads, as in `Tokens.sorts`; None for any."""
        return None

    def joints(self) -> list[Joint]:
        """Return pairs of neighbouring words that every match holds."""
        return []

    def starts(self, tokens: Tokens) -> Iterable[int]:
        """Return the positions at which a match could begin."""
        if (first := self._opening) is None:
            return range(len(tokens.words) - 1)
        return tokens.places_of(first)

    @cached_property
    def _opening(self) -> Need | None:
        return self.edge(0)


class Words(Element):
    """Any one of a list of words and phrases, each with its meaning."""

    def __init__(self, entries: Mapping[tuple[str, ...], Any]) -> None:
        self.entries = entries
        self.first_words = frozenset([phrase[0] for phrase in entries])
        self.needs = (self.first_words,)
        if any(len(phrase) > 1 for phrase in entries):
            # A phrase's longest word is likely to be its rarest.
            longest = frozenset([max(phrase, key=len) for phrase in entries])
            self.needs = longest, self.first_words, frozenset([phrase[-1] for phrase in entries])

    def edge(self, side: int) -> Need:
        return self._edges[side]

    def joints(self) -> list[Joint]:
        if self._lengths[0] == 1:
            return []
        return [(self.edge(0), frozenset([sort_of(phrase[1]) for phrase in self.entries]))]

    @cached_property
    def _edges(self) -> list[Need]:
        return [frozenset([sort_of(phrase[side]) for phrase in self.entries]) for side in (0, -1)]

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted(set(map(len, self.entries)))

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        words, first, entries, found = tokens.words, self.first_words, self.entries, []
        for position, meaning, parts in states:
            if words[position] in first:
                for length in self._lengths:
                    phrase = tuple(words[position : position + length])
                    if phrase in entries and position + length < len(words):
                        found.append((position + length, entries[phrase] or meaning, parts))
        return found


class Reader(Element):
    """An open class of words that a function recognises, such as a name or a place."""

    def __init__(self, read: Read, need: Need | None = None, words: Need | None = None) -> None:
        self._read, self._words = read, words
        self.needs = (need,) if need else ()

    def edge(self, side: int) -> Need | None:
        return self._words

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        return [
            (end, meaning if found is None else found, parts)
            for position, meaning, parts in states
            for end, found in self._read(tokens, position)
        ]


class Shape(Element):
    """Characters in a fixed form, such as a postcode, which may be several tokens."""

    def __init__(self, expression: str | re.Pattern[str], need: Need) -> None:
        self._expression, self.needs = expression, (need,)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self._expression)

    def starts(self, tokens: Tokens) -> dict[int, tuple[int, str]]:
        """Return the end and the text of each occurrence, by its first token."""
        if self not in tokens.memory:
            found = tokens.memory[self] = {}
            for match in self._pattern.finditer(tokens.text):
                left, right = match.span()
                inside = [n for n, span in enumerate(tokens.spans) if left < span[1] and span[0] < right]
                if inside and not tokens.words[inside[0]].startswith("http"):
                    found[inside[0]] = inside[-1] + 1, match[0]
        return tokens.memory[self]

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        found = self.starts(tokens)
        return [(*found[position], parts) for position, _, parts in states if position in found]


class Series(Element):
    """Several elements, one after the other."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self._elements = elements
        self.needs = [need for element in elements for need in element.needs]
        self.can_be_empty = all(element.can_be_empty for element in elements)

    def edge(self, side: int) -> Need | None:
        return _edge_of_series(self._elements if side == 0 else self._elements[::-1], side)

    def joints(self) -> list[Joint]:
        found = [joint for element in self._elements for joint in element.joints()]
        for cut in range(1, len(self._elements)):
            before, after = self._elements[cut - 1 :: -1], self._elements[cut:]
            if not before[0].can_be_empty or not after[0].can_be_empty:
                solid = not all(e.can_be_empty for e in before) and not all(e.can_be_empty for e in after)
                if solid and (left := _edge_of_series(before, -1)) and (right := _edge_of_series(after, 0)):
                    found.append((left, right))
        return found

    def starts(self, tokens: Tokens) -> Iterable[int]:
        first = self._elements[0]
        return super().starts(tokens) if first.can_be_empty else first.starts(tokens)

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        for element in self._elements:
            if not (states := element.advance(tokens, states)):
                break
        return states


class Choice(Element):
    """Any one of several elements. `cost` says how often texts meet a need."""

    def __init__(self, options: Sequence[Element], cost: Cost) -> None:
        self._options, self._cost = options, cost
        self.can_be_empty = any(option.can_be_empty for option in options)
        if all(option.needs for option in options):
            # A text must meet the rarest need of some option, and also the second rarest of some option.
            ranked = [sorted(dict.fromkeys(option.needs), key=cost)[:2] for option in options]
            self.needs = [frozenset().union(*(needs[rank] for needs in ranked)) for rank in (0, -1)]

    def edge(self, side: int) -> Need | None:
        return self._edges[side]

    @cached_property
    def _edges(self) -> list[Need | None]:
        return [_union([option.edge(side) for option in self._options]) for side in (0, -1)]

    def joints(self) -> list[Joint]:
        rarest = [rarest_joints(option, self._cost)[:1] for option in self._options]
        if not all(rarest):
            return []
        lefts, rights = zip(*(joint for (joint,) in rarest), strict=True)
        return [(frozenset().union(*lefts), frozenset().union(*rights))]

    def starts(self, tokens: Tokens) -> Iterable[int]:
        if self._opening is not None:
            return super().starts(tokens)
        return sorted({position for option in self._options for position in option.starts(tokens)})

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        if (first := self._opening) is not None and not self.can_be_empty:
            sorts = tokens.sorts
            if not (states := [state for state in states if sorts[state[0]] in first]):
                return states
        return [state for option in self._options for state in option.advance(tokens, states)]


class Repeat(Element):
    """An element, from none up to `most` times."""

    can_be_empty = True

    def __init__(self, element: Element, most: int) -> None:
        self._element, self._most = element, most

    def edge(self, side: int) -> Need | None:
        return self._element.edge(side)

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        found = states
        for _ in range(self._most):
            if not (states := self._element.advance(tokens, states)):
                break
            # Without merging equal states, a run of like words would multiply them at each step.
            found = list(dict.fromkeys(found + states))
        return found


class Named(Element):
    """An element whose stretch is kept as a `Part`."""

    def __init__(self, slot: str, element: Element) -> None:
        self._slot, self._element = slot, element
        self.needs, self.can_be_empty = element.needs, element.can_be_empty

    def edge(self, side: int) -> Need | None:
        return self._element.edge(side)

    def joints(self) -> list[Joint]:
        return self._element.joints()

    def starts(self, tokens: Tokens) -> Iterable[int]:
        return self._element.starts(tokens)

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        return [
            (end, meaning, (*inner, Part(self._slot, start, end, meaning)))
            for start, _, parts in states
            for end, meaning, inner in self._element.advance(tokens, [(start, None, parts)])
        ]


class Test(Element):
    """An element that reads no token."""

    can_be_empty = True

    def edge(self, side: int) -> Need:
        return frozenset()


class Peek(Test):
    """Reads nothing, and goes on only where an element does (or, if not `wanted`, does not) come next."""

    def __init__(self, element: Element, *, wanted: bool) -> None:
        self._element, self._wanted = element, wanted
        self.needs = element.needs if wanted else ()

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        return [state for state in states if bool(self._element.advance(tokens, [state])) is self._wanted]


class Nearby(Test):
    """Reads nothing, and goes on only where the sentence holds an element somewhere."""

    def __init__(self, element: Element) -> None:
        self._element, self.needs = element, element.needs

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        return [
            (position, meaning, found[2])
            for position, meaning, parts in states
            for found in self._element.advance(
                tokens, [(at, None, parts) for at in tokens.sentence(position)]
            )[:1]
        ]


class Gap(Element):
    """Up to `LONGEST_GAP` tokens of any kind, within the sentence."""

    can_be_empty = True

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        words, found = tokens.words, []
        for position, meaning, parts in states:
            for end in range(position, position + LONGEST_GAP + 1):
                found.append((end, meaning, parts))
                if words[end] in SENTENCE_ENDS:
                    break
        return list(dict.fromkeys(found))


class Edge(Test):
    """Reads nothing, and goes on only at the positions that pass a test, such as a sentence's start."""

    def __init__(self, test: Callable[[Tokens, int], bool]) -> None:
        self._test = test

    def advance(self, tokens: Tokens, states: list[State]) -> list[State]:
        return [state for state in states if self._test(tokens, state[0])]


def rarest_joints(element: Element, cost: Cost) -> list[Joint]:
    """Return an element's joints, those that the fewest texts have first."""
    return sorted(element.joints(), key=lambda joint: cost(joint[0]) * cost(joint[1]))


def _edge_of_series(elements: Sequence[Element], side: int) -> Need | None:
    """Return the edge of the first element that must read something, and of all before it."""
    solid = next((n for n, element in enumerate(elements) if not element.can_be_empty), len(elements))
    return _union([element.edge(side) for element in elements[: solid + 1]])


def _union(sets: Sequence[Need | None]) -> Need | None:
    known = [each for each in sets if each is not None]
    if len(known) < len(sets):
        return None
    return known[0] if len(known) == 1 else frozenset().union(*known)
