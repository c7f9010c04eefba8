"""With one account there is no pair, so the question becomes "how recognisable am I?"."""

from collections.abc import Sequence

from linkaudit.auditing.results import SelfAudit
from linkaudit.gui.state import AppState
from linkaudit.gui.verdict import gap_lines
from linkaudit.gui.widgets import STRETCH, Button, Card, Label, row
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message


def recognisable_card(state: AppState, audit: SelfAudit, gaps: Sequence[Message]) -> Card:
    """Return the answer in a sentence, with `gaps`, which were not checked, and the ways on."""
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
    headline, *reasons = map(state.say, filter(None, (audit.answer, audit.why)))
    card.add(Label(_("How recognisable am I?"), "muted"), Label(headline, "display"), *map(Label, reasons))
    card.add(Label(method, "muted"), *gap_lines(state, gaps), buttons)
    return card
