"""The audit itself. Each pair is judged against the crowd alone, whatever else is loaded."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import combinations, permutations
from pathlib import Path

from linkaudit.auditing.arguments import check_accounts, check_secret_is_named, checked_settings
from linkaudit.auditing.checks.interface import CheckInput
from linkaudit.auditing.checks.profile import PROFILE
from linkaudit.auditing.crowd_choice import choose_crowd, language_problem
from linkaudit.auditing.judging import Judging
from linkaudit.auditing.one_account import audit_alone
from linkaudit.auditing.ranking import OrderedPair, Rankings
from linkaudit.auditing.results import AccountSummary, Link, Pair, Ranking, Report
from linkaudit.auditing.settings import Settings
from linkaudit.auditing.views import posted_since
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import account_language
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role
from linkaudit.support.progress import SILENT, Progress
from linkaudit.support.threads import run_jobs, without_library_threads

Direction = tuple[int, int]  # the identified account, then the anonymous one


def audit(
    accounts: Iterable[Account],
    models: Iterable[str] | None = None,
    ar_sizes: Iterable[int] | None = None,
    network_size: int | None = None,
    seed: int = 0,
    *,
    crowd: Crowd | str | Path | None = None,
    roles: Iterable[Role] | None = None,
    identifying_words: Iterable[str] = (),
    since: date | None = None,
    common_terms: Iterable[str] = (),
    progress: Progress = SILENT,
) -> Report:
    """Could an attacker link these accounts? The same accounts and seed give the same report.

    `models` picks the text models: None is all, and without "style" no pair can be cleared. `ar_sizes` are
    the points of the curves, and `[]` leaves the curves out. `network_size` is the number of profiles that
    the attacker searches. `crowd` is a name or folder; by default it follows each pair's language.
    `roles` has one entry for each account. With `since`, secret accounts keep only their posts from that day
    on. `common_terms` are the contacts, tags, sites and words that everyone in the user's circle uses.
    docs/reference/python.md describes the result.
    """
    settings = checked_settings(
        models, ar_sizes, network_size, seed, crowd, identifying_words, since, common_terms
    )
    roles = None if roles is None else tuple(roles)
    check_secret_is_named(settings, roles or ())
    return audit_with(settings, tuple(accounts), roles, progress)


@without_library_threads()
def audit_with(
    settings: Settings,
    accounts: Sequence[Account],
    roles: Sequence[Role] | None = None,
    progress: Progress = SILENT,
) -> Report:
    """As `audit`, with checked settings such as those of an earlier report."""
    roles = [Role()] * len(accounts) if roles is None else roles
    check_accounts(accounts, roles)
    if since := settings.since:
        accounts = [
            posted_since(account, since) if role.secret else account
            for account, role in zip(accounts, roles, strict=True)
        ]
    summaries = tuple(
        summarise(account, role, settings.crowd, part)
        for (account, role), part in progress.part(0, 0.1).each(list(zip(accounts, roles, strict=True)))
    )
    if len(accounts) == 1:
        alone = audit_alone(accounts[0], roles[0], settings, progress.part(0.1, 1))
        return Report(summaries, (), (), alone, settings)

    ordered_pairs = {
        (known, unknown): OrderedPair(one, other, choose_crowd(one, other, settings.crowd))
        for (known, one), (unknown, other) in permutations(enumerate(accounts), 2)
        if other.official
    }
    inputs = {
        (first, second): CheckInput((one, other), (roles[first], roles[second]), settings)
        for (first, one), (second, other) in combinations(enumerate(accounts), 2)
        if one.official or other.official
    }
    judging, rankings = Judging(inputs), Rankings(ordered_pairs.values(), settings)
    run_jobs([*judging.jobs(), *rankings.jobs()], progress.part(0.1, 1))
    pairs = {indexes: judging.pair(indexes) for indexes in inputs}
    links = (
        _link(direction, rankings[ordered], pairs[min(direction), max(direction)])
        for direction, ordered in ordered_pairs.items()
    )
    return Report(summaries, tuple(links), tuple(pairs.values()), None, settings)


def summarise(
    account: Account, role: Role, crowd: Crowd | None = None, progress: Progress = SILENT
) -> AccountSummary:
    """What an audit uses of one account. `crowd` is the user's choice, if any."""
    words = account_words(account, progress)
    problem = language_problem(account, crowd)
    notices = tuple(
        each for each in account.notices if not (role.protected and each.code == "seems_protected")
    )
    return AccountSummary(
        account=account,
        role=role,
        language=account_language(account),
        style_posts=len(words.texts),
        left_out=account.left_out + words.left_out,
        notices=notices + ((problem,) if problem else ()),
    )


def _link(direction: Direction, ranking: Ranking, pair: Pair) -> Link:
    identified, anonymous = direction
    return Link(
        **vars(ranking),
        identified=identified,
        anonymous=anonymous,
        verdict=pair.verdict.verdict,
        profile=pair.results[PROFILE.name].detail[identified > anonymous],
        signals=pair.signals,
    )
