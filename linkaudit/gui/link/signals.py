"""The Other signals tab: slips, strongest first, each opening to its posts; then the timing pictures."""

from linkaudit.auditing.results import Link
from linkaudit.gui.charts import ChartCard
from linkaudit.gui.link.signal_card import SignalCard
from linkaudit.gui.link.tabs import Tab
from linkaudit.gui.state import AppState
from linkaudit.gui.tasks import TaskRunner
from linkaudit.gui.widgets import (
    GAP,
    Card,
    Label,
    Slot,
    column,
    note,
)
from linkaudit.report.charts.timing import timing_charts
from linkaudit.report.sides import Sides, ranked_signals
from linkaudit.signals.results import Timing
from linkaudit.signals.timing import timing_of
from linkaudit.support.i18n import _


class SignalsTab(Tab):
    def __init__(self, state: AppState, comparison: Sides, link: Link) -> None:
        super().__init__()
        self._state = state
        self._timing = Slot()
        cards: list[Card] = [SignalCard(state, signal) for signal in ranked_signals(link.signals)] or [
            _nothing_found()
        ]
        self.setLayout(column(*cards, self._timing, spacing=GAP))
        self._runner = TaskRunner(self)
        self._runner.failed.connect(self._timing.show_problem)
        accounts = comparison.identified, comparison.anonymous
        self._runner.start(lambda progress: timing_of(*accounts), self._show_timing)

    def _show_timing(self, timing: Timing) -> None:
        charts = timing_charts(timing, self._state.redaction)
        missing = _("These exports hold too few times of posting to draw when the accounts are active.")
        self._timing.fill(*(map(ChartCard, charts) if charts else [note(missing)]))


def _nothing_found() -> Card:
    card = Card(_("No other signal was found"), "signals")
    text = _(
        "LinkAudit looked for mentions, copied text and images, rare shared interests, personal details, "
        "timing, apps and sign-in details. A person who reads both accounts may notice what it cannot."
    )
    card.add(Label(text, "muted"))
    return card
