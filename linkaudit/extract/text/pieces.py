"""Cutting long posts into pieces of about a tweet, so that an essay and a tweet are counted alike."""

import re

# A post up to this long stays whole: the crowds are made of such posts.
_LONGEST_WHOLE = 300
# A piece ends with a sentence if it can, else with a word, else anywhere.
_PIECE = re.compile(
    r"\S.{0,199}\Z|\S.{50,200}?(?:[.!?؟।](?=\s)|[。！？]|(?=\n))|\S.{60,130}(?=\s)|\S.{0,130}", re.DOTALL
)


def pieces_of(text: str) -> list[str]:
    """Return a short post as it is, and a long one in pieces."""
    return [text] if 0 < len(text) <= _LONGEST_WHOLE else _PIECE.findall(text)
