"""Counting which words are everyday words, and listing given names."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from linkaudit.crowd_building.corpus import LEAST_USERS, CorpusAccount
from linkaudit.facts.reading.tokens import fold
from linkaudit.facts.reading.vocabulary import VOCABULARY_FILE, pack_words

# A word after a lower-case word, where a capital is a choice.
_INNER_WORD = re.compile(r"(?<=[a-záéíóú] )[^\W\d_]+")
_EVERYDAY_SHARE = 0.5  # of a word's writers put it in lower case
_LEAST_BEARERS = 1500  # in the census


def count_spellings(accounts: Iterable[CorpusAccount]) -> tuple[Counter[str], Counter[str]]:
    """Return how many accounts write each folded word in lower case, and how many with a capital."""
    lower: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for account in accounts:
        words = set(_INNER_WORD.findall("\n".join(post.text for post in account.own_posts)))
        lower.update(set(fold(" ".join(filter(str.islower, words))).split()))
        capital.update(set(fold(" ".join(filter(str.istitle, words))).split()))
    return lower, capital


def write_vocabulary(lower: Counter[str], capital: Counter[str], profiles: Path, out: Path) -> None:
    """Write the everyday words, and the given names of the census and world tables in `profiles`."""
    everyday = [
        word
        for word, writers in lower.items()
        if writers >= LEAST_USERS and writers > _EVERYDAY_SHARE * (writers + capital[word])
    ]
    census = pd.read_csv(profiles / "us-first-names-2020.csv.gz", keep_default_na=False)
    world = pd.read_csv(profiles / "world-first-names.csv.gz", keep_default_na=False)
    bearers = dict.fromkeys(map(fold, [*world["name"], *world["romanized"]]), 0)
    common = census[census["count"] >= _LEAST_BEARERS]
    bearers |= dict(zip(map(fold, common["name"]), common["count"], strict=True))
    names = sorted(filter(str.isalpha, bearers))
    np.savez_compressed(
        out / VOCABULARY_FILE,
        everyday=pack_words(sorted(everyday)),
        names=pack_words(names),
        name_shares=np.array([bearers[name] / census["count"].sum() for name in names], np.float32),
    )
