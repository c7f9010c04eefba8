"""The charts of when two accounts are active."""

from functools import partial

from linkaudit.gui.charts import ChartCard
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Awaited, Card, Deck, Item, note
from linkaudit.report.charts.chart import Chart
from linkaudit.report.charts.timing import timing_charts
from linkaudit.report.sides import Sides
from linkaudit.signals.results import Timing
from linkaudit.signals.timing import timing_of
from linkaudit.support.i18n import _


def timing_panel(state: AppState, sides: Sides, *, hours_first: bool) -> Item:
    """Return the charts, one at a time. They show the time zone, so they go while names are hidden."""
    if state.hide_names:
        return _instead(_("The times of posting are hidden with the names, since they show where you live."))
    return Awaited(
        _("Counting the hours…"),
        lambda progress: timing_of(sides.identified, sides.anonymous),
        partial(_charts, hours_first),
    )


def _charts(hours_first: bool, timing: Timing) -> list[Item]:
    if charts := timing_charts(timing, None):
        parts = {chart.title: partial(_card, chart) for chart in (charts if hours_first else charts[::-1])}
        return [Deck(_("Chart of times"), parts, {})]
    return [_instead(_("These exports hold too few times of posting to draw when the accounts are active."))]


def _card(chart: Chart) -> list[Item]:
    return [ChartCard(chart)]


def _instead(reason: str) -> Card:
    card = Card()
    card.add(note(reason, "clock"))
    return card
