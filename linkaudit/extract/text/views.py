"""The two ways in which an attacker can look at posts."""

from collections.abc import Sequence
from dataclasses import dataclass

from linkaudit.extract.text.flattening import flattened
from linkaudit.extract.text.ngrams import KINDS, Kind
from linkaudit.extract.text.pieces import pieces_of


@dataclass(frozen=True)
class View:
    """What an attacker keeps of a post, and which n-grams they count in it."""

    name: str
    kinds: tuple[Kind, ...]
    flattens: bool

    def pieces(self, texts: Sequence[str]) -> list[str]:
        """Return posts from `own_words` as this attacker counts them, with the long ones cut up."""
        return self.pieces_by_post(texts)[0]

    def pieces_by_post(self, texts: Sequence[str]) -> tuple[list[str], list[int]]:
        """Return the pieces, and the post that each comes from. A post with nothing left has none."""
        cut = list(map(pieces_of, flattened(texts) if self.flattens else texts))
        return [piece for pieces in cut for piece in pieces], [
            post for post, pieces in enumerate(cut) for _ in pieces
        ]


# The posts as they were written.
PLAIN = View("plain", KINDS, flattens=False)
# For an attacker who expects a disguise: case, punctuation, emoji and spacing cannot move it.
FLAT = View("flat", (("characters", 3), ("characters", 4), ("words", 1), ("words", 2)), flattens=True)
VIEWS = (PLAIN, FLAT)
