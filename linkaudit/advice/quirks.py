"""What an account does far more often than is usual, and where a draft does the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import regex

from linkaudit.advice.commoner import MOST_PEOPLE, Baseline
from linkaudit.advice.listing import verbatim
from linkaudit.advice.rewrites import Rewrite, own_spans
from linkaudit.advice.usage import WORD, Usage, usages
from linkaudit.extract.text.flattening import SYLLABIC
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Span
from linkaudit.style.habits import Habit
from linkaudit.style.word_kinds import is_style_word
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

QuirkKind = Literal["habit", "topic", "phrase"]

# How many times the usual rate a quirk needs. Subjects come in bursts, so they need more.
_TIMES = {"habit": 3.0, "common_habit": 4.0, "topic": 12.0, "phrase": 12.0}
_FEWEST_POSTS = 3
_LEAST_SURPRISE = 7.0  # a Poisson log-likelihood ratio
# A crowd knows nothing that fewer than ten of its accounts do, so this stands for the rate of the rest.
_LEAST_RATE = 1e-4
_SYLLABLE = regex.compile(f"[{SYLLABIC}]")

_HABIT = N_("{account} has this habit in {own} of its posts, and most people in {usual}: {habit}.")
_WORDS = N_("{account} writes “{words}” in {own} of its posts, and most people in {usual}.")


@dataclass(frozen=True, repr=False)
class Quirk:
    """A habit, word or phrase that an account uses far more than most people do."""

    kind: QuirkKind
    label: Message  # the habit's name, or the words themselves
    why: Message
    weight: float  # ln(its rate / the usual rate)
    rewrite: Rewrite | None


class DraftPost:
    """A post taken apart once, for all the accounts that it is set against."""

    def __init__(self, text: str, finished: bool) -> None:
        self.text, self.finished = text, finished
        self.words = {span: text[slice(*span)].lower().replace("’", "'") for span in own_spans(text, WORD)}
        pairs = [(start, end) for (start, _), (_, end) in pairwise(self.words)]
        self.words |= {span: text[slice(*span)].lower() for span in pairs}
        # Chinese and Japanese leave no spaces, so any two to four characters may be a word.
        starts = [found.start() for found in _SYLLABLE.finditer(text)]
        ends = ((start, start + length) for start in starts for length in (2, 3, 4))
        self.words |= {(start, end): text[start:end] for start, end in ends if end <= len(text)}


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


def _weight(usage: Usage, times: float) -> float:
    """Return ln(rate / usual rate), or 0 unless that ratio reaches `times` and is beyond chance."""
    seen, expected = usage.rate * usage.posts, max(usage.norm.rate, _LEAST_RATE) * usage.posts
    if round(seen) < _FEWEST_POSTS or seen < times * expected:
        return 0.0
    weight = math.log(seen / expected)
    return weight if seen * weight - seen + expected >= _LEAST_SURPRISE else 0.0


@per_account
def _quirk(account: Account, baseline: Baseline, what: Habit | str) -> Quirk | None:
    usage = usages(account, baseline)[what]
    kind: QuirkKind = "habit"
    if isinstance(what, str) and not is_style_word(what, usage.norm.share):
        kind = "phrase" if " " in what else "topic"
    bar = "common_habit" if kind == "habit" and usage.norm.share > MOST_PEOPLE else kind
    if not (weight := _weight(usage, _TIMES[bar])):
        return None
    label = what.label if isinstance(what, Habit) else verbatim([what])[0]
    kind = "habit" if kind == "topic" and usage.rewrite else kind
    return Quirk(kind, label, _why(account, usage), weight, usage.rewrite)


@per_account
def _habit_quirks(account: Account, baseline: Baseline) -> list[tuple[Rewrite, Quirk]]:
    habits = (what for what in usages(account, baseline) if isinstance(what, Habit))
    quirks = (_quirk(account, baseline, habit) for habit in habits)
    return [(quirk.rewrite, quirk) for quirk in quirks if quirk and quirk.rewrite]


def _why(account: Account, usage: Usage) -> Message:
    what, rates = usage.what, {"own": percent(usage.rate), "usual": percent(usage.norm.rate)}
    if isinstance(what, Habit):
        return Message("shared_habit", _HABIT, account=account.ref, habit=what.label, **rates)
    return Message("shared_words", _WORDS, account=account.ref, words=what, **rates)
