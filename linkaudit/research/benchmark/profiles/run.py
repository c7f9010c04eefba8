"""Measuring the bundled profile check, through the app's own function, on people outside its fitting."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path

import numpy as np

from linkaudit.model.evidence import Verdict
from linkaudit.profiles.guard import CHECKED_NETWORK
from linkaudit.profiles.spelling import name_parts
from linkaudit.research.benchmark.markdown import share_with_interval, table, write_page
from linkaudit.research.benchmark.profiles.checking import Check, app_scores, checker
from linkaudit.research.benchmark.profiles.lesson import compare_matchers, draw_curves
from linkaudit.research.benchmark.profiles.photos import photo_rows
from linkaudit.research.fit.profiles.data import CONGRESS, Pair, People, Record, read_people
from linkaudit.research.fit.profiles.scores import RELIABLE, top_match
from linkaudit.research.fit.profiles.search import Query, search
from linkaudit.support.progress import Progress

_STRANGER_PAIRS = 3000
_SMALLER_NETWORKS = (15_000, 30)


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write profiles.md and its picture."""
    rng = np.random.default_rng(seed)
    people, fitting = (read_people(data / "profiles", held_out=held_out) for held_out in (True, False))
    hard = _hard_pairs(people)
    found = search(hard + _hard_pairs(fitting), people.crowd, rng, progress.part(0, 0.1))
    queries, baseline_queries = found[: len(hard)], found[len(hard) :]
    check = checker()
    lesson = compare_matchers(queries, baseline_queries, people, check, rng, progress.part(0.1, 0.2))
    draw_curves(lesson, out / "profiles.png")
    blocks = [
        "# Profiles",
        f"{len(hard):,} pairs of held-out people whose two handles differ. Seed {seed}.",
        "## Random non-matches, look-alikes and the Guard",
        table(
            ["Matcher", "Precision at 0.5", "Recall at 0.5", f"Recall at {RELIABLE:.0%} precision"],
            [
                [name, *(f"{share:.1%}" for share in (*answers.at(0.5), answers.reliable_recall()))]
                for name, answers in lesson.items()
            ],
        ),
        "![Precision against recall](profiles.png)",
        f"## The Guard at a network size of {CHECKED_NETWORK:,}",
        _guard_table(queries, check, progress.part(0.2, 0.55)),
        "## The estimate of the best stranger against a real search",
        _stranger_table(queries, people, check, rng, progress.part(0.55, 0.7)),
        "## What the profiles tell the verdict",
        _verdict_table(people, check, rng, progress.part(0.7, 0.9)),
        "## Pictures",
        table(
            ["Pairs", "Number", "Matched"],
            [
                [name, f"{count:,}", f"{share:.2%}"]
                for name, count, share in photo_rows(seed, progress.part(0.9, 1))
            ],
        ),
        f"A check of two profiles without pictures took {_milliseconds(hard):.1f} ms of processor time.",
    ]
    write_page(out / "profiles.md", blocks)


def _hard_pairs(people: People) -> list[Pair]:
    return [pair for pair in people.pairs if pair.complete and pair.handles_differ]


def _milliseconds(pairs: Sequence[Pair]) -> float:
    check, start = checker(), time.process_time()
    for pair in pairs:
        check(pair.a, pair.b, CHECKED_NETWORK)
    return 1000 * (time.process_time() - start) / len(pairs)


