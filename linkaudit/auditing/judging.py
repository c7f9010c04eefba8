"""Running every check on a pair, and drawing its verdict from their findings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from linkaudit.auditing.checks import CHECKS, LANES
from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.auditing.compartments import Indexes
from linkaudit.auditing.results import Pair
from linkaudit.auditing.verdict import decide
from linkaudit.auditing.views import public_today
from linkaudit.model.evidence import Finding, with_audience
from linkaudit.support.progress import Progress
from linkaudit.support.threads import Job


class Judging:
    """Run `jobs`, in any threads, and then read each `pair`."""

    def __init__(self, inputs: Mapping[Indexes, CheckInput]) -> None:
        self._inputs = inputs
        self._results: dict[tuple[Indexes, str], CheckResult[Any]] = {}
        self._findings_today: dict[tuple[Indexes, str], Sequence[Finding]] = {}

    def jobs(self) -> list[Job]:
        """Return one job for each lane of checks, which runs them on every pair."""
        return [partial(self._run_lane, lane) for lane in LANES]

    def pair(self, indexes: Indexes) -> Pair:
        """Return the results and the verdict for the two accounts with these indexes."""
        results = {check.name: self._results[indexes, check.name] for check in CHECKS}
        accounts = self._inputs[indexes].accounts
        today = tuple(finding for check in CHECKS for finding in self._findings_today[indexes, check.name])
        verdict = decide(
            [finding for result in results.values() for finding in result.findings],
            today,
            identifiers_compared=all(account.identifiers for account in accounts),
        )
        not_checked = (
            *(message for account in accounts for message in account.named_not_checked),
            *(message for result in results.values() for message in result.not_checked),
        )
        return Pair(*indexes, verdict, results, tuple(dict.fromkeys(not_checked)), today)

    def _run_lane(self, lane: Sequence[Check[Any]], progress: Progress) -> None:
        for check, part in progress.each(lane):
            self._run(check, part)

    def _run(self, check: Check[Any], progress: Progress) -> None:
        settings = {account: pair.settings for pair in self._inputs.values() for account in pair.accounts}
        for account, part in progress.part(0, 0.6).each(list(settings)):
            check.prepare(account, settings[account], part)
        for (indexes, pair), part in progress.part(0.6, 1).each(list(self._inputs.items())):
            result = result_today = compare_with_audience(check, pair)
            one, other = map(public_today, pair.accounts)
            if (one, other) != pair.accounts:
                for account, step in part.each((one, other)):
                    check.prepare(account, pair.settings, step)
                result_today = compare_with_audience(check, replace(pair, accounts=(one, other)))
            self._results[indexes, check.name] = result
            self._findings_today[indexes, check.name] = result_today.findings


def compare_with_audience(check: Check[Any], pair: CheckInput) -> CheckResult[Any]:
    """Run one check on a pair, and mark each of its findings with its ground and who can see it."""
    result = check.compare(pair)
    protected = [each.ref for each, role in zip(pair.accounts, pair.roles, strict=True) if role.protected]
    findings = (with_audience(replace(each, ground=check.ground), protected) for each in result.findings)
    return replace(result, findings=tuple(findings))
