"""The Evidence screen's frame: the verdict above, the kinds of evidence beside the one that is open."""

from functools import partial

from PySide6.QtWidgets import QWidget

from linkaudit.advice.exposure import Exposure
from linkaudit.auditing.results import Report, SelfAudit
from linkaudit.gui.choices import attacker_choice, chosen_exposure, pair_choice
from linkaudit.gui.evidence.findings import findings_card
from linkaudit.gui.evidence.profile import profile_panel
from linkaudit.gui.evidence.style import style_panel
from linkaudit.gui.evidence.timing import timing_panel
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict import VerdictBanner
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Icon,
    Item,
    Label,
    ListOption,
    Reflow,
    Slot,
    Tinted,
    column,
    only_one_of,
    page_title,
)
from linkaudit.model.evidence import Audience, Cause, Finding, Ground
from linkaudit.report.sides import Sides, finding_weight
from linkaudit.report.wording import VERDICT_ICONS, source_name
from linkaudit.support.i18n import _

_TIMES = "times"  # the list's entry for the charts of when the accounts post, where no finding has them


class EvidenceScreen(ReportPage):
    """The screen of one pair's evidence, which opens on what decided the verdict."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "evidence", state.selection_changed)
        self._source: str | None = None  # the kind of evidence that the user opened; it outlasts a new audit
        for change in (state.selection_changed, state.concern_changed, state.accounts_changed):
            change.connect(self._return_to_deciding)
        state.evidence_requested.connect(self._return_to_deciding)

    def build_for(self, report: Report) -> None:
        state = self._state
        if report.self_audit:
            self._add_one_account(report.self_audit)
        else:
            exposure = chosen_exposure(state, report)
            explanation = _("Why LinkAudit says so, down to your own posts.")
            title = page_title(_("Evidence"), explanation, pair_choice(state, report), attacker_choice(state))
            self.add(title, VerdictBanner(state, exposure), self._list_and_panel(report, exposure), STRETCH)

    def _return_to_deciding(self) -> None:
        if self._source is not None:
            self._source = None
            self.refresh()

    def _add_one_account(self, audit: SelfAudit) -> None:
        state = self._state
        explanation = _("Your early posts stand for a known account, and your late ones for a secret one.")
        more = Button(_("Add a second account…"), state.files_requested.emit, icon_name="plus")
        self.add(
            page_title(_("How recognisable am I?"), explanation, more),
            Tinted("accent", Label(state.say(audit.summary), "heading")),
            style_panel(state, Sides.of_self(audit)),
            STRETCH,
        )

    def _list_and_panel(self, report: Report, exposure: Exposure) -> Item:
        findings: dict[str, list[Finding]] = {exposure.source: []}
        pair = report.pair(exposure.known, exposure.secret)
        for finding in sorted(pair.findings, key=partial(_order, exposure)):
            findings.setdefault(finding.source, []).append(finding)
        findings = {source: each for source, each in findings.items() if each}
        panel = Slot()
        options: dict[str, ListOption] = {}

        def show(source: str) -> None:
            options[source].setChecked(True)
            panel.fill(*self._panel(report, exposure, source, findings.get(source, [])), STRETCH)

        def choose(source: str) -> None:
            self._source = source
            show(source)
            # On a narrow page the panel is under the list, and may be out of sight.
            self.ensureVisible(0, panel.y(), 0, self.height() // 2 if self.width() < self.narrow_below else 0)

        for source, (strongest, *_others) in findings.items():
            tone, weight = finding_weight(strongest, exposure)
            mark = Icon(VERDICT_ICONS[tone], tone, 30, tile=True)
            options[source] = ListOption(mark, source_name(source), weight, partial(choose, source))
        if not any(finding.cause is Cause.TIMING for finding in pair.findings):
            clock = Icon("clock", "accent", 30, tile=True)
            options[_TIMES] = ListOption(
                clock, _("When each one posts"), _("Charts"), partial(choose, _TIMES)
            )
        entries = QWidget()
        entries.setAccessibleName(_("Kinds of evidence"))
        entries.setLayout(column(*options.values(), STRETCH, spacing=0))
        only_one_of(entries, *options.values())
        show(self._source if self._source in options else next(iter(options)))
        return Reflow((entries, 2), (panel, 5), spacing=14)

    def _panel(self, report: Report, exposure: Exposure, source: str, findings: list[Finding]) -> list[Item]:
        state, link = self._state, report.link(exposure.known, exposure.secret)
        sides = Sides.of_link(report, link)
        ground = findings[0].ground if findings else Ground.PIECES
        if ground is Ground.WRITING:
            return [
                style_panel(state, sides, report.pair(exposure.known, exposure.secret).style, exposure.why)
            ]
        if ground is Ground.PROFILE:
            names, memory = sides.names(state.redaction), state.scratchpad.open_parts
            earlier = [each for each in findings if each.audience is Audience.COPY_KEEPERS]
            return [
                *([findings_card(state, earlier)] if earlier else []),
                profile_panel(state, names, link.profile, state.say(exposure.why), memory),
            ]
        cards = [findings_card(state, findings)] if findings else []
        about_time = source == _TIMES or any(finding.cause is Cause.TIMING for finding in findings)
        # Evidence with posts is about moments, which the shared timeline shows.
        has_posts = any(item.posts for finding in findings for item in finding.evidence)
        return [*cards, *([timing_panel(state, sides, hours_first=not has_posts)] if about_time else [])]


def _order(exposure: Exposure, finding: Finding) -> tuple[int, float]:
    return finding_weight(finding, exposure)[0].rank, -finding.strength
