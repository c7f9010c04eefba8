"""What an account gives away without a word: geotags, positions left in pictures, and its time zone."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.gazetteer import EARTH_RADIUS_KM, gazetteer, unit_vector
from linkaudit.extract.geotags import geotags_of
from linkaudit.extract.hours import utc_offset_of
from linkaudit.extract.record import DAY, HOUR, PublicRecord, profiles_of, public_record
from linkaudit.facts.claims import town_claim
from linkaudit.facts.results import HOME, Fact, Private, as_written, guessed
from linkaudit.model.account import Account
from linkaudit.model.evidence import PostRef, ProfileRef
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.images import gps_position

_SAME_SPOT_KM = 0.3
_NIGHT_STARTS, _NIGHT_HOURS = 21, 10  # by the sun at that longitude
_REGULAR = 3  # nights or days at one spot
_CANDIDATES = 200  # spots tried as the middle of a cluster, the most used first
_MOST_SPOTS = 3
_MOST_PICTURES = 20

_AT_NIGHT = Nn_(
    "one spot near {town} ({position}) on {count:,} night, probably your home",
    "one spot near {town} ({position}) on {count:,} nights, probably your home",
)
_BY_DAY = Nn_(
    "one spot near {town} ({position}) on {count:,} day",
    "one spot near {town} ({position}) on {count:,} days",
)
_ELSEWHERE = Nn_("{count:,} spot near {town}", "{count:,} spots, the most used near {town}")


def metadata_facts(account: Account) -> Iterator[Fact]:
    """Yield the facts from geotags, pictures and posting hours."""
    yield from _geotag_facts(account)
    yield from _picture_facts(account)
    if (offset := utc_offset_of(account)) is not None:
        zone = f"UTC{offset:+d}"
        value = Private("time_zone", N_("near {zone}, from the hours when you rarely post"), zone=zone)
        yield Fact("time_zone", zone, value, stated=False)


def _geotag_facts(account: Account) -> Iterator[Fact]:
    """Yield the spot of most nights, then the spots of most days, then all other tagged posts as one fact."""
    tags, record = geotags_of(account), public_record(account)
    if not len(tags.rows):
        return
    vectors = unit_vector(*tags.spots.T)
    near = vectors[:, :_CANDIDATES].T @ vectors >= np.cos(_SAME_SPOT_KM / EARTH_RADIUS_KM)
    # Each hour is moved so that a night begins with a whole day.
    solar = record.exact_seconds[tags.rows] + (tags.spots[tags.spot_of, 1] / 15 - _NIGHT_STARTS) * HOUR
    nights = np.where(solar % DAY < _NIGHT_HOURS * HOUR, solar // DAY, np.nan)
    left = np.ones(len(tags.rows), bool)
    for periods in (nights, *[record.seconds[tags.rows] // DAY] * (_MOST_SPOTS - 1)):
        counts = [_distinct(periods[inside[tags.spot_of] & left]) for inside in near]
        if (count := max(counts)) < _REGULAR:
            continue
        best = counts.index(count)
        cluster = near[best][tags.spot_of] & left
        left &= ~cluster
        town, position = gazetteer().nearest(*tags.spots[best]), _position(*tags.spots[best])
        posts, is_home = _newest_first(record, tags.rows[cluster]), periods is nights
        value = Private(
            "geotag", _AT_NIGHT if is_home else _BY_DAY, town=town.name, position=position, count=count
        )
        yield Fact("geotag", position, value, category=HOME if is_home else "", place=town, posts=posts)
        if is_home:
            yield guessed(town_claim(town), posts)
    if left.any():
        spots = np.unique(tags.spot_of[left])
        town = gazetteer().nearest(*tags.spots[spots[0]])
        value = Private("geotags", _ELSEWHERE, count=len(spots), town=town.name)
        yield Fact("geotag", "", value, place=town, posts=_newest_first(record, tags.rows[left]))


def _distinct(periods: NDArray[np.float64]) -> int:
    return len(np.unique(periods[~np.isnan(periods)]))


def _position(latitude: float, longitude: float) -> str:
    return f"{latitude:.3f}, {longitude:.3f}"


def _newest_first(record: PublicRecord, rows: NDArray[np.intp]) -> tuple[PostRef, ...]:
    return tuple(map(record.ref, rows[np.argsort(-record.seconds[rows], kind="stable")].tolist()))


def _picture_facts(account: Account) -> Iterator[Fact]:
    """Yield the positions in the profile's pictures, then those in the most posts. The last has the rest."""
    record = public_record(account)
    in_profile: dict[tuple[float, float], list[ProfileRef]] = {}
    for age, profile in enumerate(profiles_of(account)):
        for name, picture in (("avatar", profile.avatar), ("banner", profile.banner)):
            if picture and (found := gps_position(picture)):
                in_profile.setdefault(_rounded(found), []).append(ProfileRef(account.ref, name, age == 0))
    rows: dict[tuple[float, float], list[int]] = {position: [] for position in sorted(in_profile)}
    for row, positions in enumerate(record.column("picture_positions")[: record.written].tolist()):
        for position in positions:
            rows.setdefault(_rounded(position), []).append(row)
    ranked = sorted(rows, key=lambda position: (position not in in_profile, -len(rows[position])))
    for position in ranked[_MOST_PICTURES:]:
        rows[ranked[_MOST_PICTURES - 1]] += rows[position]
    for position in ranked[:_MOST_PICTURES]:
        town, text = gazetteer().nearest(*position), _position(*position)
        value = Private(
            "picture_location", N_("{position}, near {town}"), position=as_written(text), town=town.name
        )
        posts = _newest_first(record, np.unique(rows[position]).astype(np.intp))
        profiles = tuple(in_profile.get(position, ()))
        yield Fact("picture_location", text, value, place=town, posts=posts, profiles=profiles)


def _rounded(position: tuple[float, float]) -> tuple[float, float]:
    return round(position[0], 3), round(position[1], 3)
