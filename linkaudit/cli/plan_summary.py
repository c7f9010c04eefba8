"""Fix plans as lines for a person to read."""

from collections.abc import Iterator, Sequence

from linkaudit.advice.results import Plan
from linkaudit.auditing.results import Report
from linkaudit.cli.terminal import BOLD, RED, Line
from linkaudit.report.plan import attacker_names, style_figures
from linkaudit.report.wording import verdict_name
from linkaudit.support.i18n import _

_FIRST_ACTIONS = 3


def plan_lines(report: Report, plans: Sequence[Plan], in_full: bool) -> Iterator[Line]:
    for plan in plans:
        account, other = (report.accounts[index].account.ref.name for index in (plan.target, plan.other))
        yield Line()
        heading = _("What to change on {account}, to keep it apart from {other}")
        yield Line(heading.format(account=account, other=other), style=BOLD)
        if plan.retire:
            yield Line(plan.retire.text(), 2, RED)
        for number, action in enumerate(plan.actions[: None if in_full else _FIRST_ACTIONS], 1):
            yield Line(action.title.text(), 2, bullet=f"{number:2}. ")
            yield Line(f"{action.reach.label}. {action.effect.sentence}", 6)
            if in_full:
                yield Line(action.detail.text(), 6)
        yield from _all_done(plan, in_full)
        if not in_full:
            yield Line(_("--plan shows every step, for every link."), 2)


def _all_done(plan: Plan, in_full: bool) -> Iterator[Line]:
    result = plan.all_done
    yield Line(_("With every step taken"), 2, BOLD)
    for attacker, outcome in zip(attacker_names(), (result.before, result.after), strict=True):
        yield Line(f"{attacker}: {verdict_name(outcome.verdict)}", 4)
    for figure in style_figures(result) if in_full else ():
        yield Line(f"{figure.name}: {figure.change}", 4)
    yield from (Line(note.text(), 4) for note in result.notes)
    yield from (Line(caution.text(), 2, bullet="- ") for caution in plan.cautions + plan.tips * in_full)
