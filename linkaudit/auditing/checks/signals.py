"""The signals check: ties, copies, contacts, timing, apps and identifiers."""

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.signals.find import find_signals, study, unsearched
from linkaudit.signals.results import Signal


def _compare(pair: CheckInput) -> CheckResult[tuple[Signal, ...]]:
    signals = find_signals(
        *pair.accounts, pair.roles, pair.settings.identifying_words, pair.settings.common_terms
    )
    findings = tuple(finding for signal in signals for finding in signal.findings)
    return CheckResult(
        findings, signals, tuple(each for account in pair.accounts for each in unsearched(account))
    )


SIGNALS = Check("signals", _compare, lambda account, settings, progress: study(account, progress))
