"""Keeping left-to-right and right-to-left text apart, by the marks of Unicode's bidirectional algorithm."""

from unicodedata import bidirectional

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_OPENERS = frozenset({"LRI", "RLI", "FSI"})
# The classes of character that can move others about in a left-to-right line.
_REORDERING = frozenset({"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF", "PDI", *_OPENERS})


def starts_right_to_left(text: str) -> bool:
    """Return whether the first letter of `text` belongs to a right-to-left script."""
    return next((kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


def can_reorder(text: str) -> bool:
    """Return whether `text` could change the order in which a left-to-right sentence around it is shown."""
    return not text.isascii() and not _REORDERING.isdisjoint(map(bidirectional, text))


def isolate(text: str) -> str:
    """Return `text` between invisible marks, so that it runs in its own direction and moves nothing else.

    Such marks within it are paired up, since a stray one would end the isolation early or never.
    """
    kept, depth = [], 0
    for character in text:
        if character == _CLOSE and not depth:
            continue
        depth += (bidirectional(character) in _OPENERS) - (character == _CLOSE)
        kept.append(character)
    return _OPEN + "".join(kept) + _CLOSE * (depth + 1) if kept else ""
