"""A pair's verdict period by period, and the audit of only the posts since a day."""

from datetime import date
from functools import partial

from linkaudit.advice.timeline import Timeline, timeline
from linkaudit.auditing.results import Report
from linkaudit.gui.charts import ChartCard
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Awaited, Button, Card, HelpButton, Item, Label, Reflow, column, row
from linkaudit.gui.widgets.fields import DayField
from linkaudit.model.account import Account
from linkaudit.report.charts.timeline import timeline_chart
from linkaudit.support.i18n import _


def over_time_part(state: AppState, report: Report, known: int, secret: int) -> list[Item]:
    """Return the chart of the periods under its conclusion, and the choice of a first day."""

    def show(measured: Timeline) -> list[Item]:
        conclusion = Label(state.say(measured.summary), "strong")
        if chart := timeline_chart(measured, state.redaction):
            card: Card = (periods := ChartCard(chart, "periods"))
            periods.lead_with(conclusion)
        else:
            card = Card()
            card.add(conclusion)
        latest = (
            measured.latest.first_day if measured.latest else _middle_day(report.accounts[secret].account)
        )
        # A date is the user's own, and a day can be chosen only for a secret account.
        can_choose = report.accounts[secret].role.secret and not state.hide_names
        return [card, *([_since_card(state, state.options.since or latest)] if can_choose else [])]

    work = partial(timeline, report, known, secret, state.concern)
    return [Awaited(_("Judging each period by itself…"), work, show, spacing=12)]


def _middle_day(account: Account) -> date | None:
    times = account.posts["time"].dropna()
    return times.iat[len(times) // 2].date() if len(times) else None


def _since_card(state: AppState, first_day: date | None) -> Card:
    day = DayField(_("Only posts since"), first_day)
    title = row(Label(_("Only posts since"), "strong", wrap=False), HelpButton("since"), STRETCH, spacing=4)
    text = Label(_("If you changed your ways on some day, audit only what you have posted since."), "muted")
    controls = row(
        day, Button(_("Audit from this day"), lambda: state.change_options(since=day.day)), STRETCH
    )
    card = Card()
    card.body.setContentsMargins(20, 10, 20, 10)
    card.add(Reflow((column(title, text, spacing=0), 1), (controls, 0)))
    return card