def _guard_table(queries: Sequence[Query], check: Check, progress: Progress) -> str:
    outside = [number for number, query in enumerate(queries) if query.pair.source != CONGRESS]
    shortlist = [1 + len(query.shortlist) for query in queries]
    settings = {
        "Six namesakes and two random profiles": [
            (number, shortlist[number]) for number in range(len(queries))
        ],
        "The same without members of Congress": [(number, shortlist[number]) for number in outside],
        "All that the search finds": [
            (number, 1 + len(query.searched)) for number, query in enumerate(queries)
        ],
    }
    rows = []
    for (fields, names_only), part in progress.each([("all", False), ("name and handle", True)]):
        scores = app_scores(queries, lambda query: query.searched, check, part, names_only)
        for name, chosen in settings.items():
            answers = top_match(*([each[number][:end] for number, end in chosen] for each in scores))
            recall = share_with_interval(answers.reliable_recall(), len(chosen))
            rows.append([fields, name, recall, f"{answers.calibration_error():.3f}"])
    return table(
        ["Fields", "Strangers", f"Recall at {RELIABLE:.0%} precision", "Calibration error"], rows, left=2
    )


def _stranger_table(
    queries: Sequence[Query], people: People, check: Check, rng: np.random.Generator, progress: Progress
) -> str:
    rows = []
    for size, part in progress.each((len(people.crowd), *_SMALLER_NETWORKS)):
        network = [people.crowd[index] for index in rng.permutation(len(people.crowd))[:size]]
        found = search([query.pair for query in queries], network, rng, part.part(0, 0.2))
        probabilities, guards = app_scores(
            found, lambda query: query.searched, check, part.part(0.2, 1), size=size
        )
        real = np.array([max(row[1:]) for row in probabilities])
        estimates = (check(query.pair.a, query.pair.b, size).best_stranger for query in found)
        bounds = np.array([(each.low, each.median, each.high) for each in estimates]).T
        error = top_match(probabilities, guards).calibration_error()
        rows.append([f"{size:,}", *(f"{np.mean(real < bound):.0%}" for bound in bounds), f"{error:.3f}"])
    below = ["Below the 10th percentile", "Below the median", "Below the 90th"]
    return table(["Profiles searched", *below, "The Guard's calibration error"], rows)


def _verdict_table(people: People, check: Check, rng: np.random.Generator, progress: Progress) -> str:
    complete = [pair for pair in people.pairs if pair.complete]
    everyone = list({pair.person: pair.a for pair in complete}.values())
    congress = list({pair.person: pair.a for pair in complete if pair.source == CONGRESS}.values())
    crowd = [record for record in people.crowd if len(name_parts(record.name or "")) > 1]
    groups: Mapping[str, Sequence[tuple[Record, Record]]] = {
        "One person": [(pair.a, pair.b) for pair in complete],
        "One person, different handles": [(pair.a, pair.b) for pair in _hard_pairs(people)],
        "Strangers": _strangers(everyone, lambda record: True, rng),
        "Strangers in Congress": _strangers(congress, lambda record: True, rng),
        "Strangers with one location": _strangers(people.crowd, lambda record: record.location, rng),
        "Strangers with one first name": _strangers(
            crowd, lambda record: name_parts(record.name or "")[0], rng
        ),
    }
    rows = []
    for (name, pairs), part in progress.each(list(groups.items())):
        verdicts = [check(a, b, CHECKED_NETWORK).finding.verdict for (a, b), _ in part.each(pairs)]
        shares = (verdicts.count(verdict) / len(pairs) for verdict in (Verdict.LINKED, Verdict.AT_RISK))
        rows.append([name, f"{len(pairs):,}", *(f"{share:.2%}" for share in shares)])
    return table(["Pairs", "Number", "Can be linked", "At risk"], rows)


def _strangers(
    records: Sequence[Record], shared: Callable[[Record], Hashable], rng: np.random.Generator
) -> list[tuple[Record, Record]]:
    """Return pairs with something in common, as often as chance would bring them together."""
    by_value = defaultdict(list)
    for record in records:
        by_value[shared(record)].append(record)
    groups = [group for value, group in by_value.items() if value]
    pairings = np.array([len(group) * (len(group) - 1) for group in groups])
    pairs = []
    for index in rng.choice(len(groups), _STRANGER_PAIRS, p=pairings / pairings.sum()):
        first, second = rng.choice(len(groups[index]), 2, replace=False)
        pairs.append((groups[index][first], groups[index][second]))
    return pairs
