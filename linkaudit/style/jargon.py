"""Words that are commoner in some community than in the language at large, so sharing them says less.

A general word list takes "bipartisan" and "LLM" for rare, and so any two politicians or programmers for one
person. It also lacks the flat view's spellings, such as "weve", and the English in other languages.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.frequencies import STEPS, frequencies
from linkaudit.extract.text.hashing import Hashes
from linkaudit.support.bundled import resource_path

FILE = ("style", "jargon.npz")

# The everyday words, from 5 up, are the general list's alone, since writers are compared with its rates.
COMMONEST = 4.9
_BORROWED_FROM, _BORROWING_LOSS = "en", 0.3


@dataclass(frozen=True, eq=False)
class Jargon:
    """For each language, the highest frequency of some words in any source, in `STEPS` of the Zipf scale."""

    tables: Mapping[str, Lookup]

    def frequencies(self, language: str, hashes: Hashes) -> NDArray[np.float64]:
        """Return how common each word can be, up to `COMMONEST`; 0 where nothing is known of it."""
        found = np.zeros(len(hashes))
        if language in self.tables:
            found = self.tables[language].get(keys_of(hashes)) / STEPS
        if language != _BORROWED_FROM:
            english = np.maximum(
                frequencies(_BORROWED_FROM, hashes), self.frequencies(_BORROWED_FROM, hashes)
            )
            found = np.maximum(found, english - _BORROWING_LOSS)
        return np.minimum(found, COMMONEST)


@cache
def bundled_jargon() -> Jargon:
    """Return the tables that were counted in all sources."""
    with np.load(resource_path(*FILE)) as arrays:
        languages = [name.removesuffix("_values") for name in arrays if name.endswith("_values")]
        return Jargon({language: Lookup.read(arrays, language) for language in languages})
