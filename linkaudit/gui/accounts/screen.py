from collections.abc import Iterator

from linkaudit.gui.accounts.card import AccountCard
from linkaudit.gui.accounts.options import AttackerCard, WordsCard
from linkaudit.gui.state import AppState
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import Button, Item, Page, halves, page_title
from linkaudit.support.i18n import _


class AccountsScreen(Page):
    narrow_below = 980

    def __init__(self, state: AppState) -> None:
        super().__init__(state.accounts_changed, state.redaction_changed)
        self._state = state
        state.activity_changed.connect(self._refresh_if_empty)

    def build(self) -> None:
        state = self._state
        if not state.accounts:
            self.add(no_report(state, "accounts"))
            return
        self.add(
            page_title(
                _("Accounts"),
                _("Say which accounts are secret. An export cannot tell, and the advice depends on it."),
                Button(_("Add exports…"), state.files_requested.emit, icon_name="plus"),
            )
        )
        self.add_gradually(self._cards())

    def _cards(self) -> Iterator[Item]:
        for index in range(len(self._state.accounts)):
            yield AccountCard(self._state, index)
        yield halves(WordsCard(self._state), AttackerCard(self._state))

    def _refresh_if_empty(self) -> None:
        if not self._state.accounts:
            self.refresh()
