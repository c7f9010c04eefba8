"""Which of an account's posts are compared with another account's."""

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.language import account_language, language_of_each, second_languages
from linkaudit.extract.text.own_words import published_words
from linkaudit.model.account import Account, per_writing
from linkaudit.style.sample import Sample
from linkaudit.support.progress import SILENT, Progress

# Telling a post's language takes time, so only this many of a bilingual account's are sorted.
_SORTED_POSTS = 5000
_LEAST_DELETED = 20


@per_writing
def sample_of(account: Account, language: str) -> Sample:
    """Return all that an account ever published in one of its languages."""
    return _sample(account, _rows_in(account, language), language)


def deleted_sample(account: Account, other: Sample) -> Sample | None:
    """Return the deleted posts by themselves, since many later ones could drown what they show.

    People delete just the posts that match the other account. So copies are left out, and a few posts are
    not judged at all: deleting them must not make the verdict worse.
    """
    if (deleted := _all_deleted(account, other.language)) is None:
        return None
    copies = set(deleted.texts).intersection(other.texts)
    rows = np.flatnonzero([text not in copies for text in deleted.texts])
    if len(rows) < _LEAST_DELETED:
        return None
    return deleted.part(rows) if copies else deleted


@per_writing
def _all_deleted(account: Account, language: str) -> Sample | None:
    rows = _rows_in(account, language)
    deleted = rows[published_words(account).deleted[rows]]
    return _sample(account, deleted, language) if 0 < len(deleted) < len(rows) else None


def clients_of(account: Account, language: str) -> NDArray[np.object_]:
    """Return the app that sent each post of `sample_of`."""
    return published_words(account).clients[_rows_in(account, language)]


def sort_by_language(account: Account, progress: Progress) -> None:
    """Find the posts in an account's main language, which is slow for a bilingual one. It remembers them."""
    _rows_in(account, account_language(account), progress)


def _sample(account: Account, rows: NDArray[np.intp], language: str) -> Sample:
    words = published_words(account)
    return Sample([words.texts[row] for row in rows.tolist()], words.seconds[rows], language)


@per_writing
def _rows_in(account: Account, language: str, progress: Progress = SILENT, /) -> NDArray[np.intp]:
    texts, main = published_words(account).texts, account_language(account)
    others = second_languages(account)
    if language == main and not others:
        return np.arange(len(texts))
    rows = np.arange(0, len(texts), len(texts) // _SORTED_POSTS + 1)
    found = np.array(language_of_each([texts[row] for row in rows.tolist()], progress))
    # A post that is too short to tell counts towards the main language.
    kept = ~np.isin(found, list(others)) if language == main else found == language
    return rows[kept] if kept.any() else rows
