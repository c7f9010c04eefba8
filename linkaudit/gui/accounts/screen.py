"""The frame of the Accounts screen: the two questions, a card for each account, and the options."""

from collections.abc import Iterator

from linkaudit.gui.accounts.card import AccountCard
from linkaudit.gui.accounts.options import CrowdCard, WordsCard
from linkaudit.gui.accounts.questions import QuestionsCard
from linkaudit.gui.accounts.writing import WritingDialog
from linkaudit.gui.state import AppState
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import Button, Disclosure, Item, Page, page_title
from linkaudit.support.i18n import _


class AccountsScreen(Page):
    """The screen where the user tells the audit what no export can.

    It is not rebuilt when an audit ends, so nothing moves under the user's hands.
    """

    narrow_below = 980

    def __init__(self, state: AppState) -> None:
        super().__init__(state.accounts_changed, state.redaction_changed)
        self._state = state
        state.activity_changed.connect(self._refresh_if_empty)

    def build(self) -> None:
        state = self._state
        title = page_title(
            _("Accounts"),
            _("Two things that no export can tell. The advice depends on them."),
            Button(_("Add writing under my name…"), lambda: WritingDialog(self.window(), state).open()),
            Button(_("Add exports…"), state.files_requested.emit, icon_name="plus"),
        )
        self.add(title)
        if state.accounts:
            self.add_gradually(self._cards())
        else:
            self.add(no_report(state, "accounts"))
            self.body.setStretch(1, 1)

    def _cards(self) -> Iterator[Item]:
        if any(account.official for account in self._state.accounts):
            yield QuestionsCard(self._state)
        yield WordsCard(self._state)
        for index in range(len(self._state.accounts)):
            yield AccountCard(self._state, index)
        yield Disclosure(_("Settings for experts"), lambda: [CrowdCard(self._state)])

    def _refresh_if_empty(self) -> None:
        if not self._state.accounts:
            self.refresh()
