"""Counting how many owners in the corpora use each term, word, phrase and app."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowd_building.corpus import LEAST_USERS, CorpusAccount, as_account
from linkaudit.extract.lookup import Keys, Lookup, keys_of
from linkaudit.extract.record import DAY
from linkaudit.extract.terms import find_terms
from linkaudit.extract.text.words import find_words
from linkaudit.signals.circle import CIRCLE_SORTS
from linkaudit.signals.rarity import PHRASE_WORDS, STEPS, UNSEEN, Rarity, term_keys
from linkaudit.signals.rhythm import weekly_shape

# Added to each source's size, so that a few users in a small source do not make a term common.
_PRIOR_OWNERS = 100
# An app is new until this long after its first use in the corpora, and a month after its third owner's.
_NEW_DAYS, _THIRD_OWNER_DAYS = 120, 30
# Politicians all keep office hours, so only ordinary accounts show how alike strangers' rhythms are.
_ORDINARY = ("pan16-en", "selfpublished")
_PERCENTILES = 51


@dataclass(frozen=True, repr=False)
class Usage:
    """The hashes of all that one account uses."""

    owner: str
    source: str  # with its numbered parts as one
    terms: Keys
    words: Keys
    phrases: Keys
    first_uses: dict[str, str]  # the time of the first post from each app
    rhythm: NDArray[np.float64] | None


def usage_of(account: CorpusAccount) -> Usage:
    """Return what an account of a corpus uses."""
    texts = [post.text for post in account.posts]
    terms = find_terms(texts)
    words = find_words(texts, terms.covered)
    apps = {
        f"app:{post.client.casefold()}": post.time
        for post in account.posts[::-1]
        if post.client and post.time
    }
    return Usage(
        account.owner,
        source_of(account),
        np.unique(term_keys([*terms.of(*CIRCLE_SORTS, "code", "email", "phone"), *apps])),
        np.unique(keys_of(words.hashes)),
        np.unique(keys_of(words.phrases(PHRASE_WORDS, np.arange(len(words.rows)))[0])),
        apps,
        weekly_shape(as_account(account.posts)) if account.source in _ORDINARY else None,
    )


def source_of(account: CorpusAccount) -> str:
    """Return an account's source, with "congress-1" and "congress-2" as one."""
    return account.source.rstrip("0123456789").removesuffix("-")


def count_rarity(usages: Sequence[Usage]) -> Rarity:
    """Return the tables of what at least `LEAST_USERS` of these owners use."""
    phrases = _table(usages, "phrases")
    # Only whether a phrase is stock matters, and equal values take no room.
    stock = Lookup(phrases.keys, np.ones(len(phrases.keys), np.uint8))
    return Rarity(
        _table(usages, "terms"), _table(usages, "words"), stock, _app_ages(usages), _rhythms(usages)
    )


def _table(usages: Sequence[Usage], field: str) -> Lookup:
    """A term is as common as in the source that uses it most: every politician names the Speaker."""
    sources: dict[str, dict[str, Keys]] = defaultdict(dict)
    for usage in usages:
        owners, keys = sources[usage.source], getattr(usage, field)
        owners[usage.owner] = np.union1d(owners[usage.owner], keys) if usage.owner in owners else keys
    used = [np.sort(np.concatenate(list(owners.values()))) for owners in sources.values()]
    every = np.sort(np.concatenate(used))
    reach = LEAST_USERS - 1
    kept = np.unique(every[reach:][every[reach:] == every[:-reach]])
    shares = [
        (np.searchsorted(keys, kept, "right") - np.searchsorted(keys, kept)) / (len(owners) + _PRIOR_OWNERS)
        for keys, owners in zip(used, sources.values(), strict=True)
    ]
    rarities = np.minimum(-np.log(np.max(shares, axis=0)), UNSEEN - 1)
    return Lookup(kept, np.round(rarities * STEPS).astype(np.uint8))


def _app_ages(usages: Sequence[Usage]) -> Lookup:
    first_uses: dict[str, dict[str, str]] = defaultdict(dict)
    for usage in usages:
        for app, time in usage.first_uses.items():
            first_uses[app][usage.owner] = min(time, first_uses[app].get(usage.owner, time))
    settled = {}
    for app, owners in first_uses.items():
        if len(owners) >= LEAST_USERS:
            first, _, third = (
                datetime.fromisoformat(each).timestamp() / DAY for each in sorted(owners.values())[:3]
            )
            # To ten days, so that it is nobody's date.
            settled[app] = round(max(first + _NEW_DAYS, third + _THIRD_OWNER_DAYS), -1)
    return Lookup.of_first(term_keys(settled), np.array(list(settled.values()), np.int32))


def _rhythms(usages: Sequence[Usage]) -> NDArray[np.float64]:
    shapes = np.array(list({each.owner: each.rhythm for each in usages if each.rhythm is not None}.values()))
    likeness = (shapes @ shapes.T)[np.triu_indices(len(shapes), 1)] if len(shapes) > 1 else np.array([-1, 1])
    return np.quantile(likeness, np.linspace(0, 1, _PERCENTILES)).round(4)
