"""What a link gives away: its page, its site, the account that it leads to, and any code in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from linkaudit.importers.platforms import PLATFORMS, account_at

_PARTS = re.compile(
    r"(?:https?://)?(?:[^/?#@]*@)?(?:(?:www|m|mobile)\.)?([^/?#:]*)[^/?#]*([^?#]*)\??([^#]*)", re.I
)
# One match rules out most links, where asking each platform takes several.
_ANY_ACCOUNT = re.compile(
    "|".join(re.sub(r"\(\?P<\w+>", "(?:", each.profile_link.pattern) for each in PLATFORMS.values())
)
# Most links in the corpora are shortened, so the tables cannot show that everybody links these.
_EVERYBODYS = re.compile(
    r"(?:.*\.)?(?:(?:t|amzn|a|g|vine)\.(?:co|to)|(?:bit|ow|buff)\.ly|goo\.gl|dlvr\.it|youtu\.be|redd\.it"
    r"|(?:google|amazon|ebay|wikipedia|wikimedia|archive|yahoo|bbc|guardian|theguardian)(?:\.com?)?\.\w+"
    r"|(?:tinyurl|twitter|x|twimg|twitpic|imgur|giphy|tenor|flickr|youtube|vimeo|tiktok|reddit|linkedin"
    r"|pinterest|spotify|netflix|imdb|apple|microsoft|dropbox|github|stackoverflow|ycombinator|kickstarter"
    r"|gofundme|xkcd|eventbrite|meetup|steampowered|whatsapp|chatgpt|openai|reuters|apnews)\.com"
    r"|fb\.me|discord\.\w+|zoom\.us|change\.org|threads\.(?:net|com)|slideshare\.net|bsky\.app)"
    r"|(?:medium|substack|tumblr|wordpress)\.com"
)
# Sites where the first part of the path is somebody's own space, and says more than the site does.
_SPACES = frozenset(
    {"github.com", "gitlab.com", "facebook.com", "instagram.com", "twitch.tv", "patreon.com", "ko-fi.com"}
    | {"soundcloud.com", "linktr.ee", "paypal.me", "t.me", "cash.app", "buymeacoffee.com", "letterboxd.com"}
    | {"about.me", "codeberg.org", "codepen.io", "keybase.io", "behance.net", "dribbble.com", "dev.to"}
)
# What such sites put there for everybody: a post, a story, a share button.
_NOBODYS_SPACE = re.compile(r".?|reels?|tv|stories|share.*|watch|events|groups|pages|photos?|videos|.*\.php")
# Parameters that choose the page. All others are dropped, so that one page is one term.
_PAGE_KEYS = frozenset({"v", "id", "p", "list", "q", "story_fbid", "fbid"})
# Parameters whose value may belong to whoever shared the link, or to one act of sharing.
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
# On a link to somebody's post this is the code of whoever shared it. Elsewhere it is a time in a video.
_POST_CODE_KEY = "t"
_CHANNEL = re.compile(
    "share|twitter|tweet|^tw|^fb|facebook|social|home|news|rss|mail|^web|^app|link|button|bookmark|eventtix",
    re.I,
)
_SHORT_CODE = re.compile(r"/(?![A-Z]?[a-z]+$)[A-Za-z0-9_.-]{5,12}")
_SHORTEST_CODE, _LONGEST_SHORTENER, _LONGEST_HOST = 5, 10, 253
_ATTACHMENT = "t.co/media"  # what corpora write for any attached picture


class Link(NamedTuple):
    """The parts of a link that matter, without "www." and the like."""

    host: str  # lower case
    path: str  # without a final "/"
    query: str


def split_link(link: str) -> Link:
    """Return the parts of a link, which need not have a scheme."""
    parts = _PARTS.match(link)
    assert parts is not None
    return Link(parts[1].lower(), parts[2].rstrip("/"), parts[3])


@lru_cache(4096)
def is_everybodys(host: str) -> bool:
    """Return whether a host is one of the big ones that hold many people's pages."""
    return host in _SPACES or _EVERYBODYS.fullmatch(host) is not None


def is_shortened(link: Link) -> bool:
    """Return whether a link is a short host and a code, which says nothing of the site that it leads to."""
    return len(link.host) <= _LONGEST_SHORTENER and _SHORT_CODE.fullmatch(link.path) is not None


def is_account_link(link: str) -> bool:
    """Return whether a link leads to a profile or a post on one of the platforms."""
    host, path, _ = split_link(link)
    return account_at(host + path.lower()) is not None


def link_terms(link: str) -> list[str]:
    """Return the terms of a link: any codes and labels, its account or site, and its page."""
    host, path, query = parts = split_link(link)
    if "." not in host or len(host) > _LONGEST_HOST:
        return []
    address = host + path.lower()
    platform, handle = (_ANY_ACCOUNT.match(address) and account_at(address)) or (None, "")
    page, terms = host + path, []
    for key, _, value in (field.partition("=") for field in query.split("&")) if query else ():
        if key in _PAGE_KEYS:
            page += f"?{key}={value}"
        elif _may_be_code(key.lower(), value) or (handle and key == _POST_CODE_KEY and _is_own(value)):
            terms.append(f"code:{key.lower()}={value}")
        elif key.startswith("utm_") and _is_own(value):
            terms.append(f"label:{key}={value}")
    if platform:
        terms += f"contact:{handle}", f"account:{platform.network}/{handle}"
        # A platform has several hosts, and a post is the same under each.
        _, _, post = path.lower().partition(handle.partition("@")[0])
        return [*terms, f"link:{platform.network}/{handle}{post}"] if post else terms
    space = path[1:].partition("/")[0].lower()
    if host in _SPACES and not _NOBODYS_SPACE.fullmatch(space):
        terms.append(f"site:{host}/{space}")
    elif not is_everybodys(host) and not is_shortened(parts):
        terms.append(f"site:{host}")
    return terms if page in (host, _ATTACHMENT) else [*terms, f"link:{page}"]


def _is_own(value: str) -> bool:
    """Return False for a channel, as in "ref=share", and for an e-mail address, which no result may hold."""
    is_address = "@" in value or "%40" in value
    return len(value) >= _SHORTEST_CODE and not is_address and not _CHANNEL.search(value)


def _may_be_code(key: str, value: str) -> bool:
    return (
        key in _CODE_KEYS and _is_own(value) and (key not in _AMBIGUOUS_KEYS or any(map(str.isdigit, value)))
    )
