"""Facts that two accounts both state, and how unlikely that is for two different people.

A shared trait has the surprise -log10(min(1, p * m * n)), from 0 up. p is the chance that two strangers
who each state one such trait agree, and m and n are how many of them each account states, so that a long
timeline gets no more false alarms than a short one. The surprises add up, and `_SCALE` maps the sum to
a strength from 0 to 0.99. Each p is an assumption, set high; docs/method/facts.md measures the result.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from linkaudit.facts.reading.grammar import grammar
from linkaudit.facts.reading.tokens import fold
from linkaudit.facts.reading.vocabulary import vocabulary
from linkaudit.facts.results import Fact
from linkaudit.facts.stated import stated_facts
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import AT_RISK, LINKED, Cause, Evidence, Finding, verdict_at
from linkaudit.model.remedy import Edit, Remedy
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_SCALE = ((0.0, 3.3, 5.5, 9.0), (0.0, AT_RISK, LINKED, 0.99))  # surprise, strength
_CHANCES = {
    "job": 0.03,
    "employer": 0.005,  # people who follow each other often are colleagues
    "school": 0.005,
    "age": 0.08,  # two ranges of a year each, among people of like age
    "birthday": 3 / 365,  # a day either way
    "pet": 0.002,
    "breed": 0.04,
    "make": 0.1,
    "model": 0.02,
    "street": 0.002,
    "postcode": 0.002,
    "house": 0.001,  # on top of the street
    "plate": 1e-6,
}
_COMMON_PET_CHANCE, _COMMON_JOB_CHANCE = 0.02, 0.15  # for those that shared.txt lists as common
_NAME_CROWDING, _RAREST_NAME = 5, 0.002  # names come in fashions, so people of one age share them more
_NEIGHBOURS, _TOWN_CHANCES = 60e6, (0.003, 0.3)  # a town's share of a large country, and its bounds
# Colleagues and classmates share these, so together they are never more than "at risk".
_CIRCLE, _MOST_FOR_CIRCLE = ("town", "job", "employer", "school", "age"), 4.6
_MOST_FOR_ONE = 3.0  # one trait is a lead; only a number plate says more
_WORTH_SHOWING = 1.0

REMEDY = Remedy(
    "shared_facts",
    Edit.DELETE_POSTS,
    Nn_(
        "Delete or reword the post of {account} that gives the same facts as {other}",
        "Delete or reword the {count:,} posts of {account} that give the same facts as {other}",
    ),
    N_("Both accounts give away {values}. Other words or another language do not hide a fact: leave it out."),
)


class _Trait(NamedTuple):
    sort: str
    key: Hashable
    chance: float
    fact: Fact


class _Shared(NamedTuple):
    surprise: float
    ours: _Trait
    theirs: _Trait


def shared_facts(one: Account, other: Account, common_terms: Collection[str] = ()) -> tuple[Finding, ...]:
    """Return one finding on the facts that both accounts state, or none if chance explains them.

    A town, employer or school among `common_terms` is everyone's in the user's circle, and does not count.
    """
    common = set(map(fold, common_terms)) - {""}
    found = _shared(_traits(one), _traits(other))
    shared = [each for each in found if common.isdisjoint(fold(_term(side.fact)) for side in each[1:])]
    shared.sort(key=lambda each: -each.surprise)
    if (surprise := _total(shared)) < _WORTH_SHOWING:
        return ()
    strength = float(np.interp(surprise, *_SCALE))
    pairs = list({id(each.ours.fact): (each.ours.fact, each.theirs.fact) for each in shared}.values())
    listed = pairs[0][0].value if len(pairs) == 1 else _listed([ours.value for ours, _ in pairs])
    template = Nn_(
        "Both accounts give away the same personal fact: {facts}.",
        "Both accounts give away the same {count:,} personal facts: {facts}.",
    )
    why = Message("shared_facts", template, count=len(pairs), facts=listed)
    read = tuple(
        account.ref
        for side, account in enumerate((one, other))
        if not all(pair[side].profiles for pair in pairs)
    )
    evidence = tuple(_evidence(*pair) for pair in pairs)
    circle_wide = all(each.ours.sort in _CIRCLE for each in shared)
    finding = Finding("facts", verdict_at(strength), strength, why, Cause.FACTS, evidence=evidence, read=read)
    return (replace(finding, circle_wide=circle_wide),)


def _listed(values: Sequence[Message]) -> Message:
    listed = values[0]
    for value in values[1:6]:
        listed = Message("fact_list", N_("{first}; {second}"), first=listed, second=value)
    return listed


def _evidence(ours: Fact, theirs: Fact) -> Evidence:
    template = N_("{fact} Both accounts give this away.")
    message = Message("shared_fact", template, fact=ours.message)
    posts, profiles = ours.posts + theirs.posts, ours.profiles + theirs.profiles
    return Evidence(message, REMEDY, posts, ours.value.text(), profiles, term=_term(ours))


def _term(fact: Fact) -> str:
    """Return the words with which the user can mark a fact as common, or "" if it is too personal."""
    if fact.place:
        return fact.place.name
    return fact.value.text() if fact.kind in ("town", "employer", "school") and not fact.former else ""


def _total(shared: Sequence[_Shared]) -> float:
    circle = sum(each.surprise for each in shared if each.ours.sort in _CIRCLE)
    total = min(circle, _MOST_FOR_CIRCLE) + sum(
        each.surprise for each in shared if each.ours.sort not in _CIRCLE
    )
    alone = len(shared) == 1 and shared[0].ours.sort != "plate"
    return min(total, _MOST_FOR_ONE) if alone else total


def _shared(ours: dict[str, list[_Trait]], theirs: dict[str, list[_Trait]]) -> Iterator[_Shared]:
    for sort in sorted(ours.keys() & theirs.keys()):
        by_key = {trait.key: trait for trait in reversed(theirs[sort])}
        pairs = {
            trait.key: (trait, match) for trait in ours[sort] if (match := _match(trait, by_key)) is not None
        }
        found = sorted(pairs.values(), key=lambda pair: pair[0].chance)
        for index, (trait, match) in enumerate(found):
            # Each match leaves one trait fewer on each side to meet by chance.
            tries = max(1, len(ours[sort]) - index) * max(1, len(theirs[sort]) - index)
            surprise = -math.log10(max(trait.chance, match.chance) * tries)
            # Two neighbours share a town and the city beside it, and two colleagues several job titles.
            if surprise > 0:
                yield _Shared(surprise / 2 if index and sort in _CIRCLE else surprise, trait, match)


def _match(trait: _Trait, others: dict[Hashable, _Trait]) -> _Trait | None:
    fact = trait.fact
    if trait.sort == "age":
        return next((each for each in others.values() if _overlap(fact.born, each.fact.born)), None)
    if trait.sort == "birthday" and fact.day_of_year:
        return next(filter(None, (others.get(fact.day_of_year + off) for off in (0, -1, 1))), None)
    match = others.get(trait.key)
    if match and trait.sort in ("pet", "family"):
        # A cat called Luna is not a dog called Luna, nor is a sister a daughter.
        roles = {_ROLES.get(each.category, each.category) for each in (fact, match.fact)} - {"", "pet"}
        return match if len(roles) <= 1 else None
    return match


_ROLES = dict.fromkeys(("wife", "husband", "girlfriend", "boyfriend"), "partner") | dict.fromkeys(
    ("son", "daughter"), "child"
)


def _overlap(one: tuple[float, float] | None, other: tuple[float, float] | None) -> bool:
    return one is not None and other is not None and max(one[0], other[0]) <= min(one[1], other[1])


@per_account
def _traits(account: Account) -> dict[str, list[_Trait]]:
    traits = defaultdict(list)
    for fact in stated_facts(account):
        for sort, key, chance in _traits_of(fact) if fact.stated else ():
            traits[sort].append(_Trait(sort, key, chance or _CHANCES[sort], fact))
    return dict(traits)


def _traits_of(fact: Fact) -> Iterator[tuple[str, Hashable, float | None]]:
    """Yield each sort, key and chance (None for the sort's own). Signals compare phones and e-mails."""
    kind = fact.kind
    if kind == "town" and (fact.place is None or fact.place.kind == "town"):
        people = fact.place.population if fact.place else 0
        yield kind, fact.key, min(max(people / _NEIGHBOURS, _TOWN_CHANCES[0]), _TOWN_CHANCES[1])
    elif kind == "job":
        yield kind, fact.key, _COMMON_JOB_CHANCE if _is_listed(fact.key, "common_job") else None
    elif kind in ("employer", "school", "plate") or fact.born:
        yield kind, fact.key, None
    elif fact.day_of_year:
        yield kind, fact.day_of_year, None
    elif kind in ("name", "family") and fact.name:
        share = vocabulary().name_shares.get(fact.name, 0)
        yield kind, fact.name, max(_NAME_CROWDING * share, _RAREST_NAME)
    elif kind == "pet":
        if fact.name:
            yield kind, fact.name, _COMMON_PET_CHANCE if _is_listed(fact.name, "popular_pet_name") else None
        if fact.subtype or fact.category not in ("", "pet", "dog", "cat"):
            yield "breed", fact.subtype or fact.category, None
    elif kind == "vehicle":
        yield "model" if fact.subtype else "make", fact.key, None
    elif kind == "address":
        if fact.category:
            yield "street", fact.category, None
        if fact.category and not fact.key.endswith("/"):
            yield "house", fact.key, None
        if fact.subtype:
            yield "postcode", fact.subtype, None


def _is_listed(phrase: str, name: str) -> bool:
    return tuple(phrase.split()) in grammar().languages[0].words(name).entries
