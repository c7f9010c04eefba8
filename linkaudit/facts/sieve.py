"""Setting aside, all at once, the posts that no pattern could match: about two thirds of a timeline.

This is the test of `Grammar.rules_for` on arrays, over the words that the signals have already found. Those
lack marks and split numbers differently, so marks count as present, and a post with a number always passes.
"""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.record import public_record
from linkaudit.extract.terms import account_terms
from linkaudit.extract.text.words import whole_hashes
from linkaudit.extract.vocabulary import vocabulary_of
from linkaudit.facts.reading.grammar import NEEDS_CHECKED, grammar
from linkaudit.model.account import Account
from linkaudit.support.threads import loaded_once

_POSTS_AT_ONCE = 4000  # which bounds the temporary arrays
# The grammar reads these as other characters, or as none, where `Words` keeps them as letters.
_READ_OTHERWISE = re.compile("[\u0300-\u036fʼºª°]")


@dataclass(frozen=True, eq=False)
class _Table:
    hashes: pd.Index  # of the grammar's words
    bits: NDArray[np.uint64]  # words x (`NEEDS_CHECKED` * blocks of 64 rules): the needs that each word meets
    assumed: NDArray[np.uint64]  # the same for what counts as present in every post
    for_posts: NDArray[np.uint64]  # blocks: the rules that are not only for bios


def possible_rows(account: Account) -> list[int]:
    """Return the owner's rows of `public_record` that may state a fact."""
    table, words, terms = _table(), vocabulary_of(account).words, account_terms(account)
    record = public_record(account)
    texts, passes = record.texts[: record.written], np.zeros(record.written, bool)
    passes[words.rows[~words.alphabetic]] = True
    contacts = [row for term in terms.of("email", "phone") for row, _, _ in terms.uses[term]]
    passes[[row for row, text in enumerate(texts) if not text.isascii() and _READ_OTHERWISE.search(text)]] = (
        True
    )
    passes[[row for row in contacts if row < len(passes)]] = True
    entries = table.hashes.get_indexer(words.hashes)
    wanted = (entries >= 0) & ~passes[words.rows]
    entries, rows = entries[wanted], words.rows[wanted]
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    sizes = np.diff(firsts, append=len(rows))
    for batch in np.array_split(np.argsort(-sizes), len(firsts) // _POSTS_AT_ONCE + 1):
        met = _needs_met(table, entries, firsts[batch], sizes[batch])
        fitting = np.bitwise_and.reduce(met.reshape(-1, NEEDS_CHECKED, len(table.for_posts)), axis=1)
        passes[rows[firsts[batch]]] = (fitting & table.for_posts).any(axis=1)
    return np.flatnonzero(passes).tolist()


def _needs_met(
    table: _Table, entries: NDArray[np.intp], firsts: NDArray[np.intp], sizes: NDArray[np.intp]
) -> NDArray[np.uint64]:
    """Return the needs that each post meets, given where its `entries` are. The longest posts come first."""
    met = np.tile(table.assumed, (len(firsts), 1))
    # The first word of every post, then the second, and so on: four times as fast as `reduceat`.
    for place, posts in enumerate((-sizes).searchsorted(-np.arange(sizes.max(initial=0))).tolist()):
        met[:posts] |= table.bits.take(entries[firsts[:posts] + place], axis=0)
    return met


@loaded_once(1)
def _table() -> _Table:
    rules = grammar()
    assumed, by_word = rules.met_anyway | rules.at_bits, dict[str, int]()
    for token, bits in rules.bits.items():
        # "'m" is the word "m" there.
        if (word := token.removeprefix("'")).isalpha():
            by_word[word] = by_word.get(word, 0) | bits
        elif not token[-1].isalnum() and token[0] != "<":
            assumed |= bits
    by_hash: dict[int, int] = {}
    for key, bits in zip(whole_hashes(list(by_word)).tolist(), by_word.values(), strict=True):
        by_hash[key] = by_hash.get(key, 0) | bits

    def blocks(numbers: list[int], slots: int) -> NDArray[np.uint64]:
        packed = b"".join(number.to_bytes(slots * rules.stride // 8, "little") for number in numbers)
        return np.frombuffer(packed, "<u8").reshape(len(numbers), -1)

    return _Table(
        pd.Index(np.array(list(by_hash), np.uint64)),
        blocks(list(by_hash.values()), NEEDS_CHECKED),
        blocks([assumed], NEEDS_CHECKED)[0],
        blocks([rules.for_posts], 1)[0],
    )
