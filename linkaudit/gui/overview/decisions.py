"""What to do about each secret account, in a sentence each."""

from functools import partial

from linkaudit.advice.checklist import Checklist, checklists, gravest_first, left_out_of
from linkaudit.advice.results import Decision
from linkaudit.auditing.results import Report
from linkaudit.gui.choices import choose_account
from linkaudit.gui.decision import DECISION_ICONS, DecisionBanner
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import Awaited, Button, Icon, Item, Label, row
from linkaudit.support.i18n import _

_ACCOUNTS_SHOWN = 4  # the most exposed ones; each takes time, and "What to do" has them all
_USUAL_HEIGHT = 76  # of a banner, so that the page does not jump when the decision comes


def decisions(state: AppState, report: Report) -> Awaited:
    """Return the gravest decision as a banner, and a line for each of the next few accounts.

    At least one account must be secret.
    """

    def show(lists: list[Checklist]) -> list[Item]:
        first, *others = gravest_first(lists)
        text = _("How to retire it") if first.decision is Decision.RETIRE else _("See what to do")
        banner = DecisionBanner(state, first, Button(text, partial(open_list, state, first), kind="primary"))
        lines = [_line(state, each) for each in others]
        if more := left_out_of(lists, report, state.concern):
            go = Button(_("See what to do"), lambda: state.screen_requested.emit("fix"), kind="quiet")
            lines.append(_indented(Icon("info"), more.text(), go))
        return [banner, *lines]

    work = partial(checklists, report, state.concern, most=_ACCOUNTS_SHOWN)
    part = Awaited(_("Working out what you should do…"), work, show, spacing=4)
    part.setMinimumHeight(_USUAL_HEIGHT)
    return part


def open_list(state: AppState, checklist: Checklist) -> None:
    """Go to an account's list, and make its leading pair the one that every screen is about."""
    choose_account(state, checklist.account, checklist.exposures)
    # The list opens on the part that its decision leads with.
    state.scratchpad.open_parts.pop(_("Part of the advice"), None)
    state.screen_requested.emit("fix")


def _line(state: AppState, checklist: Checklist) -> Item:
    decision = checklist.decision
    button = Button(_("See its list"), partial(open_list, state, checklist), kind="quiet")
    return _indented(Icon(DECISION_ICONS[decision], decision.tone), state.say(checklist.headline), button)


def _indented(icon: Icon, text: str, button: Button) -> Item:
    line = row(icon, Label(text), button)
    line.setSpacing(22)
    line.setStretch(1, 1)
    line.setContentsMargins(28, 0, 12, 0)
    return line
