"""Counting how common each bare word is in each source, for `style/jargon.py`."""

import io
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import wordfreq
from numpy.typing import NDArray

from linkaudit.crowd_building.corpus import LEAST_USERS, CorpusAccount
from linkaudit.extract.lookup import Lookup, keys_of
from linkaudit.extract.text.frequencies import RAREST_LISTED, STEPS, frequencies
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.own_words import own_words
from linkaudit.extract.text.views import FLAT
from linkaudit.extract.text.words import whole_hashes
from linkaudit.research.fit.style.populations import source_of
from linkaudit.style.jargon import COMMONEST, FILE, Jargon
from linkaudit.style.sample import evenly
from linkaudit.style.word_use import tokens_of
from linkaudit.support.files import write_private

Counted = tuple[Hashes, NDArray[np.float64]]  # words, and their frequencies on the Zipf scale

# The first is invented, and the second repeats the self-published accounts.
_SKIPPED_SOURCES = ("synthpai", "whole")
_LEAST_ACCOUNTS, _MOST_ACCOUNTS, _MOST_POSTS = 20, 1500, 200
# So that one account's pet word is not taken for its community's, it counts twice and once in 1,000 words.
_FREE_USES, _WORDS_PER_USE = 2, 1000
# wordfreq lists "l'ami" as two words, and the flat view makes it "lami".
_ELIDED = {
    "fr": ("l", "d", "c", "j", "n", "s", "m", "t", "qu"),
    "it": ("l", "d", "c", "un", "dell", "all", "nell", "sull", "dall"),
    "ca": ("l", "d", "s", "m", "n", "t"),
}
_AFTER_ELISION = tuple("aeiouhyàèéêí")
_SHARE_THAT_CAN_FOLLOW = 0.05  # a guess at the share of all words that fit after one such form


@dataclass(frozen=True, eq=False, repr=False)
class _Uses:
    """The words of one account."""

    owner: str
    words: Hashes
    counts: NDArray[np.intp]
    total: int


class JargonFitter:
    """Counts each account once, so that any source or owners can then be left out."""

    def __init__(self, accounts: Sequence[CorpusAccount]) -> None:
        self._joined = {language: _without_apostrophes(language) for language in ("en", *_ELIDED)}
        communities = defaultdict(list)
        for account in accounts:
            if account.source not in _SKIPPED_SOURCES:
                communities[source_of(account), account.lang].append(account)
        self._uses = {
            community: list(map(_uses_of, evenly(writers, _MOST_ACCOUNTS)))
            for community, writers in communities.items()
            if len(writers) >= _LEAST_ACCOUNTS
        }

    def fit(self, left_out: str | None = None, excluded: Container[str] = ()) -> Jargon:
        """Return each word's highest frequency in any source but `left_out`, without `excluded` owners."""
        counted = defaultdict(list, {language: [each] for language, each in self._joined.items()})
        for (source, language), uses in self._uses.items():
            if source != left_out and (kept := [each for each in uses if each.owner not in excluded]):
                counted[language].append(_shared_words(kept))
        return Jargon({language: _table(language, sources) for language, sources in counted.items()})


def _uses_of(account: CorpusAccount) -> _Uses:
    texts = [post.text for post in evenly(account.own_posts, _MOST_POSTS)]
    hashes = tokens_of(FLAT.pieces(own_words(texts, [""] * len(texts)).texts) or [""], account.lang).hashes
    words, counts = np.unique(hashes, return_counts=True)
    most = _FREE_USES + len(hashes) // _WORDS_PER_USE
    return _Uses(account.owner, words, np.minimum(counts, most), len(hashes))


def _shared_words(uses: Sequence[_Uses]) -> Counted:
    """Return the words that `LEAST_USERS` of these accounts use."""
    words, places, users = np.unique(
        np.concatenate([each.words for each in uses]), return_inverse=True, return_counts=True
    )
    counts = np.bincount(places, np.concatenate([each.counts for each in uses]))
    zipf = np.log10(counts / sum(each.total for each in uses)) + 9
    return words[users >= LEAST_USERS], zipf[users >= LEAST_USERS]


def _table(language: str, sources: Sequence[Counted]) -> Lookup:
    """Return each word's highest frequency, where the general list has a lower one."""
    words, zipf = map(np.concatenate, zip(*sources, strict=True))
    steps = np.round(zipf.clip(0, COMMONEST) * STEPS).astype(np.uint8)
    raised = np.flatnonzero((zipf >= RAREST_LISTED) & (steps / STEPS > frequencies(language, words)))
    highest_first = raised[np.argsort(steps[raised], kind="stable")[::-1]]
    return Lookup.of_first(keys_of(words[highest_first]), steps[highest_first])


def _without_apostrophes(language: str) -> Counted:
    """Return the listed words that have an apostrophe, or follow one, as the flat view spells them."""
    shares = wordfreq.get_frequency_dict(language, "small")
    joined: dict[str, float] = defaultdict(float)
    for word, share in shares.items():
        if "'" in word:
            joined[word.replace("'", "")] += share
        for form in _ELIDED.get(language, ()) if word.startswith(_AFTER_ELISION) else ():
            joined[form + word] += share * shares[form] / _SHARE_THAT_CAN_FOLLOW
    return whole_hashes(list(joined)), np.log10(list(joined.values())) + 9


def save_jargon(jargon: Jargon, out: Path) -> None:
    """Write the tables under a folder of resources."""
    arrays: dict[str, Any] = {}
    for language, table in jargon.tables.items():
        arrays |= table.arrays(language)
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    write_private(out.joinpath(*FILE), content.getvalue())
