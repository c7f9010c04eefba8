"""Shares written as percentages."""

from linkaudit.support.messages import Public


def percent(share: float) -> Public:
    """Return a share from 0 to 1 in whole per cent, without rounding a chance to "never" or "always"."""
    if 0 < share < 0.01:
        return Public("<1%")
    return Public(">99%" if 0.99 < share < 1 else f"{share:.0%}")
