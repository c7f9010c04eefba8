"""Any HTML as the text that its reader sees, with quotations kept apart from the author's own words."""

import re
from html.parser import HTMLParser

from linkaudit.importers.links import link_as_typed

_BLOCKS = frozenset(
    {"p", "div", "blockquote", "pre", "ul", "ol", "table", "figure", "figcaption", "section", "article", "hr"}
    | {f"h{level}" for level in range(1, 7)}
)
_LINES = frozenset({"br", "li", "tr", "dt", "dd"})
_UNSEEN = frozenset({"title", "script", "style", "template", "noscript", "svg"})
_QUOTING_CLASSES = frozenset({"question", "gmail_quote"})
# The parser takes quadratic time on what is never closed, and asserts on a malformed "<![".
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|<![^<>]*+>", re.DOTALL)
_STRAY_BRACKET = re.compile(
    r"""<(?=!)|<(?!(?:[^<>"'=]++|=\s*+"[^"]{0,5000}+"|=\s*+'[^']{0,5000}+'|=(?!\s*+["']))*+>)"""
)
_SPACES = re.compile(r"[ \t\r\n\xa0]+")
_BREAKS = re.compile(r" *\n[ \n]*")


class Page(HTMLParser):
    """The content of a page or of a piece of one. Tags in `skipped` are left out with all that they hold."""

    def __init__(self, markup: str, skipped: frozenset[str] = frozenset()) -> None:
        super().__init__()
        self.pictures: list[str] = []  # their addresses
        self.descriptions: list[str] = []
        self._skipped = _UNSEEN | skipped
        self._own: list[str] = []
        self._quoted: list[str] = []
        self._out = self._own
        self._aside, self._depth = "", 0  # the tag that began a quotation or a skipped stretch
        self._link: tuple[str, list[str], int] | None = None  # its target, and where its words begin
        self.feed(_STRAY_BRACKET.sub("&lt;", _COMMENT.sub("", markup)))
        self.close()

    @property
    def text(self) -> str:
        """The author's own words, with an empty line between paragraphs."""
        return _tidied(self._own)

    @property
    def quotations(self) -> list[str]:
        """The lines that stand in quotations."""
        return list(filter(None, _tidied(self._quoted).split("\n")))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Begin a block, a quotation or a link, or note a picture."""
        values = {name: value or "" for name, value in attrs}
        self._out.append("\n\n" if tag in _BLOCKS else "\n" if tag in _LINES else " " * (tag == "td"))
        is_quoting = tag == "div" and not _QUOTING_CLASSES.isdisjoint(values.get("class", "").split())
        if self._aside:
            self._depth += tag == self._aside
        elif tag in self._skipped or tag == "blockquote" or is_quoting:
            self._aside, self._depth = tag, 1
            self._out = [] if tag in self._skipped else self._quoted
        if tag == "a":
            self._link = (values.get("href", ""), self._out, len(self._out))
        elif tag == "img" and not self._aside:
            self.pictures.append(values.get("src", ""))
            self.descriptions.append(values.get("alt", ""))

    def handle_endtag(self, tag: str) -> None:
        """End a block, a quotation or a link."""
        if tag == "a" and self._link:
            (target, pieces, start), self._link = self._link, None
            shown = "".join(pieces[start:]).strip()
            if shown and "://" in target and not shown.startswith(("@", "#")):
                pieces[start:] = [link_as_typed(shown, target)]
        self._out.append("\n\n" * (tag in _BLOCKS))
        if tag == self._aside:
            self._depth -= 1
            if not self._depth:
                self._aside, self._out = "", self._own

    def handle_data(self, data: str) -> None:
        """Keep a run of text."""
        self._out.append(_SPACES.sub(" ", data))


def _tidied(pieces: list[str]) -> str:
    text = re.sub("  +", " ", "".join(pieces))
    return _BREAKS.sub(lambda found: "\n" * min(2, found[0].count("\n")), text).strip()
