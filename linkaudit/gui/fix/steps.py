"""An account's steps, by urgency, to tick off."""

from collections.abc import Iterator
from functools import partial

from linkaudit.advice.checklist import Checklist
from linkaudit.advice.results import Step
from linkaudit.gui.state import AppState
from linkaudit.gui.ticks import TickCard, TickRow
from linkaudit.gui.widgets import Button, Card, Item, Label, Opener, PostList, Rows, note, row
from linkaudit.model.evidence import Verdict
from linkaudit.report.wording import post_count
from linkaudit.support.i18n import _

_ITEMS_AT_A_TIME = 4


def step_cards(state: AppState, checklist: Checklist, ticked: set[str]) -> Iterator[Item]:
    """Yield what to read first, a card of steps for each urgency, and the way to check the result."""
    yield from (note(state.say(caution), "warning", Verdict.AT_RISK) for caution in checklist.cautions)
    for urgency, steps in checklist.by_urgency.items():
        if steps:
            rows = [
                TickRow(ticked, step.key, state.say(step.title), *_details(state, step)) for step in steps
            ]
            yield TickCard(urgency.label.text(), rows)
    if checklist.steps:
        text = _("Ticks are not saved, and change no result. To see the real effect, add a newer export.")
        button = Button(_("Did it work?"), lambda: state.screen_requested.emit("progress"))
    else:
        text = _("No step was found. Another attacker may see more, and every new post is new evidence.")
        button = Button(_("Check a draft"), lambda: state.screen_requested.emit("draft"))
    closing, line = Card(), row(note(text), button)
    line.setStretch(0, 1)
    closing.add(line)
    yield closing


def _details(state: AppState, step: Step) -> Iterator[Item]:
    yield Label(state.say(step.detail), "muted")
    if step.items:
        items = [partial(note, state.say(item), "dot") for item in step.items]
        yield Rows(items, _ITEMS_AT_A_TIME, spacing=1)
    line = row(Label(state.say(step.effect.sentence), "caption"))
    line.setStretch(0, 1)
    yield line
    if step.posts:
        opener = Opener(post_count(len(step.posts)), lambda: [PostList(state, step.posts)])
        line.addWidget(opener)
        yield opener.content
