"""The platforms that LinkAudit reads. A new one is a folder with a descriptor, and its name below."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from linkaudit.importers.descriptor import Platform

if TYPE_CHECKING:
    from linkaudit.model.account import Account

_FOLDERS = ("x", "mastodon", "bluesky", "reddit", "threads", "instagram", "tumblr", "misskey", "writing")

PLATFORMS: Mapping[str, Platform] = {
    folder: import_module(f"{__package__}.{folder}.descriptor").PLATFORM for folder in _FOLDERS
}
# Those that give an official export.
EXPORTED = tuple(platform for platform in PLATFORMS.values() if platform.is_official)


def platform_of(account: Account) -> Platform:
    """Return the descriptor of an account's platform."""
    return PLATFORMS[account.platform]


def account_at(link: str) -> tuple[Platform, str] | None:
    """Return the platform and the handle whose profile or post a link leads to, or None.

    `link` is lower case, without its scheme and "www.". The handle is "name@host" where accounts have hosts.
    """
    # Any site can be a server of a platform with hosts, so the others are asked first.
    for platform in _BY_CERTAINTY:
        if found := platform.profile_link.match(link):
            handle = found["handle"]
            needs_host = platform.has_hosts and "@" not in handle
            return platform, f"{handle}@{found['host']}" if needs_host else handle
    return None


_BY_CERTAINTY = sorted(PLATFORMS.values(), key=lambda platform: platform.has_hosts)
