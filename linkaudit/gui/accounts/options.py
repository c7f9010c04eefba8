"""What the user can tell the audit beyond the exports."""

import re

from PySide6.QtWidgets import QGridLayout, QLineEdit

from linkaudit.crowds.catalogue import Crowd, list_crowds
from linkaudit.extract.text.language import language_name
from linkaudit.gui.network_choice import network_choice
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Card, Choice, HelpButton, Label, note
from linkaudit.support.i18n import _

_SEPARATORS = re.compile(r"[,;\n，、；،]")


class WordsCard(Card):
    def __init__(self, state: AppState) -> None:
        super().__init__(_("Words that identify me"), "identifying_words")
        self._state = state
        self._words = QLineEdit(", ".join(state.options.identifying_words))
        self._words.setPlaceholderText(_("Your name, street, employer, pet…"))
        self._words.setAccessibleName(_("Words that identify me"))
        self._words.setAcceptDrops(False)
        if state.hide_names:
            self._words.setEchoMode(QLineEdit.EchoMode.Password)
        self._words.editingFinished.connect(self._use_words)
        self._advice = Label("", "muted")
        self.add(self._words, self._advice, STRETCH)
        state.roles_changed.connect(self._advise)
        self._advise()

    def _use_words(self) -> None:
        words = (word.strip() for word in _SEPARATORS.split(self._words.text()))
        self._state.change_options(identifying_words=tuple(dict.fromkeys(filter(None, words))))

    def _advise(self) -> None:
        if any(role.secret for role in self._state.roles):
            text = _("Separate them with commas, then press Enter. They are never saved.")
        else:
            text = _("Only secret accounts are searched for these, and none is marked as secret yet.")
        self._advice.setText(text)


class AttackerCard(Card):
    def __init__(self, state: AppState) -> None:
        super().__init__(_("Who you hide among"))
        crowds, errors = list_crowds()
        own_and_low = [(_describe(state, crowd), crowd) for crowd in crowds if crowd.kind == "low"]
        crowd = Choice(
            _("Crowd"), [(_("By the accounts' language"), None), *own_and_low], state.options.crowd
        )
        crowd.currentIndexChanged.connect(lambda: state.change_options(crowd=crowd.currentData()))
        network = network_choice(state)
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)
        for line, (choice, term) in enumerate(((crowd, "crowd"), (network, "network_size"))):
            choice.setMinimumWidth(160)
            grid.addWidget(Label(choice.accessibleName(), wrap=False), line, 0)
            grid.addWidget(choice, line, 1)
            grid.addWidget(HelpButton(term), line, 2)
        self.add(grid, *(note(state.say(error.message), "warning") for error in errors), STRETCH)


def _describe(state: AppState, crowd: Crowd) -> str:
    return _("{name}: {size:,} accounts, {language}").format(
        name=crowd.name if crowd.bundled else state.private(crowd.name),
        size=crowd.size,
        language=state.say(language_name(crowd.language)),
    )
