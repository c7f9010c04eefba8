"""The Features tab: what moves a model's score, and the user's posts that show it."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.link.parts import View, cannot_run
from linkaudit.gui.link.tabs import ModelTab
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import (
    GAP,
    STRETCH,
    Card,
    Columns,
    Divider,
    ElidedLabel,
    Item,
    Label,
    Meter,
    PostList,
    Segmented,
    Slot,
    column,
    row,
)
from linkaudit.model.evidence import PostRef
from linkaudit.report.charts.features import (
    effect,
    effect_name,
    feature_chart,
    feature_groups,
    letter_map_chart,
    letter_pairs,
    rates,
)
from linkaudit.report.posts import feature_posts, in_turns
from linkaudit.report.sides import Sides
from linkaudit.report.wording import rate
from linkaudit.style.results import Feature, ModelResult
from linkaudit.support.i18n import _
from linkaudit.support.percent import percent
from linkaudit.support.progress import Progress

_POSTS_PER_ACCOUNT = 50
_MAP = "map"


class FeaturesTab(ModelTab):
    def __init__(self, state: AppState, comparison: Sides, view: View) -> None:
        super().__init__(state, comparison, view)
        self._body = Slot()
        self.setLayout(column(self._body))
        self.show_model()

    def show_model(self) -> None:
        result = self.comparison.ranking.models[self.model]
        if result.reason is not None:
            self._body.fill(cannot_run(self.state.say(result.reason)))
        elif not feature_groups(result):
            nothing = Card(_("Nothing stands out"))
            nothing.add(Label(_("This model finds nothing that the two share more than the crowd does.")))
            self._body.fill(nothing)
        else:
            self._body.fill(Explorer(self.state, self.comparison, result, self.view))


class Explorer(QWidget):
    """One model's features on the left, and the chosen one on the right."""

    def __init__(self, state: AppState, comparison: Sides, result: ModelResult, view: View) -> None:
        super().__init__()
        self._state, self._result, self._view = state, result, view
        self._groups = {group.kind: group for group in feature_groups(result)}
        names = {kind: group.name for kind, group in self._groups.items()}
        if result.letter_map is not None:
            names[_MAP] = _("Map of all pairs")
        kinds = list(names)
        current = kinds.index(view.feature_kind) if view.feature_kind in kinds else 0
        self._chart, self._detail = Slot(), FeatureDetail(state, comparison)
        top = row(Label(_("Choose a bar, row or cell to see it in your own posts."), "muted"), spacing=GAP)
        top.setStretch(0, 1)
        if len(kinds) > 1:
            switch = Segmented(_("Kind of feature"), list(names.values()), current)
            switch.chosen.connect(lambda index: self._show_kind(kinds[index]))
            top.insertWidget(0, switch)
        halves = Columns((column(self._chart, STRETCH), 8), (column(self._detail, STRETCH), 5))
        self.setLayout(column(top, halves, spacing=12))
        self._show_kind(kinds[current])

    def _show_kind(self, kind: str) -> None:
        self._view.feature_kind = kind
        if kind == _MAP:
            card = ChartCard(letter_map_chart(self._result), "features")
            card.chosen.connect(self._show_letters)
        else:
            chart = feature_chart(self._result, self._groups[kind], self._state.redaction)
            card = ChartCard(chart, "features")
            card.chosen.connect(self._show_feature)
        self._chart.fill(card)
        card.chosen.emit(card.chart.table.keys[0])

    def _show_feature(self, pattern: str) -> None:
        feature = next(each for each in self._result.features if each.pattern == pattern)
        self._detail.show_feature(
            self._state.say(feature.label), self._effect(feature.contribution), pattern, feature
        )

    def _show_letters(self, pair: str) -> None:
        """The model names only its strongest pairs, but every cell of the map opens to its posts."""
        if feature := next((each for each in self._result.features if each.text == pair), None):
            self._show_feature(feature.pattern)
        else:
            contribution = letter_pairs(self._result)[pair]
            self._detail.show_feature(
                f"“{self._state.private(pair)}”", self._effect(contribution), f"(?i){pair}"
            )

    def _effect(self, contribution: float) -> str:
        return f"{effect_name(self._result)}: {effect(self._result, contribution)}"


class FeatureDetail(Card):
    def __init__(self, state: AppState, comparison: Sides) -> None:
        super().__init__()
        self._state, self._comparison = state, comparison
        self._facts, self._posts = Slot(spacing=10), Slot(spacing=10)
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._posts.show_problem)
        state.report_changed.connect(self._runner.cancel)
        self.setAccessibleName(_("The chosen feature"))
        self.add(self._facts, Divider(), self._posts)

    def show_feature(self, title: str, its_effect: str, pattern: str, feature: Feature | None = None) -> None:
        heading = column(Label(title, "heading"), Label(its_effect, "caption"), spacing=0)
        self._facts.fill(heading, *(self._describe(feature) if feature else ()))
        self._posts.fill(Label(_("Looking through your posts…"), "muted"))
        self._runner.start(partial(_find_posts, self._comparison, pattern), self._show_posts)

    def _describe(self, feature: Feature) -> list[Item]:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        names = (*self._comparison.names(self._state.redaction), _("The crowd"))
        for line, (name, value) in enumerate(zip(names, rates(feature), strict=True)):
            label = ElidedLabel(name)
            label.setMaximumWidth(150)
            grid.addWidget(label, line, 0)
            grid.addWidget(Meter(value / (max(rates(feature)) or 1), line), line, 1)
            grid.addWidget(Label(rate(value), "strong", wrap=False), line, 2)
        items: list[Item] = [grid]
        if feature.crowd_share is not None:
            share = percent(feature.crowd_share)
            items.append(
                Label(_("{share} of the crowd's accounts do this at all.").format(share=share), "muted")
            )
        if any(word not in feature.text for word in feature.words):
            words = self._state.private(", ".join(feature.words))
            items.append(Label(_("Your words that carry it: {words}").format(words=words), "muted"))
        return items

    def _show_posts(self, posts: list[PostRef]) -> None:
        if posts:
            self._posts.fill(PostList(self._state, posts))
        else:
            self._posts.fill(Label(_("None of your posts has it."), "muted"))


def _find_posts(comparison: Sides, pattern: str, progress: Progress) -> list[PostRef]:
    anonymous = feature_posts(comparison.anonymous, pattern, _POSTS_PER_ACCOUNT)
    progress.update(0.5)
    return in_turns(anonymous + feature_posts(comparison.identified, pattern, _POSTS_PER_ACCOUNT))
