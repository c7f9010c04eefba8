"""What the window knows, in memory only. Screens change it through its methods and follow its signals."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import QObject, Signal, SignalInstance

from linkaudit.advice.concern import Attacker, Concern
from linkaudit.gui.scratchpad import Scratchpad
from linkaudit.report.wording import account_alias, account_name
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.messages import HIDDEN, AccountRef, Message, Redaction

# These bring in pandas, which must wait until the window has been painted.
if TYPE_CHECKING:
    from linkaudit.auditing.results import Report
    from linkaudit.crowds.catalogue import Crowd
    from linkaudit.model.account import Account, Role
    from linkaudit.support.progress import Progress

    # Returns an account with something added that its export lacks. It runs off the window's thread.
    Amendment = Callable[[Account, Progress], Account]

Activity = Literal["idle", "reading", "auditing"]


@dataclass(frozen=True, repr=False)
class AuditOptions:
    """The arguments of the audit that the user can set. `None` leaves the choice to the audit."""

    crowd: Crowd | None = None
    network_size: int | None = None
    identifying_words: tuple[str, ...] = ()
    common_terms: tuple[str, ...] = ()
    since: date | None = None


class AppState(QObject):
    """The accounts, the user's answers and the report.

    A change to accounts, roles or options drops the report at once, so none is ever stale. `report` has no
    curves; `jobs.with_curves` adds them for the few views that draw one.
    """

    accounts_changed = Signal()
    roles_changed = Signal()
    options_changed = Signal()
    report_changed = Signal()
    concern_changed = Signal()
    selection_changed = Signal()
    poster_changed = Signal()
    redaction_changed = Signal()
    screen_requested = Signal(str)  # a key of `screens.SCREENS`, such as "accounts" or "link"
    activity_changed = Signal()
    problems_changed = Signal()
    # What a screen can ask of the window.
    files_requested = Signal()
    folder_requested = Signal()
    demo_requested = Signal()
    audit_requested = Signal()
    evidence_requested = Signal()  # the Evidence screen is to open on what decided the verdict
    save_requested = Signal()
    writing_requested = Signal(object, str, str)  # real-name writing: paths, pasted text and its author
    amendment_requested = Signal(object, object)  # an Account and its Amendment

    def __init__(self) -> None:
        super().__init__()
        self.accounts: tuple[Account, ...] = ()
        self.roles: tuple[Role, ...] = ()
        self.options = AuditOptions()
        self.attacker = Attacker.STRANGERS
        self.real_name_answered = False  # until then no account is secret, and every pair counts alike
        self.scratchpad = Scratchpad()
        self.report: Report | None = None
        # The known and the secret account of the pair that the user chose; None for the one that leads.
        self.selection: tuple[int, int] | None = None
        self.hide_names = False
        self.activity: Activity = "idle"
        self.problems: tuple[Message, ...] = ()
        self.demo = False  # the accounts are the fictional ones

    @property
    def result_signals(self) -> tuple[SignalInstance, ...]:
        """Return the signals after which a screen of results must be built again."""
        return self.report_changed, self.concern_changed, self.redaction_changed, self.activity_changed

    @property
    def audited(self) -> tuple[Account, ...]:
        """Return the accounts that the report's `PostRef` rows count in. "Only posts since" cuts them."""
        return tuple(each.account for each in self.report.accounts) if self.report else self.accounts

    @property
    def concern(self) -> Concern:
        """Return the answers to the two questions, in the form that the advice takes."""
        named = [index for index, role in enumerate(self.roles) if not role.secret]
        return Concern(self.attacker, named[0] if self.real_name_answered and len(named) == 1 else None)

    def set_accounts(self, accounts: Sequence[Account], roles: Sequence[Role]) -> None:
        """Replace the accounts. `roles` has one entry for each."""
        self.accounts, self.roles = tuple(accounts), tuple(roles)
        self.real_name_answered &= bool(accounts)
        self.selection = None
        self.set_report(None)
        self.accounts_changed.emit()

    def remove_account(self, index: int) -> None:
        """Drop one account, and its role with it."""
        kept = [each for each in range(len(self.accounts)) if each != index]
        self.set_accounts([self.accounts[each] for each in kept], [self.roles[each] for each in kept])

    def set_real_names(self, indexes: Collection[int]) -> None:
        """Say which accounts are under the user's real name. Every other one becomes secret."""
        self.real_name_answered, self.selection = True, None
        self._set_roles([replace(role, secret=index not in indexes) for index, role in enumerate(self.roles)])
        self.concern_changed.emit()

    def set_attacker(self, attacker: Attacker) -> None:
        """Say whom the user fears. The report already holds every attacker's verdict."""
        if attacker != self.attacker:
            self.attacker = attacker
            self.concern_changed.emit()

    def change_role(self, index: int, **changes: Any) -> None:
        """Replace some fields of one account's `Role`."""
        self._set_roles(
            [*self.roles[:index], replace(self.roles[index], **changes), *self.roles[index + 1 :]]
        )

    def change_options(self, **changes: Any) -> None:
        """Replace some fields of the `AuditOptions`."""
        options = replace(self.options, **changes)
        if options != self.options:
            self.options = options
            self.set_report(None)
            self.options_changed.emit()

    def set_report(self, report: Report | None) -> None:
        """Take a new report, or None for none."""
        self.report = report
        self.report_changed.emit()

    def select(self, known: int, secret: int) -> None:
        """Choose the pair that every screen is about."""
        if (known, secret) != self.selection:
            self.selection = (known, secret)
            self.selection_changed.emit()

    def show_evidence(self, known: int, secret: int) -> None:
        """Open the evidence that decided a pair's verdict."""
        self.select(known, secret)
        self.evidence_requested.emit()
        self.screen_requested.emit("evidence")

    def choose_poster(self, poster: str) -> None:
        """Say who will post the draft: an account's `lasting_key`, or `NEW_ACCOUNT`."""
        self.scratchpad.poster = poster
        self.poster_changed.emit()

    def set_activity(self, activity: Activity) -> None:
        """Say what the window is busy with."""
        if activity != self.activity:
            self.activity = activity
            self.activity_changed.emit()

    def set_problems(self, problems: Sequence[Message]) -> None:
        """Replace the problems that are shown above every screen."""
        self.problems = tuple(problems)
        self.problems_changed.emit()

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        """Turn a `LinkAuditError` inside the block into a problem on screen."""
        try:
            yield
        except LinkAuditError as error:
            self.set_problems([error.message])

    def set_hide_names(self, hide: bool) -> None:
        """Hide or show all that is the user's own."""
        if hide != self.hide_names:
            self.hide_names = hide
            self.redaction_changed.emit()

    @property
    def redaction(self) -> Redaction | None:
        """Return the aliases that stand for the accounts while names are hidden, and otherwise None."""
        if not self.hide_names:
            return None
        return Redaction(
            {account.ref.key: account_alias(index) for index, account in self._indexed_accounts()}
        )

    def account(self, ref: AccountRef) -> Account:
        """Return the audited account that a sentence or a `PostRef` refers to."""
        return next(account for _index, account in self._indexed_accounts() if account.ref == ref)

    def say(self, message: Message) -> str:
        """Return a sentence of the audit, as it may be shown now."""
        return message.text(self.redaction)

    def name(self, account: AccountRef) -> str:
        """Return an account's name, or its alias while names are hidden."""
        return account_name(account, self.redaction)

    def private(self, text: str) -> str:
        """Return the user's own words, or dots while names are hidden."""
        return HIDDEN if self.hide_names else text

    def _set_roles(self, roles: Sequence[Role]) -> None:
        if tuple(roles) != self.roles:
            self.roles = tuple(roles)
            self.set_report(None)
            self.roles_changed.emit()

    def _indexed_accounts(self) -> list[tuple[int, Account]]:
        """With one account loaded, findings also refer to its early and late parts."""
        halves = self.report and self.report.self_audit
        return [*enumerate(self.audited), *([(0, halves.early), (0, halves.late)] if halves else [])]
