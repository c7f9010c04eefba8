"""The frame of "What to do": the choice of account, its decision, and the parts under it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.advice.checklist import Checklist, accounts_to_hide, checklist
from linkaudit.advice.exposure import Exposure, exposures
from linkaudit.advice.guides import RETIRING
from linkaudit.advice.results import Decision
from linkaudit.auditing.results import Report
from linkaudit.gui.choices import attacker_choice, captioned, choose_account
from linkaudit.gui.decision import DecisionBanner
from linkaudit.gui.fix.posts import review_part
from linkaudit.gui.fix.steps import step_cards
from linkaudit.gui.fix.what_if import WhatIfPart
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.scratchpad import lasting_key
from linkaudit.gui.state import AppState
from linkaudit.gui.ticks import guide_card
from linkaudit.gui.widgets import (
    STRETCH,
    Awaited,
    Button,
    Choice,
    Deck,
    EmptyState,
    Item,
    page_title,
    row,
)
from linkaudit.support.i18n import _


class FixScreen(ReportPage):
    """The screen of one secret account's decision and list. It follows the chosen pair."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "fix", state.selection_changed)

    def build_for(self, report: Report) -> None:
        state = self._state
        pairs = exposures(report, state.concern)
        accounts = accounts_to_hide(report, state.concern, pairs)
        if not accounts:
            self.add(_nothing_is_secret(state))
            return
        account = accounts[0]
        if report.pairs:
            known, secret = state.selection or (account, account)
            account = next((each for each in (secret, known) if each in accounts), account)
        choices = [self._account_choice(accounts, account, pairs)] if len(accounts) > 1 else []
        explanation = _("One list for each secret account, most urgent first.")
        work = partial(checklist, report, account, state.concern)
        self.add(
            page_title(_("What to do"), explanation, *choices, attacker_choice(state)),
            Awaited(_("Trying each step on a copy of your account…"), work, partial(self._parts, report), 12),
            STRETCH,
        )

    def _account_choice(self, accounts: Sequence[int], current: int, pairs: Sequence[Exposure]) -> QWidget:
        state = self._state
        names = [(state.name(state.accounts[account].ref), account) for account in accounts]
        choice = Choice(_("Secret account"), names, current)
        choice.activated.connect(lambda place: choose_account(state, accounts[place], pairs))
        return captioned(choice)

    def _parts(self, report: Report, advice: Checklist) -> list[Item]:
        state = self._state
        owner = lasting_key(state.accounts[advice.account])
        pad, how = state.scratchpad, _("How to retire it")
        retiring = partial(_retiring, state, pad.ticks[f"retire/{owner}"])
        steps = partial(step_cards, state, advice, pad.ticks[owner])
        parts: dict[str, Callable[[], Iterable[Item]]]
        if advice.decision is Decision.RETIRE:
            parts = {how: retiring, _("If you keep it"): steps}
        else:
            parts = {_("Your list"): steps}
        parts[_("Posts to review")] = partial(review_part, state, report, advice.account)
        if any(step.can_try for step in advice.steps):
            parts[_("What if?")] = lambda: [WhatIfPart(state, report, advice, owner)]
        parts.setdefault(how, retiring)
        return [DecisionBanner(state, advice), Deck(_("Part of the advice"), parts, pad.open_parts)]


def _retiring(state: AppState, ticked: set[str]) -> Iterator[Item]:
    card = guide_card(_("Retire the account, and begin again"), RETIRING, ticked)
    begin = Button(
        _("Prepare a new account"), lambda: state.screen_requested.emit("new_account"), kind="primary"
    )
    card.add(row(STRETCH, begin))
    yield card


def _nothing_is_secret(state: AppState) -> EmptyState:
    return EmptyState(
        "fix",
        _("No account has to stay secret"),
        _("A list of steps is made for each secret account. If you have yet to open one, prepare it first."),
        Button(
            _("Prepare a new account"), lambda: state.screen_requested.emit("new_account"), kind="primary"
        ),
        Button(_("Change your answers"), lambda: state.screen_requested.emit("accounts")),
    )
