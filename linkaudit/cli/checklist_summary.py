"""The decision and the steps for each secret account, as lines for a person to read."""

from collections.abc import Iterator, Sequence

from linkaudit.advice.checklist import Checklist
from linkaudit.advice.exposure import Exposure
from linkaudit.advice.guides import RETIRING
from linkaudit.advice.results import Decision, Step
from linkaudit.auditing.results import AccountSummary
from linkaudit.cli.terminal import BLUE, BOLD, RED, YELLOW, Line
from linkaudit.model.evidence import Verdict
from linkaudit.support.i18n import _, ngettext

VERDICT_STYLES = {
    Verdict.LINKED: RED,
    Verdict.AT_RISK: YELLOW,
    Verdict.CANNOT_TELL: BOLD,
    Verdict.NO_LINK_FOUND: BLUE,
}
_FIRST_STEPS = 3
_ITEMS_IN_BRIEF = 4


def decision_lines(checklists: Sequence[Checklist]) -> Iterator[Line]:
    """Yield each account's decision, with the verdict and the evidence that it rests on."""
    for checklist in checklists:
        yield Line(checklist.headline.text(), 2, VERDICT_STYLES[checklist.decision.tone])
        yield Line(checklist.reason.text(), 4)
        for exposure in checklist.exposures[:1]:
            yield from exposure_lines(exposure, 4)


def exposure_lines(exposure: Exposure, indent: int) -> Iterator[Line]:
    """Yield the reason for a verdict, and the notes that go with it."""
    yield Line(exposure.why.text(), indent)
    yield from (Line(note.text(), indent) for note in exposure.notes)


def step_lines(checklist: Checklist, name: str, *, in_full: bool) -> Iterator[Line]:
    """Yield the list of the account called `name`: all of it, or only its first steps."""
    if checklist.decision is Decision.RETIRE:
        yield Line()
        yield Line(_("How to retire {account}").format(account=name), style=BOLD)
        for number, tip in enumerate(RETIRING, 1):
            yield Line(tip.title.text(), 2, bullet=f"{number:2}. ")
            yield from [Line(tip.detail.text(), 6)] if in_full else []
    if not checklist.steps:
        return
    yield Line()
    if checklist.decision is Decision.RETIRE:
        yield Line(_("If you keep {account} all the same").format(account=name), style=BOLD)
    else:
        yield Line(_("What to change on {account}").format(account=name), style=BOLD)
    shown = checklist.steps[: None if in_full else _FIRST_STEPS]
    for number, step in enumerate(shown):
        if not number or step.urgency is not shown[number - 1].urgency:
            yield Line(step.urgency.label.text(), 2, BOLD)
        yield from _step(number + 1, step, in_full)
    if more := len(checklist.steps) - len(shown):
        template = ngettext("--plan shows {count:,} more step.", "--plan shows {count:,} more steps.", more)
        yield Line(template.format(count=more), 2)
    if result := checklist.all_done:
        yield Line(_("With every step taken"), 2, BOLD)
        yield Line(" ".join(map(str, (result.sentence, *result.notes))), 4)
    cautions = checklist.cautions[: None if in_full else 2]
    yield from (Line(caution.text(), 2, bullet="- ") for caution in cautions)


def fact_lines(summary: AccountSummary) -> Iterator[Line]:
    """Yield the dossier that a stranger could write from an account, and what was not looked for."""
    found = summary.facts
    if not found.dossier.lines:
        return
    yield Line()
    yield Line(
        _("What a stranger can learn from {account}").format(account=summary.account.ref.name), style=BOLD
    )
    yield from (Line(line.text(), 2, bullet="- ") for line in found.dossier.lines)
    yield Line(found.dossier.count.text(), 2)
    yield from (Line(note.text(), 2) for note in (*found.dossier.remarks, *found.not_looked_for))


def _step(number: int, step: Step, in_full: bool) -> Iterator[Line]:
    yield Line(step.title.text(), 2, bullet=f"{number:2}. ")
    yield Line(step.detail.text(), 6)
    shown = step.items[: None if in_full else _ITEMS_IN_BRIEF]
    yield from (Line(item.text(), 6, bullet="- ") for item in shown)
    if more := len(step.items) - len(shown):
        template = ngettext("And {count:,} more like these.", "And {count:,} more like these.", more)
        yield Line(template.format(count=more), 8)
    yield Line(step.effect.sentence.text(), 6)
