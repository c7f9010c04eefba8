"""Rare names, rare words and towns that both accounts write, and that the people around them do not."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np
import regex
from numpy.typing import NDArray

from linkaudit.extract.gazetteer import Place
from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.record import public_record
from linkaudit.extract.text.frequencies import ANY_LANGUAGE, frequencies
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.words import Use, is_spaced_letter, whole_hashes
from linkaudit.extract.towns import towns_named
from linkaudit.extract.unspaced_names import looks_like_a_name, name_hashes, unspaced_names
from linkaudit.extract.vocabulary import NO_LANGUAGE, languages_of, reposted_words, vocabulary_of
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import AT_RISK, ONE_CIRCLE, Cause, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.overlap import (
    NOTEWORTHY,
    Shared,
    favourites,
    how_many_matter,
    listed,
    scale_for,
    unit_vector,
    with_favourites,
)
from linkaudit.signals.places import SAME_TOWN
from linkaudit.signals.rarity import Rarity, weights
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_SHORTEST = 4
_RARE = 3.6  # on the Zipf scale: four uses in a million words
_NAME_SHARE = 0.7  # of its uses that have a capital, for a word to be a name
# The weights of a name that its language's table lists, and of a word in lower case that it does not.
_KNOWN_NAME, RARE_WORD = 0.5, 0.4
# A town of 30,000 people has the whole weight, and one of a million none.
_TOWN_WEIGHT, _TOWN_SIZES = 1.4, (4.5, 6.0)
_SMALL_TOWN = 4.3  # 20,000 people
# "OpenAI", "LLMs" and "PNRR" are known to millions, and only newer than the tables. "McKay" is a name.
_INNER_CAPITAL = regex.compile(r"(?<!^|^Ma?c)\p{Lu}")
_LONGEST_NAME = 12  # German and Dutch make longer words freely
# In these languages Latin letters spell brands and tools.
_OTHER_SCRIPTS = ("zh", "ja", "ko", "ar", "fa", "ur", "he", "ru", "uk", "bg", "mk", "el", "hi", "bn", "ta")
_FEWEST_THINGS = 3
_THINGS_OF_A_LIFE = 4  # of equal weight
_WORTH_SHOWING = 0.1
_CIRCLE_USES = 2  # in reposts

_SHORT_LIST = N_("{why} That makes a short list of suspects, though one circle shares such things too.")


@dataclass(frozen=True, eq=False, repr=False)
class Particulars:
    """An account's rare words and towns, in arrays that have the words of spaced scripts first."""

    hashes: Hashes  # of each word, and of each town's name
    weights: NDArray[np.float64]  # how much it says to share each
    vector: NDArray[np.float64]  # from `unit_vector`
    favourites: NDArray[np.intp]  # from `favourites`
    towns: Mapping[int, Place]  # by their place in the arrays
    unspaced: Mapping[int, str]  # the Chinese and Japanese names, likewise
    positions: NDArray[np.intp]  # of the words' uses in the account's vocabulary, grouped by word
    bounds: NDArray[np.intp]  # of those groups

    def is_unlisted(self, word: np.uint64) -> bool:
        """Return whether no table lists this word, be it a name or not."""
        return bool(np.isin(self.weights[self.hashes == word], (1.0, RARE_WORD)).any())

    def uses(self, index: int, account: Account) -> list[Use]:
        """Return where the account writes one of them."""
        if index in self.towns:
            return towns_named(account)[self.towns[index]]
        if index in self.unspaced:
            return unspaced_names(account)[self.unspaced[index]]
        return vocabulary_of(account).words.uses(self.positions[self.bounds[index] : self.bounds[index + 1]])


@per_posts
def particulars_of(account: Account, rarity: Rarity) -> Particulars:
    """Return the towns, and the words that are rare both in the language of their post and in the corpora."""
    vocabulary, towns = vocabulary_of(account), towns_named(account)
    words = vocabulary.words
    positions = np.flatnonzero(words.alphabetic & (vocabulary.frequency < _RARE))
    is_rare = (words.ends[positions] - words.starts[positions] >= _SHORTEST) & ~_within(
        account, towns.values(), positions
    )
    positions = positions[is_rare & (vocabulary.language_of[words.rows[positions]] != NO_LANGUAGE)]
    positions = positions[np.argsort(vocabulary.numbers[positions], kind="stable")]
    opens = np.diff(vocabulary.numbers[positions], prepend=-1) != 0
    firsts, groups = np.flatnonzero(opens), opens.cumsum() - 1
    hashes = words.hashes[positions[firsts]]
    posts = np.bincount(groups[opens | (np.diff(words.rows[positions], prepend=-1) != 0)])
    has_capital = words.capitalised[positions] | words.uncased[positions]
    is_name = np.bincount(groups, has_capital) >= _NAME_SHARE * np.bincount(groups)
    is_listed = (vocabulary.frequency[positions[firsts]] > 0) | (frequencies("en", hashes) > 0)
    found = np.where(is_name, np.where(is_listed, _KNOWN_NAME, 1.0), np.where(is_listed, 0.0, RARE_WORD))
    # A phrase of another language stays an everyday one: "muito obrigado" amid English.
    found *= weights(rarity.words, keys_of(hashes)) * (frequencies(ANY_LANGUAGE, hashes) == 0)
    found *= frequencies("en", hashes) < _RARE

    town_hashes = whole_hashes([town.name for town in towns])
    sizes = np.log10([max(town.population, 1) for town in towns])
    # A small town that many owners in the corpora name is in the news, or is a person: "Kamala".
    is_famous = (sizes < _SMALL_TOWN) & (weights(rarity.words, keys_of(town_hashes)) < NOTEWORTHY)
    of_towns = np.interp(sizes, _TOWN_SIZES, (_TOWN_WEIGHT, 0)) * ~is_famous
    names = unspaced_names(account)
    of_names = [1.0 if looks_like_a_name(name) else RARE_WORD for name in names]
    found = np.concatenate((found, of_towns, of_names))
    in_posts = [len({row for row, _, _ in uses}) for uses in (*towns.values(), *names.values())]
    posts = np.append(posts, in_posts).astype(np.intp)
    by_place, unspaced = dict(enumerate(towns, len(hashes))), dict(enumerate(names, len(hashes) + len(towns)))
    hashes = np.concatenate((hashes, town_hashes, name_hashes(names)))
    vector = unit_vector(found, posts)
    reposted = Lookup(*np.unique(keys_of(reposted_words(account).hashes), return_counts=True))
    is_circles = reposted.get(keys_of(hashes)) >= _CIRCLE_USES
    vector[is_circles] *= strengths.CIRCLES_OWN
    kept_up = favourites(found, posts * ~is_circles)
    return Particulars(
        hashes, found, vector, kept_up, by_place, unspaced, positions, np.append(firsts, len(positions))
    )


