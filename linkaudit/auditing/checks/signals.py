"""The signals check: ties, copies, contacts, timing, apps and identifiers."""

from linkaudit.auditing.checks.interface import Check, CheckInput, CheckResult
from linkaudit.signals.find import find_signals, study
from linkaudit.signals.results import Signal


def _compare(pair: CheckInput) -> CheckResult[tuple[Signal, ...]]:
    signals = find_signals(*pair.accounts, pair.roles, pair.settings.identifying_words)
    return CheckResult(tuple(finding for signal in signals for finding in signal.findings), signals)


SIGNALS = Check("signals", _compare, lambda account, settings, progress: study(account, progress))
