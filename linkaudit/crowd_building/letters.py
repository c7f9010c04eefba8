"""Counting a crowd's letters at nested record sizes, one account at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linkaudit.crowds.catalogue import CrowdKind
from linkaudit.crowds.letter_counts import NestedCounts
from linkaudit.style.curves import SHORT_LIST
from linkaudit.style.paper.letters import ALL_POSTS, HASHTAG_POSTS, LEAST_POSTS, PostSet, posts_to_fill

# In letters and in hashtag characters. Close together where most records end, so that little goes unused.
_SHORT_RECORDS = (250, 700, 1_500, 2_500, 3_600, 4_700, 5_900)
_LONG_RECORDS = (10_000, 17_000, 30_000, 60_000, 100_000, 150_000)
_SIZES = {ALL_POSTS: _SHORT_RECORDS + _LONG_RECORDS, HASHTAG_POSTS: (100, 200, 400, 800, 2_000)}
POST_SETS = tuple(_SIZES)
_PROL_SIZES = 4
_FILLED_SHARE = 0.75  # a user's record, which always fills its size, has an edge over those that do not


@dataclass(frozen=True)
class Steps:
    """What each further stretch of one account's posts adds to its counts."""

    size: int  # of the whole account
    added: dict[str, NDArray[np.uint32]]  # by alphabet: steps x symbols


def count_steps(shuffled_texts: Sequence[str], post_set: PostSet) -> Steps:
    """Return one account's counts, from one record size to the next."""
    rows, lengths = post_set.select(shuffled_texts)
    texts = [shuffled_texts[row] for row in rows.tolist()]
    stretches, start = [], 0
    for size in _SIZES[post_set]:
        if len(texts) - start < LEAST_POSTS:
            break
        end = posts_to_fill(lengths, size)
        stretches.append(texts[start:end] if end - start >= LEAST_POSTS else [])
        start += len(stretches[-1])
    added = {
        alphabet.name: np.array([alphabet.total(stretch) for stretch in stretches], np.uint32)
        for alphabet in post_set.alphabets
    }
    return Steps(int(lengths.sum()) if stretches else 0, added)


def nest(accounts: Sequence[Steps], post_set: PostSet, kind: CrowdKind, least_users: int) -> NestedCounts:
    """Return the tables for the sizes that enough accounts fill. A Prol crowd keeps only the largest."""
    wholes = np.array([account.size for account in accounts])
    # As in the paper, accounts with too few hashtags leave the crowd. Others stay, with what they have.
    filtered = post_set.filtered
    needed = max(SHORT_LIST, len(accounts) / 10) if filtered else len(accounts) * _FILLED_SHARE
    sizes = tuple(size for size in _SIZES[post_set] if np.count_nonzero(wholes >= size) >= needed)
    reach = np.searchsorted(sizes, wholes, side="right") if filtered else np.full(len(wholes), len(sizes))
    skipped = max(0, len(sizes) - _PROL_SIZES) if kind == "prol" and not filtered else 0
    steps = {}
    for alphabet in post_set.alphabets:
        table = np.zeros((len(accounts), len(sizes), len(alphabet.symbols)), np.uint32)
        for row, account in enumerate(accounts):
            added = account.added[alphabet.name][: reach[row]]
            table[row, : len(added)] = added.reshape(-1, len(alphabet.symbols))
        table[:, :, table.any(axis=1).sum(axis=0) < least_users] = 0
        if skipped:
            table[:, skipped] += table[:, :skipped].sum(axis=1, dtype=np.uint32)
        steps[alphabet.name] = table[:, skipped:].transpose(1, 2, 0)
    return NestedCounts(sizes[skipped:], reach - skipped, steps)
