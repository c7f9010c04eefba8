"""The frame of "Personal facts": whose account, its dossier, the facts, and what was not looked for."""

from collections.abc import Iterator

from linkaudit.auditing.results import AccountSummary, Report
from linkaudit.facts.results import AccountFacts
from linkaudit.gui.choices import captioned
from linkaudit.gui.facts.dossier import count_card, dossier_card
from linkaudit.gui.facts.listing import facts_card
from linkaudit.gui.report_page import ReportPage
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Awaited, Card, Choice, Item, Reflow, note, page_title
from linkaudit.support.i18n import _
from linkaudit.support.messages import AccountRef


class FactsScreen(ReportPage):
    """Shows one account at a time, at first a secret one. It needs no second account."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "facts")
        self._chosen: AccountRef | None = None

    def build_for(self, report: Report) -> None:
        """Show the chosen account, whose guesses are worked out off the window's thread."""
        state, summaries = self._state, report.accounts
        summary = max(summaries, key=lambda each: (each.account.ref == self._chosen, each.role.secret))
        names = [(state.name(each.account.ref), index) for index, each in enumerate(summaries)]
        choice = Choice(_("Account"), names, summaries.index(summary))
        choice.activated.connect(lambda index: self._choose(summaries[index]))
        explanation = _("What a stranger can learn about you by reading this account.")
        self.add(
            page_title(_("Personal facts"), explanation, *([captioned(choice)] if len(names) > 1 else [])),
            Awaited(
                _("Reading the posts…"),
                lambda progress: summary.facts,
                lambda found: self._parts(summary, found),
            ),
            STRETCH,
        )

    def _choose(self, summary: AccountSummary) -> None:
        self._chosen = summary.account.ref
        self.refresh()

    def _parts(self, summary: AccountSummary, found: AccountFacts) -> Iterator[Item]:
        state = self._state
        if summary.role.protected:
            yield note(_("This account is protected, so only approved followers can read its posts."), "lock")
        yield Reflow((dossier_card(state, found), 1), (count_card(state, found.dossier), 1))
        if found.stated:
            yield facts_card(state, _("What the account gives away"), "", found.stated)
        if found.guesses:
            caution = _(
                "These may be wrong. LinkAudit never guesses health, sexuality, religion, ethnicity or "
                "politics."
            )
            yield facts_card(state, _("Guesses"), caution, found.guesses)
        limits = Card(_("Not looked for"))
        limits.add(*(note(state.say(message), "question") for message in found.not_looked_for))
        yield limits
