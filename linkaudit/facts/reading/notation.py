"""The notation of a language file: its sections, word lists and patterns. docs/method/facts.md has a key."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from linkaudit.facts.reading.elements import (
    Choice,
    Element,
    Gap,
    Named,
    Nearby,
    Need,
    Peek,
    Repeat,
    Series,
    Words,
)
from linkaudit.facts.reading.tokens import fold, split_words

MOST_REPEATS = 3

Sections = dict[tuple[str, ...], list[str]]

_SYMBOL = re.compile(r"\w+=|[()|?*+!&~]|\.\.\.|\\.|[^\s()|?*+]+")
_ENDINGS = re.compile(r"\(([^)]*)\)")


def read_sections(text: str) -> Sections:
    """Return the lines under each heading, such as ("words", "job") for `[words job]`."""
    sections: Sections = defaultdict(list)
    heading: tuple[str, ...] = ()
    for line in text.splitlines():
        if line.startswith("["):
            heading = tuple(line.strip("[]").split())
        elif line.startswith(" "):
            sections[heading][-1] += line
        elif line and not line.startswith("#"):
            sections[heading].append(line)
    return dict(sections)


def read_words(plain: Iterable[str], terms: Iterable[str]) -> Words:
    """Return a word list from the lines of its `[words]` and `[terms]` sections.

    Commas part the forms, and brackets hold endings: `enfermer(o/a)` is two forms, and so is `dog(/s)`.
    Terms come in groups between semicolons, as `meaning: form, form` or with the first form as the meaning.
    """
    entries: dict[tuple[str, ...], str | None] = {}
    for group in "; ".join(terms).split("; "):
        meaning, _, listed = group.strip().rpartition(": ")
        for phrase in _phrases(listed):
            entries.setdefault(phrase, meaning or listed.partition(",")[0])
    return Words(dict.fromkeys(_phrases(", ".join(plain))) | entries)


def first_forms(terms: Iterable[str]) -> dict[str, str]:
    """Return the first form of each `meaning: form, form`, with its first ending."""
    groups = (group.strip().partition(": ") for group in "; ".join(terms).split("; "))
    return {
        meaning: next(iter(_with_endings(forms.partition(",")[0]))) for meaning, _, forms in groups if forms
    }


def _phrases(listed: str) -> list[tuple[str, ...]]:
    forms = [form.strip() for entry in fold(listed).split(",") if entry for form in _with_endings(entry)]
    return [(form,) if form.isalpha() else tuple(split_words(form)) for form in forms if form]


def _with_endings(entry: str) -> Iterable[str]:
    if "(" not in entry:
        return (entry,)
    pieces = [piece.split("/") if n % 2 else [piece] for n, piece in enumerate(_ENDINGS.split(entry))]
    return map("".join, product(*pieces))


class Parser:
    """Turns patterns into elements. `look_up` gives the element for `$phrase`, `@list`, `<reader>` or `^`."""

    def __init__(self, look_up: Callable[[str], Element], cost: Callable[[Need], float]) -> None:
        self._look_up, self._cost = look_up, cost
        self._known: dict[str, Element] = {"...": Gap()}

    def parse(self, pattern: str) -> Element:
        """Return the element for a whole pattern."""
        return self._choice(iter(_SYMBOL.findall(pattern)))

    def _choice(self, symbols: Iterator[str]) -> Element:
        """Read up to the closing bracket or the end."""
        options: list[list[Element]] = [[]]
        prefix = ""
        for symbol in symbols:
            series = options[-1]
            if symbol == ")":
                break
            if symbol == "|":
                options.append([])
            elif symbol in "?*":
                series[-1] = Repeat(series[-1], 1 if symbol == "?" else MOST_REPEATS)
            elif symbol == "+":
                series.append(Repeat(series[-1], MOST_REPEATS))
            elif symbol in "!&~" or symbol.endswith("="):
                prefix = symbol
            else:
                element = self._choice(symbols) if symbol == "(" else self._single(symbol)
                series.append(_with_prefix(prefix, element) if prefix else element)
                prefix = ""
        return self._one_of([_in_series(series) for series in options])

    def _single(self, symbol: str) -> Element:
        if symbol not in self._known:
            self._known[symbol] = (
                self._look_up(symbol) if symbol[0] in "$@<^" else _literal(symbol.removeprefix("\\"))
            )
        return self._known[symbol]

    def _one_of(self, options: list[Element]) -> Element:
        literals = [option for option in options if isinstance(option, _Literal)]
        if len(literals) > 1:
            merged = _Literal(dict.fromkeys(phrase for each in literals for phrase in each.entries))
            options = [merged, *(option for option in options if not isinstance(option, _Literal))]
        return options[0] if len(options) == 1 else Choice(options, self._cost)


class _Literal(Words):
    """Words that stand in a pattern itself. Alternatives among them merge into one look-up."""


def _literal(word: str) -> _Literal:
    # An ending such as "'s" is one token only after a word.
    tokens = split_words(fold(f"x{word}"))[1:] if word[0] == "'" else split_words(fold(word))
    return _Literal({tuple(tokens): None})


def _with_prefix(prefix: str, element: Element) -> Element:
    if prefix == "~":
        return Nearby(element)
    return Peek(element, wanted=prefix == "&") if prefix in "!&" else Named(prefix[:-1], element)


def _in_series(elements: list[Element]) -> Element:
    if len(elements) == 1:
        return elements[0]
    plain = [each for each in elements if isinstance(each, _Literal) and len(each.entries) == 1]
    if len(plain) == len(elements):
        return _Literal({tuple(word for each in plain for word in next(iter(each.entries))): None})
    return Series(elements)
