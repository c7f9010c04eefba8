"""What a link gives away: its page, its site, the account that it leads to, and any personal code in it."""

import re

from linkaudit.importers.platforms import account_at

_PARTS = re.compile(
    r"(?:https?://)?(?:[^/?#@]*@)?(?:(?:www|m|mobile)\.)?([^/?#:]*)[^/?#]*([^?#]*)\??([^#]*)", re.I
)
_X_HOSTS = frozenset({"twitter.com", "x.com", "fxtwitter.com", "vxtwitter.com", "nitter.net"})
# Most links in the corpora are shortened, so the tables cannot show that everybody links these.
_EVERYBODYS = re.compile(
    r"(?:.*\.)?(?:(?:t|amzn|a|g|vine)\.(?:co|to)|(?:bit|ow|buff)\.ly|goo\.gl|dlvr\.it|youtu\.be|redd\.it"
    r"|(?:google|amazon|ebay|wikipedia|wikimedia|archive|yahoo|bbc|guardian|theguardian)(?:\.com?)?\.\w+"
    r"|(?:tinyurl|twitter|twimg|twitpic|imgur|giphy|tenor|flickr|youtube|vimeo|tiktok|reddit|linkedin"
    r"|pinterest|spotify|netflix|imdb|apple|microsoft|dropbox|github|stackoverflow|ycombinator|kickstarter"
    r"|gofundme|xkcd|eventbrite|meetup|steampowered|whatsapp|chatgpt|openai|reuters|apnews)\.com"
    r"|fb\.me|discord\.\w+|zoom\.us|change\.org|threads\.(?:net|com)|slideshare\.net|bsky\.app)"
    r"|(?:medium|substack)\.com"
)
# Sites where the first part of the path is somebody's own space, and says more than the site does.
_SPACES = frozenset(
    {"github.com", "gitlab.com", "facebook.com", "instagram.com", "twitch.tv", "patreon.com", "ko-fi.com"}
    | {"soundcloud.com", "linktr.ee", "paypal.me", "t.me", "cash.app", "buymeacoffee.com", "letterboxd.com"}
)
# Parameters that choose the page. All others are dropped, so that one page is one term.
_PAGE_KEYS = frozenset({"v", "id", "p", "list", "q", "story_fbid", "fbid"})
# Parameters whose value belongs to whoever shared the link, or to one act of sharing.
_CODE_KEYS = frozenset(
    {"si", "igsh", "igshid", "fbclid", "gclid", "mc_eid", "share_id", "sharer_id", "rcm", "u_code", "r"}
    | {"tag", "aff", "affid", "aff_id", "affiliate", "affiliate_id", "ref", "ref_id", "refid", "via", "code"}
    | {
        "referral",
        "referrer",
        "referral_code",
        "referralcode",
        "refcode",
        "ref_code",
        "invite",
        "invite_code",
    }
)
# These as often hold a topic or a page's own setting; a person's code has a digit.
_AMBIGUOUS_KEYS = frozenset({"tag", "code", "r"})
_CHANNEL = re.compile(
    "share|twitter|tweet|^tw|^fb|facebook|social|home|news|rss|mail|^web|^app|link|button|bookmark|eventtix",
    re.I,
)
_SHORTEST_CODE, _LONGEST_HOST = 5, 253
_ATTACHMENT = "t.co/media"  # what corpora write for any attached picture


def link_terms(link: str) -> list[str]:
    parts = _PARTS.match(link)
    assert parts is not None
    host, path, query = parts[1].lower(), parts[2].rstrip("/"), parts[3]
    if "." not in host or len(host) > _LONGEST_HOST:
        return []
    host = "x.com" if host in _X_HOSTS else host
    page, terms = host + path, []
    for key, _, value in (field.partition("=") for field in query.split("&")) if query else ():
        if key in _PAGE_KEYS:
            page += f"?{key}={value}"
        elif _is_code(host, key.lower(), value):
            terms.append(f"code:{key.lower()}={value}")
        elif key.startswith("utm_") and _is_personal(value):
            terms.append(f"label:{key}={value}")
    steps = path.lower().split("/")[1:3] or [""]
    _, contact = account_at(host + path.lower()) or (None, "")
    if contact:
        terms.append(f"contact:{contact}")
    elif steps[0] and host in _SPACES and len(steps[0]) > 1:
        terms.append(f"site:{host}/{steps[0]}")
    elif not _EVERYBODYS.fullmatch(host):
        terms.append(f"site:{host}")
    if page not in (host, _ATTACHMENT) and not (contact and path.count("/") == 1):
        terms.append(f"link:{page.lower() if contact else page}")
    return terms


def _is_personal(value: str) -> bool:
    """Not the name of a channel, such as "ref=share", nor an e-mail address, which no result may hold."""
    return (
        len(value) >= _SHORTEST_CODE
        and not _CHANNEL.search(value)
        and "@" not in value
        and "%40" not in value
    )


def _is_code(host: str, key: str, value: str) -> bool:
    if not _is_personal(value):
        return False
    if key in _AMBIGUOUS_KEYS:
        return any(map(str.isdigit, value))
    return key in _CODE_KEYS or (key == "t" and host == "x.com")
