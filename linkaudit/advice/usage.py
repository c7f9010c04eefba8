"""How often an account shows each habit, word and pair of words, beside what is usual."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import regex

from linkaudit.advice.commoner import Baseline, habit_rewrite, phrase_rewrite, word_rewrite
from linkaudit.advice.habit_forms import HABIT_FORMS, SAME_ADVICE
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.word_forms import unstretched
from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.extract.text.views import PLAIN
from linkaudit.model.account import Account, per_posts
from linkaudit.style.account_samples import sample_of
from linkaudit.style.habits import HABIT_OF_CODE, HABITS, Habit
from linkaudit.style.norms import Norm, comparable_words

_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
WORD = regex.compile(rf"(?<![\w@#]){_LETTERS}(?:['’]{_LETTERS})*|\p{{So}}")

_SPACED = rf"[\p{{L}}--[{SYLLABIC}]]++"
_PHRASE = regex.compile(rf"(?V1)(?<![\w'’]){_SPACED} {_SPACED}(?![\w'’])")
_SYLLABLE = regex.compile(f"[{SYLLABIC}]")
_EMOJI = HABIT_OF_CODE["emoji"].compiled
_LETTERS_IN_A_SYLLABLE = 3
# One stray post is no habit.
_FEWEST_POSTS = 2


@dataclass(frozen=True, repr=False)
class Usage:
    """How often one account shows one habit, word or pair of words."""

    what: Habit | str  # words are in lower case, with straight apostrophes
    rate: float  # the share of its posts
    posts: int  # that the rate was measured on
    norm: Norm
    baseline: Baseline

    @cached_property
    def rewrite(self) -> Rewrite | None:
        """Return how to change it towards something more common, or None if there is no such way."""
        if isinstance(self.what, Habit):
            return habit_rewrite(self.what, self.rate, self.baseline)
        if " " in self.what:
            return phrase_rewrite(self.what, self.norm, self.baseline)
        return word_rewrite(self.what, self.rate, self.baseline)


@per_posts
def mean_length(account: Account, language: str) -> float:
    """Return the mean length of the posts that `usages` counts, in letters. A syllable counts as several."""
    rates = sample_of(account, language).records[PLAIN].rates
    syllables = len(_SYLLABLE.findall(rates.text))
    return (len(rates.text) + (_LETTERS_IN_A_SYLLABLE - 1) * syllables) / max(len(rates.pieces), 1)


@per_posts
def usages(account: Account, baseline: Baseline) -> dict[Habit | str, Usage]:
    """Return all that two or more of the account's posts show, of those in the baseline's language."""
    norms, rates = baseline.norms, sample_of(account, baseline.language).records[PLAIN].rates
    if not (posts := len(rates.pieces)):
        return {}
    least = (_FEWEST_POSTS - 0.5) / posts
    found = [
        Usage(habit, rates.of_habit(habit), posts, norm, baseline)
        for habit in HABITS
        if rates.of_habit(habit) > least and (norm := norms.of_habit(habit.code))
    ]
    words = [word for word, rate in rates.of_words.items() if rate > least and WORD.fullmatch(word)]
    # The later parts of a joined emoji go with its first.
    words = [word for word in words if word.isalnum() or f"\u200d{word}" not in rates.text]
    words = comparable_words(words, baseline.language, norms)
    for word, norm in zip(words, norms.of_words(words), strict=True):
        found.append(Usage(word, rates.of_words[word], posts, norm, baseline))
    # Only a crowd has counted pairs of words.
    if norms.is_measured and (counts := _repeated_phrases(rates.text)):
        for phrase, norm in zip(counts, norms.of_phrases(list(counts)), strict=True):
            found.append(Usage(phrase, counts[phrase] / posts, posts, norm, baseline))
    return {usage.what: usage for usage in found}


def distinct_rewrites(used: Iterable[Usage], most: int) -> list[Rewrite]:
    """Return the first rewrites that neither repeat nor undo an earlier one."""
    chosen: list[Rewrite] = []
    dropped, adopted = set[str](), set[str]()
    for usage in used:
        if len(chosen) == most:
            break
        if not (rewrite := usage.rewrite) or any(rewrite.advice == each.advice for each in chosen):
            continue
        if isinstance(usage.what, Habit):
            code, form = usage.what.code, HABIT_FORMS.get(usage.what.code)
            old, new = {SAME_ADVICE.get(code, code)}, {form.towards} if form and form.towards else set()
        else:
            old, new = set(map(unstretched, usage.what.split())), set(rewrite.form(usage.what).split())
            old |= {"stretched"} if unstretched(usage.what) != usage.what else set()
            # Dropping one emoji keeps the others, so "use fewer emoji" would say it again.
            new |= {"emoji"} if _EMOJI.match(usage.what) else set()
        if old.isdisjoint(dropped | adopted) and new.isdisjoint(dropped):
            chosen.append(rewrite)
            dropped |= old
            adopted |= new
    return chosen


def _repeated_phrases(text: str) -> dict[str, int]:
    """Return in how many posts each pair of words stands, given the posts `joined`."""
    counts = Counter(
        phrase
        for post in text.lower().split("\0")
        for phrase in dict.fromkeys(_PHRASE.findall(post, overlapped=True, concurrent=False))
    )
    return {phrase: count for phrase, count in counts.items() if count >= _FEWEST_POSTS}
