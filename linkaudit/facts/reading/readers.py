"""The open classes of words in a pattern, such as `<name>` and `<place>`, which no list could hold."""

from collections.abc import Callable, Iterator
from typing import Any

from linkaudit.extract.addresses import EMAIL, PHONE
from linkaudit.extract.gazetteer import LONGEST_NAME, Place, gazetteer
from linkaudit.facts.reading.elements import Edge, Element, Read, Reader, Shape, Words
from linkaudit.facts.reading.subjects import Subjects
from linkaudit.facts.reading.tokens import DIGITS, STOP, Tokens
from linkaudit.facts.reading.vocabulary import vocabulary

# The filter adds these to a text's words where it has a number, or an "@".
HAS_DIGIT, HAS_AT = frozenset((DIGITS,)), frozenset(("<at>",))

_LONGEST_NUMBER = 6  # digits
_ARTICLES = frozenset(("the", "el", "la", "los", "las"))  # that begin the names of places
_COMMON_NAME = 5e-5  # of people; such a name counts even where any word would have a capital
_NO_PEOPLE = ("no_person", "origin")  # word lists
_LARGE_TOWN = 100_000
_SHORTEST_ODD_WORD = 3


class Readers:
    """The open classes for one language, whose word lists `words_of` gives by name."""

    def __init__(self, words_of: Callable[[str], Words]) -> None:
        self._vocabulary = vocabulary()
        self._common = words_of("common").first_words
        self._no_names = self._common | (words_of("no_name").first_words)
        self._no_people = self._no_names.union(*(words_of(name).first_words for name in _NO_PEOPLE))
        people = ("other_person", "close_relative", "other_relative", "animal")
        subject = Subjects(
            words_of("writer").first_words,
            frozenset(phrase[0] for name in people for phrase in words_of(name).entries if len(phrase) == 1),
            words_of("unreal").first_words,
            self._is_given_name,
            self._is_content_word,
        ).at
        self._given_names = words_of("given_name").first_words
        self._numbers = words_of("number")
        endings = tuple(words_of("ending").first_words)
        number_words = HAS_DIGIT.union(*self._numbers.entries)
        self.elements: dict[str, Element] = {
            "^": Edge(_starts_clause),
            "<start>": Edge(lambda tokens, at: tokens.starts_sentence(at) or tokens.words[at - 1] in ",:"),
            "<opening>": Edge(Tokens.starts_sentence),
            "<top>": Edge(lambda tokens, at: at == 0),
            "<end>": Edge(_ends_clause),
            "<done>": Edge(lambda tokens, at: _ends_clause(tokens, at) or tokens.words[at] in self._common),
            "<mine>": Edge(lambda tokens, at: subject(tokens, at) == "writer"),
            "<unowned>": Edge(lambda tokens, at: subject(tokens, at) == "nobody"),
            "<untaken>": Edge(lambda tokens, at: subject(tokens, at) != "other"),
            "<any>": Reader(_one(lambda tokens, at: at + 1 < len(tokens.words))),
            "<word>": Reader(_one(self._is_content_word)),
            "<Word>": Reader(_one(self._is_proper)),
            "<capitals>": Reader(_one(_is_initials)),
            "<odd>": Reader(_one(self._is_odd)),
            "<stem>": Reader(_one(lambda tokens, at: not tokens.words[at].endswith(endings))),
            "<name>": Reader(_one(self._is_name)),
            "<given>": Reader(_one(self._is_given_name)),
            "<handle>": Reader(_one(_is_handle), HAS_AT),
            "<digits>": Reader(
                _one(lambda tokens, at: tokens.words[at][0].isdecimal()), HAS_DIGIT, HAS_DIGIT
            ),
            "<whole>": Reader(_one(lambda tokens, at: tokens.words[at].isdecimal()), HAS_DIGIT, HAS_DIGIT),
            "<number>": Reader(self._number, number_words, number_words),
            "<place>": Reader(self._place),
            "<phone>": Shape(PHONE, frozenset(("<phone>",))),
            "<email>": Shape(EMAIL, frozenset(("<email>",))),
        }

    def _is_content_word(self, tokens: Tokens, at: int) -> bool:
        return tokens.words[at].isalpha() and tokens.words[at] not in self._common

    def _could_be_name(self, word: str) -> bool:
        return word.isalpha() and word not in self._no_names

    def _is_proper(self, tokens: Tokens, at: int) -> bool:
        """A sentence's first word has a capital anyway, so there it must also be no everyday word."""
        word = tokens.words[at]
        if not (self._could_be_name(word) and tokens.is_capitalised(at)):
            return False
        return word not in self._vocabulary.everyday or not tokens.starts_sentence(at)

    def _is_odd(self, tokens: Tokens, at: int) -> bool:
        word = tokens.words[at]
        odd = self._could_be_name(word) and word not in self._vocabulary.everyday
        return odd and len(word) >= _SHORTEST_ODD_WORD

    def _is_given_name(self, tokens: Tokens, at: int) -> bool:
        known = tokens.words[at] in self._vocabulary.name_shares or tokens.words[at] in self._given_names
        return known and (self._is_odd(tokens, at) or self._is_proper(tokens, at))

    def _is_name(self, tokens: Tokens, at: int) -> bool:
        if tokens.words[at] in self._no_people:
            return False
        if self._is_given_name(tokens, at):
            return True
        if self._vocabulary.name_shares.get(tokens.words[at], 0) > _COMMON_NAME and tokens.is_capitalised(at):
            return True
        # Capitals throughout are shouting or an abbreviation.
        return self._is_proper(tokens, at) and not tokens.written(at, at + 1).isupper()

    def _number(self, tokens: Tokens, at: int) -> Iterator[tuple[int, int]]:
        word = tokens.words[at]
        if word.isdecimal():
            if len(word) <= _LONGEST_NUMBER:
                yield at + 1, int(word)
            return
        for end, tens, _ in self._numbers.advance(tokens, [(at, None, ())]):
            units = self._numbers.advance(tokens, [(end, None, ())]) if int(tens) % 10 == 0 else []
            yield from [(last, int(tens) + int(unit)) for last, unit, _ in units] or [(end, int(tens))]

    def _place(self, tokens: Tokens, at: int) -> Iterator[tuple[int, Place]]:
        if ("place", at) not in tokens.memory:
            tokens.memory["place", at] = self._longest_place(tokens, at)
        yield from tokens.memory["place", at]

    def _longest_place(self, tokens: Tokens, at: int) -> list[tuple[int, Place]]:
        words, last = tokens.words, at
        while last < at + LONGEST_NAME and words[last].lstrip("#").isalpha():
            last += 1 + (words[last] in ("st", "ft") and words[last + 1] == STOP and last + 2 < len(words))
        everyday = self._vocabulary.everyday
        for end in range(last, at, -1):
            # A look-up is slow, and a place has a capital or an unusual word.
            if everyday.issuperset(words[at:end]) and not tokens.written(end - 1, end)[0].isupper():
                continue
            if end > at + 1 and words[at] in self._common and words[at] not in _ARTICLES:
                continue
            # "LA" and "US" are places only in capitals, since both are also everyday words.
            if words[end - 1] in self._no_names and not (end == at + 1 and _is_initials(tokens, at)):
                continue
            place = gazetteer().named(tokens.written(at, end))
            if place and self._reads_as_place(tokens, at, end, place):
                return [(end, _narrowed(tokens, at, end, place))]
        return []

    def _reads_as_place(self, tokens: Tokens, at: int, end: int, place: Place) -> bool:
        if _is_initials(tokens, at) or self._is_proper(tokens, end - 1):
            return True
        if end > at + 1:
            return place.population >= _LARGE_TOWN or self._is_odd(tokens, end - 1)
        return tokens.words[at].lstrip("#") not in self._vocabulary.everyday and len(tokens.words[at]) > 1


