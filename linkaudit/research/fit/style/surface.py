"""Fitting the projection of punctuation, capitals, emoji and spacing that serves every language."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import linalg

from linkaudit.crowd_building.corpus import LEAST_USERS
from linkaudit.crowds.style_index import Floats
from linkaudit.extract.text.ngrams import KINDS, Keys, key_counts, kinds_of
from linkaudit.style.sample import Record
from linkaudit.style.surface import FILE, Surface, half_rates
from linkaudit.support.files import write_private

_FEATURES, _DIMENSIONS = 1000, 100
_KINDS = [KINDS.index(kind) for kind in (("characters", 1), *(("shape", length) for length in (2, 3, 4, 5)))]
_FULL_WEIGHT_OWNERS = 150  # a smaller source counts for less, and a larger one for no more
_SOURCE_WEIGHT = 0.3

Owners = Sequence[tuple[Record, Record]]  # the early and the late plain record of each


@dataclass(frozen=True, eq=False)
class _Scatter:
    """What one source adds to the discriminant analysis."""

    mean: Floats
    within: Floats
    between: Floats


class SurfaceFitter:
    """Counts each source once, so that any one of them can then be left out."""

    def __init__(self, sources: Mapping[str, Owners]) -> None:
        self._sources = sources
        letters = "".join(filter(str.isalpha, map(chr, range(0x10000))))
        letter_keys = key_counts([letters], [("characters", 1)])[0]
        self._users = {name: _users(owners, letter_keys) for name, owners in sources.items()}

    def early_records(self) -> list[list[Record]]:
        """Return the first record of each owner, by source."""
        return [[early for early, _ in owners] for owners in self._sources.values()]

    def fit(self, left_out: str | None = None) -> Surface:
        """Return a linear discriminant analysis that also plays down what differs between sources."""
        names = [name for name in self._sources if name != left_out]
        keys = self._commonest(names)
        scatters = [_scatter(self._sources[name], keys) for name in names]
        means = np.array([each.mean for each in scatters])
        offsets = means - means.mean(axis=0)
        within = sum(each.within for each in scatters) + _SOURCE_WEIGHT * offsets.T @ offsets
        between = sum(each.between for each in scatters)
        noise = np.sqrt(np.diag(within)) + 1e-4
        scale, size = np.outer(noise, noise), len(keys)
        ratios, directions = linalg.eigh(
            between / scale,
            within / scale + np.eye(size),
            subset_by_index=[max(size - _DIMENSIONS, 0), size - 1],
        )
        ratios = np.maximum(ratios, 0)
        matrix = directions * np.sqrt(ratios / (ratios + 0.5)) / noise[:, None]
        return Surface(keys, means.mean(axis=0), matrix.astype(np.float16).astype(np.float32))

    def _commonest(self, names: Sequence[str]) -> Keys:
        keys, places = np.unique(
            np.concatenate([self._users[name][0] for name in names]), return_inverse=True
        )
        users = np.concatenate([self._users[name][1] for name in names])
        shares = np.concatenate([self._users[name][1] / len(self._sources[name]) for name in names])
        order = np.argsort(-np.bincount(places, shares), kind="stable")
        return np.sort(keys[order[np.bincount(places, users)[order] >= LEAST_USERS][:_FEATURES]])


def _users(owners: Owners, letter_keys: Keys) -> tuple[Keys, np.ndarray]:
    keys = np.concatenate(
        [early.ngrams.keys[np.isin(kinds_of(early.ngrams.keys), _KINDS)] for early, _ in owners]
    )
    return np.unique(keys[~np.isin(keys, letter_keys)], return_counts=True)


def _scatter(owners: Owners, keys: Keys) -> _Scatter:
    early, late = (
        np.array([np.sqrt(np.square(half_rates(record, keys)[0]).mean(axis=0)) for record in side])
        for side in zip(*owners, strict=True)
    )
    weight = 1 / max(len(owners), _FULL_WEIGHT_OWNERS)
    lasting = (early - early.mean(axis=0)).T @ (late - late.mean(axis=0))
    return _Scatter(
        early.mean(axis=0), (early - late).T @ (early - late) * weight / 2, (lasting + lasting.T) * weight / 2
    )


def save_surface(surface: Surface, out: Path) -> None:
    """Write the projection under a folder of resources."""
    content = io.BytesIO()
    np.savez_compressed(
        content,
        keys=surface.keys,
        centre=surface.centre,
        matrix=surface.matrix.astype(np.float16),
    )
    write_private(out.joinpath(*FILE), content.getvalue())
