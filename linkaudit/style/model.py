"""The style model's rank, curves and explanation for one anonymous account."""

from collections.abc import Iterator, Sequence

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import has_style_index
from linkaudit.extract.text.language import account_language, shared_languages
from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.model.account import Account
from linkaudit.style.account_samples import sample_of
from linkaudit.style.assessment import assess
from linkaudit.style.calibration import bundled_calibration
from linkaudit.style.comparison import compare
from linkaudit.style.crowd_match import fit_notices, nothing_to_compare, wordless
from linkaudit.style.explanation import explain, shared_features
from linkaudit.style.look_alikes import DrawnRanks, draw_ranks
from linkaudit.style.norms import LanguageNorms
from linkaudit.style.results import ModelResult
from linkaudit.style.writing import Search, most_exposed, searches
from linkaudit.support.deferred import Deferred
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

_NO_STYLE_INDEX = Message(
    "prol_without_style", N_("A Prol crowd serves only the paper's models. Style needs a Low crowd.")
)
_PERIOD = Nn_(
    "The accounts look most alike in the period where they are nearest in time, so this is the result for "
    "that period ({count:,} post). With all posts the rank is {rank:,}.",
    "The accounts look most alike in the period where they are nearest in time, so this is the result for "
    "that period ({count:,} posts). With all posts the rank is {rank:,}.",
)
_FLAT = N_(
    "This is the rank for an attacker who ignores capitals, punctuation, emoji and spacing. With them it is "
    "{rank:,}."
)
_NO_FLAT_INDEX = Message(
    "no_flat_index",
    N_(
        "This crowd was built by an earlier version, so a change of capitals or punctuation can lower this "
        "rank. It cannot lower the verdict."
    ),
)


class StyleRanker:
    """Ranks accounts for one anonymous account, whose random records are scored only once."""

    def __init__(self, anonymous: Account, crowd: Crowd | None, ar_sizes: Sequence[int], seed: int) -> None:
        self._anonymous, self._crowd = anonymous, crowd
        self._ar_sizes, self._seed = ar_sizes, (seed, anonymous.content_seed)

    def rank(self, identified: Account, progress: Progress = SILENT) -> ModelResult:
        """Return the result of the attacker who does best. With no crowd it has only the shared features."""
        return self.rank_each([identified], progress)[0]

    def rank_each(self, accounts: Sequence[Account], progress: Progress = SILENT) -> list[ModelResult]:
        """Return `rank` for each identified account."""
        ranked = [self._rank(each, part) for each, part in progress.part(0, 0.4).each(accounts)]
        draw_ranks([drawn for _, drawn in ranked if drawn], self._ar_sizes, self._seed, progress.part(0.4, 1))
        return [drawn.curves_on(result) if drawn else result for result, drawn in ranked]

    def _rank(self, identified: Account, progress: Progress) -> tuple[ModelResult, DrawnRanks | None]:
        crowd, anonymous = self._crowd, self._anonymous
        if crowd is None or not has_style_index(crowd):
            return self._without_rank(identified), None
        if reason := wordless(identified, anonymous):
            return ModelResult(crowd.size, reason=reason, crowd_fits=False), None
        shared = shared_languages(identified, anonymous)
        known, unknown = (
            sample_of(each, shared[0] if shared else account_language(each))
            for each in (identified, anonymous)
        )
        tried = searches(known, unknown, crowd)
        progress.update(0.5)
        best = most_exposed(tried)
        fits = bool(shared) and assess(compare(known, unknown, crowd), bundled_calibration()).crowd_fits
        result = ModelResult(
            crowd.size,
            best.rank,
            ir_size=len(known.texts),
            ar_size=len(unknown.texts),
            score=best.score,
            crowd_scores=best.anonymous.anonymous.crowd_scores[0],
            lead=best.score,
            features=Deferred(lambda: explain(best)),
            notices=(*fit_notices(identified, anonymous, crowd, fits), *_rank_notices(best, tried, crowd)),
            crowd_fits=fits,
        )
        return result, DrawnRanks(tried, unknown)

    def _without_rank(self, identified: Account) -> ModelResult:
        size, reason = (self._crowd.size, _NO_STYLE_INDEX) if self._crowd else (0, None)
        if obstacle := nothing_to_compare(identified, self._anonymous):
            return ModelResult(size, reason=reason or obstacle, crowd_fits=False)
        language = shared_languages(identified, self._anonymous)[0]
        known, unknown = (sample_of(each, language) for each in (identified, self._anonymous))
        return ModelResult(
            size,
            reason=reason,
            ir_size=len(known.texts),
            ar_size=len(unknown.texts),
            features=Deferred(
                lambda: shared_features(
                    known.records[PLAIN].rates, unknown.records[PLAIN].rates, LanguageNorms(language)
                )
            ),
            crowd_fits=False,
        )


def _rank_notices(best: Search, tried: Sequence[Search], crowd: Crowd) -> Iterator[Message]:
    """Yield what it took to reach the best rank, where all posts as they were written do worse."""
    whole = next(each for each in tried if each.view == best.view)
    if best.rank < whole.rank:
        posts = len(best.identified.record.texts) + len(best.anonymous.record.texts)
        yield Message("nearest_period", _PERIOD, count=posts, rank=whole.rank)
    if best.view == FLAT:
        yield Message("flat_rank", _FLAT, rank=min(each.rank for each in tried if each.view == PLAIN))
    if not has_style_index(crowd, FLAT):
        yield _NO_FLAT_INDEX
