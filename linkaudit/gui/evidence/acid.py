"""The ACID table, with the sentence behind each of its figures."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout

from linkaudit.gui.charts import TableView
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Card, Divider, Label, Slot, add, column, note
from linkaudit.profiles.results import FIGURE_LABELS, ProfileResult
from linkaudit.report.acid import acid_table, basis_name, mark_legend, theorem_sentence, without_values
from linkaudit.support.i18n import _

_FIGURES_IN_A_ROW = 3


class AcidCard(Card):
    """A card with the ACID table. Choosing a row explains its figures below."""

    def __init__(self, state: AppState, names: Sequence[str], profile: ProfileResult) -> None:
        super().__init__(_("How telling each profile field is (ACID)"), "acid")
        self._state = state
        self._attributes = {str(key): each for key, each in profile.attributes.items()}
        figures = without_values(acid_table(profile, names, state.redaction))
        table = TableView(self.accessibleName(), replace(figures, keys=list(self._attributes)))
        table.chosen.connect(self._explain)
        self._detail = Slot(spacing=12)
        hint = _("Most of these figures describe people in general. Choose a row to see what each one means.")
        self.body.setSpacing(8)
        self.add(Label(hint, "muted"), table, Label(mark_legend(), "caption"), self._detail)

    def _explain(self, key: str) -> None:
        attribute, say = self._attributes[key], self._state.say
        figures = QGridLayout()
        figures.setHorizontalSpacing(24)
        figures.setVerticalSpacing(12)
        for index, (name, figure) in enumerate(attribute.figures.items()):
            cell = column(Label(FIGURE_LABELS[name].text(), "strong"), Label(say(figure.sentence)), spacing=1)
            basis = [] if figure.value is None else [Label(basis_name(figure.basis), "caption")]
            add(cell, *basis, STRETCH)
            figures.addLayout(cell, *divmod(index, _FIGURES_IN_A_ROW))
            figures.setColumnStretch(index % _FIGURES_IN_A_ROW, 1)
        self._detail.fill(
            Divider(),
            column(Label(say(attribute.label), "heading"), Label(say(attribute.comparison)), spacing=2),
            figures,
            *([note(say(attribute.advice), "fix", "accent")] if attribute.advice else []),
            Label(theorem_sentence(), "caption"),
        )
