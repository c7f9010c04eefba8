"""The two cards at the top: the attacker's notes, and how many people fit them."""

import math

from linkaudit.facts.results import AccountFacts, Dossier, Narrowing
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Card,
    Disclosure,
    Inset,
    Item,
    Label,
    Meter,
    cells,
    column,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, numeral


def dossier_card(state: AppState, found: AccountFacts) -> Card:
    """Return the dossier, with a warning if part of the account could not be read for facts."""
    card = Card(_("What an attacker would write down"))
    if found.dossier.lines:
        card.add(Inset(*(Label(state.say(line)) for line in found.dossier.lines)))
    else:
        card.add(
            Label(_("Nothing was found for it. That does not mean that the account gives nothing away."))
        )
    card.add(*(note(state.say(message), "warning") for message in found.unread_languages), STRETCH)
    return card


def count_card(state: AppState, dossier: Dossier) -> Card:
    """Return the count, the steps that lead to it, and their sources on request."""
    card = Card(_("How many people fit"))
    card.add(Label(state.say(dossier.count), "heading" if dossier.narrowest else "muted"))
    if dossier.people is not None:
        # The bars' lengths would tell the size of the town.
        if not state.hide_names:
            steps = (_step(state, step, dossier.steps[0].people) for step in dossier.steps)
            card.add(column(Label(_("People who still fit, after each fact"), "section"), *steps, spacing=4))
        card.add(Label(" ".join(map(state.say, dossier.remarks)), "muted"))
        sources = [*(step.source for step in dossier.steps), dossier.method]
        card.add(
            Disclosure(_("Where the figures come from"), lambda: [note(state.say(each)) for each in sources])
        )
    elif dossier.narrowest:
        go = Button(_("See what to do"), lambda: state.screen_requested.emit("fix"))
        card.add(note(state.say(dossier.narrowest.why), "warning", Verdict.LINKED), row(go, STRETCH))
    card.add(STRETCH)
    return card


def _step(state: AppState, step: Narrowing, everyone: float) -> Item:
    """The bar is on a logarithmic scale, as each step divides the number."""
    share = math.log1p(step.people) / math.log1p(everyone)
    people = Label(numeral(step.rounded), "strong", wrap=False)
    return cells((Label(state.say(step.fact.title)), Meter(share, 1), people), (3, 5, 2))
