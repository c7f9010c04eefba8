"""Counting how common name parts, runs of letters, bio words and sites are."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

import pandas as pd
from nicknames import NickNamer

from linkaudit.crowd_building.corpus import LEAST_USERS
from linkaudit.extract.websites import read_websites
from linkaudit.profiles.bios import bio_words, host
from linkaudit.profiles.frequencies import Rarities, Tables
from linkaudit.profiles.spelling import handle_stem, name_parts
from linkaudit.research.fit.profiles.data import People, Record
from linkaudit.support.progress import Progress

_CENSUS = {"us-first-names-2020.csv.gz": 302_000_000, "us-surnames-2020.csv.gz": 298_900_000}
_FEWEST_BEARERS = 500
# The crowd's professionals are spread evenly over countries, which thins out the largest countries' names.
_CENSUS_WEIGHT = 0.3
_WORLD_PEOPLE = 8e9


def build_tables(people: People, folder: Path, progress: Progress) -> Tables:
    """Return the rarities of what at least ten people use."""
    crowd = people.representative
    names = [name_parts(record.name or "") for record in crowd]
    stems = [handle_stem(record.screen_name or "") for record in crowd]
    progress.update(0.2)
    runs = _letter_runs(
        [(stem, "".join(parts)) for stem, parts in zip(stems, names, strict=True)], progress.part(0.2, 0.9)
    )
    writers = people.crowd + people.one_each
    return Tables(
        name_parts=_name_parts(names, folder),
        letter_runs=runs,
        nicknames=_nicknames(),
        bio_words=_by_users([bio_words(record.bio) for record in writers if record.bio]),
        sites=_by_users([sites for record in writers if (sites := _sites(record))]),
    )


def _sites(record: Record) -> list[str]:
    addresses = [site.address for site in read_websites(record.profile)]
    return [*addresses, *map(host, addresses)]


def _common(users: Iterable[Iterable[str]]) -> dict[str, int]:
    counts = Counter(item for items in users for item in set(items))
    return {item: users for item, users in sorted(counts.items()) if users >= LEAST_USERS}


def _rarities(counts: Mapping[str, float], users: int) -> Rarities:
    rarities = {item: math.log(users / number) for item, number in counts.items()}
    return Rarities.of(rarities, unlisted=math.log(users / (LEAST_USERS / 3)))


def _by_users(users: Sequence[Iterable[str]]) -> Rarities:
    return _rarities(_common(users), len(users))


def _letter_runs(users: Sequence[tuple[str, str]], progress: Progress) -> Rarities:
    counts = _common("".join(texts) for texts in users)
    counts[""] = sum(counts.values())
    # Only a common run can grow into a longer common one, so the places worth trying soon thin out.
    tails = [[text[start:] for text in texts for start in range(len(text))] for texts in users]
    for length in count(2):
        progress.update(1 - 2 / length)
        tails = [
            kept
            for own in tails
            if (kept := [tail for tail in own if len(tail) >= length and tail[: length - 1] in counts])
        ]
        if not tails:
            break
        counts |= _common((tail[:length] for tail in own) for own in tails)
    return _rarities(counts, len(users))


def _name_parts(names: Sequence[Sequence[str]], folder: Path) -> Rarities:
    """Return the crowd's counts where it has them, and the census and national surname counts beyond."""
    census: dict[str, float] = {}
    for file, population in _CENSUS.items():
        table = pd.read_csv(folder / file, keep_default_na=False).query(f"count >= {_FEWEST_BEARERS}")
        for name, number in zip(table["name"].str.lower(), table["count"], strict=True):
            census[name] = census.get(name, 0.0) + number / population
    world = pd.read_csv(folder / "world-surnames.csv.gz").dropna(subset=["romanized", "people"])
    bearers = world["people"].groupby(world["romanized"].str.lower()).sum()
    abroad = {str(name): number / _WORLD_PEOPLE for name, number in bearers.items()}
    crowd = _common(names)
    shares = {
        # An unlisted name is credited with the one bearer in the crowd that a user's own name would have.
        part: (1 - _CENSUS_WEIGHT) * crowd.get(part, 1) / len(names)
        + _CENSUS_WEIGHT * max(census.get(part, 0.0), abroad.get(part, 0.0))
        for part in sorted(crowd.keys() | census.keys() | abroad.keys())
    }
    return _rarities({part: share * len(names) for part, share in shares.items()}, len(names))


def _nicknames() -> Rarities:
    lookup = NickNamer().nickname_lookup
    return Rarities.of({" ".join(sorted((name, nick))): 0.0 for name in lookup for nick in lookup[name]}, 0.0)
