"""The words that an owner wrote, each with how usual it is in the language of its post."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linkaudit.extract.record import PublicRecord, public_record
from linkaudit.extract.terms import account_terms
from linkaudit.extract.text.frequencies import frequencies, has_frequencies
from linkaudit.extract.text.language import account_language, second_languages
from linkaudit.extract.text.words import Words, find_words
from linkaudit.extract.uses import UseTable
from linkaudit.model.account import QUOTED, Account, per_posts, table_holder

NO_LANGUAGE = -1
# A post is in a language if that language lists this share of its words, but for one that may be a name.
_LISTED_SHARE = 0.6
_QUOTED_LINE = re.compile(rf"^{QUOTED}.*|\ART @(?s:.*)", re.MULTILINE)


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """Words, and the language of each text that they stand in."""

    words: Words
    numbers: NDArray[np.int32]  # equal for equal words
    languages: tuple[str, ...]  # those that were tried
    language_of: NDArray[np.int8]  # each text's place in `languages`, or `NO_LANGUAGE` if none fits
    frequency: NDArray[np.float32]  # each word's, on the Zipf scale, in the language that fits its text best

    def of_first(self, texts: int) -> "Vocabulary":
        """Return the vocabulary of the first so many texts, which shares this one's memory."""
        end = np.searchsorted(self.words.rows, texts)
        words = Words(*(column[:end] for column in vars(self.words).values()))
        return replace(self, words=words, numbers=self.numbers[:end], frequency=self.frequency[:end])


def read_vocabulary(words: Words, languages: Sequence[str]) -> Vocabulary:
    """Return the words with each text put in the one of `languages` that uses them most."""
    tried = tuple(dict.fromkeys(filter(has_frequencies, (*languages, "en"))))
    numbers, distinct = pd.factorize(words.hashes)
    tables = np.array([frequencies(language, distinct) for language in tried], np.float32)
    best = np.argmax([np.bincount(words.rows, table[numbers], 1) for table in tables], axis=0)
    frequency = tables[best[words.rows], numbers]
    sizes = np.bincount(words.rows, minlength=1)
    fits = np.bincount(words.rows, frequency > 0, 1) >= _LISTED_SHARE * np.maximum(sizes - 1, 1)
    language_of = np.where(fits, best, NO_LANGUAGE).astype(np.int8)
    return Vocabulary(words, numbers.astype(np.int32), tried, language_of, frequency)


def languages_of(account: Account) -> tuple[str, ...]:
    """Return the account's main language and then its others. A changed version has the original's."""
    loaded = account.original or account
    return account_language(loaded), *sorted(second_languages(loaded))


@per_posts
def vocabulary_of(account: Account) -> Vocabulary:
    """Return the words of the owner's own rows of `public_record`, without links, handles and hashtags."""
    record = public_record(account)
    loaded = table_holder(account, "posts")
    if loaded is not account and not len(account.once_public):
        return vocabulary_of(loaded).of_first(record.written)
    skipped = np.concatenate((account_terms(account).covered, _quoted_lines(record)))
    return read_vocabulary(find_words(record.texts[: record.written], skipped), languages_of(account))


@per_posts
def reposted_words(account: Account) -> Words:
    """Return the words of the account's reposts, which are a sample of its circle."""
    record = public_record(account)
    covered = account_terms(account).covered - (record.written, 0, 0)
    return find_words(record.texts[record.written : record.first_like], covered)


def _quoted_lines(record: PublicRecord) -> UseTable:
    """Return the lines that hold someone else's words, as on a link's card or in a deleted repost."""
    lines = [
        (row, *line.span())
        for row, text in enumerate(record.texts[: record.written])
        if QUOTED in text or text.startswith("RT @")
        for line in _QUOTED_LINE.finditer(text)
    ]
    return np.array(lines, np.intp).reshape(-1, 3)
