"""Ranking an account among a crowd with the paper's models, at equal record sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.letter_counts import letter_counts, record_sizes
from linkaudit.model.account import Account
from linkaudit.style.curves import DRAWS, ranks_among, with_curves
from linkaudit.style.paper.letter_features import letter_features
from linkaudit.style.paper.letter_records import Table, anonymous_records, identified_records, letter_record
from linkaudit.style.paper.letters import ALL_POSTS, HASHTAG_POSTS, LETTER_PAIRS
from linkaudit.style.paper.naive_bayes import PaperModel
from linkaudit.style.results import ModelResult
from linkaudit.support.deferred import Deferred
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message
from linkaudit.support.threads import loaded_once

_LEAST_HASHTAG_POSTS = 5
_THIN_CROWD = N_("Too few accounts in this crowd have posts that this model can use.")
_FEW_HASHTAG_POSTS = Nn_(
    "{account} has {count:,} post with a hashtag, and this model needs {needed:,}.",
    "{account} has {count:,} posts with a hashtag, and this model needs {needed:,}.",
)
_TOO_SHORT = {
    ALL_POSTS: Nn_(
        "The usable posts of {account} hold {count:,} letter from a to z, and this model needs {needed:,}.",
        "The usable posts of {account} hold {count:,} letters from a to z, and this model needs {needed:,}.",
    ),
    HASHTAG_POSTS: Nn_(
        "The hashtags of {account} hold {count:,} character, and this model needs {needed:,}.",
        "The hashtags of {account} hold {count:,} characters, and this model needs {needed:,}.",
    ),
}
_LEAST_AR = 20  # letters or hashtag characters
_HASHTAG_CROWD = N_(
    "As in the paper, this model reads only posts with a hashtag, so its crowd is the {count:,} accounts "
    "that use enough of them."
)


@dataclass(frozen=True)
class _CrowdTable:
    """A crowd's weights, held less their mean so that float32 keeps their differences."""

    mean: Table  # symbols
    leads: Table  # symbols x accounts
    rates: NDArray[np.floating]  # symbols
    users: NDArray[np.floating]  # symbols: the share of records that have it


@dataclass(frozen=True)
class _Searched:
    """An anonymous account against one `_CrowdTable`."""

    leads: Table  # accounts: for all its posts
    ar_sizes: list[int]
    drawn_counts: Table  # draws x symbols
    drawn_leads: Table  # draws x accounts
    is_blank: NDArray[np.bool_]  # draws with nothing to count


