"""What to change in the writing: words, subjects, and the punctuation that only a casual reader notices."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from linkaudit.advice.changes import Change
from linkaudit.advice.commoner import word_removal, word_rewrite
from linkaudit.advice.habit_forms import HABIT_FORMS
from linkaudit.advice.listing import listed
from linkaudit.advice.results import Effect, Reach, Step, Urgency
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.usage import Usage, usages
from linkaudit.auditing.results import Report
from linkaudit.crowds.catalogue import Crowd
from linkaudit.model.account import Account
from linkaudit.model.evidence import FOUND
from linkaudit.style.habits import Habit
from linkaudit.style.highlight import posts_with
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

MOST_WORDS, MOST_MARKS, MOST_SUBJECTS = 10, 6, 6

_WORD_TIMES = 2
_EXAMPLES = 5
_UNNOTICED = Effect(
    Message("cosmetic", N_("Fools a casual reader, but not an attacker who expects a disguise."))
)


def style_steps(report: Report, target: int, others: Sequence[int]) -> Iterator[Step]:
    """Yield at most three steps, each with its habits as items."""
    account = report.accounts[target].account
    alike = [
        other
        for other in others
        if any(
            each.source == "style" and each.verdict in FOUND for each in report.pair(other, target).findings
        )
    ]
    link = report.link(alike[0], target) if alike else None
    if not (link and link.crowd and link.models["style"].rank):
        return
    crowd, known = link.crowd, report.accounts[alike[0]].account
    shared = _shared(known, account, crowd)
    names = {"account": account.ref, "other": listed(report.accounts[each].account.ref for each in alike)}

    def step(key: str, title: str, detail: str, rewrites: Sequence[Rewrite]) -> Step:
        posts = [post for each in rewrites[:_EXAMPLES] for post in posts_with(account, each.pattern, 1)]
        return Step(
            f"style:{key}",
            "style",
            Urgency.FROM_NOW_ON,
            Message(f"change_{key}", title, **names),
            Message(f"why_{key}", detail, **names),
            Reach.FUTURE,
            Change(account.ref, rewrites=tuple(rewrites)),
            tuple(alike),
            tuple(each.advice for each in rewrites),
            tuple(posts),
        )

    words = _rewrites([each for each in shared if isinstance(each.what, str)])[:MOST_WORDS]
    if words:
        title = N_("Drop the words and phrases that {account} shares with {other}")
        yield step("words", title, N_("Both use them far more than most people do."), words)
    features = link.models["style"].features
    topics = [e for e in features if e.kind == "topic" and not word_rewrite(e.text, e.anonymous_rate, crowd)]
    subjects = [
        word_removal(e.text, Message("value", "{value}", value=e.text)) for e in topics[:MOST_SUBJECTS]
    ]
    if subjects:
        title = N_("Keep {account} off the subjects of {other}")
        yield step("subjects", title, N_("Both write about these far more than most people do."), subjects)
    if marks := _rewrites([each for each in shared if isinstance(each.what, Habit)])[:MOST_MARKS]:
        title = N_("Change the punctuation and capitals of {account}")
        detail = N_("These are the habits that someone who knows {other} would spot first.")
        yield replace(step("punctuation", title, detail, marks), effect=_UNNOTICED)


def _shared(known: Account, secret: Account, crowd: Crowd) -> list[Usage]:
    ours, theirs = usages(secret, crowd), usages(known, crowd)

    def promise(usage: Usage) -> float:
        own, other, usual = map(math.sqrt, (usage.rate, theirs[usage.what].rate, usage.norm.rate))
        return (own - usual) * (other - usual)

    shared = [
        each
        for what, each in ours.items()
        if what in theirs and min(each.rate, theirs[what].rate) > _bar(each)
    ]
    return sorted(shared, key=promise, reverse=True)


def _bar(usage: Usage) -> float:
    return usage.norm.rate * (1 if isinstance(usage.what, Habit) else _WORD_TIMES)


def _rewrites(shared: Sequence[Usage]) -> list[Rewrite]:
    rewrites = {each.rewrite.pattern: each.rewrite for each in shared[:40] if each.rewrite}.values()
    codes = {each.advice.code for each in rewrites}
    return [
        e
        for e in rewrites
        if e.advice.code not in HABIT_FORMS or HABIT_FORMS[e.advice.code].towards not in codes
    ]
