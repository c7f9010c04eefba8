"""Taking other people's words out of a post."""

import re

from linkaudit.extract.text.entities import QUOTE_MARK

# Shorter stretches in quotation marks are mostly titles and irony, which are the owner's.
_QUOTED_WORDS = 5
_QUOTED_IDEOGRAPHS = 10

# Each choice opens with one plain character, which lets the search skip all others.
_ANY_SIGN = re.compile("\"|“|„|«|「|‘|>|♻|T(?<=[RMQ]T):? ?@|@(?<=[Rr]t @)|'(?<!\\w')")
_RELAYED = re.compile(r"(?:(?<![A-Za-z0-9])(?:[RMQ]T|[Rr]t):? ?|♻️? ?)@\w.*|[\"“]@\w+:[^”]*”?", re.DOTALL)
_QUOTED_LINE = re.compile(r"^> ?\w.*", re.MULTILINE)
_IN_QUOTES = re.compile(
    r"\"([^\"“”]*)[\"”]|“([^“”\"]*)[”\"]|„([^“”]*)[“”]|«([^»]*)»|「([^」]*)」"
    r"|['‘](?<!\w.)(\w(?:[^'‘’]|(?<=\w)['’](?=\w))*)['’](?!\w)"
)
_IDEOGRAPH = re.compile("[\u3040-\u9fff]")


def without_quotations(text: str) -> str:
    """Return a post with relayed posts and long quotations masked. Quotation marks, a habit, stay."""
    if not _ANY_SIGN.search(text):
        return text
    if "@" in text:
        text = _RELAYED.sub(QUOTE_MARK, text)
    if ">" in text:
        text = _QUOTED_LINE.sub(">" + QUOTE_MARK, text)
    return _IN_QUOTES.sub(_emptied, text)


def _emptied(match: re.Match[str]) -> str:
    whole = match[0]
    if len(whole.split()) >= _QUOTED_WORDS or len(_IDEOGRAPH.findall(whole)) >= _QUOTED_IDEOGRAPHS:
        return whole[0] + QUOTE_MARK + whole[-1]
    return whole
