"""With one account there is no pair, so the question becomes "how recognisable am I?"."""

from linkaudit.auditing.results import SelfAudit
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import STRETCH, Button, Card, Label, row
from linkaudit.support.i18n import _


def recognisable_card(state: AppState, audit: SelfAudit) -> Card:
    """Return the answer in a sentence, with the ways on from it."""
    method = _(
        "With one account, LinkAudit treats its early and late posts as two accounts and tries to link "
        "them. A second account in the same voice could be found like this."
    )
    buttons = row(
        Button(_("See the evidence"), lambda: state.screen_requested.emit("evidence")),
        Button(_("Prepare a new account"), lambda: state.screen_requested.emit("new_account")),
        Button(_("Add another account…"), state.files_requested.emit, kind="quiet", icon_name="plus"),
        STRETCH,
    )
    card = Card()
    card.add(Label(_("How recognisable am I?"), "muted"), Label(state.say(audit.summary), "display"))
    card.add(Label(method), buttons)
    return card
