"""How many people share some facts, from published figures. A fact with no figure is not counted.

The count is a place's population times each fact's share of all residents of the United States, as if the
facts were independent. docs/credits.md has the sources of the tables.
"""

import csv
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

import numpy as np

from linkaudit.facts.dates import in_years
from linkaudit.facts.reading.vocabulary import vocabulary
from linkaudit.facts.results import Fact, Narrowing
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_US_RESIDENTS = 328_239_523  # on 1 July 2019, from the same table as ages.csv

_PLACES = Message("source_places", N_("Population from GeoNames."))
_SOURCES = {
    "job": Message(
        "source_jobs",
        N_("Share of people with this job in the United States (Bureau of Labor Statistics, May 2025)."),
    ),
    "age": Message(
        "source_ages", N_("Share of people of this age in the United States (Census Bureau, 2019).")
    ),
    "name": Message(
        "source_names", N_("Share of people with this first name in the United States (Census Bureau, 2020).")
    ),
    "birthday": Message("source_calendar", N_("One day of the 365 in a year.")),
}


def narrowings(facts: Sequence[Fact], today: date | None) -> Iterator[Narrowing]:
    """Yield the population of the writer's place, then what each other stated fact leaves of it."""
    home = next((fact for fact in facts if fact.kind == "town"), None)
    if home is None or home.place is None:
        return
    people = float(home.place.population)
    yield Narrowing(home, people, _PLACES)
    for fact in facts:
        if fact.stated and (share := _share(fact, today)):
            people *= share
            yield Narrowing(fact, people, _SOURCES[fact.kind])


def _share(fact: Fact, today: date | None) -> float | None:
    if fact.kind == "job" and not fact.former:
        return _table("workers.csv", "job", "workers").get(fact.category, 0) / _US_RESIDENTS
    if fact.kind == "age":
        residents = _table("ages.csv", "age", "residents")
        age = in_years(today or date.today()) - fact.born[1] if fact.born else float(fact.key)
        return float(np.interp(age, list(map(int, residents)), list(residents.values()))) / _US_RESIDENTS
    if fact.kind == "name":
        return vocabulary().name_shares.get(fact.name)
    return 1 / 365 if fact.day_of_year else None


@cache
def _table(file: str, key: str, value: str) -> dict[str, int]:
    with resource_path("facts", file).open(encoding="utf-8") as lines:
        return {row[key]: int(row[value]) for row in csv.DictReader(lines)}
