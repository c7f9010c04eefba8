"""The few choices that the user can ask to have remembered. None has room for a handle or a path."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from platformdirs import PlatformDirs

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.files import write_private
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_FOLDERS = PlatformDirs("linkaudit", appauthor=False)
_LanguageCode = Annotated[str, msgspec.Meta(pattern=r"\A[a-z]{2}(_[A-Z]{2})?\Z")]


class Preferences(msgspec.Struct, frozen=True, kw_only=True):
    """The choices that are saved in preferences.json."""

    version: Literal[1] = 1
    language: _LanguageCode | None = None  # None follows the system
    theme: Literal["system", "light", "dark"] = "system"
    hide_names: bool = False


def user_crowds_folder() -> Path:
    """Return the folder for the user's own crowds. It exists only once one has been built."""
    return _FOLDERS.user_data_path / "crowds"


def load_preferences() -> Preferences | None:
    """Return the saved preferences, or None if there are none that this version can read."""
    try:
        return msgspec.json.decode(_file().read_bytes(), type=Preferences)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def save_preferences(preferences: Preferences) -> None:
    """Write the preferences. Call it only when the user asks: the folder shows that the app was used."""
    # A struct checks its fields only when it is converted or decoded.
    checked = msgspec.convert(msgspec.structs.asdict(preferences), Preferences)
    try:
        _file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        sentence = N_("Preferences were not saved because your settings folder cannot be written to.")
        raise LinkAuditError(Message("preferences_not_saved", sentence)) from None
    write_private(_file(), msgspec.json.encode(checked))


def forget_preferences() -> None:
    """Remove the saved preferences, and their folder if that leaves it empty."""
    _remove(_file(), Path.unlink)


def forget_everything() -> None:
    """Remove all that the app keeps: the preferences, and the crowds that the user built."""
    forget_preferences()
    _remove(user_crowds_folder(), shutil.rmtree)


def _remove(path: Path, delete: Callable[[Path], None]) -> None:
    with suppress(OSError):
        delete(path)
    if os.path.lexists(path):
        sentence = N_("{path} could not be removed. Delete it yourself.")
        raise LinkAuditError(Message("not_forgotten", sentence, path=str(path)))
    # Only if it is now empty: on Windows, someone may have unpacked the app itself there.
    with suppress(OSError):
        path.parent.rmdir()


def _file() -> Path:
    return _FOLDERS.user_config_path / "preferences.json"
