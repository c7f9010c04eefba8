"""The steps for one link at a time, for scripts. People get one `Checklist` for each account."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from linkaudit.advice.checklist import NO_TOOLS, cautions_for, partners_of
from linkaudit.advice.decision import retirement
from linkaudit.advice.exposure import Exposure, exposures
from linkaudit.advice.results import Step, WhatIf
from linkaudit.advice.steps import steps_for
from linkaudit.advice.what_if import what_if
from linkaudit.auditing.results import Pair, Report
from linkaudit.model.evidence import FOUND, Audience, Verdict
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress


@dataclass(frozen=True, eq=False, repr=False)
class Plan:
    """The part of an account's checklist that concerns one other account."""

    other: int
    target: int  # the account to change
    actions: tuple[Step, ...]  # most urgent first
    all_done: WhatIf  # with every step of the checklist taken
    retire: Message | None  # where the honest advice is to retire the account
    cautions: tuple[Message, ...]  # to read before any step
    tips: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return an item of `plans[]` in the JSON."""
        return {
            "other": self.other,
            "target": self.target,
            "actions": [action.to_dict() for action in self.actions],
            "all_done": self.all_done.to_dict(),
            "retire": self.retire and self.retire.text(),
            "cautions": [caution.text() for caution in self.cautions],
            "tips": [tip.text() for tip in self.tips],
        }


def links_to_fix(report: Report) -> list[Pair]:
    """Return the pairs that must stay apart and that some attacker can or may link, worst first."""
    return [
        pair
        for pair in report.pairs_by_urgency
        if report.must_stay_apart(pair)
        and (pair.verdict.verdict in FOUND or pair.verdict.platform_verdict in FOUND)
    ]


def plans(report: Report, most: int | None = None, progress: Progress = SILENT) -> list[Plan]:
    """Return a plan for each of `links_to_fix`, or for the `most` worst."""
    found = exposures(report)
    by_pair = {report.pair(each.known, each.secret): each for each in found}
    return [
        _plan(report, by_pair[pair], found, part) for pair, part in progress.each(links_to_fix(report)[:most])
    ]


def _plan(report: Report, public: Exposure, found: Sequence[Exposure], progress: Progress) -> Plan:
    other, target = public.known, public.secret
    known, secret = report.accounts[other].account, report.accounts[target].account
    steps = steps_for(report, target, partners_of(target, found), public.attacker, progress.part(0, 0.8))
    actions = tuple(step for step in steps if other in step.others or not step.others)
    all_done = what_if(report, other, target, steps, progress.part(0.8, 1), curve=False)
    on_record = any(
        finding.audience is Audience.PLATFORM and finding.verdict is Verdict.LINKED
        for finding in report.pair(other, target).findings
    )
    is_linked = all_done.after.verdict is Verdict.LINKED
    retire = retirement(secret.ref, known.ref, on_record=not is_linked) if is_linked or on_record else None
    is_exposed = public.verdict in FOUND and not retire
    cautions = cautions_for(
        secret.ref, is_exposed, known.ref if actions and known.official else None, actions
    )
    tips = (NO_TOOLS,) if any(action.change.rewrites for action in actions) else ()
    return Plan(other, target, actions, all_done, retire, tuple(cautions), tips)
