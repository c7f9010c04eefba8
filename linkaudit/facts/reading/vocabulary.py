"""Which words are everyday words and which are given names, for texts written without capitals."""

from dataclasses import dataclass

import numpy as np

from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

VOCABULARY_FILE = "vocabulary.npz"


@dataclass(frozen=True)
class Vocabulary:
    """Folded words of English and Spanish posts, and folded given names of many countries."""

    everyday: frozenset[str]  # mostly written in lower case in the middle of a sentence
    name_shares: dict[str, float]  # of people in the United States; 0 for a name that is rare there


def unpack_words(packed: np.ndarray) -> list[str]:
    """Return the words that `pack_words` stored."""
    return packed.tobytes().decode().split("\n")


def pack_words(words: list[str]) -> np.ndarray:
    """Return words as one array of bytes, which loads without pickle."""
    return np.frombuffer("\n".join(words).encode(), np.uint8)


@loaded_once(1)
def vocabulary() -> Vocabulary:
    """Return the bundled vocabulary."""
    with np.load(resource_path("facts", VOCABULARY_FILE)) as file:
        shares = dict(zip(unpack_words(file["names"]), file["name_shares"].tolist(), strict=True))
        return Vocabulary(frozenset(unpack_words(file["everyday"])), shares)
