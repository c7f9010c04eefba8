"""Three fictional X exports of one invented person. They are read like any other export."""

from collections.abc import Mapping
from pathlib import Path

from linkaudit.model.account import Role
from linkaudit.support.bundled import resource_path

_ACCOUNTS: Mapping[str, Role] = {
    "real-name": Role(),
    "careless-alt": Role(secret=True),
    "careful-alt": Role(secret=True),
}

# In the order of `demo_paths`.
DEMO_ROLES = tuple(_ACCOUNTS.values())


def demo_paths() -> list[Path]:
    """Return the folders of the demo's exports."""
    return [resource_path("demo", name) for name in _ACCOUNTS]
