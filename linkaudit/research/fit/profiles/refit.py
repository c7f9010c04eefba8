"""Fitting the Linker, the best stranger and the Guard on people outside the held-out quarter."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from linkaudit.extract.gazetteer import Gazetteer
from linkaudit.profiles.frequencies import Tables
from linkaudit.profiles.guard import guard_inputs, stranger_inputs
from linkaudit.profiles.linker import Details, compare_details, names_evidence
from linkaudit.profiles.model import (
    Curve,
    GuardParameters,
    Line,
    LinkerParameters,
    ProfileModel,
    Rates,
)
from linkaudit.profiles.names import name_features
from linkaudit.profiles.traits import Traits, read_traits
from linkaudit.research.fit.profiles import rates as profile_rates
from linkaudit.research.fit.profiles.data import (
    CONGRESS,
    Pair,
    People,
    Record,
    like,
    read_people,
    strangers_of_one_source,
)
from linkaudit.research.fit.profiles.places import write_places
from linkaudit.research.fit.profiles.search import Query, search
from linkaudit.research.fit.profiles.tables import build_tables
from linkaudit.research.fit.profiles.trees import as_forest, fit_trees
from linkaudit.support.progress import Progress

Reader = Callable[[Record], Traits]

_FOLDS = 4
_STRANGER_PAIRS = 150_000


@dataclass(frozen=True)
class Candidates:
    """Every query's candidates as rows: its match, `Query.searched` and `Query.rest`."""

    queries: Sequence[Query]
    rows: list[slice]  # of each query
    features: NDArray[Any]
    details: list[Details]
    weights: NDArray[Any]  # how many profiles of the crowd a row stands for
    matches: NDArray[np.bool_]
    people: NDArray[Any]


