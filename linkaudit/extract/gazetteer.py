"""Place names and coordinates, looked up offline in a compact GeoNames table."""

import hashlib
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
import regex
from anyascii import anyascii
from numpy.typing import NDArray

from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.hashing import Hashes
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

PLACES_FILE = "places.npz"
NEARBY_KM = 50  # about a city with its suburbs
EARTH_RADIUS_KM = 6371
LONGEST_NAME = 4  # words

Kind = Literal["town", "region", "country"]
KINDS: tuple[Kind, ...] = ("town", "region", "country")

_SIEVE_SHIFT = 11  # leaves about ten slots for each name
_LARGE_TOWN = 100_000
_MOST_WORDS = 40  # of a location field; the platforms allow far fewer
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_ACCENTED_LATIN = regex.compile(r"(?![a-z])\p{Latin}\p{M}*")
_PHRASE_END = regex.compile(r"[^\p{L}\p{M}\s.'’-]|\s-\s")
_COORDINATES = regex.compile(r"(?<![\d.])(-?\d{1,2}\.\d+)\s*,\s*(-?\d{1,3}\.\d+)")
_FILLER = regex.compile(
    "greater|metro|area|city|region|county|near|in|based|from|the|and|of|downtown|central"
    "|(?:north|south|east|west)(?:ern)?"
)
# Each names a town somewhere, and nearly never means it.
NOWHERE = regex.compile(
    "earth|world|globe|global|mars|moon|venus|jupiter|saturn|neptune|pluto|space|universe|home|here|there"
    "|hell|heaven|paradise|eden|hope|liberty|freedom|independence|union|mobile|reading|nice|normal|university"
    "|college|enterprise|federal|capital|terra|asia|africa|europa|atlantis|gotham|metropolis|sunrise|sunset"
    "|bar|bay|best|man|much|most|of|the|police|sale|time|web|young|north|south|east|west|central|downtown"
)


@dataclass(frozen=True)
class Place:
    """A town, region or country."""

    name: str
    kind: Kind
    country: str  # ISO code
    region: str  # GeoNames' code of the state or province; empty for a country
    latitude: float
    longitude: float
    population: int
    neighbourhood: int  # people within `NEARBY_KM` of a town; the population of anything larger

    def contains(self, other: "Place") -> bool:
        """Return whether the other place is this one or lies inside it."""
        if self.kind == "town":
            return self == other
        return self.country == other.country and (self.kind == "country" or self.region == other.region)

    def distance_km(self, other: "Place") -> float:
        """Return the great-circle distance to another place."""
        chord = math.dist(
            unit_vector(self.latitude, self.longitude), unit_vector(other.latitude, other.longitude)
        )
        return 2 * EARTH_RADIUS_KM * math.asin(min(1.0, chord / 2))


def unit_vector(latitude: Any, longitude: Any) -> Any:
    """Return degrees as a point on the unit sphere; arrays of n give shape (3, n)."""
    up, around = np.radians(latitude), np.radians(longitude)
    return np.array([np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)])


