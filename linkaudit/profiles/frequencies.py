"""How common names, spellings, bio words and sites are. Keys are hashed, and none has under ten users."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

TABLES_FILE = "frequencies.npz"
# An everyday word is taken to be this much rarer in handles than in bios, however odd its spelling.
_WORD_IN_HANDLE = 2.5


class _Sorted(Mapping[int, float]):
    """A table on sorted arrays. As a dict it would take fifteen times the memory."""

    def __init__(self, keys: NDArray[np.uint32], values: NDArray[np.float32]) -> None:
        self._keys: Sequence[int] = keys.data
        self._values: Sequence[float] = values.data

    def __getitem__(self, key: int) -> float:
        place = bisect_left(self._keys, key)
        if place == len(self._keys) or self._keys[place] != key:
            raise KeyError(key)
        return self._values[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class Rarities:
    """Rarity by text, in nats: a rarity of r means that one profile in e**r has it."""

    def __init__(self, by_hash: Mapping[int, float], unlisted: float) -> None:
        self.by_hash = by_hash
        self.unlisted = unlisted  # for what too few people use to be stored

    @classmethod
    def of(cls, rarities: Mapping[str, float], unlisted: float) -> "Rarities":
        """Return a table of these texts' rarities."""
        return cls({zlib.crc32(text.encode()): value for text, value in rarities.items()}, unlisted)

    def get(self, text: str) -> float | None:
        """Return a text's rarity, or None if it is not listed."""
        return self.by_hash.get(zlib.crc32(text.encode()))

    def __getitem__(self, text: str) -> float:
        return self.by_hash.get(zlib.crc32(text.encode()), self.unlisted)


@dataclass(frozen=True)
class Tables:
    """The rarities with which profiles are weighed."""

    name_parts: Rarities
    letter_runs: Rarities  # anywhere in a name or handle; "" holds the number of places where a run can start
    nicknames: Rarities  # "bob robert", in alphabetical order
    bio_words: Rarities
    sites: Rarities

    def spelling_rarity(self, letters: str) -> float:
        """Return the rarity, in nats, of any run of letters.

        Each letter is predicted from the longest listed run that it ends, as in an n-gram model with back-
        off.
        """
        if not letters:
            return 0.0
        runs = self.letter_runs
        total = context = runs[""]
        start = 0
        for end in range(1, len(letters) + 1):
            if (rarity := runs.get(letters[start:end])) is not None:
                total += rarity - context
            else:
                while start < end - 1 and (rarity := runs.get(letters[(start := start + 1) : end])) is None:
                    pass
                rarity = runs.unlisted if rarity is None else rarity
                # The longer run would have been listed if it were common.
                total += max(rarity - runs[letters[start : end - 1]], runs.unlisted - context)
            context = rarity
        word = self.bio_words.get(letters)
        return total if word is None else min(total, word + _WORD_IN_HANDLE)

    def save(self, folder: Path) -> None:
        """Write the file that `load` reads."""
        arrays: dict[str, Any] = {}
        for name, table in vars(self).items():
            keys = sorted(table.by_hash)
            arrays[f"{name}_keys"] = np.array(keys, np.uint32)
            arrays[name] = np.array([*map(table.by_hash.get, keys), table.unlisted], np.float16)
        np.savez_compressed(folder / TABLES_FILE, **arrays)

    @classmethod
    def load(cls, folder: Path) -> "Tables":
        """Return the tables in a folder."""
        tables = {}
        with np.load(folder / TABLES_FILE) as file:
            for name in (field.name for field in fields(cls)):
                values = file[name].astype(np.float32)
                tables[name] = Rarities(_Sorted(file[f"{name}_keys"], values[:-1]), float(values[-1]))
        return cls(**tables)
