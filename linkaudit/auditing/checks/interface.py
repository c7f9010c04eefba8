"""What an audit gives a check, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from linkaudit.auditing.settings import Settings
from linkaudit.model.account import Account, Role
from linkaudit.model.evidence import Finding, Ground
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress

Detail = TypeVar("Detail")


@dataclass(frozen=True, eq=False, repr=False)
class CheckInput:
    """Two accounts, what the user says about each, and the audit's settings."""

    accounts: tuple[Account, Account]
    roles: tuple[Role, Role]
    settings: Settings


@dataclass(frozen=True, eq=False, repr=False)
class CheckResult(Generic[Detail]):
    """What one check says about a pair. The verdict reads `findings` alone."""

    findings: tuple[Finding, ...]
    detail: Detail  # the check's own record, for the screens that explain it
    not_checked: tuple[Message, ...] = ()  # what is or may be public, and this check did not compare


@dataclass(frozen=True)
class Check(Generic[Detail]):
    """One way of comparing two accounts."""

    name: str  # the `source` of its findings, unless it has several kinds
    compare: Callable[[CheckInput], CheckResult[Detail]]
    # The slow work on one account, in steps that can be cancelled. The account remembers the results.
    prepare: Callable[[Account, Settings, Progress], None] = lambda account, settings, progress: None
    ground: Ground = Ground.PIECES  # what its findings rest on
