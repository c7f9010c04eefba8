"""The audit itself. Each pair is judged against the crowd alone, whatever else is loaded."""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from pathlib import Path

from linkaudit.auditing.arguments import check_accounts, check_words_are_searched, checked_settings
from linkaudit.auditing.crowd_choice import CrowdChoice, choose_crowd, language_problem
from linkaudit.auditing.one_account import audit_alone
from linkaudit.auditing.ranking import Rankings, Way
from linkaudit.auditing.results import AccountSummary, Link, Pair, Ranking, Report, Settings
from linkaudit.auditing.verdict import decide
from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.language import account_language
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, Role
from linkaudit.profiles.check import check_profiles
from linkaudit.profiles.results import ProfileResult
from linkaudit.signals.find import find_signals, study
from linkaudit.signals.results import Signal
from linkaudit.style.judge import judge_style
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
    progress: Progress = SILENT,
) -> Report:
    """Could an attacker link these accounts? The same accounts and seed give the same report.

    `models` picks the text models: None is all, and without "style" no pair can be cleared. `ar_sizes` are
    the points of the curves, and `[]` leaves the curves out. `network_size` is the number of profiles that
    the attacker searches. `crowd` is a name or folder; by default it follows each pair's language.
    `roles` has one entry for each account. docs/reference/command.md describes the result.
    """
    settings = checked_settings(models, ar_sizes, network_size, seed, crowd, identifying_words)
    roles = None if roles is None else tuple(roles)
    check_words_are_searched(settings, roles or ())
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
    summaries = tuple(
        summarise(account, role, settings.crowd, part)
        for (account, role), part in progress.part(0, 0.1).each(list(zip(accounts, roles, strict=True)))
    )
    if len(accounts) == 1:
        alone = audit_alone(accounts[0], roles[0], settings, progress.part(0.1, 1))
        return Report(summaries, (), (), alone, settings)

    ways = {
        (known, unknown): Way(one, other, choose_crowd(one, other, settings.crowd))
        for (known, one), (unknown, other) in permutations(enumerate(accounts), 2)
    }
    rankings, others = Rankings(ways.values(), settings), _OtherChecks(summaries, settings)
    # The other checks are mostly Python and the rankings mostly arrays, so they run well side by side.
    run_jobs([others.run, *rankings.jobs()], progress.part(0.1, 0.97))
    pairs = {
        both: _judge(summaries, both, ways[both].choice, others, settings)
        for both, _ in progress.part(0.97, 1).each(list(others.signals))
    }
    links = (
        _link(direction, rankings[way], others.profiles[direction], pairs[min(direction), max(direction)])
        for direction, way in ways.items()
    )
    return Report(summaries, tuple(links), tuple(pairs.values()), None, settings)


def summarise(
    account: Account, role: Role, crowd: Crowd | None = None, progress: Progress = SILENT
) -> AccountSummary:
    """What an audit uses of one account. `crowd` is the user's choice, if any."""
    words = account_words(account, progress)
    problem = language_problem(account, crowd)
    return AccountSummary(
        account=account,
        role=role,
        language=account_language(account),
        style_posts=len(words.texts),
        left_out=account.left_out + words.left_out,
        notices=account.notices + ((problem,) if problem else ()),
    )


class _OtherChecks:
    """What the profiles and signals say about each pair, once it has run."""

    def __init__(self, summaries: Sequence[AccountSummary], settings: Settings) -> None:
        self._summaries, self._settings = summaries, settings
        self.profiles: dict[Direction, ProfileResult] = {}
        self.signals: dict[Direction, tuple[Signal, ...]] = {}  # with the lower number first

    def run(self, progress: Progress) -> None:
        summaries, size, words = (
            self._summaries,
            self._settings.network_size,
            self._settings.identifying_words,
        )
        for summary, part in progress.part(0, 0.7).each(summaries):
            study(summary.account, part)
        for (first, second), _ in progress.part(0.7, 1).each(list(combinations(range(len(summaries)), 2))):
            one, other = summaries[first], summaries[second]
            self.profiles[first, second] = check_profiles(one.account, other.account, size)
            self.profiles[second, first] = check_profiles(other.account, one.account, size)
            self.signals[first, second] = find_signals(
                one.account, other.account, (one.role, other.role), words
            )


def _judge(
    summaries: Sequence[AccountSummary],
    both: Direction,
    choice: CrowdChoice,
    others: _OtherChecks,
    settings: Settings,
) -> Pair:
    first, second = both
    one, other = summaries[first].account, summaries[second].account
    style = None
    if "style" in settings.models:
        style = judge_style(one, other, choice.style_crowd, choice.problem)
    verdict = decide(
        style.finding if style else None,
        [others.profiles[first, second].finding, others.profiles[second, first].finding],
        others.signals[both],
        (summaries[first].role, summaries[second].role),
        identifiers_compared=bool(one.identifiers and other.identifiers),
    )
    return Pair(first, second, verdict, style, others.signals[both])


def _link(way: Direction, ranking: Ranking, profile: ProfileResult, pair: Pair) -> Link:
    return Link(
        **vars(ranking),
        identified=way[0],
        anonymous=way[1],
        verdict=pair.verdict.verdict,
        profile=profile,
        signals=pair.signals,
    )
