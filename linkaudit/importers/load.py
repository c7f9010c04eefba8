"""Loading accounts from paths. Nothing is written, moved or unpacked."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from linkaudit.importers import limits, owners
from linkaudit.importers.assemble import assemble
from linkaudit.importers.parts import Part
from linkaudit.importers.platforms import PLATFORMS, platform_of
from linkaudit.importers.problems import from_system, in_file, problem
from linkaudit.importers.sources import paths_to_read, read_path
from linkaudit.model.account import Account, Profile
from linkaudit.support.errors import ArchiveError, LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

PathLike = str | os.PathLike[str]

_READING_SHARE = 0.95
_HANDLE = re.compile(r"@?([\w.-]{1,253})(?:@([\w-]+(?:\.[\w-]+)+))?")


@dataclass(frozen=True)
class Loaded:
    accounts: tuple[Account, ...]
    errors: tuple[ArchiveError, ...]  # one for each path that was not used


@dataclass(eq=False)
class _Group:
    parts: list[Part]
    account: Account | None = None  # as it was last assembled


def load_account(path: PathLike, progress: Progress = SILENT) -> Account:
    """The account in a zip, tar, folder or lone file. Raises `ArchiveError`."""
    loaded = load_accounts([path], progress)
    if loaded.errors:
        raise loaded.errors[0]
    if len(loaded.accounts) > 1:
        raise in_file(Path(path), problem("several_accounts", count=len(loaded.accounts)))
    return loaded.accounts[0]


def load_accounts(
    paths: Sequence[PathLike], progress: Progress = SILENT, loaded: Sequence[Account] = ()
) -> Loaded:
    """The accounts in `paths`, each with its parts and repeated exports merged. A bad path stops no other.

    Those already `loaded` come first, in their order: the same object, or a new one if a file joined it.
    """
    groups = [_Group(list(account.parts), account) for account in loaded]
    errors: list[ArchiveError] = []
    parts: list[Part] = []
    for path, stretch in progress.part(0, _READING_SHARE).each(paths_to_read(map(Path, paths))):
        with _noting(path, errors):
            for part in read_path(path, stretch):
                parts.append(part)
                if owners.stands_alone(part):
                    _place(part, groups)
    # Parts with posts go first, as a part with media is known by the posts that it belongs to.
    for part in sorted(parts, key=lambda part: not part.has_posts):
        if not owners.stands_alone(part):
            with _noting(part.source, errors):
                _place_loose(part, groups, parts)

    for group, _ in progress.part(_READING_SHARE, 1).each(groups):
        if group.account is None or len(group.parts) > len(group.account.parts):
            with _noting(group.parts[-1].source, errors):
                group.account = assemble(group.parts)
    return Loaded(tuple(group.account for group in groups if group.account), tuple(errors))


def add_to_account(account: Account, paths: Sequence[PathLike], progress: Progress = SILENT) -> Account:
    """The account with files that the user says are its own, such as its follows. Raises `ArchiveError`."""
    parts: list[Part] = list(account.parts)
    errors: list[ArchiveError] = []
    for path, stretch in progress.each(paths_to_read(map(Path, paths))):
        with _noting(path, errors):
            for part in read_path(path, stretch):
                if owners.conflicts(part, parts):
                    raise problem("other_account")
                parts.append(part)
            account = assemble(parts)
        if errors:
            raise errors[0]
    return account


def name_account(account: Account, handle: str) -> Account:
    """The account under the handle that its export lacks: "ann", "@ann@example.org" or "ann.bsky.social"."""
    found = _HANDLE.fullmatch(handle.strip())
    if not found:
        raise LinkAuditError(Message("bad_handle", N_("That is not a handle. Write it like @name.")))
    platform, name, host = platform_of(account), found[1], found[2]
    for ending in platform.handle_endings:
        name = name.removesuffix(ending)
    profile = Profile(name, host.lower() if host and platform.has_hosts else None)
    parts = [part for part in account.parts if not part.is_typed]
    return assemble([*parts, Part(account.platform, parts[0].source, profile, is_typed=True)])


def _place(part: Part, groups: list[_Group]) -> None:
    """Add a part to its account, or begin one."""
    found = owners.owners_of(part, [group.parts for group in groups if group.parts])
    matching = [group for group in groups if group.parts in found]
    if not matching:
        if len(groups) >= limits.ACCOUNTS:
            raise problem("too_many_accounts", limit=limits.ACCOUNTS)
        groups.append(_Group([part]))
        return
    first, *others = matching
    first.parts.append(part)
    # One export can show that two nameless files which came before it are the same account.
    # Accounts that were already loaded keep their places, which callers rely on.
    for group in others:
        if group.account is None and not any(owners.conflicts(other, first.parts) for other in group.parts):
            first.parts += group.parts
            groups.remove(group)


def _place_loose(part: Part, groups: list[_Group], chosen: list[Part]) -> None:
    known = [group.parts for group in groups if group.parts]
    candidates = owners.owners_of(part, known) or owners.likely_owners(part, known, chosen)
    if len(candidates) == 1:
        candidates[0].append(part)
    elif part.has_posts:
        _place(part, groups)
    else:
        is_follows = PLATFORMS[part.platform].follows_file and part.profile.following is not None
        raise problem("unowned_follows" if is_follows else "no_posts_file")


@contextmanager
def _noting(path: Path, errors: list[ArchiveError]) -> Iterator[None]:
    """Note a failure under the name of its file, and carry on."""
    try:
        yield
    except ArchiveError as error:
        errors.append(in_file(path, error))
    except OSError as error:
        errors.append(in_file(path, from_system(error)))
