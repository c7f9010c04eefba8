"""Imports that take too long for the window's thread."""

from pkgutil import resolve_name
from threading import Lock
from typing import Any

# Two threads that enter one library by different doors can each see the other's half-made modules.
_importing = Lock()


def import_object(name: str) -> Any:
    """Return the "module" or "module:attribute" of this name. Call it from a task."""
    with _importing:
        return resolve_name(name)
