"""The whole verdict, from every check, on owners outside the crowd and the signals' tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from linkaudit.auditing.arguments import checked_settings
from linkaudit.auditing.checks import CHECKS
from linkaudit.auditing.checks.interface import CheckInput
from linkaudit.auditing.crowd_choice import choose_crowd
from linkaudit.auditing.verdict import decide
from linkaudit.crowd_building.corpus import CorpusAccount, read_corpus
from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Role
from linkaudit.model.evidence import FOUND, Finding, Verdict
from linkaudit.research.benchmark.markdown import share_by_owner, table, write_page
from linkaudit.research.benchmark.signals.populations import (
    POPULATIONS,
    LabelledPair,
    merged_pairs,
    politician_pairs,
    whole_pairs,
)
from linkaudit.research.benchmark.signals.run import findings_of, rarity_for_timelines
from linkaudit.research.fit.signals.rarity import Usage, count_rarity, source_of
from linkaudit.research.fit.signals.refit import read_usages
from linkaudit.research.fit.style.folds import FOLDS, ONE_SOURCE, held_out_crowds
from linkaudit.signals.rarity import Rarity
from linkaudit.style.judge import judge_style
from linkaudit.support.progress import Progress

_HEADER = ("Pairs of", "Own posts, at most", "Pairs", "Linked", "Linked or at risk", "No link found")


def run(data: Path, out: Path, seed: int, progress: Progress) -> None:
    """Write verdict.md."""
    accounts = list(read_corpus([data / "corpora"], progress.part(0, 0.05)))
    usages = read_usages(data, progress.part(0.05, 0.2))
    verdicts: dict[tuple[int, int], list[tuple[str, Verdict]]] = defaultdict(list)
    for pair, findings in judged_pairs(accounts, usages, seed, progress.part(0.2, 1)):
        for population in pair.populations:
            verdicts[POPULATIONS.index(population), pair.size].append((pair.owner, decide(findings).verdict))
    rows = [_row(POPULATIONS[place], size, verdicts[place, size]) for place, size in sorted(verdicts)]
    blocks = [
        "# The whole verdict",
        "Whole exports are judged with a crowd and tables that lack their source. Politicians are in two "
        "folds, each judged with the other in the crowd and the tables. "
        "Style's calibration is the bundled one. "
        "Intervals are 95%, from resampling owners.",
        table(_HEADER, rows),
    ]
    write_page(out / "verdict.md", blocks)


def judged_pairs(
    accounts: Sequence[CorpusAccount], usages: Sequence[Usage], seed: int, progress: Progress
) -> Iterator[tuple[LabelledPair, list[Finding]]]:
    """Yield each pair with the findings of every check."""
    for fold, crowd, part in held_out_crowds(accounts, seed, progress, slice(FOLDS + 1)):
        rng = np.random.default_rng(seed)
        if fold.name == ONE_SOURCE:
            whole = [each for each in accounts if each.source == "whole"]
            pairs: Iterable[LabelledPair] = chain(whole_pairs(whole, rng), merged_pairs(whole))
            rarity = rarity_for_timelines(usages)
        else:
            pairs = politician_pairs([each for each in fold.tested if source_of(each) == "congress"], rng)
            rarity = count_rarity([usage for usage in usages if usage.owner not in fold.excluded])
        for pair in pairs:
            part.update(0.5)
            yield pair, _findings(pair, crowd, rarity)


def _findings(pair: LabelledPair, english: Crowd, rarity: Rarity) -> list[Finding]:
    """Run the audit's checks, with the held-out crowd and tables in place of the bundled ones."""
    accounts = pair.first, pair.second
    crowd = choose_crowd(*accounts, None).style_crowd
    style = judge_style(*accounts, english if crowd and crowd.language == english.language else crowd)
    given = CheckInput(accounts, (Role(), Role()), checked_settings(None, [], None, 0, None, ()))
    others = [check.compare(given) for check in CHECKS if check.name not in ("style", "signals")]
    return [
        style.finding,
        *findings_of(*accounts, rarity),
        *(each for result in others for each in result.findings),
    ]


def _row(population: str, size: int, verdicts: Iterable[tuple[str, Verdict]]) -> list[str]:
    judged = list(verdicts)
    wanted = (Verdict.LINKED,), FOUND, (Verdict.NO_LINK_FOUND,)
    shares = (share_by_owner([(owner, verdict in each) for owner, verdict in judged]) for each in wanted)
    return [population, f"{size:,}", f"{len(judged):,}", *shares]
