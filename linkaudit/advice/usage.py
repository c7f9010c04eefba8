"""How often an account shows each habit, word and pair of words, beside the crowd."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import regex

from linkaudit.advice.commoner import (
    Norm,
    habit_norm,
    habit_rewrite,
    norms_of_phrases,
    norms_of_words,
    phrase_rewrite,
    word_rewrite,
)
from linkaudit.advice.rewrites import Rewrite
from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_account
from linkaudit.style.explanation import SAMPLED_POSTS, sample_of
from linkaudit.style.habits import HABITS, Habit

WORD = regex.compile(r"(?<![\w@#])[^\W_]+(?:['’][^\W_]+)*|\p{So}")

_PHRASE = regex.compile(r"(?<![\w'’])[a-zß-öø-ÿ]++ [a-zß-öø-ÿ]++(?![\w'’])")
# One stray post is no habit.
_FEWEST_POSTS = 2


@dataclass(frozen=True, repr=False)
class Usage:
    what: Habit | str  # words are in lower case, with straight apostrophes
    rate: float
    posts: int  # that the rate was measured on
    norm: Norm
    crowd: Crowd

    @cached_property
    def rewrite(self) -> Rewrite | None:
        if isinstance(self.what, Habit):
            return habit_rewrite(self.what, self.rate, self.crowd)
        if " " in self.what:
            return phrase_rewrite(self.what, self.norm, self.crowd)
        return word_rewrite(self.what, self.rate, self.crowd)


@per_account
def usages(account: Account, crowd: Crowd) -> dict[Habit | str, Usage]:
    """The account must have words of its own."""
    sample = sample_of(account, load_style_index(crowd))
    posts = min(len(account_words(account).texts), SAMPLED_POSTS)
    least = (_FEWEST_POSTS - 0.5) / posts
    found = [
        Usage(habit, sample.habit_rate(habit), posts, norm, crowd)
        for habit in HABITS
        if sample.habit_rate(habit) > least and (norm := habit_norm(habit.code, crowd))
    ]
    words = [word for word, rate in sample.word_rates.items() if rate > least]
    words = [word for word in words if WORD.fullmatch(word) and not word.isdecimal()]
    for word, norm in zip(words, norms_of_words(words, crowd), strict=True):
        found.append(Usage(word, sample.word_rates[word], posts, norm, crowd))
    counts = Counter(
        phrase
        for post in sample.text.lower().split("\0")
        for phrase in dict.fromkeys(_PHRASE.findall(post, overlapped=True))
    )
    phrases = [phrase for phrase, count in counts.items() if count >= _FEWEST_POSTS]
    for phrase, norm in zip(phrases, norms_of_phrases(phrases, crowd), strict=True):
        found.append(Usage(phrase, counts[phrase] / posts, posts, norm, crowd))
    return {usage.what: usage for usage in found}
