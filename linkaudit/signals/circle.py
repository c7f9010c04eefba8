"""Contacts, hashtags, communities and sites that both accounts use. They show a circle, and not a person."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.names import bare_terms, own_terms
from linkaudit.extract.record import WEEK, public_record
from linkaudit.extract.terms import account_terms, split_term, written_form
from linkaudit.extract.text.frequencies import frequencies
from linkaudit.extract.text.words import whole_hashes
from linkaudit.extract.vocabulary import languages_of
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import AT_RISK, ONE_CIRCLE, Cause, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.borrowed_text import service_tags
from linkaudit.signals.overlap import (
    NOTEWORTHY,
    Shared,
    favourites,
    how_many_matter,
    listed,
    scale_for,
    separate_things,
    unit_vector,
    with_favourites,
)
from linkaudit.signals.rarity import Rarity, term_keys, weights
from linkaudit.signals.search import MOST_EVIDENCE, Search, SearchInput, finding
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_SORTS = {
    "contact": (N_("Both accounts mention, answer, repost or like {value}."), remedies.CONTACTS),
    "hashtag": (N_("Both accounts use the hashtag {value}."), remedies.HASHTAGS),
    "community": (N_("Both accounts post in or name {value}."), remedies.HASHTAGS),
    "link": (N_("Both accounts link the page {value}."), remedies.LINKS),
    "site": (N_("Both accounts link the site {value}."), remedies.LINKS),
    "label": (N_("Links in both accounts carry the campaign label {value}."), remedies.LINKS),
}
CIRCLE_SORTS = tuple(_SORTS)
_PREFIXES = tuple(f"{sort}:" for sort in _SORTS)
_LONG_LIVED = 8 * WEEK
_FEWEST_THINGS = 2  # one newer celebrity is never enough
_CIRCLE_AUTHORS = 3  # reposted accounts that use a term, for it to be the circle's

_SOME = Nn_(
    "The accounts share one contact, hashtag or link, as strangers may.",
    "The accounts share {count:,} contacts, hashtags and links, as strangers may.",
)
_SAME_CIRCLE = Nn_(
    "The accounts move in one circle: they share one contact, hashtag or link. "
    "That makes a short list of suspects, but does not tell you from a friend or colleague.",
    "The accounts move in one circle: they share {count:,} contacts, hashtags and links. "
    "That makes a short list of suspects, but does not tell you from a friend or colleague.",
)


@dataclass(frozen=True, eq=False, repr=False)
class Interests:
    """Arrays with an entry for each of an account's terms, in the order of `Uses.names`."""

    weights: NDArray[np.float64]  # from 0 for a common term, or the account's own name, to 1
    vector: NDArray[np.float64]  # from `unit_vector`
    favourites: NDArray[np.intp]  # from `favourites`
    first: NDArray[np.float64]  # the time of its first use, and of its last; NaN if one is unknown
    last: NDArray[np.float64]
    is_circles: NDArray[np.bool_]  # whether several of the accounts that it reposts use the term
    lifetime: float  # of the account, in seconds


@per_account
def interests_of(account: Account, rarity: Rarity) -> Interests:
    """Return how much each of an account's terms would say if another account used it too."""
    record, uses = public_record(account), account_terms(account).uses
    own = own_terms(account) | bare_terms(account)
    counted = np.array([term.startswith(_PREFIXES) and term not in own for term in uses], bool)
    found = weights(rarity.terms, term_keys(uses)) * counted
    found[_plain_words(uses.names, languages_of(account)[0])] *= strengths.PLAIN_WORD
    found[service_tags(uses.names)] = 0
    rows = uses.places[:, 0]
    firsts = np.flatnonzero(np.diff(uses.numbers, prepend=-1))
    first, last = (each.reduceat(record.seconds[rows], firsts) for each in (np.minimum, np.maximum))
    # A repost opens by naming its author, which is the reposter's own choice of contact.
    reposted = np.flatnonzero((rows >= record.written) & (uses.places[:, 2] > 0))
    authors = pd.factorize(record.column("source_user")[rows[reposted]])[0]
    by_author = np.unique(uses.numbers[reposted].astype(np.int64) << 32 | authors) >> 32
    is_circles = np.bincount(by_author, minlength=len(uses)) >= _CIRCLE_AUTHORS
    times = record.seconds[~np.isnan(record.seconds)]
    posts, lifetime = np.bincount(uses.numbers), float(np.ptp(times)) if len(times) else 0.0
    return Interests(
        found, unit_vector(found, posts), favourites(found, posts), first, last, is_circles, lifetime
    )


def _plain_words(terms: list[str], language: str) -> NDArray[np.intp]:
    """Return the places of the tags and handles that are also words of the language, such as "#corona"."""
    named = [
        (place, value)
        for place, term in enumerate(terms)
        if term.startswith(("hashtag:", "contact:")) and (value := split_term(term)[1]).isalpha()
    ]
    places = np.array([place for place, _ in named], np.intp)
    return places[frequencies(language, whole_hashes([value for _, value in named])) > 0]


def _find(pair: SearchInput) -> Iterator[Finding]:
    """The score is the cosine of the two vectors, with news and the circle's own terms weighted down."""
    uses = [account_terms(each).uses for each in pair.accounts]
    ours, theirs = (interests_of(each, pair.rarity) for each in pair.accounts)
    terms = [term for term in uses[0].shared_with(uses[1]) if not pair.common.has_term(term)]
    left, right = (each.numbers_of(terms) for each in uses)
    discounts = np.where(ours.is_circles[left] | theirs.is_circles[right], strengths.CIRCLES_OWN, 1.0)
    if min(ours.lifetime, theirs.lifetime) >= _LONG_LIVED:
        span = np.maximum(ours.last[left], theirs.last[right]) - np.minimum(
            ours.first[left], theirs.first[right]
        )
        discounts[span <= WEEK] *= strengths.NEWS
    rare = np.minimum(ours.weights[left], theirs.weights[right])
    shares = discounts * ours.vector[left] * theirs.vector[right] * (rare >= NOTEWORTHY)
    scale = scale_for(strengths.CIRCLE, pair.accounts)
    posts = np.minimum(ours.favourites[left], theirs.favourites[right]) * (discounts == 1)
    shares = with_favourites(shares, posts, (ours.favourites, theirs.favourites), scale)
    order = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)]
    if not len(order):
        return
    things = []
    entries = ours.vector[left[order]], theirs.vector[right[order]]
    for index in order[: how_many_matter(shares[order], entries, scale)].tolist():
        term = terms[index]
        sort, value = split_term(term)[0], written_form(term)
        template, remedy = _SORTS[sort]
        message = Message(f"shared_{sort}", template, value=value)
        things.append(Shared(message, remedy, value, (uses[0][term], uses[1][term])))
    support = separate_things(zip(things[:MOST_EVIDENCE], (discounts * rare)[order].tolist(), strict=False))
    most = ONE_CIRCLE if support >= _FEWEST_THINGS else strengths.LEAD
    strength = min(scale.strength(shares.sum()), most)
    why = (
        Message("same_circle", _SAME_CIRCLE, count=len(order))
        if strength >= AT_RISK
        else Message("some_interests", _SOME, count=len(order))
    )
    yield finding(
        strength, Cause.CIRCLE, listed(things, pair.accounts), pair.accounts, why=why, circle_wide=True
    )


CIRCLE = Search(titles.SHARED_INTERESTS, _find)
