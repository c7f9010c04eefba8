"""The few lines that an attacker would write down about an account, and how many people fit them."""

from collections.abc import Iterator, Sequence
from datetime import date

from linkaudit.extract.gazetteer import gazetteer
from linkaudit.facts.population import narrowings
from linkaudit.facts.results import Dossier, Fact, Narrowing
from linkaudit.model.evidence import in_the_past
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Telling

# How many facts of each kind the dossier takes, and the line for one that is stated and one that is guessed.
_LINES = {
    "name": (1, N_("Is called {value}."), None),
    "age": (1, N_("Age: {value}."), None),
    "birthday": (1, N_("Birthday: {value}."), None),
    "town": (1, N_("Lives in {value}."), N_("May live in {value}.")),
    "address": (1, N_("Address: {value}."), None),
    "geotag": (1, N_("Posts from {value}."), None),
    "picture_location": (1, N_("Took a picture at {value}."), None),
    "job": (1, N_("Work: {value}."), N_("Work, at a guess: {value}.")),
    "employer": (1, N_("Employer: {value}."), None),
    "school": (1, N_("Studied at {value}."), None),
    "family": (3, N_("Family: {value}."), None),
    "pet": (2, N_("Pets: {value}."), None),
    "vehicle": (1, N_("Drives: {value}."), None),
    "plate": (1, N_("Number plate: {value}."), None),
    "phone": (1, N_("Phone: {value}."), None),
    "email": (1, N_("E-mail: {value}."), None),
    "routine": (1, N_("Routine: {value}."), None),
}
_FORMER_TOWN = N_("Has ties to {value}.")
_NO_COUNT = Message(
    "dossier_no_count",
    N_("There is no count, because the account names no town or country with a known population."),
)
_FEW = 3  # people
_GUESS_POSTS = 3  # behind a guess that is worth writing down


def dossier_of(facts: Sequence[Fact], today: date | None) -> Dossier:
    """Return the dossier from facts that are likeliest first within a kind. Ages are as of `today`."""
    chosen = {kind: list(_chosen(facts, kind)) for kind in _LINES}
    used = [fact for group in chosen.values() for fact in group]
    steps = tuple(narrowings(used, today))
    counted = [step.fact for step in steps]
    doors = (fact for fact in used if fact.points_to_one)
    door = min(doors, key=lambda fact: fact.is_deleted, default=None)
    people = steps[-1].rounded if steps and not door else None
    return Dossier(
        lines=tuple(_lines(list(chosen.values()))),
        steps=steps,
        people=people,
        count=_count(people, door, steps),
        narrowest=door or _narrowest(steps),
        uncounted=tuple(fact for fact in used if fact.stated and fact not in counted),
    )


def _chosen(facts: Sequence[Fact], kind: str) -> Iterator[Fact]:
    most, _, guessed = _LINES[kind]
    of_kind = [
        fact
        for fact in facts
        if fact.kind == kind and (fact.stated or (guessed and len(fact.posts) >= _GUESS_POSTS))
    ]
    yield from sorted(of_kind, key=lambda fact: not fact.points_to_one)[:most]


def _lines(groups: Sequence[Sequence[Fact]]) -> Iterator[Message]:
    """Yield a line for each kind of fact that is public, and then for each that once was."""
    for is_deleted in (False, True):
        for group in groups:
            if facts := [fact for fact in group if fact.is_deleted == is_deleted]:
                yield in_the_past(_line(facts)) if is_deleted else _line(facts)


def _line(group: Sequence[Fact]) -> Message:
    first = group[0]
    _, stated, guessed = _LINES[first.kind]
    value: Message = first.value
    for fact in group[1:]:
        value = Message("fact_list", N_("{first}; {second}"), first=value, second=fact.value)
    template = _FORMER_TOWN if first.kind == "town" and first.former else stated if first.stated else guessed
    return Message(f"dossier_{first.kind}", template or stated, value=value)


def _narrowest(steps: Sequence[Narrowing]) -> Fact | None:
    """Return the fact that leaves the smallest share. A town's is of its country, which is easy to guess."""
    if not steps or (place := steps[0].fact.place) is None:
        return None
    country = gazetteer().country(place.country) or place
    before = [country.population, *(step.people for step in steps[:-1])]
    return min(zip(steps, before, strict=True), key=lambda pair: pair[0].people / pair[1])[0].fact


def _count(people: int | None, door: Fact | None, steps: Sequence[Narrowing]) -> Message:
    if door and door.is_deleted:
        template = N_("One deleted fact still leads anyone who kept a copy to you or your home: {kind}.")
        return Message("dossier_deleted_door", template, kind=door.title)
    if door:
        template = N_("One fact leads to you or your home by itself: {kind}.")
        return Message("dossier_door", template, kind=door.title)
    if people is None:
        return _NO_COUNT
    if people <= _FEW:
        return Message("dossier_few", N_("Only a few people fit this, and perhaps only you."))
    if steps[0].fact.former:
        template = N_("If you still live where you once did, about {people:,} people fit this.")
        return Message("dossier_former_count", template, people=Telling(people))
    if steps[0].fact.stated:
        return Message("dossier_count", N_("About {people:,} people fit this."), people=Telling(people))
    template = N_("If the guess at the place is right, about {people:,} people fit this.")
    return Message("dossier_guessed_count", template, people=Telling(people))
