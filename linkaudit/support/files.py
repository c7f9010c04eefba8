"""The one way to write a file that the user asked for."""

import errno
import os
import tempfile
from pathlib import Path

import msgspec

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

# No sentence names the file: the error can reach stderr, and a path can hold a handle.
_DISK_FULL = Message(
    "disk_full",
    N_("The file was not saved because the disk is full. Free some space or choose another disk."),
)
_NOT_ALLOWED = Message(
    "not_writable",
    N_("The file was not saved because that place is read-only or in use. Choose another folder or name."),
)
_NO_FOLDER = Message(
    "no_such_folder", N_("The file was not saved because its folder does not exist. Choose another folder.")
)
_NOT_A_FILE = Message(
    "not_a_file", N_("The file was not saved because a folder or device has that name. Choose another name.")
)
_REFUSED = Message(
    "not_saved", N_("The file was not saved because the system refused it. Choose another folder or name.")
)
_CAUSES: dict[int | None, Message] = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EFBIG: _DISK_FULL,
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EROFS: _NOT_ALLOWED,
    errno.ENOENT: _NO_FOLDER,
    errno.ENOTDIR: _NO_FOLDER,
}


def write_private(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a file that only its owner can read. If that fails, an earlier file of that name stays whole."""
    target = Path(os.path.realpath(path))
    try:
        if target.exists() and not target.is_file():
            raise LinkAuditError(_NOT_A_FILE)
        _replace(target, data)
    except OSError as error:
        raise LinkAuditError(_CAUSES.get(error.errno, _REFUSED)) from None


def write_json(path: Path, value: msgspec.Struct) -> None:
    """Indented, so that a change to a fitted file shows line by line."""
    write_private(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def _replace(target: Path, data: bytes) -> None:
    # Beside the target, so that the data touches no other disk and the rename is atomic.
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".")
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
