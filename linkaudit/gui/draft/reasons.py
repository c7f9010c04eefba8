"""Why each stretch of a draft is marked, and the buttons that mend it."""

from collections.abc import Sequence
from functools import partial

from linkaudit.advice.draft import DraftCheck, Mark, by_reason
from linkaudit.gui.draft.editor import DraftEditor
from linkaudit.gui.icons import Ink
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    Button,
    Card,
    ElidedLabel,
    Icon,
    Inset,
    Item,
    Label,
    Rows,
    Slot,
    column,
    led_by,
    note,
    point,
)
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import N_, _
from linkaudit.support.messages import Message

_KINDS: dict[str, tuple[str, str, Ink]] = {
    "slip": (N_("Direct slip"), "warning", Verdict.LINKED),
    "fact": (N_("Personal fact"), "facts", Verdict.LINKED),
    "habit": (N_("Habit"), "draft", Verdict.AT_RISK),
    "phrase": (N_("Turn of phrase"), "draft", Verdict.AT_RISK),
    "topic": (N_("Subject"), "eye", Verdict.AT_RISK),
}
_SHOWN_AT_A_TIME = 8


class ReasonsCard(Card):
    """The list of reasons beside the editor."""

    def __init__(self, state: AppState, editor: DraftEditor) -> None:
        super().__init__(_("What would give it away"))
        self._state, self._editor = state, editor
        self._shown: object = None
        self._all = Button(_("Apply all"), lambda: editor.mend(editor.marks), kind="quiet")
        self._all.setEnabled(False)
        self.header.addWidget(self._all)
        self._slot = Slot(spacing=10)
        self._slot.fill(Label(_("Studying how your other accounts write…"), "muted"))
        self.add(self._slot)

    def show_check(self, check: DraftCheck) -> None:
        """List the reasons for a check's marks."""
        groups, say = by_reason(check.marks), self._state.say
        # Most keystrokes change no mark, and then the list keeps its place.
        reasons = [(marks[0].why, len(marks)) for marks in groups]
        shown = reasons, check.warnings, check.summary, check.notices, bool(check.text.strip())
        if shown == self._shown:
            return
        self._shown = shown
        self._all.setEnabled(any(mark.edit for mark in check.marks))
        items: list[Item] = [note(say(warning), "warning", Verdict.AT_RISK) for warning in check.warnings]
        notices = [note(say(notice), "hide") for notice in check.notices]
        if check.text.strip():
            # The limits come first, as a long list would push them out of sight.
            items += [Label(say(check.summary)), *notices]
        else:
            items += [*_what_is_marked(), *notices]
        if groups:
            items.append(Rows([partial(self._reason, check, marks) for marks in groups], _SHOWN_AT_A_TIME))
        self._slot.fill(*items)

    def show_problem(self, problem: Message) -> None:
        """Say why the draft could not be checked, in place of any reasons."""
        self._shown = None
        self._all.setEnabled(False)
        self._slot.fill(note(self._state.say(problem), "warning", Verdict.LINKED))

    def _reason(self, check: DraftCheck, marks: Sequence[Mark]) -> Inset:
        mark, say = marks[0], self._state.say
        kind, icon_name, ink = _KINDS[mark.kind]
        title = say(mark.advice) if mark.advice else check.marked(mark)
        caption = (
            _(kind)
            if len(marks) == 1
            else _("{kind}, {count:,} times").format(kind=_(kind), count=len(marks))
        )
        heading = Label(title, "strong") if mark.advice else ElidedLabel(title, "strong")
        words = column(Label(caption, "caption"), heading, Label(say(mark.why), "muted"), spacing=1)
        line = led_by(Icon(icon_name, ink), words, spacing=10)
        if mark.edit:
            button = Button(_("Apply"), partial(self._mend, mark.why))
            button.setAccessibleName(title)
            line.addWidget(button)
        return Inset(line)

    def _mend(self, why: Message) -> None:
        self._editor.mend([mark for mark in self._editor.marks if mark.why == why])


def _what_is_marked() -> list[Item]:
    return [
        point(
            "warning",
            _("Direct slips"),
            _("A rare contact, place or link that another account of yours uses."),
        ),
        point(
            "draft", _("Habits and phrases"), _("What your other accounts do far more often than the crowd.")
        ),
        point("facts", _("Personal facts"), _("An age, address, phone number or workplace that is yours.")),
        point("check", _("A more common form"), _("Where there is one, a click applies it.")),
    ]
