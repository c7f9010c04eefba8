"""The Overview's frame: the decision, the verdict behind it, every pair, and the audit's limits."""

from collections.abc import Iterator
from functools import partial

from linkaudit.advice.exposure import every_exposure
from linkaudit.advice.follow_up import has_older_export
from linkaudit.auditing.compartments import Chain
from linkaudit.auditing.results import AccountSummary, Report
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.choices import attacker_choice
from linkaudit.gui.evidence.findings import findings_card
from linkaudit.gui.overview.decisions import decisions
from linkaudit.gui.overview.graph import MOST_IN_GRAPH
from linkaudit.gui.overview.headline import headline_card
from linkaudit.gui.overview.matrix import VerdictMatrix
from linkaudit.gui.overview.pairs import pair_list
from linkaudit.gui.overview.single import recognisable_card
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    Button,
    Card,
    ElidedLabel,
    Item,
    Label,
    Rows,
    Tinted,
    VerdictBadge,
    add,
    column,
    halves,
    led_by,
    note,
    page_title,
    point,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message


class OverviewScreen(ReportPage):
    """The screen of the answer. It leads with the pair that matters most, whichever pair is chosen."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "overview")

    def build_for(self, report: Report) -> None:
        state = self._state
        lower_bound = _("What these checks found. A determined attacker may find more.")
        self.body.setSpacing(12)
        self.add(page_title(_("Overview"), lower_bound, attacker_choice(state)))
        self.add_gradually(self._cards(report))

    def _cards(self, report: Report) -> Iterator[Item]:
        state = self._state
        if any(each.role.secret for each in report.accounts):
            yield decisions(state, report)
        elif not state.real_name_answered:
            text = _("Say which account is under your real name, and LinkAudit can tell you what to do.")
            yield self._pointer(text, _("Answer"), "accounts")
        if report.settings.identifying_words and not any(each.role.secret for each in report.accounts):
            unsearched = _(
                "Your identifying words were not looked for, since no account is marked as secret."
            )
            yield note(unsearched, "warning", Verdict.AT_RISK)
        if report.self_audit:
            yield from (findings_card(state, signal.findings) for signal in report.self_audit.signals)
            yield recognisable_card(state, report.self_audit, report.accounts[0].account.not_checked)
        elif pairs := every_exposure(report, state.concern):
            yield headline_card(state, report, pairs)
            if len(report.accounts) > MOST_IN_GRAPH:
                card = Card(_("All accounts at a glance"))
                card.add(VerdictMatrix(state, report, pairs))
                add(card.header, *map(VerdictBadge, Verdict))
                yield card
            if len(pairs) > 1:
                yield pair_list(state, report, pairs)
            yield from self._chains(report)
        if has_older_export(report):
            text = _("You have added an older and a newer export. See what has changed between them.")
            yield self._pointer(text, _("Did it work?"), "progress")
        yield from self._notices(report)
        yield _never_checked()

    def _pointer(self, text: str, action: str, screen: str) -> Tinted:
        go = Button(action, lambda: self._state.screen_requested.emit(screen), kind="primary")
        line = row(Label(text), go)
        line.setStretch(0, 1)
        return Tinted("accent", line)

    def _chains(self, report: Report) -> Iterator[Card]:
        if chains := report.chains:
            card = Card(_("Joined through another account"), "chain")
            card.add(Rows([partial(self._chain, chain) for chain in chains]))
            yield card

    def _chain(self, chain: Chain) -> Item:
        return note(self._state.say(chain.why), VERDICT_ICONS[chain.verdict], chain.verdict)

    def _notices(self, report: Report) -> Iterator[Card]:
        limited = [index for index, summary in enumerate(report.accounts) if _other_notices(summary)]
        if limited:
            card = Card(_("What limits this audit"))
            card.add(Rows([partial(self._limits, report, index) for index in limited], 4, spacing=12))
            yield card

    def _limits(self, report: Report, index: int) -> Item:
        state, summary = self._state, report.accounts[index]
        notices = (Label(state.say(notice), "muted") for notice in _other_notices(summary))
        words = column(ElidedLabel(state.name(summary.account.ref), "strong"), *notices, spacing=0)
        return led_by(Avatar(state, index, 34), words)


def _other_notices(summary: AccountSummary) -> list[Message]:
    """Return an account's notices without what was not checked, which stands beside each verdict."""
    limits = (notice for notice in summary.notices if notice.code != "merged_exports")
    return [notice for notice in limits if notice not in summary.account.not_checked]


def _never_checked() -> Card:
    card = Card(_("What LinkAudit can never check"))
    card.add(
        halves(
            point(
                "person", _("Faces and places in pictures"), _("Only copies of the same picture are found.")
            ),
            point("eye", _("Screenshots"), _("They can show your other account, your device or your clock.")),
        ),
        halves(
            point(
                "question",
                _("What a careful reader infers"),
                _("A person or a language model can piece together more than the facts that you state."),
            ),
            point("link", _("Other sites"), _("The same handle, picture or story may appear anywhere else.")),
        ),
    )
    return card
