"""Where the style model puts the known account among strangers, one chart at a time."""

from collections.abc import Callable

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.curves import once_curves_are_measured
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Card, Choice, Item, Label, Slot, note
from linkaudit.model.evidence import Verdict
from linkaudit.report.charts.ranks import posts_seen_chart, suspects_chart, usual_point
from linkaudit.report.charts.score import score_chart
from linkaudit.report.sides import Sides
from linkaudit.report.wording import model_name, posts_seen
from linkaudit.style.crowd_match import CROWD_DOES_NOT_FIT
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _, ngettext

_MODEL = "style"


def crowd_view(state: AppState, sides: Sides) -> list[Item]:
    """Return the rank with all posts seen, and the chart of the crowd's scores."""
    result = sides.ranking.models[_MODEL]
    card = ChartCard(score_chart(result), "rank", subject=model_name(_MODEL))
    card.lead_with(Label(state.say(sides.rank_sentence(_MODEL))), *_crowd_warning(result))
    return [card]


def posts_seen_view(state: AppState, sides: Sides) -> list[Item]:
    """Return the chart of how often the account comes first, by the number of posts seen."""

    def make(measured: Sides, result: ModelResult) -> Item:
        card = ChartCard(posts_seen_chart(measured.ranking, _MODEL), "ar_size", subject=model_name(_MODEL))
        card.lead_with(*(_crowd_warning(result) or [Label(_posts_needed(result))]))
        return card

    return _once_measured(state, sides, make)


def short_list_view(state: AppState, sides: Sides) -> list[Item]:
    """Return the chart of how often the account comes first, by the number of suspects."""
    return _once_measured(state, sides, lambda measured, result: _Suspects(result))


class _Suspects(Slot):
    """The crowd-size curve, for a number of posts that the user picks."""

    def __init__(self, result: ModelResult) -> None:
        super().__init__()
        self._result = result
        self._show(usual_point(result).ar_size)

    def _show(self, ar_size: int) -> Choice:
        sizes = [(posts_seen(point.ar_size), point.ar_size) for point in self._result.curve]
        choice = Choice(_("Posts seen"), sizes, ar_size)
        choice.activated.connect(lambda: self._show(choice.currentData()).setFocus())
        card = ChartCard(suspects_chart(self._result, ar_size), "short_list", subject=model_name(_MODEL))
        card.header.insertWidget(card.header.indexOf(card.switch), choice)
        card.lead_with(*_crowd_warning(self._result))
        self.fill(card)
        return choice


def _once_measured(state: AppState, sides: Sides, make: Callable[[Sides, ModelResult], Item]) -> list[Item]:
    def show(measured: Sides) -> list[Item]:
        result = measured.ranking.models[_MODEL]
        if result.curve:
            return [make(measured, result)]
        card = Card()
        card.add(note(_("There are too few posts for a curve.")))
        return [card]

    return [once_curves_are_measured(state, sides, show)]


def _crowd_warning(result: ModelResult) -> list[Item]:
    """Return the warning that belongs beside a rank, if the style model found that the crowd does not fit."""
    does_not_fit = result.rank and not result.crowd_fits
    return [note(CROWD_DOES_NOT_FIT.text(), "warning", Verdict.AT_RISK)] if does_not_fit else []


def _posts_needed(result: ModelResult) -> str:
    if count := result.posts_needed:
        text = ngettext(
            "{count:,} post is enough to put you first at least half of the time.",
            "{count:,} posts are enough to put you first at least half of the time.",
            count,
        )
        return text.format(count=count)
    text = _("Even with {count:,} posts, the attacker puts you first less than half of the time.")
    return text.format(count=result.curve[-1].ar_size)
