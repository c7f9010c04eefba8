"""The checks that an audit runs on every pair. A new one is a file here and a line in `CHECKS`."""

from typing import Any

from linkaudit.auditing.checks.facts import FACTS
from linkaudit.auditing.checks.interface import Check
from linkaudit.auditing.checks.profile import PROFILE
from linkaudit.auditing.checks.signals import SIGNALS
from linkaudit.auditing.checks.style import STYLE

# They start in this order on two threads, so the slowest come first.
CHECKS: tuple[Check[Any], ...] = (
    STYLE,
    SIGNALS,
    FACTS,
    PROFILE,
)
