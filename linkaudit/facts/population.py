"""How many people share some facts, from published figures. A fact with no figure is not counted."""

from collections.abc import Iterator, Sequence
from datetime import date

from linkaudit.facts.results import Fact, Narrowing
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_GEONAMES = Message("source_geonames", N_("Population from GeoNames."))
_CALENDAR = Message("source_calendar", N_("One day of the 365 in a year."))


def narrowings(facts: Sequence[Fact], today: date | None) -> Iterator[Narrowing]:
    """Yield the population of the writer's place, then what each other fact leaves of it."""
    home = next((fact for fact in facts if fact.kind == "town" and fact.place and not fact.former), None)
    if home is None or home.place is None:
        return
    people = float(home.place.population)
    yield Narrowing(home, people, _GEONAMES)
    for fact in facts:
        if fact.day_of_year:
            people /= 365
            yield Narrowing(fact, people, _CALENDAR)
