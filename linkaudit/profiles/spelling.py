"""Names and handles reduced to the letters that a person chose, each with its rarity."""

import unicodedata
from dataclasses import dataclass

import regex
from anyascii import anyascii

from linkaudit.profiles.frequencies import Tables

_LONGEST = 100  # characters; twice what the platforms allow
_MOST_PARTS = 8

_LONG_TITLES = "(?:for|4)?(?:congress(?:man|woman)?|senat(?:or|e))|representative|official|pressoffice"
_TITLES = (
    f"{_LONG_TITLES}|rep|cong|sen|gov|governor|mayor|hon|rev|dr|prof|professor"
    "|mr|mrs|ms|phd|md|mp|mep|jr|sr|iii?"
)
_NAME_FILLER = regex.compile(f"{_TITLES}|the|of|for|and|us|team|press|office|campaign")
_NO_NAME = regex.compile(r"(?i)\bU\.S\.|\b(?:s?he|they)(?: ?/ ?(?:him|his|hers?|them|they))+\b")
_HANDLE_FILLER = regex.compile(_TITLES)
_POLITICAL = regex.compile(r"congress|senat|\b(?:rep|sen)\b")
_LONG_TITLE = regex.compile(_LONG_TITLES)
# What a sign-up form suggests, or someone types who has no name in mind: "user1", "Test Account B".
_PLACEHOLDER = regex.compile(
    "(?:user|usuario|account|acct|acc|anon|anonymous|name|noname|profile|handle|screen|display|person|people"
    "|someone|somebody|nobody|unknown|stranger|guest|member|author|writer|owner|subject|test|tester|testing"
    "|demo|sample|example|dummy|default|temp|throwaway|burner|alt|main|new|my|other|first|second|one|two"
    "|public|private|secret|known|pair|twitter|mastodon|bluesky|id)+[a-z]?"
)

_SYMBOLS = regex.compile(r"[^\p{L}\p{M}\p{Nd}'’@$]+")
_SYLLABLE = regex.compile(r"[\p{Han}\p{Hangul}]")
_CASE_CHANGE = regex.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_NOT_SPELLING = regex.compile(r"[^a-z0-9@$ ]")
_LETTERS = regex.compile("[a-z]+")
_NUMBER = regex.compile(r"\d{2,}")
_DISGUISED = regex.compile(r"[a-z][013457@$]{1,2}[a-z]")
_DISGUISE = regex.compile(r"(?<![0-9])(?:[013457@$]{1,2}(?=[a-z])|[03$](?![0-9]))")
_READINGS = [str.maketrans("013457@$", f"o{one}eastas") for one in "il"]


@dataclass(frozen=True)
class Name:
    """A display name in the forms that are compared."""

    text: str  # as written
    parts: dict[str, float]  # in order, with their rarities; no titles, and empty for a placeholder
    letters: str  # of all parts and initials
    alphabetical: str  # the same with the parts sorted
    political: bool
    first_name_only: bool  # one word, and one that many people are called

    @property
    def rarity(self) -> float:
        """The sum of its parts' rarities, in nats."""
        return sum(self.parts.values())


@dataclass(frozen=True)
class Handle:
    """A handle in the forms that are compared."""

    text: str  # in lower case
    stem: str  # its letters without titles; empty for a placeholder
    rarity: float  # of the stem
    numbers: frozenset[str]
    political: bool


def fold(text: str) -> str:
    """Return a text of any script in lower-case Latin letters and digits, with spaces for symbols."""
    letters = _SYMBOLS.sub(" ", unicodedata.normalize("NFKC", text))
    return _NOT_SPELLING.sub("", anyascii(_SYLLABLE.sub(r" \g<0> ", letters)).lower())


def is_placeholder(letters: str) -> bool:
    """Return whether some letters are what a form suggests or nobody chose, such as "user"."""
    return bool(_PLACEHOLDER.fullmatch(letters))


def _is_political(text: str) -> bool:
    return bool(_POLITICAL.search(_CASE_CHANGE.sub(" ", text[:_LONGEST]).lower()))


def name_parts(text: str, tables: Tables | None = None) -> list[str]:
    """Return a name's words without titles and pronouns; none for a placeholder."""
    words = _LETTERS.findall(_undisguise(fold(_NO_NAME.sub(" ", text[:_LONGEST])), tables))
    parts = [word for word in words if not _NAME_FILLER.fullmatch(word)][:_MOST_PARTS]
    return [] if is_placeholder("".join(parts)) else parts


def handle_stem(text: str, tables: Tables | None = None) -> str:
    """Return a handle's letters without titles; "" for a placeholder."""
    words = _LONG_TITLE.sub(" ", fold(_CASE_CHANGE.sub(" ", text[:_LONGEST])))
    kept = (
        word for word in _LETTERS.findall(_undisguise(words, tables)) if not _HANDLE_FILLER.fullmatch(word)
    )
    stem = "".join(kept)
    return "" if is_placeholder(stem) else stem


def read_name(text: str, tables: Tables) -> Name:
    """Return a display name with the rarity of each part."""
    parts = name_parts(text, tables)
    rarities = {part: _part_rarity(part, tables) for part in parts if len(part) > 1}
    alone = len(text.split()) == 1 and tables.name_parts.get("".join(parts)) is not None
    return Name(text[:_LONGEST], rarities, "".join(parts), "".join(sorted(parts)), _is_political(text), alone)


def read_handle(text: str, tables: Tables) -> Handle:
    """Return a handle with its stem, its numbers and its rarity."""
    stem = handle_stem(text, tables)
    numbers = frozenset(_NUMBER.findall(text[:_LONGEST]))
    return Handle(
        text[:_LONGEST].casefold(), stem, tables.spelling_rarity(stem), numbers, _is_political(text)
    )


def _part_rarity(part: str, tables: Tables) -> float:
    """Return the rarity of a part of a name.

    An everyday word such as "speaker" is common in display names, however few people are called it.
    """
    as_name = tables.name_parts.get(part)
    if as_name is None:
        return tables.spelling_rarity(part)
    return as_name if tables.bio_words.get(part) is None else min(as_name, tables.spelling_rarity(part))


def _undisguise(text: str, tables: Tables | None) -> str:
    """Return "n1ght0wl" as "nightowl". The tables, once built, decide whether 1 stands for i or l."""
    if not _DISGUISED.search(text):
        return text
    readings = [_DISGUISE.sub(lambda digits: digits[0].translate(table), text) for table in _READINGS]  # noqa: B023
    if tables is None:
        return readings[0]
    return min(readings, key=lambda reading: tables.spelling_rarity("".join(_LETTERS.findall(reading))))
