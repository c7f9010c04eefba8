"""Changes of case, punctuation, emoji and spacing that anyone could make to their posts."""

from collections.abc import Callable, Sequence

import regex

from linkaudit.crowd_building.corpus import CorpusPost

_SIGNS = regex.compile(r"[^\w\s]")
_ENTITIES = ("@", "#", "http")


def _in_words(change: Callable[[str], str]) -> Callable[[str], str]:
    """Return a change that leaves links, handles and hashtags working."""
    return lambda text: " ".join(
        word if word.startswith(_ENTITIES) else change(word) for word in text.split()
    )


_bare = _in_words(lambda word: _SIGNS.sub("", word.lower()))

DISGUISES: Sequence[Callable[[str], str]] = (
    _bare,
    lambda text: _in_words(lambda word: _SIGNS.sub(" ", word.upper()))(text) + " !!!",
    lambda text: _in_words(str.capitalize)(_bare(text)).replace(" ", "  ") + "… ✨",
    lambda text: _in_words(lambda word: _SIGNS.sub(r" \g<0> ", word.swapcase().replace("'", "’")))(text),
)


def disguised(posts: Sequence[CorpusPost], choice: int) -> list[CorpusPost]:
    """Return the posts under one of `DISGUISES`, which `choice` counts through."""
    change = DISGUISES[choice % len(DISGUISES)]
    return [CorpusPost(change(post.text)) for post in posts]
