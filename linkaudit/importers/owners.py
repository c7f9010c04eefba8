"""Which parts belong to one account. A wrong merge would hide a link, so only firm evidence joins them."""

from collections.abc import Sequence

import numpy as np

from linkaudit.importers.parts import Part
from linkaudit.importers.platforms import PLATFORMS

Parts = list[Part]  # those of one account


def stands_alone(part: Part) -> bool:
    """Return whether a part can begin an account, unlike a list of follows or a later part of a download."""
    return bool(part.profile.account_id or part.profile.screen_name or part.begins_download)


def conflicts(part: Part, account: Sequence[Part]) -> bool:
    """Return whether a part cannot be this account's. A list of follows fits any platform of its network."""
    ours, theirs = PLATFORMS[part.platform], PLATFORMS[account[0].platform]
    fits = ours is theirs or (ours.network == theirs.network and not stands_alone(part))
    return not fits or _same_name(part, account) is False


def owners_of(part: Part, accounts: Sequence[Parts]) -> list[Parts]:
    """Return the accounts that a part is shown to belong to."""
    possible = [account for account in accounts if not conflicts(part, account)]
    if shown := [
        account
        for account in possible
        if _same_name(part, account) or any(_same_source(part, other) for other in account)
    ]:
        return shown
    # Two manifests can list a file of the same name and size, so this only counts where one does.
    awaiting = [account for account in possible if _awaits(account, [part]) or _awaits([part], account)]
    return awaiting if len(awaiting) == 1 else []


def likely_owners(part: Part, accounts: Sequence[Parts], chosen: Sequence[Part]) -> list[Parts]:
    """Return the accounts `chosen` with a part that cannot stand alone, or those among them in its folder."""
    candidates = [
        account for account in accounts if not conflicts(part, account) and _has_room(account, part)
    ]
    together = [account for account in candidates if any(other in chosen for other in account)]
    # Follows that are a download of their own are often added later.
    if not together and PLATFORMS[part.platform].follows_file:
        together = candidates
    beside = [
        account for account in together if any(other.source.parent == part.source.parent for other in account)
    ]
    return beside or together


def _has_room(account: Sequence[Part], part: Part) -> bool:
    """Whether the part's files of posts could be this account's, going by its own files and manifest."""
    names = {name for name, count in part.files_read.items() if count}
    return not any(names & other.files_read.keys() or (names and other.files_listed) for other in account)


def _same_name(part: Part, account: Sequence[Part]) -> bool | None:
    """None where one side does not say. An id outlasts a change of handle, so it decides first."""
    profile, others = part.profile, [other.profile for other in account]
    if profile.account_id and (ids := {other.account_id for other in others if other.account_id}):
        return profile.account_id in ids
    if profile.screen_name and (named := [other for other in others if other.screen_name]):
        handles = {(str(other.screen_name).lower(), other.host) for other in named}
        return (profile.screen_name.lower(), profile.host) in handles
    return None


def _awaits(listing: Sequence[Part], holding: Sequence[Part]) -> bool:
    """Whether a manifest lists a file that is missing beside it and that the other side holds."""
    present = {name for part in listing for name in part.files_read}
    missing = {
        file for part in listing for file in part.files_listed.items() if file[0] not in present and file[1]
    }
    return any(missing & part.files_read.items() for part in holding)


def _same_source(part: Part, other: Part) -> bool:
    """Whether two parts are named as one download, or one holds the other's posts or their media."""
    if part.download_name and part.download_name == other.download_name:
        return True
    if part.images and not stands_alone(part):
        return not part.images.keys().isdisjoint(other.records["id"])
    return _same_posts(part, other)


def _same_posts(part: Part, other: Part) -> bool:
    """Whether most posts of the smaller one are in the other."""
    shared = np.intersect1d(part.post_keys, other.post_keys)
    return 2 * len(shared) > min(len(part.post_keys), len(other.post_keys))
