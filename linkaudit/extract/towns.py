"""The towns that an account names, in its posts or on its profile."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.gazetteer import LONGEST_NAME, Place, gazetteer
from linkaudit.extract.record import fields_where, profiles_of, public_record
from linkaudit.extract.text.frequencies import frequencies
from linkaudit.extract.text.words import Use
from linkaudit.extract.vocabulary import NO_LANGUAGE, Vocabulary, vocabulary_of
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import ProfileRef

# A town of a million is named up to about this often in its own language, on the Zipf scale, and a smaller
# one in proportion. What is used more is a word or a person's name: "Buch", "Nelson", "Reading".
_TOWN_OF_A_MILLION = 5.4
_SHORTEST = 4  # Latin letters
# "Ariana Grande" and "Shawn Mendes" hold no town. A town's name stands by itself in this share of its uses.
_ALONE_SHARE = 0.25
_OPENING_WORD = 5.5  # a capitalised word that is this frequent is no name: "In", "Back", "I"
# Any word has a capital at the start of a sentence. That says nothing of a town whose name is this frequent.
_MAYBE_A_WORD, _CITY = 3.8, 500_000
_SENTENCE_END = re.compile(r"[.!?\n]\s*$")
_BREAK = re.compile("[,;:!?\n@#/]")
_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]")


@per_account
def home_towns(account: Account) -> tuple[Place, ...]:
    """Return the towns in the profile's location, now or in an older export."""
    return tuple(place for place in stated_places(account) if place.kind == "town")


@per_account
def stated_places(account: Account) -> tuple[Place, ...]:
    """Return the towns, regions and countries in the profile's location, now or in an older export."""
    locations = filter(None, (profile.location for profile in profiles_of(account)))
    return tuple(dict.fromkeys(place for location in locations for place in gazetteer().geocode(location)))


def location_naming(account: Account, place: Place) -> tuple[ProfileRef, ...]:
    """Return the profile's location field if it names the place, now or in an older export."""
    return fields_where(account, "location", lambda location: place in gazetteer().geocode(location))


@per_posts
def towns_named(account: Account) -> Mapping[Place, list[Use]]:
    """Return each town that the owner's own posts name, live or once public, and where they do."""
    return find_towns(vocabulary_of(account), public_record(account).texts)


def find_towns(vocabulary: Vocabulary, texts: Sequence[str]) -> dict[Place, list[Use]]:
    """Return the towns among some words. Of namesakes it is the largest; of nested names, the longest."""
    words = vocabulary.words
    # Amid a language that has no table, any name may be an everyday word.
    readable = vocabulary.language_of[words.rows] != NO_LANGUAGE
    firsts = np.flatnonzero((words.capitalised | words.uncased) & readable)
    taken = np.zeros(len(words.rows), bool)
    uses: dict[int, list[Use]] = defaultdict(list)
    standing_alone: Counter[int] = Counter()
    for length in range(LONGEST_NAME, 0, -1):
        for first, town, is_alone, is_word in zip(*_names(vocabulary, firsts, length), strict=True):
            end = first + length
            use = int(words.rows[first]), int(words.starts[first]), int(words.ends[end - 1])
            if not taken[first:end].any() and _is_one_name(texts[use[0]], *use[1:]):
                taken[first:end] = True
                uses[town].append(use)
                is_doubtful = is_word and _SENTENCE_END.search(
                    texts[use[0]][max(use[1] - 3, 0) : use[1]] or "."
                )
                standing_alone[town] += is_alone and not is_doubtful
    return {
        gazetteer().place(town): sorted(found)
        for town, found in uses.items()
        if standing_alone[town] >= _ALONE_SHARE * len(found)
    }


def _names(vocabulary: Vocabulary, firsts: NDArray[np.intp], length: int) -> list[list[int]]:
    """Return four lists for the towns' names of this length.

    They say where each starts, its town, whether no other name adjoins it, and whether it may be a word.
    """
    words = vocabulary.words
    hashes, firsts = words.phrases(length, firsts)
    towns, populations = gazetteer().towns_spelled(hashes)
    found = np.flatnonzero(towns >= 0)
    hashes, firsts, towns, populations = hashes[found], firsts[found], towns[found], populations[found]
    lasts = firsts + (length - 1)
    in_each = [frequencies(language, hashes) for language in vocabulary.languages]
    frequency = np.choose(vocabulary.language_of[words.rows[firsts]], in_each)
    # With no capitals to go by, a name must at least be a known word, and not a chance run of signs.
    is_name = np.where(words.uncased[firsts], frequency > 0, words.capitalised[lasts])
    # English words turn up in posts of every language.
    usual = np.maximum(frequency, frequencies("en", hashes))
    kept = is_name & (usual <= _TOWN_OF_A_MILLION + np.log10(populations / 1e6))
    before, after = np.maximum(firsts - 1, 0), np.minimum(lasts + 1, len(words.rows) - 1)
    capitalised = words.capitalised
    is_surname = (words.ends[before] + 1 == words.starts[firsts]) & capitalised[before]
    is_surname &= vocabulary.frequency[before] < _OPENING_WORD
    is_first_name = (words.ends[lasts] + 1 == words.starts[after]) & capitalised[after] & (usual > 0)
    is_first_name &= vocabulary.frequency[after] < _OPENING_WORD
    is_word = capitalised[firsts] & (usual >= _MAYBE_A_WORD) & (populations < _CITY)
    return [each[kept].tolist() for each in (firsts, towns, ~is_surname & ~is_first_name, is_word)]


def _is_one_name(text: str, start: int, end: int) -> bool:
    """Return False for an abbreviation, for words on both sides of a comma, and for part of a loanword."""
    name = text[start:end]
    if name.isascii() and len(name) < _SHORTEST + name.isupper():
        return False
    is_part = _KATAKANA.match(name) and _KATAKANA.search(
        text[max(start - 1, 0) : start] + text[end : end + 1]
    )
    return not is_part and not _BREAK.search(name)
