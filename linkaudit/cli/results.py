"""Printing what `linkaudit audit` found, with the advice that its options ask for."""

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import Any

from linkaudit.advice.checklist import checklists
from linkaudit.advice.concern import Concern
from linkaudit.advice.follow_up import follow_up, has_older_export
from linkaudit.advice.plan import plans
from linkaudit.advice.timeline import Timeline, timelines
from linkaudit.auditing.results import Report
from linkaudit.cli import terminal
from linkaudit.cli.checklist_summary import fact_lines, step_lines
from linkaudit.cli.history_summary import follow_up_lines, timeline_lines
from linkaudit.cli.summary import summary
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import _
from linkaudit.support.progress import Progress

# Without --plan, the summary gives the decision for this many accounts.
_ACCOUNTS_IN_BRIEF = 4


def print_results(
    report: Report, concern: Concern, unread: Sequence[LinkAuditError], arguments: argparse.Namespace
) -> None:
    """Print the JSON or the summary. `unread` are the errors of the exports that could not be read."""
    with terminal.progress_bar(_("Planning")) as progress:
        over_time = timelines(report, concern, progress.part(0, 0.5)) if arguments.over_time else None
        if arguments.json:
            result = _as_json(report, concern, over_time, arguments, progress.part(0.5, 1))
        else:
            lines = list(_as_lines(report, concern, over_time, unread, arguments.plan, progress.part(0.5, 1)))
    if arguments.json:
        result |= {"errors": list(map(str, unread))} if unread else {}
        terminal.write(json.dumps(result, indent=2, allow_nan=False))
    else:
        terminal.show(lines)


def _as_json(
    report: Report,
    concern: Concern,
    over_time: list[Timeline] | None,
    arguments: argparse.Namespace,
    progress: Progress,
) -> dict[str, Any]:
    result = report.to_dict()
    if arguments.plan or arguments.fear or arguments.real_name:
        result["checklists"] = [each.to_dict() for each in checklists(report, concern, progress.part(0, 0.7))]
    if arguments.plan:
        result["plans"] = [each.to_dict() for each in plans(report, None, progress.part(0.7, 1))]
    if over_time is not None:
        result["over_time"] = [each.to_dict() for each in over_time]
    if over_time is not None or has_older_export(report):
        result["follow_up"] = [each.to_dict() for each in follow_up(report, concern, progress.part(1, 1))]
    return result


def _as_lines(
    report: Report,
    concern: Concern,
    over_time: list[Timeline] | None,
    unread: Sequence[LinkAuditError],
    in_full: bool,
    progress: Progress,
) -> Iterator[terminal.Line]:
    lists = checklists(report, concern, progress, None if in_full else _ACCOUNTS_IN_BRIEF)
    advice = [
        line
        for each in lists
        for line in step_lines(each, report.accounts[each.account].account.ref.name, in_full=in_full)
    ]
    advice += [line for each in lists for line in fact_lines(report.accounts[each.account])]
    changes = follow_up(report, concern, progress.part(1, 1))
    advice += [line for each in changes for line in follow_up_lines(each)]
    advice += [line for each in over_time or () for line in timeline_lines(each)]
    return summary(report, concern, lists, advice, unread)
