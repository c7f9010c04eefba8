"""The checks that an audit runs on every pair. A new one is a file here and a name in `LANES`."""

from typing import Any

from linkaudit.auditing.checks.facts import FACTS
from linkaudit.auditing.checks.interface import Check
from linkaudit.auditing.checks.profile import PROFILE
from linkaudit.auditing.checks.signals import SIGNALS
from linkaudit.auditing.checks.style import STYLE

# Two lanes run side by side. Style works on arrays. The rest is mostly plain Python, of which only one thread
# can run at a time, so a lane for each would only add the cost of taking turns.
LANES: tuple[tuple[Check[Any], ...], ...] = ((STYLE,), (SIGNALS, FACTS, PROFILE))
CHECKS = tuple(check for lane in LANES for check in lane)
