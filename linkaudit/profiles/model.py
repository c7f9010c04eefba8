"""The fitted Linker and Guard, as plain numbers. Evidence is a log-likelihood ratio, in nats."""

from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from linkaudit.profiles.frequencies import Tables
from linkaudit.support.bundled import resource_path
from linkaudit.support.files import write_json
from linkaudit.support.threads import loaded_once

FOREST_FILE = "forest.npz"
PARAMETERS_FILE = "parameters.json"


@dataclass(frozen=True, eq=False)
class Forest:
    """Boosted trees with their nodes in one table. A leaf leads to itself."""

    roots: NDArray[np.int32]
    feature: NDArray[np.int32]
    threshold: NDArray[np.float64]
    children: NDArray[np.int32]  # nodes x 3: up to the threshold, above it, missing
    value: NDArray[np.float64]

    def score(self, rows: ArrayLike) -> NDArray[np.float64]:
        """Return the sum of the trees' leaves for each of n rows of features."""
        table = np.asarray(rows, np.float64)
        starts = np.arange(0, table.size, table.shape[1])[:, None]
        nodes = self.roots
        for _ in range(self._depth):
            values = table.take(starts + self.feature.take(nodes))
            branches = np.where(np.isnan(values), 2, values > self.threshold.take(nodes))
            nodes = self.children.take(3 * nodes + branches)
        return self.value.take(nodes).sum(axis=1)

    @cached_property
    def _depth(self) -> int:
        depth, nodes = 1, self.children[self.roots].ravel()
        while len(inner := nodes[self.children[nodes, 0] != nodes]):
            depth, nodes = depth + 1, np.unique(self.children[inner])
        return depth


class Curve(msgspec.Struct, frozen=True):
    """From a score to evidence; level beyond its ends."""

    scores: list[float]
    evidence: list[float]

    def __call__(self, score: ArrayLike) -> Any:
        return np.interp(np.asarray(score), self.scores, self.evidence)


class Line(msgspec.Struct, frozen=True):
    """A linear function of some inputs."""

    intercept: float
    weights: list[float]

    def __call__(self, inputs: ArrayLike) -> Any:
        return self.intercept + np.asarray(inputs) @ self.weights


class Rates(msgspec.Struct, frozen=True):
    """An attribute's Availability and Consistency, each from 0 to 1."""

    availability: float
    consistency: float
    pairs: int  # on which consistency was measured


class LinkerParameters(msgspec.Struct, frozen=True):
    """What turns each attribute's score into evidence."""

    names: Curve
    bio: Curve
    bio_pointer: float
    site_ties: dict[str, float]
    site_pointer: float
    crowding: float  # how much oftener namesakes are neighbours than populations alone would make them
    rates: dict[str, Rates]
    look_alikes: dict[str, Line]  # from a value's rarity to the log of the share of strangers who have it


class GuardParameters(msgspec.Struct, frozen=True):
    """The estimate of the best stranger, and the Guard's regression."""

    searched: int  # the size of the network on which these were fitted
    stranger: Line  # from `guard.stranger_inputs` to the mode of the best stranger's evidence
    stranger_spread: float
    confidence: Line  # from the best and second-best evidence to the Guard's log-odds


class Parameters(msgspec.Struct, frozen=True):
    """The contents of the parameters file."""

    linker: LinkerParameters
    guard: GuardParameters


@dataclass(frozen=True, eq=False)
class ProfileModel:
    """All that was fitted for the profile check."""

    tables: Tables
    forest: Forest
    linker: LinkerParameters
    guard: GuardParameters

    def save(self, folder: Path) -> None:
        """Write the files that `load` reads."""
        self.tables.save(folder)
        np.savez_compressed(folder / FOREST_FILE, **asdict(self.forest))
        write_json(folder / PARAMETERS_FILE, Parameters(self.linker, self.guard))

    @classmethod
    def load(cls, folder: Path) -> "ProfileModel":
        """Return the model in a folder."""
        parameters = msgspec.json.decode((folder / PARAMETERS_FILE).read_bytes(), type=Parameters)
        with np.load(folder / FOREST_FILE) as file:
            return cls(Tables.load(folder), Forest(**file), parameters.linker, parameters.guard)


@loaded_once(1)
def profile_model() -> ProfileModel:
    """Return the model that comes with LinkAudit."""
    return ProfileModel.load(resource_path("profiles"))
