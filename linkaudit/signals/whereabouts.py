"""Towns that both accounts name, in posts or a profile, and posts tagged with the same spot."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.gazetteer import EARTH_RADIUS_KM, Place, gazetteer, unit_vector
from linkaudit.model.account import Account, per_account, per_posts
from linkaudit.model.evidence import Evidence
from linkaudit.signals import remedies
from linkaudit.signals.clues import LEAD, Clue
from linkaudit.signals.phrases import phrase_uses
from linkaudit.signals.rare_words import rare_words_of, shared_words, town_at
from linkaudit.signals.record import DAY, Use, public_record
from linkaudit.signals.tables import Rarity
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_SMALL_TOWN, _TOWN_POSTS, _TELLING_TOWN = 100_000, 3, 0.55
_MOST_WORDS = 100  # shared rare words to look up as towns, the most used first
_SPOT_KM = 0.3
_MOST_SPOTS = 500  # of one account, the most used, so that comparing them stays cheap
# Anyone passes through a station once. A spot that both accounts keep returning to is a home or a workplace.
_HAUNT_DAYS, _HAUNT = 3, 0.8


def shared_towns(a: Account, b: Account, rarity: Rarity) -> Iterator[Clue]:
    ours, theirs = rare_words_of(a, rarity), rare_words_of(b, rarity)
    left, right = shared_words(ours, theirs)
    posts, weights = np.minimum(ours.posts[left], theirs.posts[right]), ours.weights[left]
    named = set()
    for index in np.argsort(-posts * weights, kind="stable")[:_MOST_WORDS].tolist():
        town = _town(a, uses := ours.uses(left[index]))
        if town and town not in named and town == _town(b, other_uses := theirs.uses(right[index])):
            named.add(town)
            # Amid a language that the tables lack, a town's name may be an everyday word.
            rare = weights[index] == 1 and ours.vector[left[index]] and theirs.vector[right[index]]
            telling = rare and town.population < _SMALL_TOWN and posts[index] >= _TOWN_POSTS
            strength = _TELLING_TOWN if telling else LEAD * (1 + float(weights[index])) / 3
            why = Message("shared_place", N_("Both accounts name the place {value}."), value=town.name)
            refs = public_record(a).refs(uses) + public_record(b).refs(other_uses)
            yield Clue(strength, why, [Evidence(why, remedies.PLACES, refs, town.name)], [a.ref, b.ref])


def _town(account: Account, uses: list[Use]) -> Place | None:
    """By the word's first use with a capital."""
    texts = public_record(account).texts
    return next(
        (town_at(texts[row], start, end) for row, start, end in uses if not texts[row][start].islower()), None
    )


def home_town_in(writer: Account, resident: Account) -> Iterator[Clue]:
    for town in home_towns(resident):
        texts = public_record(writer).texts
        # In lower case it is more likely an ordinary word: "bath", "split".
        uses = [use for use in phrase_uses(writer, town.name) if not texts[use[0]][use[1]].islower()]
        if posts := public_record(writer).refs(uses):
            template = N_("{writer} names {value}, the place on the profile of {resident}.")
            why = Message("home_town", template, writer=writer.ref, resident=resident.ref, value=town.name)
            small = town.population < _SMALL_TOWN
            strength = _TELLING_TOWN if small and len(posts) >= _TOWN_POSTS else LEAD if small else LEAD / 3
            yield Clue(
                strength,
                why,
                [Evidence(why, remedies.PLACES, posts, town.name, (resident.ref,))],
                [writer.ref],
            )


def shared_spots(a: Account, b: Account) -> Iterator[Clue]:
    ours, theirs = _spots(a), _spots(b)
    if not len(ours[0]) or not len(theirs[0]):
        return
    near = unit_vector(*ours[0].T).T @ unit_vector(*theirs[0].T) >= np.cos(_SPOT_KM / EARTH_RADIUS_KM)
    if not near.any():
        return
    sides = (a, ours[1], near.any(axis=1)), (b, theirs[1], near.any(axis=0))
    rows = [
        (public_record(each), np.flatnonzero(np.isin(spots, np.flatnonzero(hit))))
        for each, spots, hit in sides
    ]
    town = gazetteer().nearest(*ours[0][near.any(axis=1).argmax()]).name
    template = N_("Both accounts have posts tagged with the same spot, near {value}.")
    why = Message("shared_spot", template, value=town)
    days = min(len(np.unique(record.seconds[found] // DAY)) for record, found in rows)
    posts = tuple(record.ref(row) for record, found in rows for row in found.tolist())
    yield Clue(
        _HAUNT if days >= _HAUNT_DAYS else LEAD,
        why,
        [Evidence(why, remedies.PLACES, posts, town)],
        [a.ref, b.ref],
    )


@per_account
def home_towns(account: Account) -> list[Place]:
    location = account.profile.location
    return [place for place in gazetteer().geocode(location) if place.kind == "town"] if location else []


@per_posts
def _spots(account: Account) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The latitude and longitude of each spot, most used first, and each own row's spot or -1."""
    record = public_record(account)
    points = record.table[["latitude", "longitude"]].to_numpy(float)[: record.written].round(3)
    # Apps write 0, 0 when they have no position.
    tagged = np.isfinite(points).all(axis=1) & points.any(axis=1)
    spots, found, counts = np.unique(points[tagged], axis=0, return_inverse=True, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    rows = np.full(len(points), -1)
    rows[tagged] = np.argsort(order)[found.ravel()]
    return spots[order[:_MOST_SPOTS]], rows
