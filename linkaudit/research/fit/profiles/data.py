"""The real profiles that the profile check is fitted and measured on, split by person."""

import lzma
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec.structs import asdict, replace

from linkaudit.model.account import Profile
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

T = TypeVar("T")

# Their shared titles, city and wording make them the strangers who look most alike.
CONGRESS = "congresstweets"
# One person in four is kept from all fitting. The seed has no say, so any fit can be measured on them.
_HELD_OUT = 4
# An alphabetical slice: good for namesakes, wrong for frequencies.
_SLICED_SOURCE = "i5m-twitter"


class Record(msgspec.Struct, frozen=True, gc=False):
    """One public profile in the data."""

    network: str
    name: str | None = None
    screen_name: str | None = None
    location: str | None = None
    bio: str | None = None
    url: str | None = None
    source: str = ""

    @property
    def profile(self) -> Profile:
        """The record as an importer would give it."""
        return Profile(
            screen_name=self.screen_name,
            name=self.name,
            bio=self.bio,
            location=self.location,
            website=self.url,
        )


class Pair(msgspec.Struct, frozen=True, gc=False):
    """Two profiles of one person."""

    source: str
    person: int
    a: Record
    b: Record

    @property
    def held_out(self) -> bool:
        """Whether this person is kept from all fitting."""
        return zlib.crc32(str(self.person).encode()) % _HELD_OUT == 0

    @property
    def complete(self) -> bool:
        """Whether both sides have a name and a handle."""
        return all(side.name and side.screen_name for side in (self.a, self.b))

    @property
    def handles_differ(self) -> bool:
        """Whether the two handles differ in more than case."""
        return (self.a.screen_name or "").casefold() != (self.b.screen_name or "").casefold()

    def reversed(self) -> "Pair":
        """Return the pair with its sides swapped."""
        return Pair(self.source, self.person, self.b, self.a)


@dataclass(frozen=True)
class People:
    """Pairs of one person's profiles, and a crowd of strangers."""

    pairs: list[Pair]
    handle_only: list[Pair]  # side `b` has nothing but a handle
    crowd: list[Record]

    @property
    def representative(self) -> list[Record]:
        """The part of the crowd from which frequencies may be counted."""
        return [record for record in self.crowd if record.source != _SLICED_SOURCE]

    @property
    def one_each(self) -> list[Record]:
        """One profile of each person in the pairs."""
        return list({pair.person: pair.a for pair in self.pairs}.values())


def read_people(folder: Path, *, held_out: bool) -> People:
    """Return the whole crowd, and the pairs of either the held-out people or the rest."""
    pairs, handle_only = (
        [pair for pair in _read(folder / name, Pair) if pair.held_out == held_out]
        for name in ("pairs.jsonl.xz", "pairs-handle-only.jsonl.xz")
    )
    return People(pairs, handle_only, _read(folder / "crowd.jsonl.xz", Record))


def like(record: Record, model: Record) -> Record:
    """Return a record without the fields that `model` lacks, so that no field tells sources apart."""
    return replace(record, **{name: None for name, value in asdict(model).items() if value is None})


def strangers_of_one_source(
    pairs: Sequence[Pair], count: int, rng: np.random.Generator
) -> list[tuple[Record, Record]]:
    """Return about `count` pairs of different people from one source.

    Small sources get more than their share: members of Congress are the strangers who look most alike.
    """
    sources = defaultdict(list)
    for pair in pairs:
        sources[pair.source].append(pair)
    total = sum(len(group) ** 0.5 for group in sources.values())
    return [
        (group[first].a, group[second].b)
        for group in sources.values()
        for first, second in rng.integers(len(group), size=(int(count * len(group) ** 0.5 / total), 2))
        if group[first].person != group[second].person
    ]


def _read(path: Path, kind: type[T]) -> list[T]:
    try:
        return msgspec.json.Decoder(kind).decode_lines(lzma.decompress(path.read_bytes()))
    except (OSError, lzma.LZMAError, msgspec.DecodeError) as error:
        template = N_("{file} is missing, cut short or damaged.")
        raise LinkAuditError(Message("bad_profile_file", template, file=path.name)) from error
