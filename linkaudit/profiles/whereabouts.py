"""Where two profiles say that they are. Geotags stand in posts, so the signals compare those."""

import math
from dataclasses import dataclass
from itertools import product

from linkaudit.extract.gazetteer import NEARBY_KM, Place
from linkaudit.profiles.model import LinkerParameters

_LARGEST_SHARE = 0.5


@dataclass(frozen=True)
class Whereabouts:
    """The places in a profile's location."""

    places: tuple[Place, ...]
    world: int  # the population that the places are part of


@dataclass(frozen=True)
class Nearness:
    """How close two profiles' places are: the two that say most, or else the two closest."""

    place: Place  # the larger of them
    distance_km: float
    near: bool
    share: float  # of the world's people who live there


def compare_whereabouts(a: Whereabouts, b: Whereabouts) -> Nearness | None:
    """Return how near two profiles are; None unless both name a known place."""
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
    # Every further place is another chance of a coincidence.
    chances = math.sqrt(len(a.places) * len(b.places))
    return Nearness(place, distance, not far, chances * place.neighbourhood / a.world)


def location_evidence(nearness: Nearness, parameters: LinkerParameters) -> float:
    """Return ln(consistency / share of strangers who live as near), or ln(1 - consistency) if far apart."""
    consistency = parameters.rates["location"].consistency
    by_chance = min(parameters.crowding * nearness.share, _LARGEST_SHARE)
    return math.log(consistency / by_chance if nearness.near else 1 - consistency)
