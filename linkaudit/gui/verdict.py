"""One verdict on screen, always with what was not checked and with what a newcomer would see."""

from collections.abc import Iterator, Sequence

from linkaudit.advice.exposure import Exposure
from linkaudit.gui.accounts.missing import ASKED_FOR
from linkaudit.gui.state import AppState
from linkaudit.gui.widgets import (
    STRETCH,
    Button,
    Icon,
    Item,
    Label,
    Opener,
    Reflow,
    Tinted,
    column,
    led_by,
    note,
    row,
)
from linkaudit.report.wording import VERDICT_ICONS, verdict_name
from linkaudit.support.i18n import _, ngettext
from linkaudit.support.messages import Message


class VerdictBanner(Tinted):
    """A pair's verdict for the feared attacker, in a strip that leaves the screen to the evidence."""

    def __init__(self, state: AppState, exposure: Exposure) -> None:
        verdict = self.verdict = exposure.verdict
        super().__init__(verdict)
        self.setAccessibleName(verdict_name(verdict))
        words = column(
            Label(state.say(exposure.headline), "heading"),
            Label(state.say(exposure.why)),
            *today_line(state, exposure),
            spacing=2,
        )
        line = Reflow((led_by(Icon(VERDICT_ICONS[verdict], verdict, 28), words), 1))
        self.body.addLayout(line)
        if exposure.not_checked:
            opener = not_checked_opener(state, exposure.not_checked)
            line.addLayout(row(opener))
            self.body.addWidget(opener.content)


def today_line(state: AppState, exposure: Exposure) -> Iterator[Item]:
    """Yield the verdict for someone who sees only what is public now, where that is another one."""
    if exposure.verdict_today is not exposure.verdict:
        text = _("For someone who starts today: {verdict}. {reason}").format(
            verdict=verdict_name(exposure.verdict_today), reason=state.say(exposure.why_today)
        )
        yield note(text, VERDICT_ICONS[exposure.verdict_today], exposure.verdict_today)


def not_checked_count(gaps: Sequence[Message]) -> str:
    """Return a few words that count what was not checked."""
    text = ngettext("{count} thing was not checked", "{count} things were not checked", len(gaps))
    return text.format(count=len(gaps))


def not_checked_opener(state: AppState, gaps: Sequence[Message]) -> Opener:
    """Return a button that counts what was not checked, and opens to the list."""
    return Opener(not_checked_count(gaps), lambda: gap_lines(state, gaps), 4)


def gap_lines(state: AppState, gaps: Sequence[Message]) -> Iterator[Item]:
    """Yield what was not checked, a line each, and the way to add what the Accounts screen asks for."""
    yield from (note(state.say(gap), "hide") for gap in gaps)
    if any(gap.code in ASKED_FOR for gap in gaps):
        text = _("Add what the export left out")
        go = Button(text, lambda: state.screen_requested.emit("accounts"), kind="quiet", icon_name="plus")
        yield row(go, STRETCH)