def are_particulars(account: Account, rarity: Rarity, positions: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Return which of these words of the account's vocabulary count as a rare word or a town."""
    found = particulars_of(account, rarity)
    counted = found.positions[
        (found.weights[: len(found.bounds) - 1] >= NOTEWORTHY).repeat(np.diff(found.bounds))
    ]
    names = *towns_named(account).values(), *unspaced_names(account).values()
    return np.isin(positions, counted) | _within(account, names, positions)


def _within(account: Account, things: Iterable[list[Use]], positions: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Return which of these words are a part of some longer things, so that each of those counts once."""
    words = vocabulary_of(account).words
    rows, starts, ends = np.array([(0, 0, 0), *sorted(chain(*things))], np.int64).T
    places = words.rows[positions].astype(np.int64) << 32 | words.starts[positions]
    return places < (rows << 32 | ends)[np.searchsorted(rows << 32 | starts, places, "right") - 1]


def _may_be_jargon(word: str, language: str) -> bool:
    """Return whether a rare word is likelier a product, an acronym, a compound or slang than a name."""
    if not is_spaced_letter(word[0]):
        return not looks_like_a_name(word)
    if language in _OTHER_SCRIPTS and word.isascii():
        return True
    return len(word) > _LONGEST_NAME or _INNER_CAPITAL.search(word) is not None


def _find(pair: SearchInput) -> Iterator[Finding]:
    """The score is the cosine of the two vectors. Close colleagues reach any score, so it is never a link."""
    a, b = pair.accounts
    ours, theirs = particulars_of(a, pair.rarity), particulars_of(b, pair.rarity)
    _, left, right = np.intersect1d(ours.hashes, theirs.hashes, return_indices=True)
    shares = ours.vector[left] * theirs.vector[right]
    shares *= np.minimum(ours.weights[left], theirs.weights[right]) >= NOTEWORTHY
    posts = np.minimum(ours.favourites[left], theirs.favourites[right])
    languages = {languages_of(each)[0] for each in pair.accounts}

    def spelling(index: int) -> str:
        if town := ours.towns.get(left[index]):
            return town.name
        if name := ours.unspaced.get(left[index]):
            return name
        words, first = vocabulary_of(a).words, ours.positions[ours.bounds[left[index]]]
        return public_record(a).texts[words.rows[first]][words.starts[first] : words.ends[first]]

    for index in np.flatnonzero(shares).tolist():
        word = spelling(index)
        if pair.common.has_word(word):
            shares[index] = 0
        elif left[index] not in ours.towns and any(_may_be_jargon(word, each) for each in languages):
            shares[index] *= strengths.JARGON
            posts[index] = 0
    scale = scale_for(strengths.PARTICULARS, pair.accounts)
    shares = with_favourites(shares, posts, (ours.favourites, theirs.favourites), scale)
    order = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)].tolist()
    most = strengths.MOST_FOR_PARTICULARS if len(order) >= _FEWEST_THINGS else strengths.LEAD
    # A movement has its quarry, its minister and its town. One life has many more such things.
    if shares.sum() ** 2 < _THINGS_OF_A_LIFE * shares @ shares:
        most = min(most, ONE_CIRCLE)
    strength = min(scale.strength(shares.sum()), most)
    # A town by itself is a finding of `places`.
    if strength < _WORTH_SHOWING or (len(order) == 1 and left[order[0]] in ours.towns):
        return
    things = []
    entries = ours.vector[left[order]], theirs.vector[right[order]]
    for index in order[: how_many_matter(shares[order], entries, scale)]:
        value, uses = spelling(index), (ours.uses(left[index], a), theirs.uses(right[index], b))
        if left[index] in ours.towns:
            things.append(
                Shared(Message("shared_place", SAME_TOWN, value=value), remedies.PLACES, value, uses)
            )
        else:
            message = Message("shared_word", N_("Both accounts write “{value}”."), value=value)
            things.append(Shared(message, remedies.RARE_WORDS, value, uses))
    template = Nn_(
        "The accounts share one name, town or word that is rare in their language.",
        "The accounts share {count:,} names, towns and words that are rare in their language.",
    )
    why = Message("rare_words", template, count=len(order))
    if strength >= AT_RISK:
        why = Message(why.code, _SHORT_LIST, why=why)
    yield finding(
        strength, Cause.FACTS, listed(things, pair.accounts), pair.accounts, why=why, circle_wide=True
    )


PARTICULARS = Search(titles.PERSONAL_DETAIL, _find)
