"""Where an account says it is, and where its geotags put it."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from linkaudit.extract.gazetteer import NEARBY_KM, Gazetteer, Place
from linkaudit.profiles import assumptions
from linkaudit.profiles.model import LinkerParameters

_AREA_DEGREES = 0.2
_SPOT_DEGREES = 0.002  # about 200 metres
_MOST_AREAS = 5
_LARGEST_SHARE = 0.5


@dataclass(frozen=True)
class Whereabouts:
    stated: tuple[Place, ...]
    tagged: tuple[Place, ...]  # most posts first
    spots: frozenset[tuple[int, int]]  # grid cells with more than one post
    world: int  # the population that the places are part of

    @property
    def places(self) -> tuple[Place, ...]:
        return self.stated + self.tagged


@dataclass(frozen=True)
class Nearness:
    """Of the two places that say most, or else the two closest."""

    place: Place  # the larger of them
    distance_km: float
    near: bool
    share: float  # of the world's people who live there
    same_spot: bool


def read_whereabouts(
    location: str | None, geotags: Iterable[tuple[float, float]], gazetteer: Gazetteer
) -> Whereabouts:
    spots = Counter((round(up / _SPOT_DEGREES), round(around / _SPOT_DEGREES)) for up, around in geotags)
    # Apps write 0, 0 when they have no position.
    del spots[0, 0]
    busiest: dict[tuple[float, float], tuple[int, int]] = {}
    posts: Counter[tuple[float, float]] = Counter()
    for spot, count in spots.most_common():
        area = spot[0] * _SPOT_DEGREES // _AREA_DEGREES, spot[1] * _SPOT_DEGREES // _AREA_DEGREES
        busiest.setdefault(area, spot)
        posts[area] += count
    centres = (busiest[area] for area, _ in posts.most_common(_MOST_AREAS))
    tagged = (gazetteer.nearest(up * _SPOT_DEGREES, around * _SPOT_DEGREES) for up, around in centres)
    return Whereabouts(
        gazetteer.geocode(location) if location else (),
        tuple(dict.fromkeys(tagged)),
        frozenset(spot for spot, count in spots.items() if count > 1),
        gazetteer.population,
    )


def compare_whereabouts(a: Whereabouts, b: Whereabouts) -> Nearness | None:
    if not (a.places and b.places):
        return None
    options = []
    for x, y in product(a.places, b.places):
        distance = x.distance_km(y)
        near = x.contains(y) or y.contains(x) or (x.kind == y.kind == "town" and distance <= NEARBY_KM)
        larger = max(x, y, key=lambda place: (place.neighbourhood, place.name))
        options.append(
            ((not near, larger.neighbourhood if near else distance, distance, larger.name), larger)
        )
    (far, _, distance, _), place = min(options, key=lambda option: option[0])
    steps = list(product((-1, 0, 1), repeat=2))
    same_spot = any((up + i, around + j) in b.spots for up, around in a.spots for i, j in steps)
    # Every further place is another chance of a coincidence.
    chances = math.sqrt(len(a.places) * len(b.places))
    return Nearness(place, distance, not far, chances * place.neighbourhood / a.world, same_spot)


def location_evidence(nearness: Nearness, parameters: LinkerParameters) -> float:
    consistency = parameters.rates["location"].consistency
    by_chance = min(parameters.crowding * nearness.share, _LARGEST_SHARE)
    evidence = math.log(consistency / by_chance if nearness.near else 1 - consistency)
    return max(evidence, assumptions.SAME_SPOT_EVIDENCE) if nearness.same_spot else evidence
