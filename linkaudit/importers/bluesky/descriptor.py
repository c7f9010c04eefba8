"""Bluesky, whose export is one file of public records."""

import re

from linkaudit.importers.descriptor import Format, Platform
from linkaudit.support.i18n import N_

PLATFORM = Platform(
    key="bluesky",
    name="Bluesky",
    how_to_export=N_("Settings › Account › Export my data"),
    formats=(
        Format(
            reader=f"{__package__}.repository",
            data_file=re.compile(r".*\.car", re.IGNORECASE),
            recognise=lambda name, start: name if start[1:8] == b"\xa2eroots" else None,
            is_one_file=True,
        ),
    ),
    post_addresses=("https://bsky.app/profile/{account_id}/post/{post}",),
    followed_as="bsky.app/profile/{}",
    profile_link=re.compile(r"bsky\.app/profile/(?P<handle>[\w.:%-]+)"),
    handle_endings=(".bsky.social",),
    handles_are_domains=True,
    mentions_by_id=True,
)
