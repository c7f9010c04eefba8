"""The frame of a screen that shows part of the report."""

from PySide6.QtCore import SignalInstance

from linkaudit.auditing.results import Report
from linkaudit.gui.state import AppState
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import Page


class ReportPage(Page):
    """A page that follows the report, the user's answers and "Hide names", and says why there is no report.

    `key` is the screen's in `SCREENS`, and `also_watched` are further signals that rebuild it.
    """

    def __init__(self, state: AppState, key: str, *also_watched: SignalInstance) -> None:
        super().__init__(*state.result_signals, *also_watched)
        self._state, self._key = state, key

    def build(self) -> None:
        if self._state.report is None:
            self.add(no_report(self._state, self._key))
        else:
            self.build_for(self._state.report)

    def build_for(self, report: Report) -> None:
        """Fill the empty page, with `add`. Each screen defines this."""
        raise NotImplementedError
