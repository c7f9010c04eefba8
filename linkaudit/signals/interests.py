"""Rare contacts, hashtags, links, sites and tracking codes that two accounts share."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import Evidence
from linkaudit.signals import remedies
from linkaudit.signals.clues import LEAD, MOST_EVIDENCE, SUSPECT, Clue, scaled
from linkaudit.signals.record import WEEK, public_record
from linkaudit.signals.tables import UNSEEN, Calibration, Rarity, Reference, Scale, term_keys
from linkaudit.signals.terms import INTERESTS, account_terms, own_contacts, split_term
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

NOTEWORTHY = 0.15  # the least weight that is worth naming: about one account in 140 uses the term
# As if every account had this many more rare terms, so that two tiny accounts are not alike by accident.
_PRIOR_MASS, _PRIOR_TERMS = 5, 100
# A community keeps its old names while it gains new ones, so later posts are less familiar than they look.
_LATER_DISCOUNT = 0.5
_NEWS, _LONG_LIVED = 0.3, 8 * WEEK
# Separate rare things in common that are needed to be at risk, and to be linked in an unfamiliar and a
# familiar community. One newer celebrity, or one post with six hashtags, is never enough.
_SUPPORT_AT_RISK, _SUPPORT_LINKED = 2, (8, 2)
_COPIED_CODE, _OWN_CODE = 0.7, 0.93
_PREFIXES = tuple(f"{sort}:" for sort in INTERESTS)

_REMEDIES = {"contact": remedies.CONTACTS, "hashtag": remedies.HASHTAGS}
_SHARED = {
    "contact": N_("Both accounts mention, answer or repost {value}."),
    "hashtag": N_("Both accounts use the hashtag {value}."),
    "link": N_("Both accounts link the page {value}."),
    "site": N_("Both accounts link the site {value}."),
    "code": N_("Links in both accounts carry the tracking or referral code {value}."),
    "label": N_("Links in both accounts carry the campaign label {value}."),
}


@dataclass(frozen=True, repr=False)
class Interests:
    rare: frozenset[str]  # the terms that are not common; sets meet faster than keys do
    rarity: dict[str, float]  # of each of them, as a weight up to 1
    vector: dict[str, float]  # the same times the root of the number of posts, normalised
    known: float  # the share of its contacts and hashtags that the tables hold


@dataclass(frozen=True, repr=False)
class Overlap:
    shares: dict[str, float]  # each shared term's part of the cosine, largest first
    support: float
    known: float

    @property
    def score(self) -> float:
        return sum(self.shares.values())


def shown(term: str) -> str:
    sort, value = split_term(term)
    return {"contact": "@", "hashtag": "#"}.get(sort, "") + value


@per_account
def interests_of(account: Account, rarity: Rarity) -> Interests:
    terms, own = account_terms(account), own_contacts(account)
    seconds = public_record(account).seconds
    counted = [term.startswith(_PREFIXES) and term not in own for term in terms.uses]
    names = list(compress(terms.uses, counted))
    keys = term_keys(names)
    weights = rarity.terms.weights(keys)
    vector = weights * np.sqrt(terms.uses.counts[counted])
    vector /= np.sqrt(vector @ vector + _PRIOR_MASS)
    social = np.array([term.startswith(("contact:", "hashtag:")) for term in names], bool)
    known = (rarity.terms.of(keys[social]) < UNSEEN).sum() / (social.sum() + _PRIOR_TERMS)
    known *= 1 - _LATER_DISCOUNT * (seconds > rarity.until).sum() / max(1, len(seconds))
    rare = {term: weight for term, weight in zip(names, weights.tolist(), strict=True) if weight}
    return Interests(frozenset(rare), rare, dict(zip(names, vector.tolist(), strict=True)), float(known))


def overlap(a: Account, b: Account, rarity: Rarity) -> Overlap:
    ours, theirs = interests_of(a, rarity), interests_of(b, rarity)
    uses = account_terms(a).uses, account_terms(b).uses
    shares, support = {}, 0.0
    counted: tuple[set[int], set[int]] = set(), set()
    for term in sorted(ours.rare & theirs.rare, key=lambda term: (-ours.rarity[term], term)):
        rows = [each.rows(term) for each in uses]
        discount = _NEWS if _is_news(a, rows[0], b, rows[1]) else 1.0
        shares[term] = discount * ours.vector[term] * theirs.vector[term]
        # A term supports the case only if each account has a post for it that no other term has claimed.
        if all(unclaimed := [found - taken for found, taken in zip(rows, counted, strict=True)]):
            support += discount * ours.rarity[term] ** 2
            for found, taken in zip(unclaimed, counted, strict=True):
                taken.add(min(found))
    ranked = dict(sorted(shares.items(), key=lambda item: -item[1]))
    return Overlap(ranked, support, max(ours.known, theirs.known))


def overlap_strength(found: Overlap, calibration: Calibration) -> float:
    def between(unfamiliar: float, familiar: float) -> float:
        return float(np.exp(np.interp(found.known, calibration.familiarity, np.log((unfamiliar, familiar)))))

    far, near = calibration.unfamiliar_interests, calibration.familiar_interests
    strength = scaled(
        found.score, Scale(between(far.at_risk, near.at_risk), between(far.linked, near.linked))
    )
    if found.support < _SUPPORT_AT_RISK:
        return min(strength, LEAD)
    return min(strength, SUSPECT) if found.support < between(*_SUPPORT_LINKED) - 1e-9 else strength


def shared_interests(a: Account, b: Account, reference: Reference) -> Iterator[Clue]:
    found = overlap(a, b, reference.rarity)
    weights = interests_of(a, reference.rarity).rarity
    named = [term for term in found.shares if weights[term] >= NOTEWORTHY]
    codes = [term for term in named if term.startswith("code:") and weights[term] == 1]
    for term in codes[:MOST_EVIDENCE]:
        evidence = _evidence(a, b, term)
        # On one page it may have been copied along with the link. On several it follows a person.
        strength = _OWN_CODE if len(_pages(a, term) | _pages(b, term)) > 1 else _COPIED_CODE
        yield Clue(strength, evidence.message, [evidence], [a.ref, b.ref])
    if named:
        template = Nn_(
            "The accounts share one contact, hashtag or link that few others use.",
            "The accounts share {count:,} contacts, hashtags and links that few others use.",
        )
        listed = [_evidence(a, b, term) for term in named[:MOST_EVIDENCE] if term not in codes]
        why = Message("rare_interests", template, count=len(named))
        yield Clue(overlap_strength(found, reference.calibration), why, listed, [a.ref, b.ref])


def _evidence(a: Account, b: Account, term: str) -> Evidence:
    sort = split_term(term)[0]
    first, second = (public_record(each).refs(account_terms(each).uses[term]) for each in (a, b))
    message = Message(f"shared_{sort}", _SHARED[sort], value=shown(term))
    return Evidence(message, _REMEDIES.get(sort, remedies.LINKS), first + second, shown(term))


def _pages(account: Account, code: str) -> set[str]:
    texts = public_record(account).texts
    links = (texts[row][start:end] for row, start, end in account_terms(account).uses[code])
    return {link.partition("//")[2].removeprefix("www.").partition("?")[0].rstrip("/") for link in links}


def _is_news(a: Account, ours: set[int], b: Account, theirs: set[int]) -> bool:
    """Whether two long-lived accounts used a term in one and the same week, and never again."""
    if min(_lifetime(a), _lifetime(b)) < _LONG_LIVED:
        return False
    times = np.concatenate((public_record(a).seconds[list(ours)], public_record(b).seconds[list(theirs)]))
    return bool(times.max() - times.min() <= WEEK)


@per_posts
def _lifetime(account: Account) -> float:
    seconds = public_record(account).seconds
    known = seconds[~np.isnan(seconds)]
    return float(np.ptp(known)) if len(known) else 0.0
