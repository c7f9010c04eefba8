"""How rare a contact, link, word, phrase or app is, and what the signals' scores mean among strangers."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from linkaudit.support.bundled import resource_path
from linkaudit.support.files import write_json
from linkaudit.support.threads import loaded_once

# Rarity is minus the natural logarithm of the share of accounts that use something.
UNSEEN = 8.0  # of whatever a table lacks: about three accounts in the corpora
_COMMON = 3.0  # one account in twenty
_STEPS = 8  # stored per unit of rarity
_TABLES = ("terms", "words", "phrases")

Keys = NDArray[np.uint32]


def term_keys(terms: Iterable[str]) -> Keys:
    return np.array([zlib.crc32(term.encode(errors="replace")) for term in terms], np.uint32)


def hash_keys(hashes: NDArray[np.uint64]) -> Keys:
    return (hashes >> np.uint64(32)).astype(np.uint32)


@dataclass(frozen=True, eq=False)
class RarityTable:
    keys: Keys  # ascending
    rarities: NDArray[np.float64]

    def of(self, keys: Keys) -> NDArray[np.float64]:
        if not len(self.keys):
            return np.full(len(keys), UNSEEN)
        found = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[found] == keys, self.rarities[found], UNSEEN)

    def weights(self, keys: Keys) -> NDArray[np.float64]:
        """What it says to share each: nothing if it is common, and 1 if the table lacks it."""
        return ((self.of(keys) - _COMMON).clip(min=0) / (UNSEEN - _COMMON)) ** 2


@dataclass(frozen=True, eq=False)
class Rarity:
    terms: RarityTable
    words: RarityTable
    phrases: RarityTable
    until: float  # seconds since 1970: nine in ten of the dated accounts counted end before this

    def save(self, folder: Path) -> None:
        arrays = {"until": np.array(self.until)}
        for name in _TABLES:
            table: RarityTable = getattr(self, name)
            # The gaps between sorted keys, byte by byte, compress to half the size of the keys.
            gaps = np.diff(table.keys, prepend=np.uint32(0)).astype("<u4")
            arrays[f"{name}_gaps"] = np.ascontiguousarray(gaps.view(np.uint8).reshape(-1, 4).T)
            arrays[f"{name}_rarities"] = np.round(table.rarities * _STEPS).astype(np.uint8)
        np.savez_compressed(folder / "rarity.npz", allow_pickle=False, **arrays)


class Scale(msgspec.Struct, frozen=True):
    """The scores at which a signal is at risk and linked."""

    at_risk: float
    linked: float


class Calibration(msgspec.Struct, frozen=True):
    # Shared interests mean more where the tables know the accounts' community, and so what is common in it.
    familiar_interests: Scale
    unfamiliar_interests: Scale
    familiarity: tuple[float, float]  # the shares of known terms between which one scale becomes the other
    rare_words: Scale
    rhythm_percentiles: tuple[float, ...]  # of strangers' likeness, evenly spaced from 0 to 100

    def save(self, folder: Path) -> None:
        write_json(folder / "calibration.json", self)


@dataclass(frozen=True, eq=False)
class Reference:
    rarity: Rarity
    calibration: Calibration


def bundled_reference() -> Reference:
    return Reference(bundled_rarity(), bundled_calibration())


@loaded_once(1)
def bundled_rarity() -> Rarity:
    with np.load(resource_path("signals", "rarity.npz")) as arrays:
        tables = [
            RarityTable(
                np.cumsum(arrays[f"{name}_gaps"].T.copy().view("<u4").ravel(), dtype=np.uint32),
                arrays[f"{name}_rarities"] / _STEPS,
            )
            for name in _TABLES
        ]
        terms, words, phrases = tables
        return Rarity(terms, words, phrases, float(arrays["until"]))


@cache
def bundled_calibration() -> Calibration:
    return msgspec.json.decode(resource_path("signals", "calibration.json").read_bytes(), type=Calibration)
