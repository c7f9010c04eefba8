"""A list of words and phrases as people type or save it: one a line, or with commas between them."""

import re

# A phrase in double quotes keeps its commas, as in a spreadsheet's CSV. So does a house number.
_ENTRY = re.compile(r'\s*(?:"((?:[^"]|"")*)"(?=\s*(?:[,;\t]|$))|((?:\d{1,3}[a-z]?, )?[^,;\t，、،؛；]+))')


def split_words(text: str) -> list[str]:
    """Return each word or phrase in a list once, in their order."""
    entries = (found for line in text.splitlines() for found in _ENTRY.findall(line))
    words = ((quoted.replace('""', '"') or plain).strip() for quoted, plain in entries)
    return list(dict.fromkeys(filter(None, words)))
