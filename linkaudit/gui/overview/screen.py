from collections.abc import Iterator
from functools import partial

from linkaudit.advice.plan import links_to_fix
from linkaudit.auditing.compartments import Chain
from linkaudit.auditing.results import Report
from linkaudit.gui.avatars import Avatar
from linkaudit.gui.link.signal_card import SignalCard
from linkaudit.gui.overview.actions import ActionsCard
from linkaudit.gui.overview.graph import MOST_IN_GRAPH
from linkaudit.gui.overview.headline import headline_card
from linkaudit.gui.overview.matrix import VerdictMatrix
from linkaudit.gui.overview.pairs import PairList
from linkaudit.gui.overview.single import recognisable_card
from linkaudit.gui.state import AppState
from linkaudit.gui.waiting import no_report
from linkaudit.gui.widgets import (
    Button,
    Card,
    ElidedLabel,
    Item,
    Label,
    Page,
    Rows,
    VerdictBadge,
    add,
    column,
    halves,
    led_by,
    note,
    page_title,
    point,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import VERDICT_ICONS
from linkaudit.support.i18n import _


class OverviewScreen(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state.report_changed, state.redaction_changed, state.activity_changed)
        self._state = state

    def build(self) -> None:
        state, report = self._state, self._state.report
        if report is None:
            self.add(no_report(state, "overview"))
            return
        save = Button(_("Save report…"), state.save_requested.emit, icon_name="save")
        lower_bound = _("What these checks found. A determined attacker may find more.")
        self.add(page_title(_("Overview"), lower_bound, save))
        self.add_gradually(self._cards(report))

    def _cards(self, report: Report) -> Iterator[Item]:
        state = self._state
        if report.settings.identifying_words and not any(each.role.secret for each in report.accounts):
            unsearched = _(
                "Your identifying words were not looked for, since no account is marked as secret."
            )
            yield note(unsearched, "warning", Verdict.AT_RISK)
        if report.self_audit:
            yield from (SignalCard(state, signal) for signal in report.self_audit.signals)
        yield headline_card(state, report) if report.pairs else recognisable_card(state, report)
        if links_to_fix(report):
            actions = ActionsCard(state, report)
            actions.filled.connect(self.fit)
            yield actions
        if len(report.accounts) > MOST_IN_GRAPH:
            card = Card(_("All accounts at a glance"))
            card.add(VerdictMatrix(state, report))
            add(card.header, *map(VerdictBadge, Verdict))
            yield card
        if report.pairs:
            yield PairList(state, report)
            yield from self._chains(report)
        yield from self._notices(report)
        yield _not_checked()

    def _chains(self, report: Report) -> Iterator[Card]:
        if chains := report.chains:
            card = Card(_("Joined through another account"), "chain")
            card.add(Rows([partial(self._chain, chain) for chain in chains]))
            yield card

    def _chain(self, chain: Chain) -> Item:
        return note(self._state.say(chain.why), VERDICT_ICONS[chain.verdict], chain.verdict)

    def _notices(self, report: Report) -> Iterator[Card]:
        limited = [index for index, summary in enumerate(report.accounts) if summary.notices]
        if limited:
            card = Card(_("What limits this audit"))
            card.add(Rows([partial(self._limits, report, index) for index in limited], 4, spacing=12))
            yield card

    def _limits(self, report: Report, index: int) -> Item:
        state, summary = self._state, report.accounts[index]
        notices = (Label(state.say(notice), "muted") for notice in summary.notices)
        words = column(ElidedLabel(state.name(summary.account.ref), "strong"), *notices, spacing=0)
        return led_by(Avatar(state, index, 34), words)


def _not_checked() -> Card:
    card = Card(_("What was not checked"))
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
                _("Inference from personal facts"),
                _("A person or a language model can piece together your job, town and age."),
            ),
            point("link", _("Other sites"), _("The same handle, picture or story may appear anywhere else.")),
        ),
    )
    return card
