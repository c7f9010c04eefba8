"""The Rank tab: where each attacker's model puts the known account in the crowd."""

from PySide6.QtWidgets import QWidget

from linkaudit.auditing.results import Pair
from linkaudit.gui.charts import ChartCard, TableView
from linkaudit.gui.link.parts import View, cannot_run, finding_line
from linkaudit.gui.link.tabs import ModelTab
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    GAP,
    STRETCH,
    Button,
    Card,
    Choice,
    Columns,
    Divider,
    HelpButton,
    Item,
    Label,
    Slot,
    column,
    note,
    row,
    side_by_side,
)
from linkaudit.report.charts.ranks import posts_seen_chart, suspects_chart, usual_point
from linkaudit.report.charts.score import score_chart
from linkaudit.report.sides import KeyFigure, Sides, key_figures
from linkaudit.report.wording import model_help, model_name
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _, numeral


class RankTab(ModelTab):
    def __init__(self, state: AppState, comparison: Sides, view: View, pair: Pair | None = None) -> None:
        super().__init__(state, comparison, view)
        self._pair = pair
        self._result = Slot()
        self._models = TableView(_("Every attacker"), comparison.model_table(state.redaction), stretch=1)
        self._models.chosen.connect(self._choose)
        overview = Card(_("Every attacker"))
        overview.add(self._models)
        self.setLayout(column(self._result, overview, spacing=GAP))
        if not comparison.results_differ:
            overview.hide()
        self.show_model()

    def show_model(self) -> None:
        model, ranking, say = self.model, self.comparison.ranking, self.state.say
        result, pair = ranking.models[model], self._pair
        style = pair.style if pair and model == "style" else None
        self._models.select(model)
        sentence = say(self.comparison.rank_sentence(model))
        if result.rank is None:
            self._result.fill(cannot_run(sentence))
            return
        words = column(Label(sentence), spacing=6)
        if pair is None or style is None:
            words.addWidget(Label(model_help(model), "muted"))
        elif style.finding.why != pair.verdict.why:
            words.addLayout(finding_line(self.state, style.finding))
        notices = dict.fromkeys(map(say, (*result.notices, *(style.notices if style else ()))))
        figures = side_by_side(*((_figure(figure), 1) for figure in key_figures(result)))
        summary = Card()
        summary.add(figures, Divider(), words, *map(note, notices))
        name = model_name(model)
        score = ChartCard(score_chart(result), "crowd", subject=name)
        charts: list[Item] = [score]
        if result.curve:
            seen = ChartCard(
                posts_seen_chart(ranking, model), "ar_size", subject=name, footer=self._to_paper()
            )
            suspects = _Suspects(result, name)
            # With the Prol crowd beside the usual one, the curves need the whole width.
            if model in ranking.prol:
                charts = [seen, Columns((score, 1), (suspects, 1))]
            else:
                charts = [Columns((score, 1), (seen, 1)), suspects]
        self._result.fill(summary, *charts)

    def _choose(self, model: str) -> None:
        self.choice.setCurrentIndex(self.choice.findData(model))

    def _to_paper(self) -> list[Item]:
        """The paper's points and the Prol crowd belong to its own models, so the style model leads there."""
        if self.model != "style" or "bigram" not in self.comparison.ranked_models:
            return []
        button = Button(_("Compare with the paper's figures"), lambda: self._choose("bigram"), kind="quiet")
        return [row(button, STRETCH)]


class _Suspects(Slot):
    """The crowd-size curve, for a number of posts that the user picks."""

    def __init__(self, result: ModelResult, model: str) -> None:
        super().__init__()
        self._result, self._model = result, model
        self._show(usual_point(result).ar_size)

    def _show(self, ar_size: int) -> Choice:
        sizes = [(numeral(point.ar_size), point.ar_size) for point in self._result.curve]
        choice = Choice(_("Posts seen"), sizes, ar_size)
        choice.activated.connect(lambda: self._show(choice.currentData()).setFocus())
        footer = row(Label(_("Posts seen"), "muted", wrap=False), choice, STRETCH)
        self.fill(
            ChartCard(
                suspects_chart(self._result, ar_size), "short_list", subject=self._model, footer=[footer]
            )
        )
        return choice


def _figure(figure: KeyFigure) -> QWidget:
    tile = QWidget()
    value = row(Label(figure.value, "display", wrap=False), HelpButton(figure.term), STRETCH, spacing=4)
    tile.setLayout(column(value, Label(figure.label, "caption"), STRETCH, spacing=0))
    return tile
