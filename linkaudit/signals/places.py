"""Towns that both accounts name, in posts or a profile, and posts that are tagged with the same spot."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from linkaudit.extract.gazetteer import EARTH_RADIUS_KM, NEARBY_KM, Place, gazetteer, unit_vector
from linkaudit.extract.geotags import geotags_of
from linkaudit.extract.lookup import keys_of
from linkaudit.extract.phrases import searchable_posts
from linkaudit.extract.record import DAY, public_record
from linkaudit.extract.text.frequencies import frequencies, frequencies_of
from linkaudit.extract.text.words import whole_hashes
from linkaudit.extract.towns import home_towns, location_naming, towns_named
from linkaudit.extract.vocabulary import languages_of
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.overlap import posts_of
from linkaudit.signals.rarity import Rarity, weights
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

SAME_TOWN = N_("Both accounts name the place {value}.")

_SMALL_TOWN, _TOWN_POSTS = 100_000, 3
# Two accounts that each keep naming more small towns than this share some by chance. They do so sooner
# with a name that the language's table lists, such as "Palo Alto" or "West Ham".
_TOWNS_BY_CHANCE, _KNOWN_TOWNS_BY_CHANCE = 40, 5
_MOST_TOWNS = 5
_FREQUENT_WORD = 4.0  # on the Zipf scale
_SPOT_KM, _HAUNT_DAYS = 0.3, 3
_MOST_SPOTS = 2000  # of one account, the most used, so that comparing them stays cheap


def _find(pair: SearchInput) -> Iterator[Finding]:
    spots = list(_shared_spots(*pair.accounts))
    yield from spots
    yield from _shared_towns(pair)
    for writer, resident in pair.directions:
        for town in home_towns(resident):
            if not pair.common.has_word(town.name):
                yield from _home_town(writer, resident, town)
                yield from () if spots else _tagged_near(writer, resident, town)


def _shared_towns(pair: SearchInput) -> Iterator[Finding]:
    ours, theirs = (_small_towns(each, pair.rarity) for each in pair.accounts)
    often = [sum(posts >= _TOWN_POSTS for posts in each.values()) for each in (ours, theirs)]
    shared = (town for town in ours if town in theirs and not pair.common.has_word(town.name))
    posts = {town: min(ours[town], theirs[town]) for town in shared}
    for town in sorted(posts, key=lambda town: (-posts[town], town.name))[:_MOST_TOWNS]:
        refs = posts_of(pair.accounts, (towns_named(each)[town] for each in pair.accounts))
        message = Message("shared_place", SAME_TOWN, value=town.name)
        evidence = Evidence(message, remedies.PLACES, refs, town.name, term=town.name)
        is_known = frequencies_of(languages_of(pair.accounts[0])[0], town.name.split()).all()
        strength = _shared_town_strength(posts[town], often, is_known=bool(is_known))
        yield finding(strength, Cause.FACTS, [evidence], pair.accounts, circle_wide=True)


def _shared_town_strength(posts: int, often: Sequence[int], *, is_known: bool) -> float:
    """`often` is how many small towns each account keeps naming. The more, the more posts are needed."""
    if posts < _TOWN_POSTS:
        return 2 * strengths.LARGE_TOWN
    crowding = (
        math.sqrt(math.prod(often)) / _KNOWN_TOWNS_BY_CHANCE if is_known else min(often) / _TOWNS_BY_CHANCE
    )
    return strengths.SMALL_TOWN if posts >= _TOWN_POSTS * crowding else strengths.LEAD


@per_posts
def _small_towns(account: Account, rarity: Rarity) -> dict[Place, int]:
    """Return how many posts name each small town, but for those that many owners in the corpora name."""
    towns = [town for town in towns_named(account) if town.population < _SMALL_TOWN]
    unseen = weights(rarity.words, keys_of(whole_hashes([town.name for town in towns]))) == 1
    return {
        town: len({row for row, _, _ in towns_named(account)[town]})
        for town, is_unseen in zip(towns, unseen.tolist(), strict=True)
        if is_unseen
    }


def _home_town(writer: Account, resident: Account, town: Place) -> Iterator[Finding]:
    """The profile says which namesake is meant, so any spelling counts unless the name is a word too."""
    record = public_record(writer)
    uses = {*towns_named(writer).get(town, ())}
    is_word = frequencies(languages_of(writer)[0], whole_hashes([town.name]))[0]
    if is_word < _FREQUENT_WORD:
        found = searchable_posts(writer).find(town.name, inside=not is_word)
        uses |= {use for use in found if not is_word or not record.texts[use[0]][use[1]].islower()}
    if posts := record.refs(sorted(use for use in uses if use[0] < record.written)):
        template = N_("{writer} names {value}, the place on the profile of {resident}.")
        message = Message("home_town", template, writer=writer.ref, resident=resident.ref, value=town.name)
        evidence = Evidence(
            message, remedies.PLACES, posts, town.name, location_naming(resident, town), term=town.name
        )
        yield finding(_town_strength(town, len(posts)), Cause.FACTS, [evidence], [writer], circle_wide=True)


def _tagged_near(writer: Account, resident: Account, town: Place) -> Iterator[Finding]:
    near = _within(NEARBY_KM / 5, geotags_of(writer).spots, np.array([[town.latitude, town.longitude]]))
    if len(rows := _rows_at(writer, near[:, 0])):
        template = N_("{writer} has posts tagged near {value}, the place on the profile of {resident}.")
        message = Message("tagged_town", template, writer=writer.ref, resident=resident.ref, value=town.name)
        posts = tuple(map(public_record(writer).ref, rows.tolist()))
        evidence = Evidence(message, remedies.PLACES, posts, town.name, location_naming(resident, town))
        yield finding(_town_strength(town, len(posts)), Cause.FACTS, [evidence], [writer], circle_wide=True)


def _town_strength(town: Place, posts: int) -> float:
    if town.population >= _SMALL_TOWN:
        return strengths.LARGE_TOWN
    return strengths.SMALL_TOWN if posts >= _TOWN_POSTS else strengths.LEAD


def _shared_spots(a: Account, b: Account) -> Iterator[Finding]:
    ours, theirs = (geotags_of(each).spots[:_MOST_SPOTS] for each in (a, b))
    near = _within(_SPOT_KM, ours, theirs)
    if not near.any():
        return
    sides = [(public_record(each), _rows_at(each, near.any(axis=axis))) for each, axis in ((a, 1), (b, 0))]
    town = gazetteer().nearest(*ours[near.any(axis=1).argmax()]).name
    template = N_("Both accounts have posts tagged with the same spot, near {value}.")
    posts = tuple(record.ref(row) for record, rows in sides for row in rows.tolist())
    evidence = Evidence(Message("shared_spot", template, value=town), remedies.PLACES, posts, town)
    # Two people in one city pass many of the same spots once, so only returns to one spot make a haunt.
    days = np.minimum.outer(*(_days_around(each, spots) for each, spots in ((a, ours), (b, theirs))))[
        near
    ].max()
    # Two visits by each are enough to stand out, as a single one is not.
    visits = min(len(rows) for _, rows in sides)
    strength = (
        strengths.HAUNT
        if days >= _HAUNT_DAYS
        else strengths.SMALL_TOWN
        if visits > 1
        else strengths.PASSING_SPOT
    )
    yield finding(strength, Cause.FACTS, [evidence], (a, b))


def _days_around(account: Account, spots: NDArray[np.float64]) -> NDArray[np.intp]:
    """Return on how many days, up to a haunt's, the account tagged a post at or beside each of its spots."""
    geotags = geotags_of(account)
    days = pd.factorize(public_record(account).seconds[geotags.rows] // DAY, use_na_sentinel=False)[0]
    visits = pd.DataFrame({"spot": geotags.spot_of, "day": days}).drop_duplicates()
    visits = visits[visits["spot"] < len(spots)].groupby("spot").head(_HAUNT_DAYS)
    at, day = visits.to_numpy().T
    return np.array(
        [len(set(day[beside[at]].tolist())) for beside in _within(_SPOT_KM, spots, spots)], np.intp
    )


def _within(kilometres: float, first: NDArray[np.float64], second: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Return, for n and m positions in degrees, the n x m table of those that are this close."""
    return unit_vector(*first.T).T @ unit_vector(*second.T) >= np.cos(kilometres / EARTH_RADIUS_KM)


def _rows_at(account: Account, chosen: ArrayLike) -> NDArray[np.intp]:
    geotags = geotags_of(account)
    return geotags.rows[np.isin(geotags.spot_of, np.flatnonzero(chosen))]


PLACES = Search(titles.PERSONAL_DETAIL, _find)
