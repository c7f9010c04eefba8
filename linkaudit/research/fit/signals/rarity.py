"""Counting how many owners in the corpora use each term, word and phrase."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from linkaudit.crowd_building.corpus import LEAST_USERS, CorpusAccount
from linkaudit.signals.tables import UNSEEN, Keys, Rarity, RarityTable, hash_keys, term_keys
from linkaudit.signals.terms import INTERESTS, find_terms
from linkaudit.signals.words import find_words

# Added to each source's size, so that a few users in a small source do not make a term common.
_PRIOR_OWNERS = 100


@dataclass(frozen=True, repr=False)
class Usage:
    """The hashes of all that one account uses."""

    owner: str
    community: str
    newest: str | None  # the time of its last post
    terms: Keys
    words: Keys
    phrases: Keys


def _community(account: CorpusAccount) -> str:
    """The source, with its numbered parts as one."""
    return account.source.rstrip("0123456789").removesuffix("-")


def usage_of(account: CorpusAccount) -> Usage:
    texts = [post.text for post in account.posts]
    terms = find_terms(texts)
    words = find_words(texts, terms.covered)
    apps = {f"app:{post.client.casefold()}" for post in account.posts if post.client}
    return Usage(
        account.owner,
        _community(account),
        max((post.time for post in account.posts if post.time), default=None),
        np.unique(term_keys([*terms.of(*INTERESTS, "email", "phone"), *apps])),
        np.unique(hash_keys(words.hashes)),
        np.unique(hash_keys(words.phrases()[0])),
    )


def count_rarity(usages: Sequence[Usage]) -> Rarity:
    phrases = _table(usages, "phrases")
    # Only whether a phrase is stock matters, and equal values take no room.
    stock = RarityTable(phrases.keys, np.zeros(len(phrases.keys)))
    ends = [datetime.fromisoformat(usage.newest).timestamp() for usage in usages if usage.newest]
    until = float(np.quantile(ends, 0.9)) if ends else 0.0
    return Rarity(_table(usages, "terms"), _table(usages, "words"), stock, until)


def _table(usages: Sequence[Usage], field: str) -> RarityTable:
    """A term is as common as in the community that uses it most: every politician names the Speaker."""
    communities: dict[str, dict[str, Keys]] = defaultdict(dict)
    for usage in usages:
        owners, keys = communities[usage.community], getattr(usage, field)
        owners[usage.owner] = np.union1d(owners[usage.owner], keys) if usage.owner in owners else keys
    used = [np.sort(np.concatenate(list(owners.values()))) for owners in communities.values()]
    every = np.sort(np.concatenate(used))
    reach = LEAST_USERS - 1
    kept = np.unique(every[reach:][every[reach:] == every[:-reach]])
    shares = [
        (np.searchsorted(keys, kept, "right") - np.searchsorted(keys, kept)) / (len(owners) + _PRIOR_OWNERS)
        for keys, owners in zip(used, communities.values(), strict=True)
    ]
    return RarityTable(kept, np.minimum(-np.log(np.max(shares, axis=0)), UNSEEN - 1))
