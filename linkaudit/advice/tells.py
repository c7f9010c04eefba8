"""What an account does far more often than the crowd, and where a draft does the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from linkaudit.advice.commoner import MOST_PEOPLE
from linkaudit.advice.rewrites import Rewrite, own_spans
from linkaudit.advice.usage import WORD, Usage, usages
from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Account, per_account
from linkaudit.model.evidence import Span
from linkaudit.style.habits import Habit
from linkaudit.style.word_kinds import is_style_word
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

TellKind = Literal["habit", "topic", "phrase"]

# How many times the crowd's rate a tell needs. Subjects come in bursts, so they need more.
_TIMES = {"habit": 3.0, "common_habit": 4.0, "topic": 12.0, "phrase": 12.0}
_FEWEST_POSTS = 3
_LEAST_SURPRISE = 7.0  # a Poisson log-likelihood ratio
# A crowd knows nothing that fewer than ten of its accounts do, so this stands for the rate of the rest.
_LEAST_RATE = 1e-4

_HABIT = N_("{account} has this habit in {own} of its posts, and the crowd in {crowd}: {habit}.")
_WORDS = N_("{account} writes “{words}” in {own} of its posts, and the crowd in {crowd}.")


@dataclass(frozen=True, repr=False)
class Tell:
    kind: TellKind
    why: Message
    weight: float  # the logarithm of how many times the crowd's rate it has
    rewrite: Rewrite | None


class DraftPost:
    """A post taken apart once, for all the accounts that it is set against."""

    def __init__(self, text: str, finished: bool) -> None:
        self.text, self.finished = text, finished
        self.words = {span: text[slice(*span)].lower().replace("’", "'") for span in own_spans(text, WORD)}
        pairs = [(start, end) for (start, _), (_, end) in pairwise(self.words)]
        self.words |= {span: text[slice(*span)].lower() for span in pairs}


def tells_in(post: DraftPost, account: Account, crowd: Crowd) -> Iterator[tuple[Span, Tell]]:
    """They may overlap. The first call studies `account`, which must have words of its own."""
    used = usages(account, crowd)
    for rewrite, found in _habit_tells(account, crowd):
        # Any post lacks its last punctuation while it is being typed.
        if post.finished or rewrite.advice.code != "bare_end":
            yield from ((span, found) for span in own_spans(post.text, rewrite.compiled))
    for span, word in post.words.items():
        if word in used and (tell := _tell(account, crowd, word)):
            if not tell.rewrite:
                yield span, tell
            # A rewrite may cover more than the word, such as all of a joined emoji.
            elif match := tell.rewrite.compiled.match(post.text, span[0]):
                yield match.span(), tell


def _weight(usage: Usage, times: float) -> float:
    """0 unless the rate is a multiple of the crowd's, and chance cannot explain that."""
    seen, expected = usage.rate * usage.posts, max(usage.norm.rate, _LEAST_RATE) * usage.posts
    if round(seen) < _FEWEST_POSTS or seen < times * expected:
        return 0.0
    weight = math.log(seen / expected)
    return weight if seen * weight - seen + expected >= _LEAST_SURPRISE else 0.0


@per_account
def _tell(account: Account, crowd: Crowd, what: Habit | str) -> Tell | None:
    usage = usages(account, crowd)[what]
    kind: TellKind = "habit"
    if isinstance(what, str) and not is_style_word(what, usage.norm.share):
        kind = "phrase" if " " in what else "topic"
    bar = "common_habit" if kind == "habit" and usage.norm.share > MOST_PEOPLE else kind
    if not (weight := _weight(usage, _TIMES[bar])):
        return None
    return Tell(
        "habit" if kind == "topic" and usage.rewrite else kind, _why(account, usage), weight, usage.rewrite
    )


@per_account
def _habit_tells(account: Account, crowd: Crowd) -> list[tuple[Rewrite, Tell]]:
    tells = (_tell(account, crowd, what) for what in usages(account, crowd) if isinstance(what, Habit))
    return [(tell.rewrite, tell) for tell in tells if tell and tell.rewrite]


def _why(account: Account, usage: Usage) -> Message:
    what, rates = usage.what, {"own": percent(usage.rate), "crowd": percent(usage.norm.rate)}
    if isinstance(what, Habit):
        return Message("shared_habit", _HABIT, account=account.ref, habit=what.label, **rates)
    return Message("shared_words", _WORDS, account=account.ref, words=what, **rates)
