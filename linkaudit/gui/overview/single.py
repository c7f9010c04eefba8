"""With one account there is no pair, so the question becomes "how recognisable am I?"."""

from math import inf

from linkaudit.auditing.results import Report
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Card, ElidedLabel, HelpButton, Inset, Label, Reflow, row
from linkaudit.report.sides import Sides, key_figures
from linkaudit.report.wording import model_name
from linkaudit.style.results import ModelResult
from linkaudit.support.i18n import _


def recognisable_card(state: AppState, report: Report) -> Card:
    card = Card()
    card.add(Label(_("How recognisable am I?"), "muted"))
    buttons = [Button(_("Add another account…"), state.files_requested.emit, icon_name="plus")]
    if own := report.self_audit:
        method = _(
            "With one account, LinkAudit treats its early and late posts as two accounts and tries to link "
            "them. A second account in the same voice could be found like this."
        )
        card.add(Label(state.say(own.summary), "display"))
        if ranked := Sides.of_self(own).ranked_models:
            # As in the sentence, the attacker who does best.
            model = min(
                ranked, key=lambda name: (own.models[name].posts_needed or inf, own.models[name].rank)
            )
            card.add(Label(method), Label(model_name(model), "strong"), _figures(own.models[model]))
            buttons.insert(
                0, Button(_("See the evidence"), lambda: state.screen_requested.emit("link"), kind="primary")
            )
    card.add(row(*buttons, STRETCH))
    return card


def _figures(result: ModelResult) -> Reflow:
    tiles = (
        Inset(row(ElidedLabel(value, "display"), STRETCH, HelpButton(term)), Label(label, "muted"), STRETCH)
        for value, label, term in key_figures(result)
    )
    return Reflow(*((tile, 1) for tile in tiles), spacing=12)
