"""Loading accounts from paths. Nothing is written, moved or unpacked."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from linkaudit.importers import limits, owners
from linkaudit.importers.assemble import assemble
from linkaudit.importers.merged_profile import hidden_links
from linkaudit.importers.parts import Part
from linkaudit.importers.platforms import PLATFORMS, platform_of
from linkaudit.importers.problems import check_posts, in_file, problem
from linkaudit.importers.sources import noting, paths_to_read, read_path
from linkaudit.model.account import Account, Profile
from linkaudit.support.errors import ArchiveError, LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import SILENT, Progress

PathLike = str | os.PathLike[str]

_READING_SHARE = 0.95
# Thai to Burmese, Khmer, and Japanese and Chinese.
_UNSPACED = "[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff]+"
_HANDLE = re.compile(r"@?([\w.-]{1,253})(?:@([\w-]+(?:\.[\w-]+)+))?")
_ADDRESS = re.compile(r"(?:https?://)?[\w-]{1,253}(?:\.[\w-]+)+(?::\d+)?(?:[/?#]\S{0,2000})?", re.IGNORECASE)


@dataclass(frozen=True)
class Loaded:
    """The accounts that were read, and why any file was not."""

    accounts: tuple[Account, ...]
    errors: tuple[ArchiveError, ...]  # one for each file that was not used


@dataclass(eq=False)
class _Group:
    parts: list[Part]
    account: Account | None = None  # as it was last assembled


def load_account(path: PathLike, progress: Progress = SILENT) -> Account:
    """Return the account in a zip, tar, folder or lone file. Raises `ArchiveError`."""
    loaded = load_accounts([path], progress)
    if loaded.errors:
        raise loaded.errors[0]
    if len(loaded.accounts) > 1:
        raise in_file(Path(path), problem("several_accounts", count=len(loaded.accounts)))
    return loaded.accounts[0]


def load_accounts(
    paths: Sequence[PathLike], progress: Progress = SILENT, loaded: Sequence[Account] = ()
) -> Loaded:
    """Return the accounts in `paths`, with parts and repeated exports merged. A bad path stops no other.

    Those already `loaded` come first, in their order: the same object, or a new one if a file joined it.
    """
    groups = [_Group(list(account.parts), account) for account in loaded]
    errors: list[ArchiveError] = []
    parts: list[Part] = []
    for path, stretch in progress.part(0, _READING_SHARE).each(paths_to_read(map(Path, paths))):
        reading = read_path(path, stretch)
        errors += reading.errors
        parts += reading.parts
        for part in filter(owners.stands_alone, reading.parts):
            with noting(part.source, errors):
                _place(part, groups)
    # Parts with posts go first, as a part with media is known by the posts that it belongs to.
    for part in sorted(parts, key=lambda part: not part.has_posts):
        if not owners.stands_alone(part):
            with noting(part.source, errors):
                _place_loose(part, groups, parts)

    for group, _ in progress.part(_READING_SHARE, 1).each(groups):
        if group.account is None or len(group.parts) > len(group.account.parts):
            with noting(group.parts[-1].source, errors):
                account = assemble(group.parts)
                check_total(
                    [account, *(each.account for each in groups if each.account and each is not group)]
                )
                group.account = account
    return Loaded(tuple(group.account for group in groups if group.account), tuple(errors))


def add_to_account(account: Account, paths: Sequence[PathLike], progress: Progress = SILENT) -> Account:
    """Return the account with more files of its own, such as its follows. Raises `ArchiveError`."""
    parts: list[Part] = list(account.parts)
    for path, stretch in progress.each(paths_to_read(map(Path, paths))):
        reading = read_path(path, stretch)
        with noting(path, reading.errors):
            for part in reading.parts:
                if owners.conflicts(part, parts):
                    raise problem("other_account")
                parts.append(part)
            account = assemble(parts)
        if reading.errors:
            raise reading.errors[0]
    return account


def name_account(account: Account, handle: str) -> Account:
    """Return the account under the handle that its export lacks, such as "@ann" or "ann.bsky.social"."""
    platform = platform_of(account)
    found = _HANDLE.fullmatch(handle.strip().removeprefix("/").removeprefix(platform.mention_prefix))
    if not found:
        raise LinkAuditError(Message("bad_handle", N_("That is not a handle. Write it like @name.")))
    name, host = found[1], found[2]
    for ending in platform.handle_endings:
        name = name.removesuffix(ending)
    profile = Profile(name, host.lower() if host and platform.has_hosts else None)
    return _with_typed(account, profile, "screen_name")


def has_hidden_links(account: Account) -> bool:
    """Return whether the export hides where a link of the profile leads, so that the user should type it."""
    return bool(hidden_links(platform_of(account), account.profile))


def give_website(account: Account, addresses: str) -> Account:
    """Return the account with the real addresses of its profile's links, which its export hides or lacks.

    `addresses` are separated by spaces: the website first, then those in the bio, in their order.
    """
    typed = [address.rstrip(",;") for address in addresses.split()]
    if not typed or not all(map(_ADDRESS.fullmatch, typed)):
        raise LinkAuditError(
            Message("bad_website", N_("That is not a web address. Write it like example.org."))
        )
    whole = [address if "://" in address else f"https://{address}" for address in typed]
    return _with_typed(account, Profile(website=" ".join(whole)), "website")


def check_total(accounts: Sequence[Account]) -> None:
    """Raise `ArchiveError` if the accounts together are more than one audit can hold in memory."""
    tables = [
        table for each in accounts for table in (each.posts, each.reposts, each.once_public) if len(table)
    ]
    check_posts(sum(map(len, tables)))
    texts = [text for table in tables for text in table["text"].tolist()]
    size = sum(map(len, texts))
    not_ascii, extra = list(filterfalse(str.isascii, texts)), limits.UNSPACED_WEIGHT - 1
    if size <= limits.CHARACTERS < size + extra * sum(map(len, not_ascii)):
        size += extra * sum(len(run) for text in not_ascii for run in re.findall(_UNSPACED, text))
    if size > limits.CHARACTERS:
        raise problem("too_much_text", limit=limits.CHARACTERS)


def _with_typed(account: Account, profile: Profile, field: str) -> Account:
    """What the user types replaces what they typed for that field before."""
    parts = [part for part in account.parts if not (part.is_typed and getattr(part.profile, field))]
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
