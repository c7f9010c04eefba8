"""What to change in the writing: the habits and subjects that add most to the style score."""

import math
from collections.abc import Iterator, Sequence

from linkaudit.advice.changes import Change
from linkaudit.advice.commoner import word_removal, word_rewrite
from linkaudit.advice.listing import listed
from linkaudit.advice.results import Reach, Step
from linkaudit.advice.usage import Usage, usages
from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Account
from linkaudit.style.habits import HABIT_OF_CODE, Habit
from linkaudit.style.highlight import posts_with
from linkaudit.style.results import Feature
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent

_EXAMPLES = 5
_SUBJECTS = 5
_WORD_TIMES = 2
_RATES = N_("In {own} of the posts of {account}, {theirs} of {other}, and {crowd} of the crowd's.")


def habit_steps(other: Account, target: Account, features: Sequence[Feature], crowd: Crowd) -> Iterator[Step]:
    """What both accounts do more than the crowd, the likeliest to matter first."""
    ours, theirs = usages(target, crowd), usages(other, crowd)
    parts = {_usage_key(feature): feature.contribution for feature in features}

    def promise(usage: Usage) -> tuple[float, float]:
        own, known, usual = map(math.sqrt, (usage.rate, theirs[usage.what].rate, usage.norm.rate))
        return parts.get(usage.what, 0.0), (own - usual) * (known - usual)

    shared = [each for what, each in ours.items() if what in theirs]
    shared = [each for each in shared if min(each.rate, theirs[each.what].rate) > _bar(each)]
    seen = set()
    for number, usage in enumerate(sorted(shared, key=promise, reverse=True)):
        rewrite = usage.rewrite
        if rewrite is None or rewrite.pattern in seen:
            continue
        seen.add(rewrite.pattern)
        if examples := tuple(posts_with(target, rewrite.pattern, _EXAMPLES)):
            rates = {"own": usage.rate, "theirs": theirs[usage.what].rate, "crowd": usage.norm.rate}
            shares = {name: percent(rate) for name, rate in rates.items()}
            detail = Message("habit_rates", _RATES, account=target.ref, other=other.ref, **shares)
            change = Change(target.ref, rewrites=(rewrite,))
            key = f"habit:{usage.what.code if isinstance(usage.what, Habit) else number}"
            yield Step(key, "style", rewrite.advice, detail, Reach.FUTURE, change, examples)


def _bar(usage: Usage) -> float:
    """Among thousands of words and phrases, many are a little above the crowd's rate by chance."""
    return usage.norm.rate * (1 if isinstance(usage.what, Habit) else _WORD_TIMES)


def subject_steps(target: Account, features: Sequence[Feature], crowd: Crowd) -> Iterator[Step]:
    topics = [each for each in features if each.kind == "topic"]
    topics = [each for each in topics if not word_rewrite(each.text, each.anonymous_rate, crowd)][:_SUBJECTS]
    if topics:
        title = Message("subjects", N_("Stay off the subjects that both accounts write about"))
        template = N_("Both use these words more than the crowd: {words}. Only the words are taken out here.")
        detail = Message("subject_words", template, words=listed([each.text for each in topics], _SUBJECTS))
        change = Change(target.ref, rewrites=tuple(word_removal(each.text, title) for each in topics))
        examples = tuple(post for each in topics for post in posts_with(target, each.pattern, 1))
        yield Step("subjects", "style", title, detail, Reach.FUTURE, change, examples)


def _usage_key(feature: Feature) -> Habit | str:
    return feature.words[0] if feature.words else HABIT_OF_CODE[feature.label.code]
