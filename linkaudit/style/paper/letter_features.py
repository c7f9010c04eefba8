"""The letters that move a paper model's score, with the user's words that carry them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, filterfalse, islice

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.text.entities import HASHTAG
from linkaudit.model.account import Account, per_posts
from linkaudit.style.paper.letter_records import letter_record
from linkaudit.style.paper.letters import HASHTAG_CHARACTERS, Alphabet, PostSet
from linkaudit.style.paper.naive_bayes import PaperModel
from linkaudit.style.results import Feature
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_FEATURES_SHOWN = 30
_WORDS_SHOWN = 5
_WORDS_CONSIDERED = 20
_POSTS_SAMPLED = 1000
_WORD = re.compile(r"[@#]?\w+(?:['’]\w+)*")


def letter_features(
    model: PaperModel,
    identified: Account,
    anonymous: Account,
    contributions: NDArray[np.float64],
    rates: Sequence[NDArray[np.floating]],
    crowd_users: NDArray[np.floating],
) -> tuple[Feature, ...]:
    """Return the symbols with the largest contributions. `rates` are the two accounts', then the crowd's."""
    order = np.argsort(-contributions, kind="stable")
    order = order[rates[1][order] > 0][:_FEATURES_SHOWN]
    columns = np.column_stack([contributions, *rates, crowd_users])[order].tolist()
    is_shared, symbols, features = _word_counts(identified, model.posts).__contains__, _symbols(model), []
    carriers = {alphabet: _carriers(anonymous, model.posts, alphabet) for alphabet in model.alphabets}
    for index, (contribution, identified_rate, anonymous_rate, crowd_rate, users) in zip(
        order.tolist(), columns, strict=True
    ):
        alphabet, column, text, label, pattern = symbols[index]
        # Words that both accounts use are the ones that link them.
        holders = carriers[alphabet](column)
        words = chain(filter(is_shared, holders), filterfalse(is_shared, holders))
        features.append(
            Feature(
                text=text,
                label=label,
                kind="hashtag" if alphabet is HASHTAG_CHARACTERS else "letters",
                contribution=contribution,
                pattern=pattern,
                identified_rate=identified_rate,
                anonymous_rate=anonymous_rate,
                crowd_rate=crowd_rate,
                crowd_share=users,
                words=tuple(islice(words, _WORDS_SHOWN)),
            )
        )
    return tuple(features)


@cache
def _symbols(model: PaperModel) -> list[tuple[Alphabet, int, str, Message, str]]:
    """Return, for each of a model's symbols, its alphabet, its column there, its text, label and pattern."""
    return [
        (alphabet, column, *_describe(alphabet, symbol))
        for alphabet in model.alphabets
        for column, symbol in enumerate(alphabet.symbols)
    ]


def _describe(alphabet: Alphabet, symbol: str) -> tuple[str, Message, str]:
    pattern = "".join(f"[{character}{character.upper()}]" for character in symbol)
    if alphabet is HASHTAG_CHARACTERS:
        label = Message("hashtag_character", N_("“{letters}” in hashtags"), letters=symbol)
        return f"#{symbol}", label, rf"{pattern}(?<=(?={HASHTAG.pattern})#\w+)"
    return symbol, Message("letters", N_("“{letters}”"), letters=symbol), pattern


@per_posts
def _word_counts(account: Account, posts: PostSet) -> dict[str, int]:
    """Return the words, most used first. They are only examples, so an even sample of posts will do."""
    texts = letter_record(account, posts).texts
    sample = "\n".join(texts[:: len(texts) // _POSTS_SAMPLED + 1])
    return dict(Counter(_WORD.findall(sample.lower())).most_common())


@per_posts
def _carriers(account: Account, posts: PostSet, alphabet: Alphabet) -> Callable[[int], list[str]]:
    """Return a function from a symbol's column to the account's most used words that hold it."""
    words = list(_word_counts(account, posts))
    holders = alphabet.count(words).tocsc()

    @cache
    def of_symbol(column: int) -> list[str]:
        rows = holders.indices[holders.indptr[column] : holders.indptr[column + 1]][:_WORDS_CONSIDERED]
        return [words[row] for row in dict.fromkeys(rows.tolist())]

    return of_symbol
