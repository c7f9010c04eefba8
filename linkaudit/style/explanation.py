"""Gathering the parts of a style score into habits and words that a person recognises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Literal

import numpy as np
import regex
from numpy.typing import NDArray

from linkaudit.crowds.style_index import Floats, StyleIndex
from linkaudit.extract.text.hashing import code_points
from linkaudit.extract.text.ngrams import first_of_runs, joined, labelled_features, occurrences
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_posts
from linkaudit.style.counting import Tally, places_in, tabulate
from linkaudit.style.habits import HABIT_OF_CODE, Habit, habit_rate
from linkaudit.style.results import Feature
from linkaudit.style.word_kinds import is_style_word
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

SAMPLED_POSTS = 1000

_MOST = {"habit": 25, "topic": 15}
_WORDS_TRIED = 300
_HABITS_TRIED = 20
_TOKEN = re.compile(r"\s*(?:[^\W_]+(?:['’][^\W_]+)*|\S)")
_SHOWN = regex.compile(r"[\p{L}\p{So}]")


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    """Up to `SAMPLED_POSTS` of an account's own words, from which rates are measured."""

    index: StyleIndex
    text: str  # `joined`
    _rates: dict[str, float]

    def habit_rate(self, habit: Habit) -> float:
        if habit.code not in self._rates:
            self._rates[habit.code] = habit_rate(habit, self.text)
        return self._rates[habit.code]

    @cached_property
    def tokens(self) -> tuple[NDArray[np.intp], NDArray[np.intp], list[str]]:
        """Each token's word and length, and the distinct words."""
        pieces = _TOKEN.findall(self.text)
        words: dict[str, int] = {}
        places = {
            form: words.setdefault(form.lstrip().lower().replace("’", "'"), len(words))
            for form in dict.fromkeys(pieces)
        }
        labels, lengths = (np.fromiter(map(read, pieces), np.intp) for read in (places.get, len))
        return labels, lengths, list(words)

    @cached_property
    def word_rates(self) -> dict[str, float]:
        labels, _, words = self.tokens
        posts = np.cumsum(labels == labels[0])
        uses = np.sort(posts * len(words) + labels)
        counts = np.bincount(uses[first_of_runs(uses)] % len(words))
        return dict(zip(words, (counts / max(posts[-1] - 1, 1)).tolist(), strict=True))

    @cached_property
    def word_shares(self) -> Tally:
        """The share of a feature's occurrences that lie in each word; none if it belongs to a habit."""
        labels, lengths, words = self.tokens
        found = labelled_features(self.text, labels.repeat(lengths))
        tally = tabulate(self.index.vocabulary, *found, len(words))
        counts = np.diff(tally.table.indptr)
        tally.table.sum_duplicates()
        shares = (self.index.norms.habit_of[tally.features] < 0) / counts.astype(np.float32)
        tally.table.data *= shares.repeat(np.diff(tally.table.indptr))
        return tally


@per_posts
def sample_of(account: Account, index: StyleIndex) -> Sample:
    texts = account_words(account).texts
    rows = np.linspace(0, len(texts) - 1, min(len(texts), SAMPLED_POSTS)).astype(int)
    return Sample(index, joined([texts[row] for row in rows]), {})


def explain(identified: Sample, anonymous: Sample, contributions: Floats) -> tuple[Feature, ...]:
    """What both accounts do more than the crowd, with all that its features add to the score."""
    norms, shares = anonymous.index.norms, anonymous.word_shares
    of_habits = norms.habit_features
    by_habit = np.bincount(norms.habit_of[of_habits], contributions[of_habits], len(norms.habit_codes))
    by_word = contributions.take(shares.features) @ shares.table
    found = [*_habits(identified, anonymous, by_habit), *_words(identified, anonymous, by_word)]
    found.sort(key=lambda each: -each.contribution)
    places = {kind: count() for kind in _MOST}
    return tuple(each for each in found if next(places[each.kind]) < _MOST[each.kind])


def _largest(parts: NDArray[np.number], most: int) -> list[int]:
    positive = np.flatnonzero(parts > 0)
    return positive[np.argsort(-parts[positive], kind="stable")[:most]].tolist()


def _habits(identified: Sample, anonymous: Sample, parts: NDArray[np.number]) -> Iterator[Feature]:
    norms = anonymous.index.norms
    for place in _largest(parts, _HABITS_TRIED):
        habit, usual = HABIT_OF_CODE.get(norms.habit_codes[place]), float(norms.habit_rates[place])
        if habit and anonymous.habit_rate(habit) > usual and identified.habit_rate(habit) > usual:
            yield Feature(
                text=habit.description,
                label=habit.label,
                kind="habit",
                contribution=float(parts[place]),
                pattern=habit.pattern,
                identified_rate=identified.habit_rate(habit),
                anonymous_rate=anonymous.habit_rate(habit),
                crowd_rate=usual,
                crowd_share=float(norms.habit_shares[place]),
            )


def _words(identified: Sample, anonymous: Sample, parts: Floats) -> Iterator[Feature]:
    words, room = anonymous.tokens[2], dict(_MOST)
    known_rates, rates = identified.word_rates, anonymous.word_rates
    shared = {
        word: place
        for place in _largest(parts, _WORDS_TRIED)
        if (word := words[place]) in known_rates and _SHOWN.search(word)
    }
    for (word, place), share, usual in zip(
        shared.items(), *word_norms(anonymous.index, list(shared)), strict=True
    ):
        if min(known_rates[word], rates[word]) <= usual:
            continue
        is_habit = is_style_word(word, share)
        kind: Literal["habit", "topic"] = "habit" if is_habit else "topic"
        if not room[kind]:  # `explain` would drop it
            continue
        room[kind] -= 1
        label = (
            Message("writes_word", N_("writes “{word}”"), word=word)
            if is_habit
            else Message("topic_word", "{word}", word=word)
        )
        yield Feature(
            text=f"writes “{word}”" if is_habit else word,
            label=label,
            kind=kind,
            contribution=float(parts[place]),
            pattern=word_pattern(word),
            identified_rate=known_rates[word],
            anonymous_rate=rates[word],
            crowd_rate=usual,
            crowd_share=share,
            words=(word,),
        )


def word_norms(index: StyleIndex, words: list[str]) -> tuple[list[float], list[float]]:
    """The share of the crowd that writes each word, and its rate there; 0 for a word that too few write."""
    found = next(each for each in occurrences(code_points(joined(words))) if each.kind == ("words", 1))
    places, known = places_in(index.vocabulary, found.keys)
    # A word with an apostrophe is several features. The rarest of them stands for it.
    firsts = np.searchsorted(found.starts, np.cumsum([1, *(len(word) + 1 for word in words)])[:-1])
    shares, rates = (
        np.minimum.reduceat(values[places] * known, firsts).tolist()
        for values in (index.vocabulary.account_share, index.norms.post_rate)
    )
    return shares, rates


def word_pattern(word: str) -> str:
    """A pattern for a word in any case and with either apostrophe, but not in a handle or hashtag."""
    body = regex.escape(word, special_only=True).replace("'", "['’]")
    return rf"(?i)(?<![\w@#]){body}(?!['’]?\w)" if word[0].isalnum() else body
