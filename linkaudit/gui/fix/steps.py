"""An account's steps, by urgency, to tick off."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt

from linkaudit.advice.checklist import NO_TOOLS, Checklist
from linkaudit.advice.results import Step
from linkaudit.gui.state import AppState
from linkaudit.gui.ticks import TickCard, TickRow
from linkaudit.gui.widgets import (
    Button,
    Card,
    Divider,
    Icon,
    Item,
    Label,
    Opener,
    PostList,
    Rows,
    led_by,
    note,
    row,
)
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import post_count
from linkaudit.support.i18n import _

_ITEMS_AT_A_TIME = 4


def step_cards(state: AppState, checklist: Checklist, ticked: set[str]) -> Iterator[Item]:
    """Yield what to read first, a card of steps for each urgency, and the way to check the result."""
    cautions = (each for each in checklist.cautions if each != NO_TOOLS)
    yield from (note(state.say(caution), "warning", Verdict.AT_RISK) for caution in cautions)
    for urgency, steps in checklist.by_urgency.items():
        card = TickCard(urgency.label.text(), [_step_row(state, step, ticked) for step in steps])
        if any(step.change.rewrites for step in steps):
            card.add(Divider(), note(NO_TOOLS.text(), "warning", Verdict.AT_RISK))
        yield card
    if checklist.steps:
        text = _("Ticks are not saved, and change no result. To see the real effect, add a newer export.")
        button = Button(_("Did it work?"), lambda: state.screen_requested.emit("progress"))
    else:
        text = _("No step was found. Another attacker may see more, and every new post is new evidence.")
        button = Button(_("Check a draft"), lambda: state.screen_requested.emit("draft"))
    closing, line = Card(), row(Label(text, "muted"), button)
    line.setStretch(0, 1)
    closing.body.setContentsMargins(20, 10, 20, 10)
    closing.add(line)
    yield closing


def _step_row(state: AppState, step: Step, ticked: set[str]) -> TickRow:
    details: list[Item] = [Label(state.say(step.detail), "muted")]
    if step.items:
        details.append(
            Rows([partial(_item, state.say(item)) for item in step.items], _ITEMS_AT_A_TIME, spacing=1)
        )
    details.append(Label(state.say(step.effect.sentence), "caption"))
    posts = Opener(post_count(len(step.posts)), lambda: [PostList(state, step.posts)]) if step.posts else None
    return TickRow(ticked, step.key, state.say(step.title), *details, opener=posts)


def _item(text: str) -> Item:
    """Return a line that can be selected, since it may be an address to open."""
    label = Label(text)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return led_by(Icon("dot"), label, spacing=6)
