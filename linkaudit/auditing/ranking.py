"""Running the text models on ordered pairs of accounts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from linkaudit.auditing.crowd_choice import CrowdChoice
from linkaudit.auditing.results import Ranking
from linkaudit.auditing.settings import Settings
from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Account
from linkaudit.style.model import StyleRanker
from linkaudit.style.paper.naive_bayes import PAPER_MODELS, PaperModel
from linkaudit.style.paper.ranker import PaperRanker
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress
from linkaudit.support.threads import Job, run_jobs

_SMALL_PROL = Message("small_prol", N_("Prol is for reference only: it is small, and mostly politicians."))


@dataclass(frozen=True, eq=False)
class OrderedPair:
    """One direction of a pair: the attacker knows one account, and has the posts of the other."""

    identified: Account
    anonymous: Account
    choice: CrowdChoice


class Rankings:
    """Run `jobs`, in any threads, and then read each pair's `Ranking`."""

    def __init__(self, pairs: Iterable[OrderedPair], settings: Settings) -> None:
        self._settings = settings
        self._results: dict[tuple[OrderedPair, str], tuple[ModelResult, ModelResult | None]] = {}
        self._by_anonymous: dict[Account, list[OrderedPair]] = {}
        for pair in pairs:
            self._by_anonymous.setdefault(pair.anonymous, []).append(pair)

    def jobs(self) -> list[Job]:
        """Return two jobs for each anonymous account: one for style, and one for the paper's models.

        Style starts from the last account, so as not to wait for the style check, which starts from the
        first. The paper's jobs are shorter, and come last so that both threads end at about the same time.
        """
        paper = [name for name in self._settings.models if name in PAPER_MODELS]
        style = [name for name in self._settings.models if name not in PAPER_MODELS]
        groups = list(self._by_anonymous.values())[::-1]
        return [partial(self._run, models, pairs) for models in (style, paper) for pairs in groups]

    def __getitem__(self, pair: OrderedPair) -> Ranking:
        results = {name: self._results[pair, name] for name in self._settings.models}
        models = {name: result for name, (result, _) in results.items()}
        prol = {name: result for name, (_, result) in results.items() if result}
        return Ranking(pair.choice.crowd, models, pair.choice.prol, prol)

    def _run(self, models: Sequence[str], pairs: Sequence[OrderedPair], progress: Progress) -> None:
        for name, stretch in progress.each(models):
            ranker = _Ranker(name, pairs[0].anonymous, self._settings)
            for pair, result in ranker.rank(pairs, stretch):
                self._results[pair, name] = result, ranker.rank_in_prol(pair)


def rank_one(pair: OrderedPair, settings: Settings, progress: Progress) -> Ranking:
    """Return every chosen model's result for one direction of a pair."""
    rankings = Rankings([pair], settings)
    run_jobs(rankings.jobs(), progress)
    return rankings[pair]


class _Ranker:
    """One model's rankers for one anonymous account. Their scores are too large to keep for all at once."""

    def __init__(self, name: str, anonymous: Account, settings: Settings) -> None:
        self._model, self._anonymous, self._settings = PAPER_MODELS.get(name), anonymous, settings
        self._paper: dict[Crowd, PaperRanker] = {}

    def rank(
        self, pairs: Sequence[OrderedPair], progress: Progress
    ) -> Iterator[tuple[OrderedPair, ModelResult]]:
        """Yield each pair with the result in its own crowd."""
        by_crowd: dict[Crowd | None, list[OrderedPair]] = {}
        for pair in pairs:
            by_crowd.setdefault(pair.choice.crowd if self._model else pair.choice.style_crowd, []).append(
                pair
            )
        for (crowd, group), part in progress.each(list(by_crowd.items())):
            results = self._rank_in(crowd, [pair.identified for pair in group], part)
            for pair, result in zip(group, results, strict=True):
                choice = pair.choice
                yield pair, _noted(result, choice.notice) if crowd else replace(result, reason=choice.problem)

    def rank_in_prol(self, pair: OrderedPair) -> ModelResult | None:
        """Return a paper model's result in the Prol crowd; None where there is none."""
        if not self._model or not (prol := pair.choice.prol):
            return None
        too_short = _too_short_for(prol, pair.identified)
        return too_short or _noted(self._rank_letters(self._model, prol, pair.identified), pair.choice.notice)

    def _rank_letters(self, model: PaperModel, crowd: Crowd, identified: Account) -> ModelResult:
        ranker = PaperRanker(model, self._anonymous, crowd, self._settings.ar_sizes, self._settings.seed)
        result = self._paper.setdefault(crowd, ranker).rank(identified)
        return _noted(result, _SMALL_PROL if crowd.bundled and crowd.kind == "prol" else None)

    def _rank_in(
        self, crowd: Crowd | None, accounts: Sequence[Account], progress: Progress
    ) -> list[ModelResult]:
        if self._model is None:
            ranker = StyleRanker(self._anonymous, crowd, self._settings.ar_sizes, self._settings.seed)
            return ranker.rank_each(accounts, progress)
        if crowd is None:
            return [ModelResult(0)] * len(accounts)
        return [self._rank_letters(self._model, crowd, each) for each, _ in progress.each(accounts)]


def _noted(result: ModelResult, notice: Message | None) -> ModelResult:
    return replace(result, notices=(notice, *result.notices)) if notice else result


def _too_short_for(prol: Crowd, identified: Account) -> ModelResult | None:
    count, needed = identified.own_posts, prol.manifest.min_posts
    if count >= needed:
        return None
    template = Nn_(
        "The Prol crowd is for accounts with {needed:,} posts or more, and {account} has {count:,} post.",
        "The Prol crowd is for accounts with {needed:,} posts or more, and {account} has {count:,} posts.",
    )
    reason = Message("not_prolific", template, account=identified.ref, count=count, needed=needed)
    return ModelResult(prol.size, reason=reason)
