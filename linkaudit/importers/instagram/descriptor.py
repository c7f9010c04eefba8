"""Instagram: captions and comments."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.importers.members import Member
from linkaudit.importers.meta import files as meta
from linkaudit.support.i18n import N_

POSTS = r"posts_\d+|reels|igtv_videos"
GONE = "stories|archived_posts|recently_deleted_content"
COMMENTS = "post_comments|reels_comments"

_OTHERS = (
    "liked_posts|following|followers|personal_information"
    "|signup_(?:details|information)|log(?:in|out)_activity"
)
_HOLDS_POSTS = re.compile(rf"(?:{POSTS}|{GONE}|{COMMENTS})(?:_\d+)?\.(?:json|html)")
_POSTS_START = re.compile(r'\[\s*\{.*?"media"\s*:\s*\[', re.DOTALL)


def _name(name: str, start: bytes) -> str | None:
    text = header_words(start)
    return "posts_1.json" if _POSTS_START.match(text) and '"creation_timestamp"' in text else None


def _is_genuine(member: Member) -> bool:
    """Other programs write a `stories.json` or a `posts_1.html` too."""
    if not _HOLDS_POSTS.fullmatch(member.name):
        return False
    signs = ("instagram",) if member.name.endswith(".html") else ("creation_timestamp", "string_", '"ig_')
    text = f"{member.path} {header_words(member.start())}"
    return member.name == "posts_1.json" or any(sign in text for sign in signs)


PLATFORM = Platform(
    key="instagram",
    name="Instagram",
    how_to_export=N_("Accounts Center › Your information and permissions › Export your information, as JSON"),
    formats=(
        Format(
            reader=f"{__package__}.export",
            data_file=re.compile(rf"{_HOLDS_POSTS.pattern}|(?:{_OTHERS})(?:_\d+)?\.json"),
            recognise=_name,
            is_genuine=_is_genuine,
            inner_folders=re.compile(
                r"(?<![^/])(?:your_instagram_activity/)?(?:(?:media|content|comments)/)?\Z"
            ),
            picture=meta.PROFILE_PICTURE,
            subfolders=meta.SUBFOLDERS,
            part_suffix=meta.PART_SUFFIX,
            download_name=meta.DOWNLOAD_NAME,
        ),
    ),
    profile_link=re.compile(
        r"instagram\.com/(?:_u/|stories/)?"
        r"(?!(?:p|reels?|tv|explore|accounts|share)(?:/|\Z))(?P<handle>\w+(?:\.\w+)*)"
    ),
    handle_endings=("@instagram.com",),
    handles_have_dots=True,
    can_be_protected=True,
    has_date_range=True,
)
