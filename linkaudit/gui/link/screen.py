"""The Link screen's frame: the choice of pair and its verdict above the tabs of evidence."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.auditing.results import Pair, Report, SelfAudit
from linkaudit.gui.link.features import FeaturesTab
from linkaudit.gui.link.parts import View
from linkaudit.gui.link.picker import PairPicker
from linkaudit.gui.link.profile import ProfileTab
from linkaudit.gui.link.rank import RankTab
from linkaudit.gui.link.signals import SignalsTab
from linkaudit.gui.link.tabs import Tabs
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict_panel import VerdictPanel
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import (
    GAP,
    STRETCH,
    Button,
    Card,
    Label,
    Page,
    Slot,
    column,
    page_title,
    row,
    side_by_side,
)
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.report.sides import Sides, rulings
from linkaudit.support.i18n import _

_TAB_OF_SOURCE = {"style": 0, "profile": 2}
_SIGNALS_TAB = 3


class LinkScreen(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state.report_changed, state.redaction_changed, state.activity_changed)
        self._state, self._view = state, View()

    def build(self) -> None:
        report = self._state.report
        if report is None:
            self.add(no_report(self._state, "link"))
        elif report.self_audit:
            self._add_one_account(report.self_audit)
        else:
            self.add(PairView(self._state, report, self._view), STRETCH)

    def _add_one_account(self, audit: SelfAudit) -> None:
        state, comparison = self._state, Sides.of_self(audit)
        explanation = _(
            "Your early posts stand for a known account, and your late ones for an anonymous one."
        )
        more = Button(_("Add a second account…"), state.files_requested.emit, icon_name="plus")
        summary = Card()
        summary.add(Label(state.say(audit.summary), "heading"))
        tabs = Tabs([_("Rank"), _("Features")], self._view)
        tabs.fill([partial(tab, state, comparison, self._view) for tab in (RankTab, FeaturesTab)], {})
        self.add(page_title(_("How recognisable am I?"), explanation, more), summary, tabs, STRETCH)


class PairView(QWidget):
    """The picker and the tabs' titles stay when the pair changes, and so keep the keyboard's focus."""

    def __init__(self, state: AppState, report: Report, view: View) -> None:
        super().__init__()
        self._state, self._report, self._view = state, report, view
        self._picker, self._verdict = PairPicker(state), Slot()
        self._tabs = Tabs([_("Rank"), _("Features"), _("Profile"), _("Other signals")], view)
        top = row(Label(_("Link"), "title", wrap=False), STRETCH, self._picker)
        self.setLayout(column(top, self._verdict, self._tabs, spacing=GAP - 2))
        state.selection_changed.connect(self._show_pair)
        self._show_pair()

    def _show_pair(self) -> None:
        state, report = self._state, self._report
        # A view of an earlier report still hears signals until Qt has deleted it.
        if state.report is not report or state.selection is None:
            return
        link, pair = report.link(*state.selection), report.pair(*state.selection)
        comparison = Sides.of_link(report, link)
        anyone, platform = rulings(report, pair, state.redaction)
        self._picker.show_pair(*state.selection)
        self._verdict.fill(
            side_by_side((VerdictPanel(anyone, "verdict"), 8), (VerdictPanel(platform, "platform"), 5))
        )
        makers = (
            partial(RankTab, state, comparison, self._view, pair),
            partial(FeaturesTab, state, comparison, self._view),
            partial(ProfileTab, state, comparison, link.profile),
            partial(SignalsTab, state, comparison, link),
        )
        self._tabs.fill(makers, _warnings(pair))


def _warnings(pair: Pair) -> dict[int, Verdict]:
    """The worst verdict of each tab whose evidence points to a link."""
    return {
        _TAB_OF_SOURCE.get(finding.source, _SIGNALS_TAB): finding.verdict
        for finding in reversed(pair.verdict.findings)
        if finding.verdict in FOUND
    }
