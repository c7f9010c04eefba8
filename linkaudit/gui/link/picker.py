"""Choosing the pair, and which of the two the attacker knows."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Choice, HelpButton, IconButton, Label, row
from linkaudit.support.i18n import _

_NARROWEST_NAME, _WIDEST_NAME = 120, 240


class PairPicker(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        names = [(state.name(account.ref), index) for index, account in enumerate(state.accounts)]
        self._choices = Choice(_("Known account"), names), Choice(_("Anonymous account"), names)
        for side, choice in enumerate(self._choices):
            choice.setMinimumWidth(_NARROWEST_NAME)
            choice.setMaximumWidth(_WIDEST_NAME)
            choice.activated.connect(partial(self._pick, side))
        self.setLayout(
            row(
                Label(_("Known"), "muted", wrap=False),
                self._choices[0],
                IconButton("swap", _("Swap the two accounts"), self._swap),
                Label(_("Anonymous"), "muted", wrap=False),
                self._choices[1],
                HelpButton("direction"),
            )
        )

    def show_pair(self, *pair: int) -> None:
        self._pair = pair
        for choice, account in zip(self._choices, pair, strict=True):
            choice.setCurrentIndex(account)

    def _pick(self, side: int, account: int) -> None:
        """Picking the account that is on the other side swaps the two."""
        pair = list(self._pair[::-1] if account == self._pair[1 - side] else self._pair)
        pair[side] = account
        self._state.select(*pair)

    def _swap(self) -> None:
        self._state.select(*self._pair[::-1])