def _one(test: Callable[[Tokens, int], bool]) -> Read:
    def read(tokens: Tokens, at: int) -> tuple[tuple[int, Any], ...]:
        return ((at + 1, None),) if test(tokens, at) else ()

    return read


def _is_handle(tokens: Tokens, at: int) -> bool:
    return tokens.words[at][0] == "@" and len(tokens.words[at]) > 1


def _is_initials(tokens: Tokens, at: int) -> bool:
    written = tokens.written(at, at + 1)
    return len(written) > 1 and written.isupper() and not tokens.text.isupper()


def _starts_clause(tokens: Tokens, at: int) -> bool:
    return at == 0 or tokens.words[at - 1] in ",:(|-/" or tokens.starts_sentence(at)


def _ends_clause(tokens: Tokens, at: int) -> bool:
    word = tokens.words[at]
    return not (word[0].isalnum() or word in ("'s", "%", "$", "/")) or word.startswith("http")


def _narrowed(tokens: Tokens, at: int, end: int, place: Place) -> Place:
    """Return the namesake that an area after it picks out: "Portland, Maine" is not the larger Portland."""
    area = end + (tokens.words[end] == ",")
    if place.kind != "town" or not tokens.words[area].isalpha() or not tokens.is_capitalised(area):
        return place
    both = f"{tokens.written(at, end)}, {tokens.written(area, area + 1)}"
    return next((each for each in gazetteer().geocode(both) if each.name == place.name), place)
