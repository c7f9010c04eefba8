"""Passages that both accounts write word for word. Within one circle they tell a person from a colleague.

A language, a trade or a movement gives its members the same short phrases, and a few longer ones in
proportion. One person also repeats their own longer wording. So the short phrases are the measure of chance,
which holds for a language or a community that the tables lack.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.lookup import keys_of
from linkaudit.extract.record import public_record
from linkaudit.extract.text.hashing import Hashes
from linkaudit.extract.text.words import Use
from linkaudit.extract.vocabulary import reposted_words, vocabulary_of
from linkaudit.model.account import Account
from linkaudit.model.evidence import Cause, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.borrowed_text import is_from_a_page, read_post
from linkaudit.signals.overlap import Shared, listed, separate_things
from linkaudit.signals.particulars import are_particulars
from linkaudit.signals.rarity import PHRASE_WORDS, Rarity
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_, Nn_
from linkaudit.support.messages import Message

_LONG_WORDS = PHRASE_WORDS + 1
# A word's surprise is 8 less its Zipf frequency: under 2 for "you" and "so", and over 3 for "harbour".
_CERTAIN, _UNLISTED, _LEAST_SURPRISE = 8.0, 5.5, 8.5
_CHARACTER_SHARE = 0.7  # a Chinese or Japanese character is only a part of a word
_PRIOR_SHARE = 0.003  # of the accounts' words are added to the short phrases, so that a handful says little
_FEWEST_PASSAGES, _HABIT_PASSAGES = 2, 8  # a movement has a few slogans
_WHOLE_SHARE = 0.75
_CHECKED_POSTS = 300  # of each account, for text that a service wrote; a template stands in one of them

_SAME_PASSAGE = N_("Both accounts write “{value}”.")
_REPEATED = Nn_(
    "The accounts share one passage word for word, which members of one circle seldom do.",
    "The accounts share {count:,} passages word for word, which members of one circle seldom do.",
)


class _Uses(NamedTuple):
    """Every use of some phrases in one account, in the order of writing."""

    hashes: Hashes
    positions: NDArray[np.intp]  # of each one's first word, in the account's vocabulary

    def among(self, hashes: Hashes) -> "_Uses":
        kept = pd.Index(self.hashes).isin(hashes)
        return _Uses(self.hashes[kept], self.positions[kept])

    def firsts(self) -> "_Uses":
        kept = ~pd.Index(self.hashes).duplicated()
        return _Uses(self.hashes[kept], self.positions[kept])


def _find(pair: SearchInput) -> Iterator[Finding]:
    """The score is long / (short + 0.003 × words), counting the distinct phrases that both accounts write."""
    words = [vocabulary_of(each).words for each in pair.accounts]
    every = [_Uses(*each.phrases(PHRASE_WORDS, np.arange(len(each.rows)))) for each in words]
    ours = every[0].among(every[1].hashes)
    short = ours, every[1].among(ours.hashes)
    chance = _PRIOR_SHARE * math.sqrt(len(words[0].rows) * len(words[1].rows))
    chance += int(np.count_nonzero(~_is_stock(ours.firsts().hashes, pair.rarity)))
    long = [_long_phrases(*side, pair.rarity) for side in zip(pair.accounts, short, strict=True)]
    shared = np.intersect1d(long[0].hashes, long[1].hashes)
    if len(shared) <= strengths.PASSAGES.at_risk * chance:
        return
    for account, uses in zip(pair.accounts, long, strict=True):
        shared = _owners_own(account, uses.among(shared).firsts())
    passages = [
        each
        for each in _passages(pair.accounts, [uses.among(shared) for uses in long])
        if not pair.common.overlaps(each[0].value)
    ]
    score = sum(phrases for _, phrases in passages) / chance
    # A post that is shared whole is listed as a copy.
    whole = [_whole_posts(*side) for side in zip(pair.accounts, short, strict=True)]
    passages = [
        (passage, phrases)
        for passage, phrases in passages
        if not all(rows[uses[0][0]] for rows, uses in zip(whole, passage.uses, strict=True))
    ]
    separate = separate_things((passage, 1) for passage, _ in passages)
    if score >= strengths.PASSAGES.at_risk and separate >= _FEWEST_PASSAGES:
        yield finding(
            min(strengths.PASSAGES.strength(score), strengths.MOST_FOR_PARTICULARS),
            Cause.COPIES,
            listed([passage for passage, _ in passages], pair.accounts),
            pair.accounts,
            why=Message("same_passages", _REPEATED, count=len(passages)),
            circle_wide=score < strengths.PASSAGES.linked or separate < _HABIT_PASSAGES,
        )


def _is_stock(hashes: Hashes, rarity: Rarity) -> NDArray[np.bool_]:
    return rarity.phrases.get(keys_of(hashes)) > 0


def _long_phrases(account: Account, short: _Uses, rarity: Rarity) -> _Uses:
    """Return where two shared phrases overlap, unless both are stock or their words are all everyday ones.

    A phrase around a rare name is left out too, since the name is already evidence.
    """
    vocabulary = vocabulary_of(account)
    firsts = np.flatnonzero(np.diff(short.positions) == 1)
    inside = short.positions[firsts, None] + np.arange(_LONG_WORDS)
    surprise = np.where(vocabulary.frequency[inside] > 0, _CERTAIN - vocabulary.frequency[inside], _UNLISTED)
    surprise[(vocabulary.words.uncased & ~vocabulary.words.alphabetic)[inside]] *= _CHARACTER_SHARE
    firsts = firsts[surprise.sum(axis=1) >= _LEAST_SURPRISE]
    firsts = firsts[~(_is_stock(short.hashes[firsts], rarity) & _is_stock(short.hashes[firsts + 1], rarity))]
    positions = short.positions[firsts]
    is_counted = are_particulars(account, rarity, positions[:, None] + np.arange(_LONG_WORDS)).any(axis=1)
    return _Uses(*vocabulary.words.phrases(_LONG_WORDS, positions[~is_counted]))


def _whole_posts(account: Account, short: _Uses) -> NDArray[np.bool_]:
    """Return, for each row, whether nearly all its phrases are shared."""
    rows = vocabulary_of(account).words.rows
    phrases = np.bincount(rows) - (PHRASE_WORDS - 1)
    return np.bincount(rows[short.positions], minlength=len(phrases)) >= _WHOLE_SHARE * phrases


def _owners_own(account: Account, firsts: _Uses) -> Hashes:
    """Return the phrases that are not from a service, a headline or the accounts that this one reposts."""
    record, reposted = public_record(account), reposted_words(account)
    rows = vocabulary_of(account).words.rows[firsts.positions]
    borrowed = []
    for row, _ in Counter(rows.tolist()).most_common(_CHECKED_POSTS):
        post = read_post(record.texts[row], record.column("client")[row])
        borrowed += [row] if post.is_borrowed or is_from_a_page([post, post]) else []
    circles, _ = reposted.phrases(_LONG_WORDS, np.arange(len(reposted.rows)))
    return firsts.hashes[~np.isin(rows, borrowed) & ~pd.Index(firsts.hashes).isin(circles)]


def _passages(accounts: Sequence[Account], long: Sequence[_Uses]) -> list[tuple[Shared, int]]:
    """Return each run of phrases, as the first account first wrote it, with their number. Longest first."""
    firsts = long[0].firsts()
    passage_of = np.cumsum(np.diff(firsts.positions, prepend=-2) != 1) - 1
    sizes = np.bincount(passage_of)
    uses: list[list[list[Use]]] = [[[], []] for _ in sizes]
    for side, (account, (hashes, positions)) in enumerate(zip(accounts, long, strict=True)):
        words, numbers = vocabulary_of(account).words, passage_of[pd.Index(firsts.hashes).get_indexer(hashes)]
        opens = (np.diff(positions, prepend=-2) != 1) | (np.diff(numbers, prepend=-1) != 0)
        starts, lasts = positions[opens], positions[np.roll(opens, -1)] + PHRASE_WORDS
        columns = numbers[opens], words.rows[starts], words.starts[starts], words.ends[lasts]
        for number, row, start, end in zip(*(column.tolist() for column in columns), strict=True):
            uses[number][side].append((row, start, end))
    texts, passages = public_record(accounts[0]).texts, []
    for number in np.argsort(-sizes, kind="stable").tolist():
        ours, theirs = uses[number]
        row, start, end = ours[0]
        value = " ".join(texts[row][start:end].split())
        message = Message("shared_passage", _SAME_PASSAGE, value=value)
        passages.append((Shared(message, remedies.PASSAGES, value, (ours, theirs)), int(sizes[number])))
    return passages


PASSAGES = Search(titles.PERSONAL_DETAIL, _find, within_circle=True)
