"""X, formerly Twitter, with its two generations of export."""

import re

from linkaudit.importers.descriptor import Format, Platform, header_words
from linkaudit.importers.members import Member
from linkaudit.support.i18n import N_

LIVE_POSTS = "tweets?|community-tweets?"
DELETED_POSTS = "deleted-tweets?"
LONG_TEXTS = "note-tweets?|deleted-note-tweets?"
POSTS_FILE = re.compile(rf"(?:{LIVE_POSTS})(?:-part\d+)?\.js")
MONTH_FILE = re.compile(r"\d{4}_\d\d\.js")

_SIDE_FILES = (
    "manifest|account|profile|screen-name-change|following|follower|like|expanded-profile|protected-history"
    "|email-address-change|phone-number|account-creation-ip|ip-audit|device-token|ni-devices|sso|key-registry"
)
_MEDIA = r"(?:(?:deleted_|community_)?tweets?|profile)_media"
_MEDIA_FOLDER = re.compile(rf"(?<![^/]){_MEDIA}/\Z")
_ASSIGNMENT = re.compile(rb"window\.(?:YTD\.(\w+)\.part(\d+)|__THAR_CONFIG)\s*=")
_MONTH_ASSIGNMENT = re.compile(rb"Grailbird\.data\.tweets_(\d{4}_\d\d)\s*=")


def _is_from_x(member: Member) -> bool:
    """Any web project can have an `account.js` or a `manifest.js`."""
    is_posts = POSTS_FILE.fullmatch(member.name)
    return bool(is_posts or not member.name.endswith(".js") or _ASSIGNMENT.search(member.start()))


def _archive_name(name: str, start: bytes) -> str | None:
    if found := _ASSIGNMENT.search(start[:200]):
        stem, number = (group.decode().replace("_", "-") for group in found.groups(b""))
        return f"{stem or 'manifest'}{f'-part{number}' if number.strip('0') else ''}.js"
    if _MONTH_ASSIGNMENT.search(start[:200]):
        return None
    text = header_words(start)
    return "tweets.js" if text.startswith("[") and '"created_at"' in text else None


def _grailbird_name(name: str, start: bytes) -> str | None:
    if found := _MONTH_ASSIGNMENT.search(start[:200]):
        return f"{found[1].decode()}.js"
    text = header_words(start)
    return "tweets.csv" if re.search(r"\btweet[_ ]id\b", text) and "timestamp" in text else None


ARCHIVE = Format(
    reader=f"{__package__}.archive",
    data_file=re.compile(rf"(?:{LIVE_POSTS}|{DELETED_POSTS}|{LONG_TEXTS}|{_SIDE_FILES})(?:-part\d+)?\.js"),
    recognise=_archive_name,
    is_genuine=_is_from_x,
    inner_folders=_MEDIA_FOLDER,
    media_folder=_MEDIA_FOLDER,
    picture=re.compile("profile_media/"),
    subfolders=re.compile(f"data|{_MEDIA}"),
    root_markers=("account.js", "manifest.js"),
    part_suffix=re.compile(r"-part\d+"),
    viewer_page="Your archive.html",
    download_name=re.compile(
        r"twitter-(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)-(?P<download>[0-9a-f]{16,})?"
    ),
)
GRAILBIRD = Format(
    reader=f"{__package__}.grailbird",
    data_file=re.compile(
        rf"{MONTH_FILE.pattern}|(?:user_details|payload_details|tweet_index)\.js|tweets\.csv"
    ),
    recognise=_grailbird_name,
    inner_folders=re.compile(r"(?<![^/])(?:data/)?(?:js/)?(?:tweets/)?\Z"),
    subfolders=re.compile("data|js|tweets"),
    viewer_page="index.html",
)

PLATFORM = Platform(
    key="x",
    name="X",
    how_to_export=N_("Settings › Your account › Download an archive of your data"),
    formats=(ARCHIVE, GRAILBIRD),
    post_addresses=("https://x.com/{handle}/status/{post}", "https://x.com/i/web/status/{post}"),
    followed_as="x.com/i/user/{}",
    profile_link=re.compile(
        r"(?:(?:[fv]x)?twitter\.com|x\.com|nitter\.net)/@?"
        r"(?!(?:i|home|search|hashtag|intent|share|explore|settings|messages)\b)(?P<handle>\w+)"
    ),
    handle_endings=("@twitter.com", "@x.com"),
    can_be_protected=True,
    likes_are_public=False,
    edits_keep_id=False,
    link_shortener="t.co",
)
