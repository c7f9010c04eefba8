"""The two questions that decide which result leads: the real name, and whom the user fears."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.advice.concern import Attacker
from linkaudit.gui.accounts.missing import needs_an_answer
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Icon,
    Item,
    Label,
    Number,
    Option,
    Reflow,
    column,
    only_one_of,
    row,
)
from linkaudit.importers.platforms import platform_of
from linkaudit.report.wording import post_count
from linkaudit.support.i18n import _, dotted_line

ATTACKER_ICONS = {
    Attacker.ACQUAINTANCES: "accounts",
    Attacker.STRANGERS: "globe",
    Attacker.PLATFORM: "platform",
}
_PICTURE = 36
_MOST_IN_A_ROW = 4


class QuestionsCard(Card):
    """A card that asks the two questions.

    Each answer takes effect at once. More than one account can be under the real name.
    """

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.setAccessibleName(_("Two questions"))
        # Writing that was added by hand is always under the real name, so it is not asked about.
        self._accounts = {
            index: Option(
                Avatar(state, index, _PICTURE), state.name(account.ref), "", self._name_chosen, elide=True
            )
            for index, account in enumerate(state.accounts)
            if account.official
        }
        self._none = Option(
            Icon("lock", "accent", _PICTURE, tile=True),
            _("None of them") if len(self._accounts) > 1 else _("Not this one"),
            _("They are all secret") if len(self._accounts) > 1 else _("It is secret"),
            partial(self._set_real_names, []),
        )
        self._attackers = {
            attacker: Option(
                Icon(ATTACKER_ICONS[attacker], "accent", _PICTURE, tile=True),
                attacker.label.text(),
                attacker.description.text(),
                partial(state.set_attacker, attacker),
            )
            for attacker in Attacker
        }
        only_one_of(self, *self._attackers.values())
        self._go_on = Button(
            _("Show the result"), lambda: state.screen_requested.emit("overview"), kind="primary"
        )
        self._hint = Label("", "muted")
        self.add(
            _question(1, _("Which account is under your real name?"), _("Choose all that are.")),
            self._account_grid(),
        )
        self.body.addSpacing(4)
        self.add(
            _question(2, _("Whom do you fear most?"), _("Choose one.")),
            Reflow(*((option, 1) for option in self._attackers.values()), spacing=10),
            Reflow((self._hint, 1), (row(STRETCH, self._go_on), 0)),
        )
        state.concern_changed.connect(self._show_answers)
        self._show_answers()

    def _account_grid(self) -> Item:
        options = [*self._accounts.values(), self._none]
        columns = max(len(Attacker), min(len(options), _MOST_IN_A_ROW))
        # Empty places fill the last row, so that every option has the same width.
        places: list[Item] = [*options, *(QWidget() for _place in range(-len(options) % columns))]
        rows = [places[start : start + columns] for start in range(0, len(places), columns)]
        return column(*(Reflow(*((place, 1) for place in line), spacing=10) for line in rows), spacing=10)

    def _name_chosen(self) -> None:
        self._set_real_names([index for index, option in self._accounts.items() if option.isChecked()])

    def _set_real_names(self, chosen: list[int]) -> None:
        writing = set(range(len(self._state.accounts))) - set(self._accounts)
        self._state.set_real_names({*chosen, *writing})

    def _show_answers(self) -> None:
        state = self._state
        # A card of earlier accounts still hears signals until Qt has deleted it.
        if any(index >= len(state.roles) for index in self._accounts):
            return
        answered = state.real_name_answered
        for index, option in self._accounts.items():
            secret = state.roles[index].secret
            option.setChecked(answered and not secret)
            role = _("Secret") if secret else _("Under my real name")
            account = state.accounts[index]
            about = (platform_of(account).title, role if answered else post_count(account.own_posts))
            option.set_text(dotted_line(*about))
        self._none.setChecked(answered and not any(option.isChecked() for option in self._accounts.values()))
        self._attackers[state.attacker].setChecked(True)
        self._go_on.setEnabled(answered)
        if not answered:
            hint = _("Answer the first question to go on. Every other account is treated as secret.")
        elif any(map(needs_an_answer, state.accounts)):
            hint = _("An export leaves something out. Fill it in below, and more can be checked.")
        else:
            hint = _("The result leads with these answers. You can change them at any time.")
        self._hint.setText(hint)


def _question(number: int, text: str, how: str) -> Item:
    line = row(Number(number), Label(text, "heading"), Label(how, "muted", wrap=False), spacing=10)
    line.setStretch(1, 1)
    return line
