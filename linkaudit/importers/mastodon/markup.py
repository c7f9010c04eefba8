"""Mastodon's HTML as the plain text that its author typed. The server writes it, from a few tags."""

import html
import re

from linkaudit.importers.links import link_as_typed

_ANCHOR = re.compile(r"<a\s([^<>]*+)>([^<]*+(?:<(?!/?a\b)[^<]*+)*+)</a>")
_HREF = re.compile(r"""\bhref=(?:"([^"]*)"|'([^']*)')""")
_QUOTE_LINE = re.compile(r'<p class="quote-inline">(?:[^<]++|<(?!/?p\b))*+</p>')
_PARAGRAPH_END = re.compile(r"</(?:p|blockquote|pre|ul|ol|h\d)>\s*+")
_LINE_END = re.compile(r"<br\s*+/?>\n?|</li>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ADDRESS = re.compile(r"https?://([^/]+)/(?:@|users/)([\w.-]+)(?:@([^/]+))?")


def plain_text(content: str) -> str:
    text = _ANCHOR.sub(_unlinked, _QUOTE_LINE.sub("", content))
    # Most posts are one paragraph, with no other markup.
    text = text.removeprefix("<p>").removesuffix("</p>")
    if "<" in text:
        text = _TAG.sub("", _LINE_END.sub("\n", _PARAGRAPH_END.sub("\n\n", text)))
    return html.unescape(text).strip()


def linked_handles(content: str) -> tuple[str, ...]:
    """Whom the links mention, as "name@host"."""
    anchors = _ANCHOR.finditer(_QUOTE_LINE.sub("", content))
    targets = [_target(anchor) for anchor in anchors if _TAG.sub("", anchor[2]).startswith("@")]
    return tuple(filter(None, map(handle_at, targets)))


def handle_at(address: str) -> str:
    """Whose profile or post an address is, as "name@host"; "" where it does not say."""
    found = _ADDRESS.match(address)
    return f"{found[2]}@{found[3] or found[1]}".lower() if found else ""


def host_of(address: str) -> str:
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
