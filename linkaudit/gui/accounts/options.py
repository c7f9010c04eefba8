"""What the user can tell the audit beyond the exports."""

from PySide6.QtWidgets import QGridLayout

from linkaudit.crowds.catalogue import Crowd, list_crowds
from linkaudit.extract.text.language import language_name
from linkaudit.gui.choices import network_choice
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Card,
    Choice,
    ElidedLabel,
    Field,
    HelpButton,
    Item,
    Label,
    Reflow,
    Slot,
    column,
    note,
    row,
)
from linkaudit.importers.word_lists import split_words
from linkaudit.support.i18n import _


class WordsCard(Card):
    """The words that point to the user, and those that their whole circle uses."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._fields = Slot()
        self.add(self._fields)
        self._fill()
        state.options_changed.connect(self._follow_options)

    def _fill(self) -> None:
        identifying = self._words(
            "identifying_words",
            _("Words that identify me"),
            _("Your name, street, employer, pet…"),
            _("With commas between them. Secret accounts are searched for these."),
        )
        common = self._words(
            "common_terms",
            _("Everyone around me uses these"),
            _("@contact, #tag, a word…"),
            _("They stop counting as evidence, and leave your list. Name only what is really common."),
        )
        self._fields.fill(Reflow((identifying, 1), (common, 1), spacing=24))

    def _words(self, option: str, title: str, hint: str, text: str) -> Item:
        """Return a field for one of the `AuditOptions` that hold a list of words."""
        state = self._state

        def commit(typed: str) -> None:
            state.change_options(**{option: tuple(split_words(typed))})

        field = Field(
            title, commit, ", ".join(getattr(state.options, option)), hint=hint, masked=state.hide_names
        )
        heading = row(ElidedLabel(title, "heading"), HelpButton(option), STRETCH, spacing=6)
        return column(heading, field, Label(text, "caption"), STRETCH, spacing=6)

    def _follow_options(self) -> None:
        """Show what was marked on another screen. On this one, the change came from these very fields."""
        if not self.isVisible():
            self._fill()


class CrowdCard(Card):
    """The strangers that the accounts are ranked among, and the size of a profile search."""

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
