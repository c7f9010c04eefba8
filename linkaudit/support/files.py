"""The one way to write a file that the user asked for."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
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
    with explaining_failure():
        _check_replaceable(target)
        _replace(target, data)


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise the `LinkAuditError` that `write_private` would, as far as that is known without writing."""
    target = Path(os.path.realpath(path))
    with explaining_failure():
        _check_replaceable(target)
        if not target.parent.is_dir():
            raise LinkAuditError(_NO_FOLDER)
        if not os.access(target.parent, os.W_OK):
            raise LinkAuditError(_NOT_ALLOWED)


@contextmanager
def explaining_failure() -> Iterator[None]:
    """Turn the system's refusal to save a file into a `LinkAuditError` that names the cause."""
    try:
        yield
    except OSError as error:
        raise LinkAuditError(_CAUSES.get(error.errno, _REFUSED)) from None


def write_json(path: Path, value: msgspec.Struct) -> None:
    """Write a value as JSON. It is indented, so that a change to a fitted file shows line by line."""
    write_private(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def _check_replaceable(target: Path) -> None:
    if target.exists() and not target.is_file():
        raise LinkAuditError(_NOT_A_FILE)
    # A rename would replace a read-only file too.
    if target.exists() and not (target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        raise LinkAuditError(_NOT_ALLOWED)


def _replace(target: Path, data: bytes) -> None:
    # Beside the target, so that the data touches no other disk and the rename is atomic.
    # Not tempfile.mkstemp: on Windows it tries for hours in a denied folder (CPython issue 66305).
    partial = target.with_name(f".{secrets.token_hex(8)}")
    descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
