"""An account's profile, from all its exports and from what the user typed."""

import re
from dataclasses import fields, replace
from typing import Any

from linkaudit.importers.descriptor import Platform
from linkaudit.importers.downloads import Download
from linkaudit.importers.platforms import PLATFORMS
from linkaudit.model.account import Profile

# What the owner can take off a profile, so that an older export must not put it back.
_REMOVABLE = (
    *("name", "bio", "location", "website", "declared_accounts"),
    *("avatar", "banner", "avatar_fingerprint", "banner_fingerprint"),
)


def merged_profile(downloads: list[Download]) -> Profile:
    """Return each field from the newest part that has it. Every other handle becomes a former one."""
    parts = [part for download in downloads for part in download.parts]
    exported = [part.profile for part in parts if not part.is_typed]
    typed = [part.profile for part in parts if part.is_typed]
    current = _own_profiles(next(filter(_names_its_account, downloads), downloads[0]))
    # A typed handle gives way to what an export says.
    values = {
        name: _first(name, current if name in _REMOVABLE else exported + typed)
        for name in (field.name for field in fields(Profile))
    }
    handles = [name for each in exported + typed for name in (each.screen_name, *each.former_screen_names)]
    former = {name.lower(): name for name in handles if name}
    former.pop((values["screen_name"] or "").lower(), None)
    values["former_screen_names"] = tuple(former.values())
    values["aliases"] = frozenset().union(*(profile.aliases for profile in exported))
    profile = Profile(**values)
    if addresses := _first("website", typed):
        return _with_addresses(PLATFORMS[parts[0].platform], profile, addresses.split())
    return profile


def earlier_profiles(downloads: list[Download], current: Profile) -> tuple[Profile, ...]:
    """Return the profiles that older exports show, newest first, where they differ from the newest."""
    described = [_own_profiles(download) for download in downloads if _names_its_account(download)]
    shown = [tuple(_first(name, profiles) for name in _REMOVABLE) for profiles in described]
    distinct = list(dict.fromkeys(shown))[1:]
    return tuple(replace(current, **dict(zip(_REMOVABLE, values, strict=True))) for values in distinct)


def hidden_links(platform: Platform, profile: Profile) -> list[str]:
    """Return the profile's links whose target the export hides: the website first, then those in the bio."""
    if not platform.link_shortener:
        return []
    pattern = rf"https?://{re.escape(platform.link_shortener)}/[A-Za-z0-9]+"
    return list(dict.fromkeys(re.findall(pattern, f"{profile.website or ''} {profile.bio or ''}")))


def _with_addresses(platform: Platform, profile: Profile, addresses: list[str]) -> Profile:
    """Each address takes the place of a hidden link, in their order. Any that is left over is added."""
    hidden = hidden_links(platform, profile)
    website, bio = profile.website or "", profile.bio or ""
    for link, address in zip(hidden, addresses, strict=False):
        website, bio = website.replace(link, address), bio.replace(link, address)
    others = addresses[len(hidden) :]
    if others and not website:
        website = others.pop(0)
    return replace(profile, website=website or None, bio="\n".join(filter(None, [bio, *others])) or None)


def _own_profiles(download: Download) -> list[Profile]:
    return [part.profile for part in download.parts if not part.is_typed]


def _names_its_account(download: Download) -> bool:
    return any(profile.account_id or profile.screen_name for profile in _own_profiles(download))


def _first(name: str, profiles: list[Profile]) -> Any:
    empty = getattr(Profile, name)
    return next((value for profile in profiles if (value := getattr(profile, name)) != empty), empty)