class PaperRanker:
    """Ranks candidates for one anonymous account, whose draws meet the crowd once for all of them."""

    def __init__(
        self, model: PaperModel, anonymous: Account, crowd: Crowd, ar_sizes: Sequence[int], seed: int
    ) -> None:
        self._model, self._anonymous, self._crowd, self._seed = model, anonymous, crowd, seed
        self._ar_sizes = tuple(ar_sizes)
        self._searched: dict[int, _Searched] = {}  # by record size

    def rank(self, identified: Account) -> ModelResult:
        """Return the identified account's place in the crowd, with its curves and features."""
        model, anonymous, crowd = self._model, self._anonymous, self._crowd
        if reason := self._obstacle(identified):
            return ModelResult(crowd.size, reason=reason)
        known, unknown = letter_record(identified, model.posts), letter_record(anonymous, model.posts)
        size = max(size for size in record_sizes(crowd, model.posts.name) if size <= known.size)
        table = _crowd_table(crowd, model, size)
        ir_posts, weights = identified_records(identified, model, size, self._seed)
        own_leads = weights - table.mean

        known_totals, totals = ([each.totals[part] for part in model.alphabets] for each in (known, unknown))
        whole = np.concatenate(totals)
        contributions = whole * own_leads.mean(axis=0, dtype=np.float64)
        lead, baseline = contributions.sum(), float(whole @ table.mean)
        if size not in self._searched:
            self._searched[size] = self._search(table, whole)
        crowd_leads = self._searched[size].leads
        rates = _rates(known_totals), _rates(totals), table.rates
        narrowed = Message("hashtag_crowd", _HASHTAG_CROWD, count=len(crowd_leads))
        result = ModelResult(
            crowd_size=len(crowd_leads),
            rank=int(ranks_among(_with_ties(lead), crowd_leads)),
            ir_size=ir_posts,
            ar_size=unknown.posts,
            score=baseline + float(lead),
            crowd_scores=baseline + crowd_leads,
            lead=float(lead),
            features=Deferred(
                partial(letter_features, model, identified, anonymous, contributions, rates, table.users)
            ),
            letter_map=contributions.reshape(26, 26) if model.alphabets == [LETTER_PAIRS] else None,
            notices=(narrowed,) if len(crowd_leads) < crowd.size else (),
        )
        return with_curves(result, _drawn_ranks(self._searched[size], own_leads), unknown.days)

    def _search(self, table: _CrowdTable, whole: NDArray[np.intp]) -> _Searched:
        ar_sizes, drawn = anonymous_records(self._anonymous, self._model.posts, self._ar_sizes, self._seed)
        counts = np.hstack([drawn[alphabet] for alphabet in self._model.alphabets])
        leads = whole.astype(np.float32) @ table.leads
        return _Searched(leads, ar_sizes, counts, counts @ table.leads, counts.sum(axis=1) == 0)

    def _obstacle(self, identified: Account) -> Message | None:
        posts = self._model.posts
        if not (sizes := record_sizes(self._crowd, posts.name)):
            return Message("crowd_too_thin", _THIN_CROWD)
        for account, needed in (identified, sizes[0]), (self._anonymous, _LEAST_AR):
            record, ref = letter_record(account, posts), account.ref
            if posts is HASHTAG_POSTS and record.posts < _LEAST_HASHTAG_POSTS:
                count, least = record.posts, _LEAST_HASHTAG_POSTS
                return Message("too_few_hashtags", _FEW_HASHTAG_POSTS, account=ref, count=count, needed=least)
            if record.size < needed:
                return Message(
                    "too_little_text", _TOO_SHORT[posts], account=ref, count=record.size, needed=needed
                )
        return None


def _drawn_ranks(searched: _Searched, own_leads: Table) -> dict[int, NDArray[np.intp]]:
    """Return the ranks of the draws of each size. Each random AR meets one of the random IRs in turn."""
    leads = np.vecdot(searched.drawn_counts.reshape(-1, *own_leads.shape), own_leads).ravel()
    ranks = ranks_among(_with_ties(leads), searched.drawn_leads)
    # Posts with nothing to count tie with the whole crowd, which shows nothing: they get the middle.
    ranks[searched.is_blank] = len(searched.leads) // 2
    return dict(zip(searched.ar_sizes, ranks.reshape(-1, DRAWS), strict=True))


def _with_ties(leads: NDArray[np.floating]) -> Table:
    """Return the leads, raised slightly: equal records differ by rounding, and a tie counts as exposure."""
    return np.asarray(leads + 1e-5 * np.abs(leads) + 1e-4, np.float32)


def _rates(totals: Sequence[NDArray[np.number]]) -> NDArray[np.floating]:
    """Return each symbol's share within its alphabet."""
    return np.concatenate([part / max(part.sum(), 1) for part in totals])


@loaded_once(32)
def _crowd_table(crowd: Crowd, model: PaperModel, size: int) -> _CrowdTable:
    counts = [letter_counts(crowd, model.posts.name, alphabet.name, size) for alphabet in model.alphabets]
    leads = model.weights(counts)
    mean = leads.mean(axis=1)
    leads -= mean[:, None]
    users = np.concatenate([(part > 0).mean(axis=1) for part in counts])
    return _CrowdTable(mean, leads, _rates([part.sum(axis=1, dtype=np.float32) for part in counts]), users)
