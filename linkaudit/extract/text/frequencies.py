"""How often each word is used in a language, from tables that were computed from `wordfreq`.

A frequency is on the Zipf scale, the base-10 logarithm of uses in a billion words: "the" has 7.7, "week" 5.6,
and a word that is used once in a million has 3. The tables stop there, and give 0 for anything rarer.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.words import whole_hashes
from linkaudit.support.bundled import resource_path
from linkaudit.support.threads import loaded_once

FREQUENCIES_FILE = "frequencies.npz"
RAREST_LISTED = 3.0
STEPS = 10  # stored for each unit of the scale
# In place of a language: the highest frequency in any of them, for words that reach `EVERYDAY` in one.
ANY_LANGUAGE, EVERYDAY = "any", 4.3
# Further tables: Chinese words in traditional characters, and Japanese words of five characters or more.
SUPPLEMENTS = {"zh": "zh-Hant", "ja": "ja-long"}
LONGEST_JAPANESE = 12

# The language identifier's codes that wordfreq files under another.
_FILED_UNDER = {"no": "nb", "nn": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}


def frequencies(language: str, hashes: Hashes) -> NDArray[np.float64]:
    """Return the frequency of each hashed word; all 0 in a language that has no table."""
    steps = _table(_FILED_UNDER.get(language, language)).get(keys_of(hashes))
    if language in SUPPLEMENTS:
        steps = np.maximum(steps, _table(SUPPLEMENTS[language]).get(keys_of(hashes)))
    # A text with no word, or too many, has the hash 0.
    return steps * (hashes != 0) / STEPS


def frequencies_of(language: str, words: Sequence[str]) -> NDArray[np.float64]:
    """Return the frequency of each word, as `frequencies` does for hashes."""
    return frequencies(
        language, whole_hashes(words, LONGEST_JAPANESE) if language == "ja" else whole_hashes(words)
    )


def listed_frequencies(language: str) -> NDArray[np.float64]:
    """Return the frequencies of all the words in a language's table, in no order."""
    return _table(_FILED_UNDER.get(language, language)).values / STEPS


def has_frequencies(language: str) -> bool:
    """Return whether there is a table for this ISO 639 code."""
    return len(_table(_FILED_UNDER.get(language, language)).keys) > 0


@loaded_once(16)
def _table(language: str) -> Lookup:
    with np.load(resource_path("words", FREQUENCIES_FILE)) as arrays:
        if f"{language}_values" in arrays:
            return Lookup.read(arrays, language)
    return Lookup(np.zeros(0, np.uint32), np.zeros(0, np.uint8))
