"""The stretches of a draft that would point straight to another account."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from linkaudit.extract.addresses import presentable
from linkaudit.extract.identifiers import folded_identifiers
from linkaudit.extract.names import bare_terms, own_terms
from linkaudit.extract.phrases import Searchable
from linkaudit.extract.pointers import spelled_in, telling_handles
from linkaudit.extract.terms import account_terms, find_terms, shown_addresses, split_term, written_form
from linkaudit.extract.text.words import Use, find_words
from linkaudit.extract.towns import find_towns, home_towns, towns_named
from linkaudit.extract.unspaced_names import find_unspaced_names, looks_like_a_name, unspaced_names
from linkaudit.extract.vocabulary import languages_of, read_vocabulary
from linkaudit.importers.platforms import platform_of
from linkaudit.model.account import Account
from linkaudit.model.evidence import Span
from linkaudit.signals.circle import interests_of
from linkaudit.signals.codes import may_follow_a_person
from linkaudit.signals.common_terms import CommonTerms
from linkaudit.signals.full_name import telling_names
from linkaudit.signals.look_alikes import look_alike_handles
from linkaudit.signals.overlap import NOTEWORTHY
from linkaudit.signals.own_pages import pages_of
from linkaudit.signals.particulars import RARE_WORD, particulars_of
from linkaudit.signals.pointers import address_uses, own_addresses
from linkaudit.signals.rarity import bundled_rarity
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# Worst first.
_REASONS = {
    "identifying_word": N_("“{value}” is on your list of words that identify you."),
    "own_account": N_("This points straight to {account}."),
    "website": N_("This is the website on the profile of {account}."),
    "email": N_("This e-mail address also belongs with {account}."),
    "phone": N_("This phone number also belongs with {account}."),
    "code": N_("Links of {account} carry the same tracking or referral code."),
    "name": N_("This is the name on the profile of {account}."),
    "look_alike": N_("This looks like the handle of {account}."),
    "contact": N_("{account} also mentions {value}."),
    "link": N_("{account} has linked the same page."),
    "site": N_("{account} also links {value}."),
    "label": N_("Links of {account} carry the same campaign label."),
    "hashtag": N_("{account} also uses {value}."),
    "community": N_("{account} also posts in or names {value}."),
    "place": N_("{account} also names {value}."),
    "word": N_("{account} also writes “{value}”, which is rare in its language."),
}
_RANKS = list(_REASONS)
_LARGE_CITY = 1_000_000

_Found = tuple[str, Iterable[Use], str]  # a kind, where it stands, and its value


@dataclass(frozen=True, repr=False)
class Mark:
    """A stretch of a draft that gives something away."""

    span: Span
    kind: str  # such as "own_account", "website" or "place"
    why: Message


def slips_in(
    text: str,
    others: Sequence[Account],
    identifying_words: Sequence[str] = (),
    common_terms: Iterable[str] = (),
) -> tuple[Mark, ...]:
    """Return the marks in the text's order. Of two that overlap, the worse is kept.

    The first call reads the posts of `others`. What is among `common_terms` is not marked.
    """
    draft, common = Searchable([text]), CommonTerms(common_terms)
    marks = [
        Mark(
            use[1:],
            "identifying_word",
            Message("slip_identifying_word", _REASONS["identifying_word"], value=presentable(word)),
        )
        for word in identifying_words
        for use in draft.find(word, inside=True)
    ]
    for other in others:
        for kind, uses, value in (
            *_terms(text, other, common),
            *_words(text, other),
            *_profile(text, draft, other),
        ):
            if not (kind in ("place", "word") and common.has_word(value)):
                why = Message(f"slip_{kind}", _REASONS[kind], value=value, account=other.ref)
                marks += (Mark(use[1:], kind, why) for use in uses)
    kept: list[Mark] = []
    taken = bytearray(len(text))
    for mark in sorted(marks, key=lambda mark: _RANKS.index(mark.kind)):
        start, end = mark.span
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            kept.append(mark)
    return tuple(sorted(kept, key=lambda mark: mark.span))


def _terms(text: str, other: Account, common: CommonTerms) -> Iterator[_Found]:
    theirs, rarity = account_terms(other).uses, bundled_rarity()
    for term, uses in find_terms([text], platform_of(other)).uses.items():
        sort, value = split_term(term)
        # The draft may be for any platform, so a bare handle counts too.
        if term in own_terms(other) | bare_terms(other):
            yield "own_account", uses, ""
        elif sort in ("email", "phone"):
            if term in shown_addresses(other) or (sort, value) in folded_identifiers(other):
                yield sort, uses, ""
        elif term in theirs and not common.has_term(term):
            weight = interests_of(other, rarity).weights[theirs.numbers_of([term])[0]]
            if may_follow_a_person(term, other, rarity) if sort == "code" else weight >= NOTEWORTHY:
                yield sort, uses, written_form(term)
    for page, found in pages_of(other, text).items():
        if not common.has_term(f"site:{page}"):
            yield "site", found, page


def _words(text: str, other: Account) -> Iterator[_Found]:
    words = find_words([text], find_terms([text]).covered)
    vocabulary = read_vocabulary(words, languages_of(other))
    for town, uses in find_towns(vocabulary, [text]).items():
        if town in towns_named(other) and town.population < _LARGE_CITY:
            yield "place", uses, town.name
    theirs = particulars_of(other, bundled_rarity())
    for name, uses in find_unspaced_names(vocabulary, [text]).items():
        if name in unspaced_names(other) and looks_like_a_name(name):
            yield "word", uses, name
    towns = {theirs.hashes[index]: town.name for index, town in theirs.towns.items()}
    for position in np.flatnonzero(np.isin(words.hashes, theirs.hashes[theirs.weights >= RARE_WORD])):
        uses = words.uses(np.array([position]))
        if town_name := towns.get(words.hashes[position]):
            yield "place", uses, town_name
        elif theirs.is_unlisted(words.hashes[position]):
            yield "word", uses, text[slice(*uses[0][1:])]


def _profile(text: str, draft: Searchable, other: Account) -> Iterator[_Found]:
    for handle in telling_handles(other):
        yield "own_account", spelled_in(draft, [text], handle), ""
    for address in own_addresses(other, bundled_rarity()):
        yield "website", address_uses(draft, [text], address), ""
    for name in telling_names(other):
        yield "name", draft.find(name, inside=True), ""
    for town in home_towns(other):
        yield "place", draft.find(town.name, inside=True), town.name
    yield "look_alike", look_alike_handles(text, other), ""
