"""An older export against a newer one: what was fixed, what remains and what is new."""

from collections.abc import Sequence
from functools import partial

from linkaudit.advice.follow_up import FollowUp, follow_up, has_older_export
from linkaudit.auditing.results import Report
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Awaited,
    Button,
    Card,
    Item,
    Label,
    Number,
    Reflow,
    Rows,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, numeral
from linkaudit.support.messages import Message

_LINES_AT_A_TIME = 5


def exports_part(state: AppState, report: Report, known: int, secret: int) -> list[Item]:
    """Return the comparison for one pair or for the only account, or else how to get one."""

    def show(every_pair: list[FollowUp]) -> list[Item]:
        wanted = (each for each in every_pair if {each.known, each.secret} - {None} == {known, secret})
        found = next(wanted, None)
        if found is None:
            return [_how_to_compare(state)]
        lists = (
            _list(state, _("Fixed"), found.fixed, "check", Verdict.NO_LINK_FOUND),
            _list(state, _("Still there"), found.remains, "warning", Verdict.AT_RISK),
            _list(state, _("New"), found.new, "plus", Verdict.LINKED),
        )
        return [Label(state.say(found.summary), "strong"), Reflow(*((card, 1) for card in lists), spacing=12)]

    if not has_older_export(report):
        return [_how_to_compare(state)]
    return [Awaited(_("Comparing the exports…"), partial(follow_up, report, state.concern), show, spacing=12)]


def _list(state: AppState, title: str, lines: Sequence[Message], icon_name: str, ink: Verdict) -> Card:
    card = Card(title)
    card.header.addWidget(Label(numeral(len(lines)), "heading", wrap=False))
    rows = Rows([partial(note, state.say(line), icon_name, ink) for line in lines], _LINES_AT_A_TIME)
    card.add(rows if lines else Label(_("Nothing"), "muted"), STRETCH)
    return card


def _how_to_compare(state: AppState) -> Card:
    card = Card(_("See what was fixed, what remains and what is new"))
    steps = (
        _("Work through your list, and post for a while in your new way."),
        _("Ask the platform for a new export of the secret account."),
        _("Add it here, beside the older one. LinkAudit compares the two, and stores nothing."),
    )
    card.add(*(led_by(Number(number), Label(text)) for number, text in enumerate(steps, 1)))
    add = Button(_("Add the other export…"), state.files_requested.emit, kind="primary", icon_name="plus")
    card.add(row(add, STRETCH))
    return card
