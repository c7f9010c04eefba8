"""The habits, subjects, contacts and facts of an account that a new one should not share."""

from collections.abc import Sequence
from functools import partial

from linkaudit.advice.leave_behind import ANYONE, LeaveBehind, leave_behind
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Awaited,
    Button,
    Card,
    Choice,
    Item,
    Label,
    Reflow,
    Rows,
    Slot,
    Tinted,
    column,
    halves,
    note,
    row,
)
from linkaudit.support.i18n import _
from linkaudit.support.messages import Message

_LINES_AT_A_TIME = 8
_WIDEST_NAME = 260


def leave_behind_part(state: AppState) -> list[Item]:
    """Return the four lists for one loaded account, with a choice of account where there are several."""
    accounts, lists = state.accounts, Slot()
    if not accounts:
        text = _("This is what gives most people away. Add the export of your account to get your own list.")
        add = Button(_("Add exports…"), state.files_requested.emit, kind="primary", icon_name="plus")
        return [Tinted("accent", Reflow((Label(text), 1), (row(add), 0))), *_cards(state, ANYONE)]

    def study(index: int) -> None:
        work = partial(leave_behind, accounts[index])
        lists.fill(Awaited(_("Studying how this account writes…"), work, partial(_cards, state), spacing=12))

    first = state.concern.real_name or 0
    choice = Choice(_("Account"), [(state.name(each.ref), n) for n, each in enumerate(accounts)], first)
    choice.setMaximumWidth(_WIDEST_NAME)
    choice.activated.connect(study)
    study(first)
    return [row(Label(_("What would point back to"), "muted", wrap=False), choice, STRETCH), lists]


def _cards(state: AppState, found: LeaveBehind) -> list[Item]:
    def card(title: str, lines: Sequence[Message]) -> Card:
        made = Card(title)
        rows = Rows([partial(note, state.say(line), "dot") for line in lines], _LINES_AT_A_TIME, spacing=3)
        made.add(
            rows if lines else Label(_("None was found, though a reader may notice some."), "muted"), STRETCH
        )
        made.body.setSpacing(8)
        return made

    about = column(
        card(_("Facts to keep to yourself"), found.facts),
        card(_("Subjects to stay off"), found.subjects),
        STRETCH,
        spacing=12,
    )
    ways = column(
        card(_("How to write instead"), found.habits),
        card(_("Contacts, tags and sites to avoid"), found.contacts),
        STRETCH,
        spacing=12,
    )
    return [halves(about, ways)]
