"""Loading the language files, and choosing the few patterns that could match a text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import or_

from linkaudit.facts.reading.elements import LONGEST_GAP, Element, Joint, Need, Shape, Words, rarest_joints
from linkaudit.facts.reading.notation import Parser, Sections, first_forms, read_sections, read_words
from linkaudit.facts.reading.readers import HAS_AT, HAS_DIGIT, Readers
from linkaudit.facts.reading.tokens import STOP, Tokens
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

SHARED = "shared"  # the file for what holds in any language; the others build on its lists and phrases
BIO = "bio"  # the variant of a rule that holds only in a profile, where "Nurse." is a whole statement

NEEDS_CHECKED = 5  # of each pattern, the rarest first
_JOINTS_CHECKED = 3
_LONGEST_MATCH = 12  # tokens before such a pair, not counting gaps
_NUMBER = re.compile(r" \d")
_LINK = re.compile(r"https?://\S+")
_INNER_AT = re.compile(r"@(?<=\w@)")


class Language:
    """One language file. What it does not define comes from `base`, and word lists of one name add up."""

    def __init__(self, code: str, sections: Sections, base: "Language | None" = None) -> None:
        self.code, self.sections, self._base = code, sections, base
        self.words = cache(self._words)
        self._definitions: dict[str, str] = base._definitions.copy() if base else {}
        for heading, symbol in (("phrases", "${}"), ("shapes", "<{}>")):
            pairs = (line.split(" = ", 1) for line in sections.get((heading,), ()))
            self._definitions |= {symbol.format(name): text for name, text in pairs}
        self.signs: dict[str, str] = base.signs.copy() if base else {}
        for line in sections.get(("signs",), ()):
            names, expression = line.split(" = ", 1)
            self.signs |= {f"<{name}>": expression for name in names.split()}
        self._readers = Readers(self.words).elements
        self.common = self.words("common").first_words
        self._frequent = self.common | HAS_DIGIT | HAS_AT | set(".,:")
        self.cost = cache(self._cost)
        self.parser = Parser(self._look_up, self.cost)

    def _words(self, name: str) -> Words:
        """Return a word list by its name. It is empty where no file has it. "job/s" adds an ending."""
        if "/" in name:
            name, ending = name.split("/")
            entries = self.words(name).entries.items()
            return Words({(*phrase[:-1], phrase[-1] + ending): meaning for phrase, meaning in entries})
        own = read_words(self.sections.get(("words", name), ()), self.sections.get(("terms", name), ()))
        if self._base is None:
            return own
        shared = self._base.words(name)
        if own.entries and shared.entries:
            return Words({**shared.entries, **own.entries})
        return own if own.entries else shared

    def term(self, name: str, meaning: str) -> str | None:
        """Return the first form that this file lists for a meaning, as it is spelt there."""
        return first_forms(self.sections.get(("terms", name), ())).get(meaning)

    def _cost(self, need: Need) -> float:
        """Return a rough measure of how many texts hold one of these words."""
        return len(need & self._frequent) + len(need) / 1000

    def _look_up(self, symbol: str) -> Element:
        if symbol[0] == "@":
            if not self.words(symbol[1:]).entries:
                raise KeyError(f"{self.code}: {symbol}")
            return self.words(symbol[1:])
        if symbol[0] == "$":
            return self.parser.parse(self._definitions[symbol])
        need = frozenset((symbol,)) if symbol in self.signs else HAS_DIGIT
        return self._readers.get(symbol) or Shape(self._definitions[symbol], need)


@dataclass(frozen=True, eq=False)
class Rule:
    """One pattern, with what a match of it says."""

    kind: str
    variants: frozenset[str]  # the other words of its heading, such as "former"
    element: Element
    language: Language
    pattern: str

    def starts(self, tokens: Tokens) -> Iterable[int]:
        """Return the positions worth trying: those shortly before the pattern's rarest pairs of words."""
        near: set[int] | None = None
        sorts = tokens.sorts
        for left, right in self._joints:
            if not (places := [at for at in tokens.places_of(left) if sorts[at + 1] in right]):
                return ()
            starts = {start for at in places for start in range(at - self._longest, at + 1)}
            if not (near := starts if near is None else near & starts):
                return ()
        starts_anywhere = self.element.starts(tokens)
        return starts_anywhere if near is None else [start for start in starts_anywhere if start in near]

    @cached_property
    def _joints(self) -> list[Joint]:
        # The last token is a stop, and has no neighbour.
        joints = rarest_joints(self.element, self.language.cost)
        return [joint for joint in dict.fromkeys(joints) if STOP not in joint[0]][:_JOINTS_CHECKED]

    @cached_property
    def _longest(self) -> int:
        return _LONGEST_MATCH + LONGEST_GAP * self.pattern.count("...")


