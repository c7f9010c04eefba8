"""Comparing the records of every population: each owner's two, and those of look-alike strangers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from linkaudit.crowd_building.corpus import CorpusPost, as_account
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import shared_languages
from linkaudit.extract.text.own_words import own_words
from linkaudit.extract.text.views import PLAIN, View
from linkaudit.model.account import Account
from linkaudit.research.fit.crowds.recipes import CROWD_SOURCES
from linkaudit.research.fit.style.folds import ONE_SOURCE, Fold
from linkaudit.research.fit.style.jargon import JargonFitter
from linkaudit.research.fit.style.populations import ACROSS_TOPICS, HALVES, MIXED, WHOLE, Group
from linkaudit.research.fit.style.surface import SurfaceFitter
from linkaudit.style.account_samples import sample_of
from linkaudit.style.comparison import Background, Comparison, compare
from linkaudit.style.sample import Record, Sample
from linkaudit.style.writing import searches
from linkaudit.support.progress import Progress

_STRANGERS = 3
# Two accounts that share this many of their posts word for word carry one feed, and are no strangers.
_COPIED_SHARE = 0.02
_COPY_LENGTH = 25
_SURFACE_OWNERS, _SURFACE_PIECES, _SURFACE_LEAST = 200, 150, 12


@dataclass(frozen=True, eq=False, repr=False)
class Trial:
    """Two records that were compared as an audit would."""

    source: str
    task: str
    owners: tuple[str, str]
    fold: str | None  # whose crowd was searched
    crowd_has_source: bool
    comparison: Comparison | None  # None where the records have no words in one language
    ranks: Mapping[View, int]  # of the first record, given the second

    @property
    def same_owner(self) -> bool:
        """Whether one owner has both records."""
        return self.owners[0] == self.owners[1]


@dataclass(frozen=True, eq=False, repr=False)
class _Setting:
    """What a pair is compared with. Every pair has one setting that lacks its whole source."""

    fold: str | None
    crowd: Crowd | None
    has_source: bool
    background: Background


def surface_fitter(groups: Sequence[Group]) -> SurfaceFitter:
    """Return a fitter for the owners whose two records are of about one size."""
    sources: dict[str, list[tuple[Record, Record]]] = {}
    for group in groups:
        for case in group.cases if group.task in (HALVES, ACROSS_TOPICS) else ():
            if len(owners := sources.setdefault(group.source, [])) < _SURFACE_OWNERS:
                early, late = _short_record(case.identified), _short_record(case.anonymous)
                if min(len(early.pieces), len(late.pieces)) >= _SURFACE_LEAST:
                    owners.append((early, late))
    return SurfaceFitter(sources)


def _short_record(posts: Sequence[CorpusPost]) -> Record:
    return Record(
        own_words([post.text for post in posts], [""] * len(posts)).texts, PLAIN, "", _SURFACE_PIECES
    )


def run_trials(
    groups: Sequence[Group],
    crowds: Sequence[tuple[Fold, Crowd]],
    surfaces: SurfaceFitter,
    jargons: JargonFitter,
    progress: Progress,
) -> list[Trial]:
    """Return every group's trials, with a surface projection that never saw the group's source.

    The jargon lacks what the crowd lacks: the whole source, or only the fold's owners.
    """
    surface_without, jargon_without = cache(surfaces.fit), cache(jargons.fit)

    def setting(source: str, fold: Fold | None, crowd: Crowd | None) -> _Setting:
        has_source = fold is not None and fold.name != ONE_SOURCE and source.startswith(CROWD_SOURCES)
        jargon = jargon_without(None, fold.excluded) if fold and has_source else jargon_without(source)
        return _Setting(
            fold.name if fold else None, crowd, has_source, Background(surface_without(source), jargon)
        )

    trials: list[Trial] = []
    # Only a few crowds stay loaded, so the groups of one crowd follow each other.
    chosen = sorted(
        ((group, _crowds_for(group, crowds)) for group in groups),
        key=lambda each: [fold.name for fold, _ in each[1]],
    )
    for (group, searched), _ in progress.each(chosen):
        settings = [setting(group.source, fold, crowd) for fold, crowd in searched]
        if all(each.has_source for each in settings):
            settings.append(setting(group.source, None, None))
        for owners, one, other in _pairs(group):
            trials += _trials(group, owners, one, other, settings)
    return trials


def _crowds_for(group: Group, crowds: Sequence[tuple[Fold, Crowd]]) -> list[tuple[Fold, Crowd]]:
    """Return a crowd like the bundled one that lacks these owners, and one that lacks their whole source."""
    owners = {case.owner for case in group.cases}
    if not group.source.startswith(CROWD_SOURCES):
        return [] if group.language != "en" else list(crowds[:1])
    alone = [each for each in crowds if each[0].name == ONE_SOURCE and not group.source.startswith("pan17")]
    usual = [each for each in crowds if each[0].name != ONE_SOURCE and owners <= each[0].excluded]
    return usual[:1] + (alone if group.task in (HALVES, MIXED, "dual", "later-100") or not usual else [])


def _pairs(group: Group) -> Iterator[tuple[tuple[str, str], Account, Account]]:
    """Yield each owner's pair, and their first record with a record of each of the next owners."""
    timed = group.task.startswith(WHOLE)
    records = [
        [
            as_account(posts if timed else [CorpusPost(post.text) for post in posts])
            for posts in (case.identified, case.anonymous)
        ]
        for case in group.cases
    ]
    for place, case in enumerate(group.cases):
        for step in range(min(_STRANGERS + 1, len(records))):
            stranger = (place + step) % len(records)
            # Two records of one period, or two office accounts, are the most alike.
            side = 0 if step == _STRANGERS and group.task in (HALVES, "dual, whole", WHOLE) else 1
            if not step or group.cases[stranger].owner != case.owner:
                yield (case.owner, group.cases[stranger].owner), records[place][0], records[stranger][side]


def _trials(
    group: Group,
    owners: tuple[str, str],
    one: Account,
    other: Account,
    settings: Sequence[_Setting],
) -> Iterator[Trial]:
    samples = [
        sample_of(each, language) for language in shared_languages(one, other)[:1] for each in (one, other)
    ]
    if samples and owners[0] != owners[1] and _carry_one_feed(*samples):
        return
    for setting in settings:
        crowd = setting.crowd
        comparison = compare(samples[0], samples[1], crowd, setting.background) if samples else None
        ranks: dict[View, int] = {}
        if comparison and crowd and crowd.language == samples[0].language:
            for search in searches(samples[0], samples[1], crowd):
                ranks[search.view] = min(ranks.get(search.view, search.rank), search.rank)
        yield Trial(group.source, group.task, owners, setting.fold, setting.has_source, comparison, ranks)


def _carry_one_feed(one: Sample, other: Sample) -> bool:
    first, second = (
        {text for text in each.records[PLAIN].pieces if len(text) > _COPY_LENGTH} for each in (one, other)
    )
    return len(first & second) > _COPIED_SHARE * min(len(first), len(second))
