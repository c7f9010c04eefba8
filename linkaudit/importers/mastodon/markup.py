"""Mastodon's HTML as the plain text that its author typed. The server writes it, from a few tags."""

import html
import re

from linkaudit.importers.links import link_as_typed

_ANCHOR = re.compile(r"<a\s([^<>]*+)>([^<]*+(?:<(?!/?a\b)[^<]*+)*+)</a>")
_HREF = re.compile(r"""\bhref=(?:"([^"]*)"|'([^']*)')""")
# The "RE:" line that a server adds to a quote, for readers whose own server does not show quotes.
_QUOTE_LINE = re.compile(
    r'<p class="quote-inline">(?:[^<]++|<(?!/?p\b))*+</p>'
    r'|<span class="quote-inline">(?:[^<]++|<(?!/a>))*+</a>\s*+</span>'
)
_PARAGRAPH_END = re.compile(r"</(?:p|blockquote|pre|ul|ol|h\d)>\s*+")
_LINE_END = re.compile(r"<br\s*+/?>\n?|</li>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ADDRESS = re.compile(r"https?://([^/]+)/(?:@|users/)([\w.-]+)(?:@([^/]+))?")


def plain_text(content: str) -> str:
    """Return the text, with links as their addresses and mentions as "@name"."""
    text = _QUOTE_LINE.sub("", content) if "quote-inline" in content else content
    if "<a" in text:
        text = _ANCHOR.sub(_unlinked, text)
    # Most posts are one paragraph, with no other markup.
    text = text.removeprefix("<p>").removesuffix("</p>")
    if "<" in text:
        text = _TAG.sub("", _LINE_END.sub("\n", _PARAGRAPH_END.sub("\n\n", text)))
    return html.unescape(text).strip()


def linked_handles(content: str) -> tuple[str, ...]:
    """Return whom the links mention, as "name@host"."""
    anchors = _ANCHOR.finditer(_QUOTE_LINE.sub("", content))
    targets = [_target(anchor) for anchor in anchors if _TAG.sub("", anchor[2]).startswith("@")]
    return tuple(filter(None, map(handle_at, targets)))


def handle_at(address: str) -> str:
    """Return whose profile or post an address is, as "name@host"; "" where it does not say."""
    found = _ADDRESS.match(address)
    return f"{found[2]}@{found[3] or found[1]}".lower() if found else ""


def quote_link(content: str) -> str:
    """Return the address in the line that the server added to a quote, or ""."""
    line = _QUOTE_LINE.search(content)
    return _target(anchor) if line and (anchor := _ANCHOR.search(line[0])) else ""


def last_segment(address: str | None) -> str:
    """Return the end of the address of a post or an activity, which is its id."""
    return (address or "").removesuffix("/activity").rstrip("/").rpartition("/")[2]


def host_of(address: str) -> str:
    """Return the lower-case host of an address."""
    return address.partition("://")[2].partition("/")[0].lower()


def _unlinked(anchor: re.Match[str]) -> str:
    shown = _TAG.sub("", anchor[2])
    if shown.startswith("@"):
        return "@" + shown.split("@")[1]
    if shown.startswith("#") or not (target := _target(anchor)):
        return shown
    return link_as_typed(shown, target)


def _target(anchor: re.Match[str]) -> str:
    href = _HREF.search(anchor[1])
    return (href[1] or href[2] or "") if href else ""