class Grammar:
    """The rules of all languages. Every text is read with all of them, since people mix languages."""

    def __init__(self, languages: Sequence[Language]) -> None:
        self.languages = languages
        self.rules = [
            Rule(heading[1], frozenset(heading[2:]), language.parser.parse(line), language, line)
            for language in languages
            for heading, lines in language.sections.items()
            if heading[0] == "patterns"
            for line in lines
        ]
        # Bit `slot * stride + number` says that a word meets the need in that slot of that rule.
        self.stride = -(-len(self.rules) // 64) * 64  # whole blocks, for `sieve`
        self.met_anyway = 0
        bits_by_need: dict[Need, int] = defaultdict(int)
        for number, rule in enumerate(self.rules):
            needs = sorted(dict.fromkeys(rule.element.needs), key=rule.language.cost)
            for slot in range(NEEDS_CHECKED):
                bit = 1 << slot * self.stride + number
                if slot < len(needs):
                    bits_by_need[needs[slot]] |= bit
                else:
                    self.met_anyway |= bit
        self.for_posts = sum(1 << n for n, rule in enumerate(self.rules) if BIO not in rule.variants)
        self.bits: dict[str, int] = {}
        for need, bits in bits_by_need.items():
            for word in need:
                self.bits[word] = self.bits.get(word, 0) | bits
        self._digit_bits, self.at_bits = (self.bits.get(min(need), 0) for need in (HAS_DIGIT, HAS_AT))
        self._email_bits = self.bits.get("<email>", 0)
        signs: dict[str, int] = defaultdict(int)
        for name, expression in {each for language in languages for each in language.signs.items()}:
            signs[expression] |= self.bits.get(name, 0)
        self._signs = [(re.compile(expression).search, bits) for expression, bits in signs.items()]

    def rules_for(self, folded: str, words: Sequence[str], is_bio: bool) -> list[Rule]:
        """Return the rules whose rarest words a text all has, in any order. Most texts have none."""
        met = reduce(or_, filter(None, map(self.bits.get, words)), self.met_anyway)
        if "@" in folded:
            met |= self.at_bits | (self._email_bits if _INNER_AT.search(folded) else 0)
        if _NUMBER.search(" " + " ".join(words)):
            met |= self._digit_bits
            unlinked = _LINK.sub("", folded) if "http" in folded else folded
            for search, bits in self._signs:
                if search(unlinked):
                    met |= bits
        fitting, count, found = met if is_bio else met & self.for_posts, self.stride, []
        for slot in range(1, NEEDS_CHECKED):
            fitting &= met >> slot * count
        while fitting:
            number = fitting.bit_length() - 1
            fitting ^= 1 << number
            found.append(self.rules[number])
        return found[::-1]


@loaded_once(1)
def grammar() -> Grammar:
    """Return the grammar of every file in resources/facts/languages."""
    files = sorted(resource_path("facts", "languages").glob("*.txt"))
    sections = {file.stem: read_sections(file.read_text(encoding="utf-8")) for file in files}
    shared = Language(SHARED, sections.pop(SHARED))
    return Grammar([shared, *(Language(code, each, shared) for code, each in sections.items())])
