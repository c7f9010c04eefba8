"""One account as the paper's models see it: its counts and its random records, each worked out once."""

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.own_words import account_words, posting_seconds
from linkaudit.model.account import Account, per_posts
from linkaudit.style.curves import draw_records, posting_days, selection
from linkaudit.style.paper.letters import Alphabet, PostSet, posts_to_fill
from linkaudit.style.paper.naive_bayes import PaperModel
from linkaudit.support.deferred import shared_property

Table = NDArray[np.float32]

_IR_DRAWS = 20
_DENSE_SHARE = 0.15  # of the posts; for draws that hold more, a dense product is faster
_IR_STREAM, _AR_STREAM = 1, 2  # keep an account's two kinds of draws independent


class LetterRecord:
    """The posts of an account that belong to one `PostSet`, with their counts."""

    def __init__(self, account: Account, post_set: PostSet) -> None:
        words = account_words(account)
        rows, self.lengths = post_set.select(words.texts)
        self.posts, self.size = len(rows), int(self.lengths.sum())
        self.days = posting_days(posting_seconds(account.posts)[words.rows[rows]])
        self.texts = [words.texts[row] for row in rows.tolist()]
        self._alphabets = post_set.alphabets

    @shared_property
    def totals(self) -> dict[Alphabet, NDArray[np.intp]]:
        """The count of each symbol in all posts, by alphabet."""
        return {alphabet: alphabet.total(self.texts) for alphabet in self._alphabets}

    def drawn_counts(self, draws: list[NDArray[np.intp]]) -> dict[Alphabet, Table]:
        """Return the counts in each draw's posts, as draws x symbols by alphabet."""
        chosen = selection(draws, self.posts)
        rows = np.unique(chosen.indices)
        chosen, texts = chosen[:, rows], [self.texts[row] for row in rows.tolist()]
        if chosen.nnz < _DENSE_SHARE * len(draws) * len(rows):
            return {each: (chosen @ each.count(texts)).toarray() for each in self._alphabets}
        return {each: np.ascontiguousarray(chosen.toarray() @ each.count(texts)) for each in self._alphabets}


@per_posts
def letter_record(account: Account, post_set: PostSet) -> LetterRecord:
    """Return an account's record for one set of posts."""
    return LetterRecord(account, post_set)


@per_posts
def identified_records(account: Account, model: PaperModel, size: int, seed: int) -> tuple[int, Table]:
    """Return the usual number of posts in random IRs of `size`, and their weights as draws x symbols."""
    posts, counts = _identified_counts(account, model.posts, size, seed)
    return posts, np.ascontiguousarray(model.weights([counts[alphabet].T for alphabet in model.alphabets]).T)


@per_posts
def _identified_counts(
    account: Account, post_set: PostSet, size: int, seed: int
) -> tuple[int, dict[Alphabet, Table]]:
    record = letter_record(account, post_set)
    generator = np.random.default_rng([seed, account.content_seed, _IR_STREAM])
    orders = (generator.permutation(record.posts) for _ in range(_IR_DRAWS))
    draws = [order[: posts_to_fill(record.lengths[order], size)].copy() for order in orders]
    return round(sum(map(len, draws)) / _IR_DRAWS), record.drawn_counts(draws)


@per_posts
def anonymous_records(
    account: Account, post_set: PostSet, ar_sizes: tuple[int, ...], seed: int
) -> tuple[list[int], dict[Alphabet, Table]]:
    """Return the AR sizes that the account can fill, and the counts of all their draws in that order."""
    record = letter_record(account, post_set)
    by_size = draw_records(record.posts, ar_sizes, (seed, account.content_seed, _AR_STREAM))
    draws = [draw for of_size in by_size.values() for draw in of_size]
    return list(by_size), record.drawn_counts(draws)
