"""Threads, whose files are a folder of the download for its Instagram account."""

import re

from linkaudit.importers.descriptor import Format, Platform
from linkaudit.importers.meta import files as meta
from linkaudit.support.i18n import N_

POSTS = "threads_and_replies"

_OTHERS = "archived_threads|liked_threads|following|followers|personal_information"

PLATFORM = Platform(
    key="threads",
    name="Threads",
    how_to_export=N_("Accounts Center › Your information and permissions › Export your information, as JSON"),
    formats=(
        Format(
            reader=f"{__package__}.export",
            data_file=re.compile(rf"(?:{POSTS}|{_OTHERS})(?:_\d+)?\.json|{POSTS}\.html"),
            recognise=lambda name, start: f"{POSTS}.json" if b'"text_post_app_text_posts"' in start else None,
            is_genuine=lambda member: member.name.startswith(POSTS),
            inner_folders=re.compile(r"(?<![^/])(?:your_instagram_activity/)?(?:threads/)?\Z"),
            picture=meta.PROFILE_PICTURE,
            subfolders=meta.SUBFOLDERS,
            part_suffix=meta.PART_SUFFIX,
            download_name=meta.DOWNLOAD_NAME,
        ),
    ),
    profile_link=re.compile(r"threads\.(?:net|com)/@(?P<handle>\w+(?:\.\w+)*)"),
    handle_endings=("@threads.net", "@threads.com"),
    handles_have_dots=True,
    shares_accounts_with="instagram",
    can_be_protected=True,
    has_date_range=True,
)