def name_words(text: str) -> list[str]:
    """Return words without case or Latin accents. Other scripts stay, as their transliterations collide."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return _WORD.findall(
        _ACCENTED_LATIN.sub(lambda letter: anyascii(letter[0]), folded).replace("\u0307", "")
    )


def name_key(words: Sequence[str]) -> int:
    """Return the key of a name in a location field, where its spaces do not matter: "NewYork"."""
    return int.from_bytes(hashlib.blake2b("".join(words).encode(), digest_size=6).digest())


@dataclass(frozen=True)
class _Mention:
    candidates: tuple[Place, ...]  # likeliest first
    stands_alone: bool  # it means a place even with no region or country after it


class Gazetteer:
    """Towns of 5,000 people or more, countries, and the regions of four English-speaking countries."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / PLACES_FILE) as file:
            self._table = dict(file)
        self._names = self._table.pop("names").tobytes() + b"\n"
        self._name_starts = np.append(
            0, np.flatnonzero(np.frombuffer(self._names, np.uint8) == ord("\n")) + 1
        )
        towns = self._table["kind"] == KINDS.index("town")  # they come first
        self._towns = unit_vector(self._table["latitude"][towns], self._table["longitude"][towns]).T.copy()
        self._spellings = Lookup.read(self._table, "spellings")
        self._checks = Lookup(self._spellings.keys, self._table["spellings_checks"])
        self._sieve = np.zeros(1 << 32 - _SIEVE_SHIFT, bool)
        self._sieve[self._spellings.keys >> _SIEVE_SHIFT] = True
        self.population = int(self._table["population"][towns].sum())

    def named(self, name: str) -> Place | None:
        """Return the likeliest place of exactly this name; None for an everyday word such as "Nice"."""
        mention = self._mention(name_words(name), whole_phrase=True)
        return mention.candidates[0] if mention and mention.stands_alone else None

    def towns_spelled(self, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the row of the town that each hashed phrase names, or -1, and that town's population."""
        keys, rows = keys_of(hashes), np.full(len(hashes), -1)
        # A search is slow, and the sieve spares nearly all phrases one.
        likely = np.flatnonzero(self._sieve[keys >> _SIEVE_SHIFT])
        # Among millions of phrases some share a key with a name by chance, so more of the hash is checked.
        likely = likely[self._checks.get(keys[likely]) == hashes[likely].astype(np.uint16)]
        rows[likely] = self._spellings.get(keys[likely], -1)
        return rows, self._table["population"][rows].clip(min=1)

    def nearest(self, latitude: float, longitude: float) -> Place:
        """Return the town that is nearest to a position."""
        point = unit_vector(latitude, longitude).astype(self._towns.dtype)
        return self.place(int((self._towns @ point).argmax()))

    def geocode(self, text: str) -> tuple[Place, ...]:
        """Return the places in a location field, each as exactly as it allows. "Everywhere" names none."""
        if (point := _COORDINATES.search(text)) and abs(float(point[1])) <= 90:
            return (self.nearest(float(point[1]), float(point[2])),)
        phrases = _PHRASE_END.split(text)[:_MOST_WORDS]
        mentions = [mention for phrase in phrases for mention in self._mentions(phrase)]
        found: list[Place] = []
        for index, mention in enumerate(mentions):
            if any(area.contains(place) for area in mention.candidates for place in found):
                continue
            areas = [
                area
                for later in mentions[index + 1 : index + 3]
                for area in later.candidates
                if area.kind != "town"
            ]
            inside = [place for area in areas for place in mention.candidates if area.contains(place)]
            likeliest = mention.candidates[0]
            if inside:
                found.append(inside[0])
            # A small town outside the area that follows it is only a namesake of the one meant.
            elif mention.stands_alone and (not areas or likeliest.population >= _LARGE_TOWN):
                found.append(likeliest)
        return tuple(a for a in dict.fromkeys(found) if not any(a != b and a.contains(b) for b in found))

    def _mentions(self, phrase: str) -> Iterator[_Mention]:
        """The longest names from left to right. Among other words, only a large place counts by itself."""
        words = name_words(phrase)[:_MOST_WORDS]
        spans, start, other_words = [], 0, False
        while start < len(words):
            ends = range(min(len(words), start + LONGEST_NAME), start, -1)
            end = next((end for end in ends if self._rows(words[start:end]).size), None)
            if end:
                spans.append(words[start:end])
            elif not _FILLER.fullmatch(words[start]):
                other_words = True
            start = end or start + 1
        return filter(None, (self._mention(span, whole_phrase=not other_words) for span in spans))

    def _mention(self, words: Sequence[str], whole_phrase: bool) -> _Mention | None:
        rows = self._rows(words)
        name = "".join(words)
        # A negative row is a code such as "IN" or "OR", which can only qualify the name before it.
        if not rows.size or (rows[0] < 0 and not whole_phrase):
            return None
        candidates = tuple(self.place(row if row >= 0 else ~row) for row in rows.tolist())
        clear = whole_phrase or (candidates[0].population >= _LARGE_TOWN and len(name) > 3)
        return _Mention(candidates, bool(rows[0] >= 0) and clear and not NOWHERE.fullmatch(name))

    def _rows(self, words: Sequence[str]) -> Any:
        key = name_key(words)
        start, end = self._table["keys"].searchsorted((key, key + 1))
        return self._table["rows"][start:end]

    def country(self, code: str) -> Place | None:
        """Return the country with this ISO code."""
        table = self._table
        rows = np.flatnonzero((table["country"] == code.encode()) & (table["kind"] == KINDS.index("country")))
        return self.place(int(rows[0])) if len(rows) else None

    def place(self, row: int) -> Place:
        """Return the place in a row of the table."""
        table = self._table
        return Place(
            self._names[self._name_starts[row] : self._name_starts[row + 1] - 1].decode(),
            KINDS[table["kind"][row]],
            table["country"][row].decode(),
            table["region"][row].decode(),
            float(table["latitude"][row]),
            float(table["longitude"][row]),
            int(table["population"][row]),
            int(table["neighbourhood"][row]),
        )


@loaded_once(1)
def gazetteer() -> Gazetteer:
    """Return the bundled table of places."""
    return Gazetteer(resource_path("profiles"))
