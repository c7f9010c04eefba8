"""The screen that sets the user's results under the tweet paper's models beside its published figures."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.auditing.results import Report
from linkaudit.gui.charts import ChartCard, TableView
from linkaudit.gui.choices import chosen_exposure, pair_choice
from linkaudit.gui.curves import once_curves_are_measured
from linkaudit.gui.evidence.habits import posts_with_pattern
from linkaudit.gui.help.about import citation
from linkaudit.gui.help.how_linking_works import show_how_linking_works
from linkaudit.gui.state import AppState
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Disclosure,
    IconButton,
    Item,
    Label,
    Page,
    Reflow,
    Slot,
    column,
    halves,
    note,
    page_title,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.charts.features import letter_map_chart
from linkaudit.report.paper_view import ModelView, paper_view
from linkaudit.report.papers import PAPERS
from linkaudit.report.sides import Sides
from linkaudit.report.wording import model_name
from linkaudit.support.i18n import _


class PapersScreen(Page):
    """The screen of the paper's models. It names both papers even while there is no audit."""

    def __init__(self, state: AppState) -> None:
        super().__init__(*state.result_signals, state.selection_changed)
        self._state = state
        # Once turned round, the attacker has the posts of the known account, and seeks the secret one.
        self._turned_round = False

    def build(self) -> None:
        state, report = self._state, self._state.report
        self.body.setSpacing(12)
        if report is None:
            self.add(no_report(state, "papers"), self._citations())
            return
        sides, controls = self._sides(report)
        known, anonymous = sides.names(state.redaction)
        explanation = (
            _("The paper's attackers have your late posts, and look for your early ones.")
            if report.self_audit
            else _("The paper's attackers have the posts of {anonymous}, and look for {known}.")
        )
        self.add(
            page_title(_("The research"), explanation.format(anonymous=anonymous, known=known), *controls),
            once_curves_are_measured(state, sides, lambda measured: [PaperResults(state, measured)]),
            self._citations(),
            STRETCH,
        )

    def _sides(self, report: Report) -> tuple[Sides, list[QWidget]]:
        """Return the two sides to show, and the controls that choose them."""
        if report.self_audit:
            return Sides.of_self(report.self_audit), []
        pair = chosen_exposure(self._state, report)
        links = report.links_of(report.pair(pair.known, pair.secret))
        link = min(links, key=lambda each: (each.anonymous == pair.secret) == self._turned_round)
        swap = [IconButton("swap", _("Swap the two accounts"), self._turn_round)] if len(links) > 1 else []
        return Sides.of_link(report, link), [pair_choice(self._state, report), *swap]

    def _turn_round(self) -> None:
        self._turned_round = not self._turned_round
        self.refresh()

    def _citations(self) -> Card:
        card = Card(_("The two papers"))
        card.header.addWidget(
            Button(_("How linking works"), lambda: show_how_linking_works(self.window()), kind="quiet")
        )
        card.add(halves(*map(citation, PAPERS)))
        return card


class PaperResults(QWidget):
    """The table of all the paper's models. The row that is chosen has its charts under it."""

    def __init__(self, state: AppState, sides: Sides) -> None:
        super().__init__()
        self._state, self._sides = state, sides
        view = paper_view(sides, state.redaction)
        self._models = {each.model: each for each in view.models}
        self._charts, self._posts = Slot(spacing=12), Slot()
        table = TableView(_("Your results beside the paper's"), view.ranks, compact=True)
        table.chosen.connect(self._show_model)
        card = Card()
        card.body.setContentsMargins(20, 6, 20, 10)
        card.body.setSpacing(6)
        doubt = [note(view.doubt.text(), "warning", Verdict.AT_RISK)] if view.doubt else []
        card.add(table, *doubt, Label(view.intro.text(), "caption"))
        self.setLayout(column(card, self._charts, self._posts, spacing=12))
        if self._models:
            table.select(first := next(iter(self._models)))
            self._show_model(first)

    def _show_model(self, model: str) -> None:
        self._posts.hide()
        self._charts.fill(*self._model_parts(self._models[model]))

    def _model_parts(self, view: ModelView) -> Iterator[Item]:
        name, result = model_name(view.model), self._sides.ranking.models[view.model]
        if view.reason:
            yield note(f"{name}: {self._state.say(view.reason)}")
            return
        cards = [ChartCard(view.curve, "ar_size", subject=name)] if view.curve else []
        if view.letters:
            cards.append(letters := ChartCard(view.letters, "features", subject=name))
            letters.chosen.connect(self._show_posts)
        yield Reflow((cards[0], 4), (cards[1], 3), spacing=12) if len(cards) > 1 else row(*cards)
        if result.letter_map is not None and not self._state.hide_names:
            yield Disclosure(_("Map of all pairs of letters"), partial(self._letter_map, view.model))

    def _letter_map(self, model: str) -> list[Item]:
        card = ChartCard(letter_map_chart(self._sides.ranking.models[model]), "features")
        card.chosen.connect(lambda letters: self._show_posts(f"(?i){letters}"))
        return [card]

    def _show_posts(self, pattern: str) -> None:
        card = Card(_("Where these letters stand in your posts"))
        card.add(posts_with_pattern(self._state, self._sides, pattern))
        self._posts.fill(card)
        self._posts.show()
