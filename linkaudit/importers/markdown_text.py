"""Markdown as the text that its author typed, apart from the lines that quote others.

Emphasis stays as it was typed, as it does on platforms that do not render it.
"""

import html
import re

from linkaudit.importers.links import link_as_typed

# ">!" begins a spoiler, which is the author's own.
_QUOTED_LINE = re.compile(r"^ {0,3}>(?!!).*", re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^[ >]+", re.MULTILINE)
_LINK = re.compile(r'(!?)\[([^\[\]\n]*+)\]\(\s*+((?:[^\s()\\]|\\.|\([^\s()]*+\))*+)(?:\s++"[^"\n]*+")?\)')
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_ENTITY = re.compile(r"&(?:amp;)?(#x?[0-9A-Fa-f]{1,6}|nbsp);|&(amp|lt|gt|quot);")
_EMPTY_LINES = re.compile(r"\n(?:[ \u200b\xa0]*\n){2,}")


def split_quotations(markdown: str) -> tuple[str, list[str]]:
    """Return the author's own text, and each line that starts with ">", both as `plain_text`."""
    if ">" not in markdown:
        return plain_text(markdown), []
    quoted = [plain_text(_QUOTE_MARKS.sub("", line)) for line in _QUOTED_LINE.findall(markdown)]
    return plain_text(_QUOTED_LINE.sub("", markdown)), quoted


def plain_text(markdown: str) -> str:
    """Return the text with each link's address after its words, and with escapes undone."""
    text = _LINK.sub(_unlinked, markdown) if "](" in markdown else markdown
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(f"&{found[1] or found[2]};").strip("\u200b"), text)
    return (_EMPTY_LINES.sub("\n\n", text) if "\n" in text else text).strip()


def _unlinked(link: re.Match[str]) -> str:
    is_picture, shown, target = link.groups()
    if is_picture:
        return "" if shown in ("gif", "img") else shown  # Reddit's names for any picture
    return link_as_typed(shown, target) if "://" in target else shown
