"""The slow work of the window. It runs in a task, and is imported in one too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakKeyDictionary

from linkaudit.auditing import audit_with, checked_settings, summarise
from linkaudit.auditing.arguments import DEFAULT_AR_SIZES
from linkaudit.auditing.results import Report
from linkaudit.auditing.settings import Settings
from linkaudit.gui.avatars import thumbnail
from linkaudit.gui.state import AuditOptions
from linkaudit.importers.demo import DEMO_ROLES, demo_paths
from linkaudit.importers.load import load_accounts
from linkaudit.importers.writing.load import load_writing
from linkaudit.model.account import Account, Role
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_READING_SHARE = 0.7
_AUDIT_SHARE = 0.9
_with_curves: WeakKeyDictionary[Report, Report] = WeakKeyDictionary()


@dataclass(frozen=True, repr=False)
class Imported:
    """All the accounts, old and new, each with the role that it starts with."""

    accounts: tuple[Account, ...]
    roles: tuple[Role, ...]
    problems: tuple[Message, ...] = ()


def read(paths: Sequence[Path], known: Sequence[Account], progress: Progress) -> Imported:
    """Return the known accounts with those in `paths`, and a sentence on each file that was not read."""
    loaded = load_accounts(paths, progress.part(0, _READING_SHARE), known)
    for account, part in progress.part(_READING_SHARE, 1).each(loaded.accounts):
        _prepare(account, part)
    problems = tuple(error.message for error in loaded.errors)
    return Imported(tuple(loaded.accounts), (Role(),) * len(loaded.accounts), problems)


def read_demo(progress: Progress) -> Imported:
    """Return the fictional accounts."""
    return replace(read(demo_paths(), (), progress), roles=DEMO_ROLES)


def read_writing(paths: Sequence[Path], text: str, author: str, progress: Progress) -> Imported:
    """Return writing under the user's real name, from files and pasted text, as one account."""
    writing = load_writing(paths, text, author or None, progress.part(0, _READING_SHARE))
    _prepare(writing, progress.part(_READING_SHARE, 1))
    return Imported((writing,), (Role(),))


def amend(account: Account, amendment: Callable[[Account, Progress], Account], progress: Progress) -> Account:
    """Return an account with what its export lacks, such as its handle."""
    amended = amendment(account, progress.part(0, _READING_SHARE))
    _prepare(amended, progress.part(_READING_SHARE, 1))
    return amended


def audit_verdicts(
    accounts: Sequence[Account], roles: Sequence[Role], options: AuditOptions, progress: Progress
) -> Report:
    """Return the audit without its curves, which take longest and decide no verdict.

    With one account they are the answer, so they stay.
    """
    settings = checked_settings(ar_sizes=() if len(accounts) > 1 else None, **vars(options))
    return _explained_audit(settings, accounts, roles, progress)


def with_curves(report: Report, progress: Progress) -> Report:
    """Return the same audit with its curves, which are measured once for a report."""
    if report.settings.ar_sizes:
        return report
    if report not in _with_curves:
        accounts = [each.account for each in report.accounts]
        settings = replace(report.settings, ar_sizes=DEFAULT_AR_SIZES)
        _with_curves[report] = _explained_audit(
            settings, accounts, [each.role for each in report.accounts], progress
        )
    return _with_curves[report]


def _explained_audit(
    settings: Settings, accounts: Sequence[Account], roles: Sequence[Role], progress: Progress
) -> Report:
    """Return an audit whose features are worked out already, so that no screen freezes on reading them."""
    report = audit_with(settings, accounts, roles, progress.part(0, _AUDIT_SHARE))
    rankings = [report.self_audit] if report.self_audit else report.links
    for ranking, _ in progress.part(_AUDIT_SHARE, 1).each(rankings):
        for result in (*ranking.models.values(), *ranking.prol.values()):
            len(result.features)
    return report


def _prepare(account: Account, progress: Progress) -> None:
    """Work out now what an account's card shows. The account remembers it."""
    thumbnail(account)
    summarise(account, Role(), progress=progress)
    account.ref  # noqa: B018
