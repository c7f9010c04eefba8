"""Putting searched profiles through the app's own check."""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec.structs import replace

from linkaudit.model.account import Account, post_table
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.guard import CHECKED_NETWORK
from linkaudit.profiles.results import ProfileResult
from linkaudit.research.fit.profiles.data import Record, like
from linkaudit.research.fit.profiles.search import Query
from linkaudit.support.progress import Progress

Check = Callable[[Record, Record, int], ProfileResult]
Strangers = Callable[[Query], list[Record]]


def checker() -> Check:
    """Return `check_profiles` for records, which reads each record once."""
    empty = post_table()
    account = cache(lambda record: Account("x", record.profile, empty, empty, empty))
    return lambda a, b, size: check_profiles(account(a), account(b), size)


def app_scores(
    queries: Sequence[Query],
    strangers: Strangers,
    check: Check,
    progress: Progress,
    names_only: bool = False,
    size: int = CHECKED_NETWORK,
) -> tuple[list[list[float]], list[list[float]]]:
    """Return the Linker's probabilities and the Guard's confidences, the match's first."""
    probabilities, guards = [], []
    for query, _ in progress.each(queries):
        b = _names_only(query.pair.b) if names_only else query.pair.b
        a = _names_only(query.pair.a) if names_only else query.pair.a
        results = [check(a, like(record, b), size) for record in (b, *strangers(query))]
        probabilities.append([result.match_probability for result in results])
        guards.append([result.guard for result in results])
    return probabilities, guards


def _names_only(record: Record) -> Record:
    return replace(record, location=None, bio=None, url=None)
