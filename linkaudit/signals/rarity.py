"""How many owners in the corpora use a contact, link, word, phrase or app.

Rarity is minus the natural logarithm of the share of owners. What a table lacks may be rare, or merely newer
or foreign, so no sentence calls a contact or a site rare.
"""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.lookup import Keys, Lookup
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

UNSEEN = 8.0  # the rarity of whatever a table lacks: about three owners in the corpora
STEPS = 8  # stored for each unit of rarity
PHRASE_WORDS = 3
_COMMON = 3.0  # one owner in twenty
_FILE = "rarity.npz"


@dataclass(frozen=True, eq=False)
class Rarity:
    """Tables of what at least ten owners use, and the rhythms of strangers."""

    terms: Lookup  # by `term_keys`, with apps as "app:name"
    words: Lookup
    phrases: Lookup  # 1 for a stock phrase of `PHRASE_WORDS` words
    app_settled: Lookup  # the day, since 1970, from which an app was no longer new
    rhythms: NDArray[np.float64]  # percentiles of strangers' likeness, evenly spaced from 0 to 100

    def save(self, folder: Path) -> None:
        """Write the file that `bundled_rarity` reads."""
        arrays: dict[str, Any] = {"rhythms": self.rhythms}
        for name in _TABLES:
            arrays |= getattr(self, name).arrays(name)
        np.savez_compressed(folder / _FILE, allow_pickle=False, **arrays)


_TABLES = [field.name for field in fields(Rarity) if field.type is Lookup]


def term_keys(terms: Iterable[str]) -> Keys:
    """Return the key of each term in `Rarity.terms`."""
    return np.array([zlib.crc32(term.encode(errors="replace")) for term in terms], np.uint32)


def rarities(table: Lookup, keys: Keys) -> NDArray[np.float64]:
    """Return the rarity of each key, up to `UNSEEN`."""
    return table.get(keys, int(UNSEEN * STEPS)) / STEPS


def weights(table: Lookup, keys: Keys) -> NDArray[np.float64]:
    """Return ((rarity - 3) / 5)² for each key: 0 if one owner in twenty uses it, 1 if the table lacks it."""
    return ((rarities(table, keys) - _COMMON).clip(min=0) / (UNSEEN - _COMMON)) ** 2


def is_unseen(term: str, rarity: Rarity) -> bool:
    """Return whether fewer than ten owners in the corpora use a term."""
    return bool(rarities(rarity.terms, term_keys([term]))[0] == UNSEEN)


@loaded_once(1)
def bundled_rarity() -> Rarity:
    """Return the tables that come with LinkAudit."""
    with np.load(resource_path("signals", _FILE)) as arrays:
        return Rarity(**{name: Lookup.read(arrays, name) for name in _TABLES}, rhythms=arrays["rhythms"])
