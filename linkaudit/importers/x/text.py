"""The text of an X post as its author typed it, and what it says about other posts and people."""

import re

# Not the tail of an e-mail address or a link, and not a name on Bluesky.
_MENTION = re.compile(r"@(?<![\w/]@)(\w++(?:@[\w-]+(?:\.[\w-]+)+)?+)(?!\.bsky\.social)", re.ASCII)
_REPOSTED = re.compile(r"RT @([A-Za-z0-9_]*)")
_POST_LINK = re.compile(
    r"//(?:www\.|mobile\.)?(?:twitter|x)\.com/(?:#!/)?(?:i/web|(\w+))/status(?:es)?/(\d+)"
)
_ATTACHMENT_LINK = re.compile(r"https?://(?:twitter|x)\.com/\w+/status/\d+/(?:photo|video)/\d")
_TAG = re.compile(r"<[^<>]*>")

SHORT_LINK = re.compile(r"https?://t\.co/[A-Za-z0-9]+")


def unescape(text: str) -> str:
    """Undo X's four escapes once. A full HTML unescape would damage an old post's bare "&copy=2"."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", '"').replace("&amp;", "&")


def expand_links(text: str, targets: dict[str, str]) -> str:
    """Put each short link's target in its place. A link to an attachment, or with no target, is removed."""
    # Longest first, in case one short link begins another.
    for short in sorted(targets, key=len, reverse=True) if len(targets) > 1 else targets:
        target = targets[short]
        if target and not ("/status/" in target and _ATTACHMENT_LINK.fullmatch(target)):
            text = text.replace(short, target)
        else:
            text = text.replace(" " + short, "").replace(short, "").strip()
    return text


def mentions(text: str) -> tuple[str, ...]:
    """Return the handles that a text mentions, in lower case."""
    return tuple(" ".join(_MENTION.findall(text)).lower().split())


def is_repost(text: str) -> bool:
    """Return whether a text is a repost. X marks one only by how it begins, just as people typed them."""
    return text[:4] == "RT @"


def reposted_user(text: str) -> str:
    """Return the lower-case handle after "RT @", or ""."""
    found = _REPOSTED.match(text)
    return found[1].lower() if found else ""


def quoted_post(text: str) -> tuple[str, str]:
    """Return the author and id of the last post that the text links to, which X shows as quoted."""
    links = _POST_LINK.findall(text)
    user, post = links[-1] if links else ("", "")
    return ("" if user == "i" else user.lower()), post


def client_name(source: str | None) -> str:
    """Return the name of the app in a post's `source`, which is usually an HTML link."""
    return unescape(_TAG.sub("", source or "")).strip()
