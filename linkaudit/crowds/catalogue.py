"""Crowds: the strangers that an account is ranked among.

A crowd is a folder with `crowd.json`, letter counts for the paper's models and, unless it is of the Prol
kind, the style model's index.
"""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from linkaudit.support.bundled import resource_path
from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.preferences import user_crowds_folder

FORMAT_VERSION = 1
MANIFEST = "crowd.json"

CrowdKind = Literal["low", "prol"]
_Count = Annotated[int, msgspec.Meta(ge=1)]


class CrowdError(LinkAuditError):
    """A crowd is missing, damaged or of another version."""


class _Version(msgspec.Struct, frozen=True):
    version: int


class Manifest(_Version, frozen=True):
    """The content of `crowd.json`."""

    kind: CrowdKind  # "low": many short records, for every model; "prol": long ones, for the paper's
    language: str
    size: _Count
    min_posts: _Count  # own posts that an account needed to be included
    seed: int
    years: str = ""  # when its posts were written, such as "2007-2023"
    description: str = ""
    credits: tuple[str, ...] = ()
    terms: str = ""
    # The optional files that it was built with. A reader skips those that it does not know.
    parts: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Crowd:
    """A crowd's folder and manifest. It is hashable, so loaders can keep its tables until it is rebuilt."""

    folder: Path
    manifest: Manifest
    written: int  # the manifest's modification time

    @property
    def name(self) -> str:
        """The name of its folder, by which the user chooses it."""
        return self.folder.name

    @property
    def kind(self) -> CrowdKind:
        """Whether it has many short records or a few long ones."""
        return self.manifest.kind

    @property
    def language(self) -> str:
        """The ISO 639 code of its posts."""
        return self.manifest.language

    @property
    def size(self) -> int:
        """The number of its accounts."""
        return self.manifest.size

    @property
    def parts(self) -> tuple[str, ...]:
        """The optional files that it has. A manifest without the list is of a crowd with one index."""
        if self.manifest.parts is None:
            return ("style.npz",) if self.kind == "low" else ()
        return self.manifest.parts

    @cached_property
    def bundled(self) -> bool:
        """Whether it comes with LinkAudit."""
        return self.folder.parent == resource_path("crowds").resolve()


def damaged_crowd(folder: Path) -> CrowdError:
    """Return the error for any file of a crowd that cannot be read."""
    template = N_("The crowd {name} is damaged or incomplete. Build it again with “linkaudit crowd build”.")
    return CrowdError(Message("damaged_crowd", template, name=folder.name))


def open_crowd(folder: Path) -> Crowd:
    """Return the crowd in a folder, or raise `CrowdError`."""
    path = folder / MANIFEST
    try:
        content = path.read_bytes()
        if msgspec.json.decode(content, type=_Version).version != FORMAT_VERSION:
            template = N_(
                "The crowd {name} was built by another version of LinkAudit. "
                "Build it again with “linkaudit crowd build”."
            )
            raise CrowdError(Message("crowd_version", template, name=folder.name))
        return Crowd(folder.resolve(), msgspec.json.decode(content, type=Manifest), path.stat().st_mtime_ns)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise damaged_crowd(folder) from error


@cache
def bundled_crowds() -> tuple[Crowd, ...]:
    """Return the crowds that come with LinkAudit."""
    return tuple(open_crowd(folder) for folder in _crowd_folders(resource_path("crowds")))


def list_crowds() -> tuple[list[Crowd], list[CrowdError]]:
    """Return the bundled crowds and then the user's, and an error for each that cannot be opened."""
    crowds, errors = list(bundled_crowds()), []
    for folder in _crowd_folders(user_crowds_folder()):
        try:
            crowds.append(open_crowd(folder))
        except CrowdError as error:
            errors.append(error)
    return crowds, errors


def find_crowd(name_or_folder: str | Path) -> Crowd:
    """Return a crowd by the name that `list_crowds` gives it, or by its folder."""
    named = [root / name_or_folder for root in (resource_path("crowds"), user_crowds_folder())]
    for folder in [*named, Path(name_or_folder)]:
        if os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (pathlib raises on a name that is too long)
            return open_crowd(folder)
    template = N_("There is no crowd called {name}. “linkaudit crowd list” shows the crowds that you have.")
    raise CrowdError(Message("no_such_crowd", template, name=str(name_or_folder)))


def crowd_for(language: str, kind: CrowdKind = "low") -> Crowd | None:
    """Return the bundled crowd of a language. The user's own crowds are used only when chosen."""
    return next(
        (crowd for crowd in bundled_crowds() if (crowd.language, crowd.kind) == (language, kind)), None
    )


def _crowd_folders(root: Path) -> list[Path]:
    return sorted(path.parent for path in root.glob(f"[!.]*/{MANIFEST}"))
