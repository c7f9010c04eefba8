"""What an account does far more often than is usual, and where a draft does the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import regex

from linkaudit.advice.commoner import Baseline
from linkaudit.advice.listing import verbatim
from linkaudit.advice.rewrites import Rewrite, own_spans
from linkaudit.advice.usage import WORD, Usage, mean_length, usages
from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Span
from linkaudit.style.habits import Habit
from linkaudit.style.rates import unspaced_words
from linkaudit.style.word_kinds import could_be_subject, is_style_word, listed_form
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

QuirkKind = Literal["habit", "topic", "phrase"]

# How many times the usual rate a quirk needs. Subjects come in bursts, so they need more.
_TIMES = {"habit": 4.0, "topic": 25.0, "phrase": 12.0}
_FEWEST_POSTS = 3
_LEAST_SURPRISE = 7.0  # a Poisson log-likelihood ratio
# A crowd knows nothing that fewer than ten of its accounts do, so this stands for the rate of the rest.
_LEAST_RATE = 1e-4
_USUAL_LENGTH = 75  # letters in a post of the crowds
# A post has one start and one end, however long it is.
_ONCE_A_POST = ("lower_start", "capital_start", "full_stop_end", "bare_end", "hashtag_end", "dot_reply")
_SYLLABLE = regex.compile(f"[{SYLLABIC}]")

_HABIT = N_("{account} has this habit in {own} of its posts, and most people in {usual}: {habit}.")
_WORDS = N_("{account} writes “{words}” in {own} of its posts, and most people in {usual}.")
_WORDS_WITHOUT_NORM = N_("{account} writes “{words}” in {own} of its posts.")


@dataclass(frozen=True, repr=False)
class Quirk:
    """A habit, word or phrase that an account uses far more than most people do."""

    kind: QuirkKind
    label: Message  # the habit's name, or the words themselves
    why: Message
    weight: float  # ln(its rate / the usual rate)
    usage: Usage

    @property
    def rewrite(self) -> Rewrite | None:
        """How to change it towards something more common, or None if there is no such way."""
        return self.usage.rewrite


class DraftPost:
    """A post taken apart once, for all the accounts that it is set against."""

    def __init__(self, text: str, finished: bool) -> None:
        self.text, self.finished = text, finished
        self.words = {span: listed_form(text[slice(*span)]) for span in own_spans(text, WORD)}
        pairs = [(start, end) for (start, _), (_, end) in pairwise(self.words)]
        self.words |= {span: text[slice(*span)].lower() for span in pairs}
        # Chinese and Japanese leave no spaces, so any two to four characters may be a word.
        starts = [found.start() for found in _SYLLABLE.finditer(text)]
        ends = ((start, start + length) for start in starts for length in (2, 3, 4))
        self.words |= {(start, end): text[start:end] for start, end in ends if end <= len(text)}
        self.words |= dict(unspaced_words(text))


def quirks_in(post: DraftPost, account: Account, baseline: Baseline) -> Iterator[tuple[Span, Quirk]]:
    """Yield each stretch of the post that shows a quirk of the account. They may overlap."""
    used = usages(account, baseline)
    for rewrite, found in _habit_quirks(account, baseline):
        # Any post lacks its last punctuation while it is being typed.
        if post.finished or rewrite.advice.code != "bare_end":
            yield from ((span, found) for span in own_spans(post.text, rewrite.compiled))
    for span, word in post.words.items():
        if word in used and (quirk := _quirk(account, baseline, word)):
            if not quirk.rewrite:
                yield span, quirk
            # A rewrite may cover more than the word, such as all of a joined emoji.
            elif match := quirk.rewrite.compiled.match(post.text, span[0]):
                yield match.span(), quirk


def strongest_quirks(account: Account, baseline: Baseline) -> list[Quirk]:
    """Return all of the account's quirks, largest √rate × weight first."""
    found = [
        (usage.rate, _quirk(account, baseline, what)) for what, usage in usages(account, baseline).items()
    ]
    weighed = [(math.sqrt(rate) * quirk.weight, quirk) for rate, quirk in found if quirk]
    return [quirk for _weight, quirk in sorted(weighed, key=lambda each: -each[0])]


def _usual_rate(account: Account, usage: Usage) -> float:
    """Return the share of other people's posts that would show it, if they were as long as the account's."""
    usual = max(usage.norm.rate, _LEAST_RATE)
    if isinstance(usage.what, Habit) and usage.what.code in _ONCE_A_POST:
        return usual
    return 1 - math.pow(1 - usual, max(mean_length(account, usage.baseline.language) / _USUAL_LENGTH, 1))


def _weight(usage: Usage, usual: float, times: float) -> float:
    """Return ln(rate / usual rate), or 0 unless that ratio reaches `times` and is beyond chance."""
    seen, expected = usage.rate * usage.posts, usual * usage.posts
    if round(seen) < _FEWEST_POSTS or seen < times * expected:
        return 0.0
    weight = math.log(seen / expected)
    return weight if seen * weight - seen + expected >= _LEAST_SURPRISE else 0.0


@per_account
def _quirk(account: Account, baseline: Baseline, what: Habit | str) -> Quirk | None:
    usage = usages(account, baseline)[what]
    kind: QuirkKind = "habit"
    if isinstance(what, str) and not is_style_word(what, baseline.language, usage.norm.share):
        kind = "phrase" if " " in what else "topic"
    usual = _usual_rate(account, usage)
    if not (weight := _weight(usage, usual, _TIMES[kind])):
        return None
    label = what.label if isinstance(what, Habit) else verbatim([what])[0]
    kind = "habit" if kind == "topic" and usage.rewrite else kind
    if kind == "topic" and not could_be_subject(str(what), baseline.language):
        return None
    return Quirk(kind, label, _why(account, usage, usual), weight, usage)


@per_account
def _habit_quirks(account: Account, baseline: Baseline) -> list[tuple[Rewrite, Quirk]]:
    habits = (what for what in usages(account, baseline) if isinstance(what, Habit))
    quirks = (_quirk(account, baseline, habit) for habit in habits)
    return [(quirk.rewrite, quirk) for quirk in quirks if quirk and quirk.rewrite]


def _why(account: Account, usage: Usage, usual: float) -> Message:
    what, rates = usage.what, {"own": percent(usage.rate), "usual": percent(usual)}
    if isinstance(what, Habit):
        return Message("shared_habit", _HABIT, account=account.ref, habit=what.label, **rates)
    if not (usage.baseline.norms.knows_words or usage.norm.rate):
        return Message("own_words", _WORDS_WITHOUT_NORM, account=account.ref, words=what, own=rates["own"])
    return Message("shared_words", _WORDS, account=account.ref, words=what, **rates)
