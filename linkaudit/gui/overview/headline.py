"""The answer to "can my accounts be linked?", for the pair and the attacker that matter most."""

from collections.abc import Iterator, Sequence

from linkaudit.advice.exposure import Exposure, linking_findings, pair_verdict, sees
from linkaudit.auditing.results import Report
from linkaudit.gui.overview.graph import MOST_IN_GRAPH, VerdictGraph
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict import not_checked_opener
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    HelpButton,
    Item,
    Label,
    Opener,
    Reflow,
    VerdictBadge,
    add,
    column,
    note,
    row,
)
from linkaudit.model.evidence import FOUND
from linkaudit.report.wording import LOWER_BOUND, finding_sentence
from linkaudit.support.i18n import _

_LINES_BELOW = 2


def headline_card(state: AppState, report: Report, pairs: Sequence[Exposure]) -> Card:
    """Return the verdict on the first of `pairs` with its deciding evidence, beside the picture of all."""
    lead, words, below = pairs[0], column(spacing=8), []
    if report.must_stay_apart(report.pair(lead.known, lead.secret)):
        attacker = Label(lead.attacker.heading.text(), "muted", wrap=False)
        buttons = [Button(_("See the evidence"), lambda: state.show_evidence(lead.known, lead.secret))]
        if lead.not_checked:
            buttons.append(opener := not_checked_opener(state, lead.not_checked))
            below.append(opener.content)
        add(
            words,
            row(VerdictBadge(lead.verdict), attacker, HelpButton("verdict"), STRETCH),
            Label(state.say(lead.headline), "display"),
            Label(state.say(lead.why)),
            column(*_more_evidence(state, report, lead), *map(note, map(state.say, lead.notes)), spacing=5),
        )
    else:
        add(words, Label(_("None of these accounts has to stay apart"), "display"))
        add(words, Label(_("By your answers, links between them are expected.")))
        buttons = [Button(_("Change your answers"), lambda: state.screen_requested.emit("accounts"))]
    words.addSpacing(4)
    add(words, STRETCH, row(*buttons, STRETCH))
    graph = [(VerdictGraph(state, report, pairs), 2)] if len(report.accounts) <= MOST_IN_GRAPH else []
    card = Card()
    card.add(Reflow((words, 4), *graph, spacing=24), *below)
    # Where the verdict could reassure, its limits are in view without a click.
    for each in card.findChildren(Opener):
        each.setChecked(lead.verdict not in FOUND)
    return card


def _more_evidence(state: AppState, report: Report, lead: Exposure) -> Iterator[Item]:
    """Yield the strongest other evidence that the attacker sees, as far as the notes leave room.

    Where no link was found, yield what is never checked.
    """
    if lead.verdict not in FOUND:
        yield note(LOWER_BOUND.text(), "hide")
    said = state.say(lead.why)
    findings = linking_findings(
        pair_verdict(report.pair(lead.known, lead.secret), lead.attacker), lead.attacker
    )
    others = [
        each for each in findings if sees(lead.attacker, each.audience) and state.say(each.why) not in said
    ]
    for finding in others[: max(0, _LINES_BELOW - len(lead.notes))]:
        yield note(state.say(finding_sentence(finding)), "plus")
