"""The few lines that an attacker would write down about an account, and how many people fit them."""

from collections.abc import Iterator, Sequence
from datetime import date

from linkaudit.facts.kinds import DOOR, KINDS
from linkaudit.facts.population import narrowings
from linkaudit.facts.results import Dossier, Fact, Narrowing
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
_FEW = 3


def dossier_of(facts: Sequence[Fact], today: date | None) -> Dossier:
    """Return the dossier from facts that are likeliest first within a kind. Ages are as of `today`."""
    chosen = {kind: list(_chosen(facts, kind)) for kind in _LINES}
    used = [fact for group in chosen.values() for fact in group]
    steps = tuple(narrowings(used, today))
    counted = [step.fact for step in steps]
    door = next((fact for fact in used if fact.reach == DOOR and _points_to_one(fact)), None)
    people = _rounded(steps[-1].people) if steps and not door else None
    return Dossier(
        lines=tuple(_line(group) for group in chosen.values() if group),
        steps=steps,
        people=people,
        count=_count(people, door, steps),
        narrowest=door or _narrowest(steps),
        uncounted=tuple(fact for fact in used if fact.stated and fact not in counted),
    )


def _chosen(facts: Sequence[Fact], kind: str) -> Iterator[Fact]:
    most, _, guessed = _LINES[kind]
    yield from [fact for fact in facts if fact.kind == kind and (fact.stated or guessed)][:most]


def _points_to_one(fact: Fact) -> bool:
    """A first name, a street or a postcode alone is shared by many."""
    if fact.kind == "address":
        return bool(fact.category) and not fact.key.endswith("/")
    return fact.kind in ("phone", "email", "plate") or fact.category == "home"


def _line(group: Sequence[Fact]) -> Message:
    first = group[0]
    _, stated, guessed = _LINES[first.kind]
    value: Message = first.value
    for fact in group[1:]:
        value = Message("fact_list", N_("{first}; {second}"), first=value, second=fact.value)
    template = _FORMER_TOWN if first.kind == "town" and first.former else stated if first.stated else guessed
    return Message(f"dossier_{first.kind}", template or stated, value=value)


def _rounded(people: float) -> int:
    """Keep one significant digit: the shares are too rough for more."""
    return max(1, int(float(f"{people:.0e}")))


def _narrowest(steps: Sequence[Narrowing]) -> Fact | None:
    """The first step cuts the world down to one place, which no later share matches, so it goes last."""
    cuts = {index: steps[index].people / steps[index - 1].people for index in range(1, len(steps))}
    if steps:
        cuts[0] = steps[0].people / _WORLD
    return steps[min(cuts, key=cuts.__getitem__)].fact if steps else None


_WORLD = 8e9


def _count(people: int | None, door: Fact | None, steps: Sequence[Narrowing]) -> Message:
    if door:
        template = N_("One fact leads to you or your home by itself: {kind}.")
        return Message("dossier_door", template, kind=KINDS[door.kind].title)
    if people is None:
        return _NO_COUNT
    if people <= _FEW:
        return Message("dossier_few", N_("Only a few people fit this, and perhaps only you."))
    if all(step.fact.stated for step in steps):
        return Message("dossier_count", N_("About {people:,} people fit this."), people=Telling(people))
    template = N_("If the guesses are right, about {people:,} people fit this.")
    return Message("dossier_guessed_count", template, people=Telling(people))
