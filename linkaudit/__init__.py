"""LinkAudit: can your accounts be linked, what gives them away, and what should you change?

accounts = [linkaudit.load_account(path) for path in paths]
linkaudit.audit(accounts).to_dict()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from linkaudit.support.errors import ArchiveError, LinkAuditError

if TYPE_CHECKING:
    from linkaudit.auditing import audit
    from linkaudit.auditing.results import Report
    from linkaudit.importers.load import give_website, load_account, load_accounts, name_account
    from linkaudit.importers.writing.load import load_writing
    from linkaudit.model.account import Account, Role

__version__ = "0.2.0"
__all__ = [
    "Account",
    "ArchiveError",
    "LinkAuditError",
    "Report",
    "Role",
    "audit",
    "give_website",
    "load_account",
    "load_accounts",
    "load_writing",
    "name_account",
]

# Imported on first use, so that the window paints and `--help` answers before numpy has loaded.
_HOMES = {
    "Account": "model.account",
    "Role": "model.account",
    "audit": "auditing",
    "load_account": "importers.load",
    "load_accounts": "importers.load",
    "load_writing": "importers.writing.load",
    "name_account": "importers.load",
    "give_website": "importers.load",
    "Report": "auditing.results",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
