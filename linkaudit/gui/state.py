"""What the window knows, in memory only. Screens change it through its methods and follow its signals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, Signal

from linkaudit.report.wording import account_alias, account_name
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.messages import HIDDEN, AccountRef, Message, Redaction

# These bring in pandas, which must wait until the window has been painted.
if TYPE_CHECKING:
    from linkaudit.auditing.results import Report
    from linkaudit.crowds.catalogue import Crowd
    from linkaudit.model.account import Account, Role

Activity = Literal["idle", "reading", "auditing"]


@dataclass(frozen=True, repr=False)
class AuditOptions:
    """`None` leaves the choice to the audit."""

    crowd: Crowd | None = None
    network_size: int | None = None
    identifying_words: tuple[str, ...] = ()


class AppState(QObject):
    """A change to accounts, roles or options drops the report at once, so none is ever stale."""

    accounts_changed = Signal()
    roles_changed = Signal()
    options_changed = Signal()
    report_changed = Signal()
    selection_changed = Signal()
    redaction_changed = Signal()
    screen_requested = Signal(str)  # a key of `screens.SCREENS`, such as "accounts" or "link"
    activity_changed = Signal()
    problems_changed = Signal()
    # What a screen can ask of the window.
    files_requested = Signal()
    folder_requested = Signal()
    demo_requested = Signal()
    audit_requested = Signal()
    save_requested = Signal()
    amendment_requested = Signal(int, object)  # an account's index, and its handle or paths that belong to it

    def __init__(self) -> None:
        super().__init__()
        self.accounts: tuple[Account, ...] = ()
        self.roles: tuple[Role, ...] = ()
        self.options = AuditOptions()
        self.report: Report | None = None
        # The identified and the anonymous account, as indexes into the report's accounts.
        self.selection: tuple[int, int] | None = None
        self.hide_names = False
        self.activity: Activity = "idle"
        self.problems: tuple[Message, ...] = ()
        self.demo = False  # the accounts are the fictional ones

    def set_accounts(self, accounts: Sequence[Account], roles: Sequence[Role]) -> None:
        self.accounts, self.roles = tuple(accounts), tuple(roles)
        self.selection = None
        self.set_report(None)
        self.accounts_changed.emit()

    def remove_account(self, index: int) -> None:
        kept = [each for each in range(len(self.accounts)) if each != index]
        self.set_accounts([self.accounts[each] for each in kept], [self.roles[each] for each in kept])

    def change_role(self, index: int, **changes: Any) -> None:
        role = replace(self.roles[index], **changes)
        if role != self.roles[index]:
            self.roles = (*self.roles[:index], role, *self.roles[index + 1 :])
            self.set_report(None)
            self.roles_changed.emit()

    def change_options(self, **changes: Any) -> None:
        options = replace(self.options, **changes)
        if options != self.options:
            self.options = options
            self.set_report(None)
            self.options_changed.emit()

    def set_report(self, report: Report | None) -> None:
        self.report = report
        if report is not None and report.links and self.selection is None:
            link = report.attackers_view(report.pairs_by_urgency[0])
            self.selection = (link.identified, link.anonymous)
        self.report_changed.emit()

    def select(self, identified: int, anonymous: int) -> None:
        if (identified, anonymous) != self.selection:
            self.selection = (identified, anonymous)
            self.selection_changed.emit()

    def set_activity(self, activity: Activity) -> None:
        if activity != self.activity:
            self.activity = activity
            self.activity_changed.emit()

    def set_problems(self, problems: Sequence[Message]) -> None:
        self.problems = tuple(problems)
        self.problems_changed.emit()

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except LinkAuditError as error:
            self.set_problems([error.message])

    def set_hide_names(self, hide: bool) -> None:
        if hide != self.hide_names:
            self.hide_names = hide
            self.redaction_changed.emit()

    @property
    def redaction(self) -> Redaction | None:
        if not self.hide_names:
            return None
        return Redaction(
            {account.ref.key: account_alias(index) for index, account in self._indexed_accounts()}
        )

    def account(self, ref: AccountRef) -> Account:
        return next(account for _index, account in self._indexed_accounts() if account.ref == ref)

    def say(self, message: Message) -> str:
        """A sentence of the audit, as it may be shown now."""
        return message.text(self.redaction)

    def name(self, account: AccountRef) -> str:
        return account_name(account, self.redaction)

    def private(self, text: str) -> str:
        """The user's own words, unless names are hidden."""
        return HIDDEN if self.hide_names else text

    def _indexed_accounts(self) -> list[tuple[int, Account]]:
        """With one account loaded, findings also refer to its early and late parts."""
        halves = self.report and self.report.self_audit
        return [*enumerate(self.accounts), *([(0, halves.early), (0, halves.late)] if halves else [])]
