"""The frame of "Did it work?": the pair's two verdicts, and the two ways to see a change."""

from functools import partial

from linkaudit.advice.exposure import Exposure
from linkaudit.advice.follow_up import has_older_export
from linkaudit.auditing.results import Report
from linkaudit.gui.choices import attacker_choice, chosen_exposure, pair_choice
from linkaudit.gui.progress.exports import exports_part
from linkaudit.gui.progress.over_time import over_time_part
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict import not_checked_opener
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Deck,
    HelpButton,
    Icon,
    Item,
    Label,
    Tinted,
    column,
    halves,
    page_title,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS, verdict_name
from linkaudit.support.i18n import _


class ProgressScreen(ReportPage):
    """The screen that shows change, from the loaded exports alone. No earlier result is stored."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "progress", state.selection_changed)

    def build_for(self, report: Report) -> None:
        state = self._state
        if report.self_audit:
            self._add_one_account(report)
            return
        pair = chosen_exposure(state, report)
        explanation = _("See whether your changes made the accounts harder to link.")
        self.body.setSpacing(12)
        self.add(
            page_title(_("Did it work?"), explanation, pair_choice(state, report), attacker_choice(state)),
            _both_verdicts(pair, is_cut=report.settings.since is not None),
            self._parts(report, pair.known, pair.secret),
        )
        if pair.not_checked:
            opener = not_checked_opener(state, pair.not_checked)
            self.add(row(opener, STRETCH), opener.content)
        self.add(STRETCH)

    def _add_one_account(self, report: Report) -> None:
        explanation = _("See how this account has changed. A verdict on a link needs your other account too.")
        more = Button(_("Add another account…"), self._state.files_requested.emit, icon_name="plus")
        self.body.setSpacing(12)
        self.add(page_title(_("Did it work?"), explanation, more), self._parts(report, 0, 0), STRETCH)

    def _parts(self, report: Report, known: int, secret: int) -> Deck:
        """Return the two ways of comparing. Someone who has added a second export came to compare it."""
        state = self._state
        parts = [
            (_("Over time"), partial(over_time_part, state, report, known, secret)),
            (_("Older and newer export"), partial(exports_part, state, report, known, secret)),
        ]
        if has_older_export(report):
            state.scratchpad.open_parts.setdefault(_("Way of comparing"), parts[1][0])
        return Deck(_("Way of comparing"), dict(parts), state.scratchpad.open_parts)


def _both_verdicts(pair: Exposure, *, is_cut: bool) -> Item:
    keeper = (
        _("Someone who kept only these later posts") if is_cut else _("Someone who already has your posts")
    )
    return halves(
        _tile(pair.verdict, keeper, "has_posts"),
        _tile(pair.verdict_today, _("Someone who starts today"), "starts_today"),
    )


def _tile(verdict: Verdict, who: str, term: str) -> Tinted:
    words = column(Label(who, "caption"), Label(verdict_name(verdict), "heading"), spacing=0)
    line = row(Icon(VERDICT_ICONS[verdict], verdict, 26), words, HelpButton(term), spacing=12)
    line.setStretch(1, 1)
    tile = Tinted(verdict, line)
    tile.body.setContentsMargins(20, 8, 20, 8)
    tile.setAccessibleName(_("{who}: {verdict}").format(who=who, verdict=verdict_name(verdict)))
    return tile
