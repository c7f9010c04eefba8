"""The style verdict of every trial, by a calibration that never saw its source, or else its owners."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.research.benchmark.markdown import share_by_owner, table
from linkaudit.research.fit.style.calibration import fit_calibration
from linkaudit.research.fit.style.trials import Trial
from linkaudit.style.assessment import Assessment, assess
from linkaudit.style.calibration import Calibration
from linkaudit.support.progress import Progress

_OWNER_FOLDS = 3


@dataclass(frozen=True, eq=False, repr=False)
class Judged:
    """A trial with its result."""

    trial: Trial
    assessment: Assessment | None  # None where the records have no words in one language

    @property
    def verdict(self) -> Verdict:
        """The verdict on style alone."""
        return self.assessment.verdict if self.assessment else Verdict.CANNOT_TELL

    @property
    def is_first(self) -> bool:
        """Whether the first record leads the crowd in either view."""
        return 1 in self.trial.ranks.values()

    @property
    def crowd_fits(self) -> bool:
        """Whether the audit would say that the crowd fits."""
        return bool(self.assessment and self.assessment.crowd_fits)


def _judged(trial: Trial, calibration: Calibration) -> Judged:
    return Judged(trial, assess(trial.comparison, calibration) if trial.comparison else None)


def without_crowd(trial: Trial, *, keep_word_list: bool = True) -> Trial:
    """Return the trial as in a language with no crowd, or with no list of word frequencies either."""
    if trial.comparison is None:
        return trial
    measures = (
        replace(each, crowd=None, listed=each.listed if keep_word_list else None)
        for each in trial.comparison.measures
    )
    comparison = replace(trial.comparison, measures=tuple(measures), crowd_size=0)
    return replace(trial, comparison=comparison, fold=None, crowd_has_source=False, ranks={})


def by_unseen_source(
    trials: Sequence[Trial], progress: Progress
) -> tuple[list[Judged], list[Judged], list[Judged]]:
    """Return the trials judged with their whole source left out of the crowd and of all fitting.

    The first list has a crowd of other sources where the language has one, the second no crowd, and the third
    no list of word frequencies either.
    """
    results: tuple[list[Judged], list[Judged], list[Judged]] = [], [], []
    for source, _ in progress.each(sorted({trial.source for trial in trials})):
        calibration = fit_calibration([trial for trial in trials if trial.source != source])
        for trial in (each for each in trials if each.source == source and not each.crowd_has_source):
            variants = trial, without_crowd(trial), without_crowd(trial, keep_word_list=False)
            for found, each in zip(results, variants, strict=True):
                found.append(_judged(each, calibration))
    return results


def by_unseen_owner(trials: Sequence[Trial], progress: Progress) -> list[Judged]:
    """Return the trials of the crowds' own sources, judged by calibrations that lack the first owner."""

    def fold(owner: str) -> int:
        return zlib.crc32(owner.encode()) % _OWNER_FOLDS

    judged = []
    for number, _ in progress.each(range(_OWNER_FOLDS)):
        calibration = fit_calibration([trial for trial in trials if number not in map(fold, trial.owners)])
        tested = (trial for trial in trials if trial.crowd_has_source and fold(trial.owners[0]) == number)
        judged += [_judged(each, calibration) for each in tested]
    return judged


def grouped(judged: Iterable[Judged], name: Callable[[Trial], str | None]) -> dict[str, list[Judged]]:
    """Return the trials under their names, in alphabetical order. One whose name is None is left out."""
    groups = defaultdict(list)
    for each in judged:
        if key := name(each.trial):
            groups[key].append(each)
    return dict(sorted(groups.items()))


def share(judged: Sequence[Judged], same_owner: bool, holds: Callable[[Judged], bool]) -> str:
    """Return the share of owners' or strangers' trials for which something holds, with its interval."""
    outcomes = [(each.trial.owners[0], holds(each)) for each in judged if each.trial.same_owner == same_owner]
    return share_by_owner(outcomes) if outcomes else "-"


def verdict_table(groups: dict[str, list[Judged]]) -> str:
    """Return a row for each group of trials."""

    def rows() -> Iterator[list[object]]:
        for name, judged in groups.items():
            yield [
                name,
                len({each.trial.owners[0] for each in judged}),
                share(judged, True, lambda each: each.verdict is Verdict.NO_LINK_FOUND),
                share(judged, True, lambda each: each.verdict is Verdict.LINKED),
                share(judged, False, lambda each: each.verdict is Verdict.LINKED),
                share(judged, False, lambda each: each.verdict in FOUND),
                share(judged, False, lambda each: each.verdict is Verdict.NO_LINK_FOUND),
            ]

    strangers = ("Strangers linked", "Strangers linked or at risk", "Strangers cleared")
    return table(["Case", "Owners", "Owners cleared", "Owners linked", *strangers], rows())
