"""The Profile tab: the Guard, and the ACID table with the sentences behind each figure."""

from PySide6.QtWidgets import QGridLayout, QHeaderView

from linkaudit.gui.charts import ChartCard, TableView
from linkaudit.gui.icons import icon
from linkaudit.gui.link.parts import finding_line
from linkaudit.gui.link.picture import Picture
from linkaudit.gui.link.tabs import Tab
from linkaudit.gui.network_choice import network_choice
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    GAP,
    STRETCH,
    Card,
    Columns,
    Divider,
    ElidedLabel,
    HelpButton,
    Inset,
    Label,
    PostText,
    Slot,
    add,
    column,
    led_by,
    note,
    side_by_side,
)
from linkaudit.model.evidence import Verdict
from linkaudit.profiles.results import FIGURE_LABELS, Agreement, ProfileResult, Shown
from linkaudit.report.acid import acid_table, basis_name, mark_legend, theorem_sentence
from linkaudit.report.charts.guard import guard_chart, network_chart
from linkaudit.report.sides import Sides
from linkaudit.support.i18n import _

_VALUE_COLUMNS = (1, 2)
_AGREEMENT_COLUMN = 3


class ProfileTab(Tab):
    def __init__(self, state: AppState, comparison: Sides, profile: ProfileResult) -> None:
        network = network_choice(state)
        super().__init__(
            Label(_("Profiles searched"), "muted", wrap=False), network, HelpButton("network_size")
        )
        top = finding_line(state, profile.finding)
        guard = ChartCard(guard_chart(profile), "guard")
        charts = Columns((guard, 1), (ChartCard(network_chart(profile)), 1))
        acid = AcidCard(state, comparison, profile)
        assumptions = Card(_("What these figures assume"))
        assumptions.add(*(note(state.say(sentence)) for sentence in profile.assumptions))
        self.setLayout(column(top, charts, acid, assumptions, spacing=GAP))


class AcidCard(Card):
    def __init__(self, state: AppState, comparison: Sides, profile: ProfileResult) -> None:
        super().__init__(_("How telling each profile field is (ACID)"), "acid")
        self._state, self._names = state, comparison.names(state.redaction)
        self._attributes = {str(key): each for key, each in profile.attributes.items()}
        self._table = TableView(self.accessibleName(), acid_table(profile, self._names, state.redaction))
        self._lay_out_table()
        self._detail = Slot(spacing=12)
        self.header.addWidget(Label(mark_legend(), "caption", wrap=False))
        hint = _("Choose a row to see what its figures mean.")
        self.add(self._table, Label(f"{hint} {theorem_sentence()}", "caption"), Divider(), self._detail)
        self._table.chosen.connect(self._explain)
        strongest = max(profile.attributes.values(), key=lambda attribute: attribute.contribution).key
        self._table.select(strongest)
        self._explain(strongest)

    def _lay_out_table(self) -> None:
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        for index in _VALUE_COLUMNS:
            header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
        bold = self._table.font()
        bold.setBold(True)
        for line, attribute in enumerate(self._attributes.values()):
            if attribute.agreement is Agreement.ALIKE and (cell := self._table.item(line, _AGREEMENT_COLUMN)):
                cell.setFont(bold)
                cell.setIcon(icon("link", Verdict.LINKED))

    def _explain(self, key: str) -> None:
        attribute, say = self._attributes[key], self._state.say
        sides = zip(self._names, (attribute.identified, attribute.anonymous), strict=True)
        figures = QGridLayout()
        figures.setHorizontalSpacing(24)
        figures.setVerticalSpacing(12)
        for index, (name, figure) in enumerate(attribute.figures.items()):
            title = Label(FIGURE_LABELS[name].text(), "strong")
            cell = column(title, Label(say(figure.sentence)), spacing=1)
            add(
                cell, *([] if figure.value is None else [Label(basis_name(figure.basis), "caption")]), STRETCH
            )
            figures.addLayout(cell, *divmod(index, 3))
            figures.setColumnStretch(index % 3, 1)
        self._detail.fill(
            column(Label(say(attribute.label), "heading"), Label(say(attribute.comparison)), spacing=2),
            side_by_side(*((self._value(name, shown), 1) for name, shown in sides), spacing=12),
            figures,
            *([note(say(attribute.advice), "fix", "accent")] if attribute.advice else []),
        )

    def _value(self, name: str, shown: Shown) -> Inset:
        words = column(
            ElidedLabel(name, "caption"), PostText(self._state.say(shown.text)), STRETCH, spacing=2
        )
        if shown.image is None or self._state.hide_names:
            return Inset(words)
        return Inset(led_by(Picture(shown.image), words))
