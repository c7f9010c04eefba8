"""The slow work of the window. It runs in a task, and is imported in one too."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from linkaudit.auditing import audit_with, checked_settings, summarise
from linkaudit.auditing.results import Report
from linkaudit.gui.avatars import thumbnail
from linkaudit.gui.state import AuditOptions
from linkaudit.importers.demo import DEMO_ROLES, demo_paths
from linkaudit.importers.load import add_to_account, load_accounts, name_account
from linkaudit.model.account import Account, Role
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

_READING_SHARE = 0.7


@dataclass(frozen=True, repr=False)
class Imported:
    """All the accounts, old and new."""

    accounts: tuple[Account, ...]
    roles: tuple[Role, ...]
    problems: tuple[Message, ...] = ()


def read(
    paths: Sequence[Path], known: Sequence[Account], roles: Sequence[Role], progress: Progress
) -> Imported:
    loaded = load_accounts(paths, progress.part(0, _READING_SHARE), known)
    problems = tuple(error.message for error in loaded.errors)
    return _prepare(loaded.accounts, roles, problems, progress.part(_READING_SHARE, 1))


def read_demo(progress: Progress) -> Imported:
    return read(demo_paths(), (), DEMO_ROLES, progress)


def amend(
    index: int,
    addition: str | Sequence[Path],
    known: Sequence[Account],
    roles: Sequence[Role],
    progress: Progress,
) -> Imported:
    """Give one account the handle that its export lacks, or files that do not say whose they are."""
    accounts = list(known)
    if isinstance(addition, str):
        accounts[index] = name_account(known[index], addition)
    else:
        accounts[index] = add_to_account(known[index], addition, progress.part(0, _READING_SHARE))
    return _prepare(accounts, roles, (), progress.part(_READING_SHARE, 1))


def run_audit(
    accounts: Sequence[Account], roles: Sequence[Role], options: AuditOptions, progress: Progress
) -> Report:
    return audit_with(checked_settings(**vars(options)), accounts, roles, progress)


def _prepare(
    accounts: Sequence[Account], roles: Sequence[Role], problems: tuple[Message, ...], progress: Progress
) -> Imported:
    """Work out now what an account's card shows. Each account remembers it."""
    for account, part in progress.each(accounts):
        thumbnail(account)
        summarise(account, Role(), progress=part)
        account.ref  # noqa: B018
    return Imported(tuple(accounts), (*roles, *[Role()] * len(accounts))[: len(accounts)], problems)
