"""The stretches of a draft that would point straight to another account."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from linkaudit.model.account import Account
from linkaudit.model.evidence import Span
from linkaudit.signals.details import shown_addresses, telling_name
from linkaudit.signals.handles import telling_handles, to_the_letter
from linkaudit.signals.identifiers import folded_identifiers
from linkaudit.signals.interests import NOTEWORTHY, interests_of, shown
from linkaudit.signals.phrases import Searchable, presentable
from linkaudit.signals.rare_words import RareWords, find_rare_words, rare_words_of, shared_words, town_at
from linkaudit.signals.tables import bundled_rarity
from linkaudit.signals.terms import Terms, find_terms, own_contacts, split_term
from linkaudit.signals.whereabouts import home_towns
from linkaudit.signals.words import find_words
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_REASONS = {
    "identifying_word": N_("“{value}” is on your list of words that identify you."),
    "own_account": N_("This points straight to {account}."),
    "email": N_("This e-mail address also belongs with {account}."),
    "phone": N_("This phone number also belongs with {account}."),
    "code": N_("Links of {account} carry the same tracking or referral code."),
    "name": N_("This is the name on the profile of {account}."),
    "contact": N_("{account} also mentions {value}, whom few others do."),
    "link": N_("{account} has linked the same page."),
    "site": N_("{account} also links {value}, which few others do."),
    "label": N_("Links of {account} carry the same campaign label."),
    "hashtag": N_("{account} also uses {value}, which few others do."),
    "place": N_("{account} also names {value}."),
    "word": N_("{account} also writes “{value}”, which few others do."),
}
_RANKS = list(_REASONS)


@dataclass(frozen=True, repr=False)
class Slip:
    span: Span
    kind: str  # a key of `_REASONS`, which are listed worst first
    why: Message


def slips_in(text: str, others: Sequence[Account], identifying_words: Sequence[str] = ()) -> tuple[Slip, ...]:
    """In the text's order, and never overlapping: the worse slip wins. The first call indexes `others`."""
    draft = Searchable([text])
    slips = [
        _slip("identifying_word", use[1:], None, presentable(word))
        for word in identifying_words
        for use in draft.find(word)
    ]
    words = find_rare_words(find_words([text], find_terms([text]).covered), bundled_rarity())
    for other in others:
        slips += _term_slips(find_terms([text], other.platform), other)
        slips += _word_slips(text, words, other)
        slips += _profile_slips(text, draft, other)
    kept: list[Slip] = []
    taken = bytearray(len(text))
    for slip in sorted(slips, key=lambda slip: _RANKS.index(slip.kind)):
        start, end = slip.span
        if not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            kept.append(slip)
    return tuple(sorted(kept, key=lambda slip: slip.span))


def _slip(kind: str, span: Span, other: Account | None, value: str = "") -> Slip:
    fields = {"account": other.ref} if other else {}
    return Slip(span, kind, Message(f"slip_{kind}", _REASONS[kind], value=value, **fields))


def _term_slips(terms: Terms, other: Account) -> Iterator[Slip]:
    weights = interests_of(other, bundled_rarity()).rarity
    for term, uses in terms.uses.items():
        sort, value = split_term(term)
        if term in own_contacts(other):
            yield from (_slip("own_account", use[1:], other) for use in uses)
        elif sort in ("email", "phone"):
            if term in shown_addresses(other) or (sort, value) in folded_identifiers(other):
                yield from (_slip(sort, use[1:], other) for use in uses)
        elif weights.get(term, 0) >= NOTEWORTHY:
            yield from (_slip(sort, use[1:], other, shown(term)) for use in uses)


def _word_slips(text: str, words: RareWords, other: Account) -> Iterator[Slip]:
    theirs = rare_words_of(other, bundled_rarity())
    for ours, index in zip(*shared_words(words, theirs), strict=True):
        for _, start, end in words.uses(ours):
            if town := town_at(text, start, end):
                yield _slip("place", (start, end), other, town.name)
            elif theirs.vector[index] and theirs.weights[index] == 1:
                yield _slip("word", (start, end), other, text[start:end])


def _profile_slips(text: str, draft: Searchable, other: Account) -> Iterator[Slip]:
    for handle in telling_handles(other, bundled_rarity()):
        uses = to_the_letter(handle, draft.find(handle), [text])
        yield from (_slip("own_account", use[1:], other) for use in uses)
    if name := telling_name(other, bundled_rarity()):
        yield from (_slip("name", use[1:], other) for use in draft.find(name))
    for town in home_towns(other):
        yield from (_slip("place", use[1:], other, town.name) for use in draft.find(town.name))