def refit(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write the profile check's files. They belong together, so none is replaced until all are ready."""
    people = read_people(data / "profiles", held_out=False)
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_places(folder)
        # Fitting on the stored tables gives the trees exactly the rarities that the app will see.
        build_tables(people, data / "profiles", progress.part(0.03, 0.1)).save(folder)
        fit(people, Tables.load(folder), Gazetteer(folder), seed, progress.part(0.1, 1)).save(folder)
        (out / "profiles").mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():
            shutil.copyfile(file, out / "profiles" / file.name)


def fit(people: People, tables: Tables, gazetteer: Gazetteer, seed: int, progress: Progress) -> ProfileModel:
    """Return the Linker and the Guard, fitted on these people."""
    rng = np.random.default_rng(seed)
    read: Reader = cache(lambda record: read_traits(record.profile, tables, gazetteer))
    queries = search(_training_pairs(people, rng), people.crowd, rng, progress.part(0, 0.2))
    candidates = _candidates(queries, read, tables, progress.part(0.2, 0.55))
    features, matches = candidates.features, candidates.matches

    folds = list(GroupKFold(_FOLDS).split(features, groups=candidates.people))
    scores = np.zeros(len(matches))
    for (train, test), _ in progress.part(0.55, 0.75).each(folds):
        scores[test] = fit_trees(features[train], matches[train], seed).decision_function(features[test])
    names = profile_rates.calibrate(scores[matches], scores[~matches], candidates.weights[~matches])
    linker = _linker(names, people, queries, read, tables, rng, progress.part(0.75, 0.9))

    guard = _guard(candidates, names_evidence(features, scores, linker), linker, read, len(people.crowd))
    progress.update(0.95)
    return ProfileModel(tables, as_forest(fit_trees(features, matches, seed)), linker, guard)


def _training_pairs(people: People, rng: np.random.Generator) -> list[Pair]:
    """Return mostly pairs with different handles, and some with each field missing."""

    def some(pairs: Sequence[Pair], count: int, a: str = "", b: str = "") -> list[Pair]:
        chosen = (pairs[index] for index in rng.permutation(len(pairs))[:count])
        masked = (replace(pair, a=_without(pair.a, a), b=_without(pair.b, b)) for pair in chosen)
        usable = (pair for pair in masked if all(side.name or side.screen_name for side in (pair.a, pair.b)))
        return [pair.reversed() if rng.random() < 0.5 else pair for pair in usable]

    complete = [pair for pair in people.pairs if pair.complete]
    hard = [pair for pair in complete if pair.handles_differ]
    other_handles = [pair for pair in people.handle_only if pair.handles_differ]
    return [
        *hard,
        *(pair.reversed() for pair in hard),
        *some([pair for pair in complete if not pair.handles_differ], 1000),
        *some([pair for pair in people.pairs if not pair.complete], 2500),
        *some(other_handles, 2000),
        *some(people.handle_only, 600),
        *some(other_handles, 1000, a="name"),
        *some(people.handle_only, 400, a="name"),
        *some(complete, 1000, a="screen_name", b="screen_name"),
        *some(complete, 500, a="screen_name", b="name"),
    ]


def _without(record: Record, field: str) -> Record:
    return replace(record, **{field: None}) if field else record


def _candidates(queries: Sequence[Query], read: Reader, tables: Tables, progress: Progress) -> Candidates:
    rows, features, details, people = [], [], [], []
    weights: list[float] = []
    for query, _ in progress.each(queries):
        a, b = read(query.pair.a), query.pair.b
        weighed = [(record, float(record not in query.random)) for record in query.searched]
        weighed += query.rest
        others = [read(b), *(read(like(record, b)) for record, _ in weighed)]
        rows.append(slice(len(weights), len(weights) + len(others)))
        features.append(np.array([name_features(a.names[0], other.names[0], tables) for other in others]))
        details += [compare_details(a, other, tables) for other in others]
        weights += [1.0, *(weight for _, weight in weighed)]
        people += [query.pair.person] * len(others)
    matches = np.zeros(len(weights), bool)
    matches[[row.start for row in rows]] = True
    return Candidates(
        queries, rows, np.vstack(features), details, np.array(weights), matches, np.array(people)
    )


def _linker(
    names: Curve,
    people: People,
    queries: Sequence[Query],
    read: Reader,
    tables: Tables,
    rng: np.random.Generator,
    progress: Progress,
) -> LinkerParameters:
    namesakes = [(query.pair.a, record) for query in queries for record in query.namesakes]
    peers = strangers_of_one_source(people.pairs, _STRANGER_PAIRS, rng)
    strangers = [
        compare_details(read(a), read(b), tables)
        for (a, b), _ in progress.part(0, 0.5).each(namesakes + peers)
    ]
    matches = [compare_details(read(pair.a), read(pair.b), tables) for pair in people.pairs]
    crowd = [read(record) for record, _ in progress.part(0.5, 1).each(people.representative)]
    writers = [read(record) for record in people.one_each]

    def rates_on(*networks: str) -> dict[str, Rates]:
        pairs = (pair for pair in people.pairs if {pair.a.network, pair.b.network} <= set(networks))
        return profile_rates.rates([(read(pair.a), read(pair.b)) for pair in pairs])

    # The other networks in the data have no handles, and Instagram has no location field.
    rates = rates_on("twitter", "github", "instagram") | {
        "location": rates_on("twitter", "github")["location"]
    }
    return LinkerParameters(
        names=names,
        crowding=profile_rates.crowding([(read(a), read(b)) for a, b in namesakes if b.source != CONGRESS]),
        rates=rates,
        look_alikes=profile_rates.look_alikes(crowd, writers, tables),
        **profile_rates.detail_evidence(matches, strangers),
    )


def _guard(
    candidates: Candidates, by_names: NDArray[Any], linker: LinkerParameters, read: Reader, searched: int
) -> GuardParameters:
    """Return the Guard, fitted on out-of-fold evidence with and without each query's match."""
    by_all = by_names + [sum(details.evidence(linker).values()) for details in candidates.details]
    inputs = np.array([stranger_inputs(read(query.pair.a).names[0]) for query in candidates.queries])
    best = np.array([by_all[row][1:].max() for row in candidates.rows])
    whole = np.array([bool(query.pair.b.name and query.pair.b.screen_name) for query in candidates.queries])
    stranger, spread = _gumbel_regression(inputs[whole], best[whole])
    unfitted = GuardParameters(searched, stranger, spread, Line(0.0, []))

    tops, modes, right = [], [], []
    for query, row, mode in zip(candidates.queries, candidates.rows, stranger(inputs), strict=True):
        if query.pair.complete:
            for evidence in (by_names[row], by_all[row]):
                for rival in (evidence[1 : 1 + len(query.shortlist)].max(), evidence[1:].max()):
                    tops += [max(evidence[0], rival), rival]
                    right += [evidence[0] > rival, False]
                    modes += [mode, mode]
    fitted = LogisticRegression().fit(guard_inputs(tops, modes, unfitted), right)
    return replace(unfitted, confidence=_line(fitted.intercept_[0], fitted.coef_[0]))


def _gumbel_regression(inputs: NDArray[Any], maxima: NDArray[Any]) -> tuple[Line, float]:
    centre = inputs.mean(axis=0)
    design = np.column_stack([np.ones(len(inputs)), inputs - centre])

    def loss(parameters: NDArray[Any]) -> float:
        residuals = (maxima - design @ parameters[1:]) / np.exp(parameters[0])
        return parameters[0] + np.mean(residuals + np.exp(-residuals.clip(-30)))

    start = np.r_[np.log(maxima.std()), np.linalg.lstsq(design, maxima)[0]]
    spread, level, *weights = minimize(loss, start).x
    return _line(level - centre @ weights, weights), round(float(np.exp(spread)), 4)


def _line(intercept: float, weights: Any) -> Line:
    return Line(round(float(intercept), 4), np.round(weights, 4).tolist())
