"""The signals by themselves: hits and false alarms by account size, and the planted slips that they find."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from linkaudit.auditing.verdict import decide
from linkaudit.crowd_building.corpus import CorpusAccount
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import FOUND, Finding, Verdict
from linkaudit.research.benchmark.markdown import table, write_page
from linkaudit.research.benchmark.signals.plants import IDENTIFYING_WORD, PLANTS, planted
from linkaudit.research.benchmark.signals.populations import (
    COMMUNITIES,
    POPULATIONS,
    VERY_LARGE,
    community_pairs,
    merged,
    merged_pairs,
    politician_pairs,
    read_source,
    timeline,
    whole_pairs,
)
from linkaudit.research.fit.signals.rarity import Usage, count_rarity
from linkaudit.research.fit.signals.refit import read_usages
from linkaudit.signals.find import TITLES, find_signals
from linkaudit.signals.rarity import Rarity
from linkaudit.support.progress import Progress

_KINDS = [kind for kind in TITLES if kind not in ("identifier", "daily_rhythm")]
_PLANT_SIZES, _PLANT_PAIRS, _LARGE_PAIRS = (1000, 15_000), 3, 3
_LONG_TIMELINE = 10_000


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write signals.md."""
    rng = np.random.default_rng(seed)
    usages = read_usages(data, progress.part(0, 0.3))
    reading = progress.part(0.3, 0.3)
    whole, congress = (read_source(data, name, reading) for name in ("whole", "congress"))
    outside = rarity_for_timelines(usages)
    no_politician = count_rarity([usage for usage in usages if usage.source != "congress"])
    no_community = count_rarity([usage for usage in usages if usage.source not in COMMUNITIES])
    found: dict[tuple[str, int], list[list[Finding]]] = defaultdict(list)
    for pairs, rarity in (
        (whole_pairs(whole, rng), outside),
        (merged_pairs(whole), outside),
        (politician_pairs(congress, rng), no_politician),
        *((community_pairs(read_source(data, name, reading)), no_community) for name in COMMUNITIES),
    ):
        for pair in pairs:
            progress.update(0.5)
            findings = findings_of(pair.first, pair.second, rarity)
            for population in pair.populations:
                found[population, pair.size].append(findings)
    long = [
        each
        for each in whole
        if (each.lang, each.platform) == ("en", "x") and len(each.own_posts) >= _LONG_TIMELINE
    ]
    blocks = [
        "# Signals",
        "The tables hold nobody of the judged source. Shares of pairs are linked / linked or at risk.",
        table(
            ("Pairs of", "Own posts, at most", "Pairs", "All signals", *(f"`{kind}`" for kind in _KINDS)),
            _rows(found),
        ),
        "## Very large accounts",
        "Here timelines are dealt to the two sides at random, so both hold owners who know each other.",
        table(("Verdict", "Why"), _very_large_rows(long, outside, rng), left=2),
        "## Planted slips",
        "The verdicts from each slip's own finding. The known account has up to 15,000 posts.",
        table(
            ("Slip", *(f"In {size:,} posts" for size in (*_PLANT_SIZES, VERY_LARGE))),
            plant_rows(long, outside, progress.part(0.6, 1)),
        ),
    ]
    write_page(out / "signals.md", blocks)


def rarity_for_timelines(usages: Sequence[Usage]) -> Rarity:
    """Return tables without the source that holds some owners of the whole timelines under other names."""
    return count_rarity([usage for usage in usages if usage.source != "selfpublished"])


def findings_of(first: Account, second: Account, rarity: Rarity) -> list[Finding]:
    """Return the signals' findings on a pair whose first account is secret."""
    signals = find_signals(first, second, (Role(secret=True), Role()), [IDENTIFYING_WORD], rarity=rarity)
    return [finding for signal in signals for finding in signal.findings]


def plant_rows(long: Sequence[CorpusAccount], rarity: Rarity, progress: Progress) -> Iterator[list[str]]:
    """Yield, for each slip, how often it was found at each size."""
    knowns = [
        timeline(each, _PLANT_SIZES[-1], f"known_{number}") for number, each in enumerate(long[:_PLANT_PAIRS])
    ]
    others = long[_PLANT_PAIRS:]
    secrets = [[timeline(each, size, "secret") for each in others[:_PLANT_PAIRS]] for size in _PLANT_SIZES]
    secrets.append([merged(others, VERY_LARGE, "secret")] if others else [])
    for (name, plant), _ in progress.each(list(PLANTS.items())):
        cells = []
        for accounts in secrets:
            verdicts = [
                decide(
                    each
                    for each in findings_of(*planted(plant, secret, known), rarity)
                    if any(item.message.code == plant.code for item in each.evidence)
                ).verdict
                for secret, known in zip(accounts, knowns, strict=False)
            ]
            linked, hits = verdicts.count(Verdict.LINKED), sum(each in FOUND for each in verdicts)
            cells.append(f"{hits} of {len(verdicts)}, {linked} linked")
        yield [name, *cells]


def _rows(found: dict[tuple[str, int], list[list[Finding]]]) -> Iterator[list[str]]:
    for population, size in sorted(found, key=lambda key: (POPULATIONS.index(key[0]), key[1])):
        pairs = found[population, size]
        by_kind = (
            [[each for each in findings if each.source == kind] for findings in pairs] for kind in _KINDS
        )
        yield [population, f"{size:,}", f"{len(pairs):,}", _shares(pairs), *map(_shares, by_kind)]


def _shares(pairs: Iterable[Sequence[Finding]]) -> str:
    ranks = np.array([decide(findings).verdict.rank for findings in pairs])
    return " / ".join(f"{(ranks <= verdict.rank).mean():.1%}" for verdict in FOUND)


def _very_large_rows(
    long: Sequence[CorpusAccount], rarity: Rarity, rng: np.random.Generator
) -> Iterator[list[str]]:
    for _ in range(_LARGE_PAIRS if len(long) > 1 else 0):
        shuffled = [long[place] for place in rng.permutation(len(long))]
        findings = findings_of(
            merged(shuffled[::2], VERY_LARGE, "one"), merged(shuffled[1::2], VERY_LARGE, "other"), rarity
        )
        codes = sorted({each.why.code for each in findings if each.verdict in FOUND})
        yield [decide(findings).verdict.value, ", ".join(codes)]
