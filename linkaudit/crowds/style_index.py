"""A crowd's index for the style model. docs/method/style.md describes what it holds."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.arrays import crowd_arrays
from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.marks import MarkTable
from linkaudit.extract.arrays import from_planes, to_planes
from linkaudit.extract.text.ngrams import Keys
from linkaudit.extract.text.views import FLAT, PLAIN, VIEWS, View
from linkaudit.support.files import write_private
from linkaudit.support.progress import stop_if_cancelled
from linkaudit.support.threads import loaded_once

FILE_NAMES = {PLAIN: "style.npz", FLAT: "flat.npz"}

Floats = NDArray[np.float32]
Features = NDArray[np.int32]  # places in a vocabulary, sorted


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The features that enough of the crowd use."""

    keys: Keys  # sorted
    users: NDArray[np.uint32]  # how many accounts use each
    accounts: int
    view: View

    @cached_property
    def account_share(self) -> Floats:
        """The share of the crowd that uses each feature."""
        return (self.users / self.accounts).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Projection:
    """From the rates of the commonest features to a voice: `(sqrt(rates) - centre) @ matrix`."""

    features: Features
    centre: Floats
    matrix: Floats


@dataclass(frozen=True, eq=False)
class UsualRates:
    """What is usual in the crowd, for explaining a score."""

    post_rate: Floats  # for each feature, the share of an account's posts that have it, on average
    habit_codes: tuple[str, ...]
    habit_of: NDArray[np.int8]  # each feature's place in `habit_codes`, or -1
    habit_shares: Floats  # of accounts that have each habit
    habit_rates: Floats

    @cached_property
    def habit_features(self) -> NDArray[np.intp]:
        """The places of the features that belong to a habit."""
        return np.flatnonzero(self.habit_of >= 0)


@dataclass(frozen=True, eq=False)
class StyleIndex:
    """All that the style model needs of a crowd, in one view."""

    vocabulary: Vocabulary
    projection: Projection
    voices: Floats  # accounts x dimensions, each of length 1
    marks: MarkTable
    cohort: Floats  # 2 x the first accounts: the mean and deviation of their overlaps with the crowd
    spreads: Floats  # how widely each account's overlap varies over that cohort
    norms: UsualRates

    @cached_property
    def mean_voice(self) -> Floats:
        """The mean of the crowd's voices."""
        return self.voices.mean(axis=0)

    @cached_property
    def mark_means(self) -> Floats:
        """The crowd's mean mark, plain and divided by `spreads`, as 2 x features."""
        totals = [self.marks.counts, self.marks.by_feature(np.reciprocal(self.spreads))]
        return np.divide(np.array(totals, np.float32), len(self.spreads))


def save_style_index(index: StyleIndex, folder: Path) -> None:
    """Write an index into a crowd's folder, under the file name of its view."""
    vocabulary, projection, norms, marks = index.vocabulary, index.projection, index.norms, index.marks
    # Steps between sorted numbers are small. They wrap round at each new feature, and so does their sum.
    account_steps = np.diff(marks.accounts, prepend=marks.blocks.dtype.type(0))
    content = io.BytesIO()
    np.savez_compressed(
        content,
        key_steps=to_planes(np.diff(vocabulary.keys, prepend=np.uint64(0)), "<u8"),
        users=to_planes(vocabulary.users, "<u4"),
        common_features=projection.features,
        centre=projection.centre,
        projection=to_planes(projection.matrix.ravel(), "<f2"),
        voices=np.rint(index.voices * (127 / np.abs(index.voices).max())).astype(np.int8),
        mark_counts=to_planes(marks.counts, "<u4"),
        mark_steps=to_planes(account_steps, account_steps.dtype.newbyteorder("<")),
        cohort=index.cohort,
        spreads=index.spreads,
        post_rate=to_planes(norms.post_rate, "<f2"),
        habit_codes=np.array(norms.habit_codes),
        habit_of=norms.habit_of,
        habit_norms=np.array([norms.habit_shares, norms.habit_rates]),
    )
    write_private(folder / FILE_NAMES[vocabulary.view], content.getvalue())


def has_style_index(crowd: Crowd, view: View = PLAIN) -> bool:
    """Return whether the crowd was built with an index for this view."""
    return FILE_NAMES[view] in crowd.parts


def load_style_index(crowd: Crowd, view: View = PLAIN) -> StyleIndex:
    """Return the crowd's index for one view. It is read once and then kept."""
    return _loaded(crowd, view)


def load_style_indexes(crowd: Crowd) -> list[StyleIndex]:
    """Return the index of each view that the crowd has. The plain one comes first."""
    return [load_style_index(crowd, view) for view in VIEWS if has_style_index(crowd, view)]


@loaded_once(6)
def _loaded(crowd: Crowd, view: View) -> StyleIndex:
    with crowd_arrays(crowd, FILE_NAMES[view]) as arrays:
        keys = from_planes(arrays["key_steps"], "u").cumsum()
        centre = arrays["centre"]
        matrix = from_planes(arrays["projection"], "f").astype(np.float32).reshape(len(centre), -1)
        steps = from_planes(arrays["mark_steps"], "u")
        stop_if_cancelled()
        accounts = steps.cumsum(dtype=steps.dtype, out=steps)
        marks = MarkTable.of(from_planes(arrays["mark_counts"], "u").reshape(len(keys)), accounts, crowd.size)
        habit_shares, habit_rates = arrays["habit_norms"]
        return StyleIndex(
            Vocabulary(keys, from_planes(arrays["users"], "u"), crowd.size, view),
            Projection(arrays["common_features"].astype(np.int32), centre, matrix),
            unit_rows(arrays["voices"].astype(np.float32).reshape(crowd.size, matrix.shape[1])),
            marks,
            arrays["cohort"],
            arrays["spreads"].reshape(crowd.size),
            UsualRates(
                from_planes(arrays["post_rate"], "f").astype(np.float32),
                tuple(arrays["habit_codes"].tolist()),
                arrays["habit_of"],
                habit_shares,
                habit_rates,
            ),
        )


def unit_rows(rows: Floats) -> Floats:
    """Return the rows, each scaled to length 1."""
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), np.float32(1e-9))
