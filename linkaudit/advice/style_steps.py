"""What to change in the writing: words, subjects, and the punctuation that only a casual reader notices."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from linkaudit.advice.changes import Change
from linkaudit.advice.commoner import Baseline, baseline_for, word_removal, word_rewrite
from linkaudit.advice.listing import listed, verbatim
from linkaudit.advice.results import COSMETIC, Reach, Step, Urgency
from linkaudit.advice.rewrites import Rewrite
from linkaudit.advice.usage import Usage, distinct_rewrites, usages
from linkaudit.auditing.results import Pair, Report
from linkaudit.model.account import Account
from linkaudit.model.evidence import FOUND, Verdict
from linkaudit.signals.common_terms import CommonTerms
from linkaudit.style.habits import Habit
from linkaudit.style.highlight import posts_with
from linkaudit.style.results import Feature
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

MOST_WORDS, MOST_SUBJECTS, MOST_MARKS = 10, 6, 6

# Among thousands of words and phrases, many are a little above the usual rate by chance.
_WORD_TIMES = 2
_EXAMPLES = 5
_WORDING = {
    "words": (
        N_("Drop the words and phrases that {account} shares with {other}"),
        N_("Both use them far more than most people do."),
    ),
    "subjects": (
        N_("Keep {account} off the subjects of {other}"),
        N_("These words stand in both far more often than in most people's posts."),
    ),
    "punctuation": (
        N_("Change the punctuation, emoji and capitals of {account}"),
        N_("These are the habits that someone who knows {other} would spot first."),
    ),
}
_USUAL_IS_UNKNOWN = Message(
    "why_words_without_norm",
    N_("Both use them often. LinkAudit has no word list for this language, so look for more yourself."),
)


def style_steps(report: Report, target: int, others: Sequence[int]) -> Iterator[Step]:
    """Yield up to three steps if `target` writes like any of `others`, each with its habits as items.

    The habits are those shared with the first such account, so that no two of them pull in opposite ways.
    """
    judged = {other: report.pair(other, target).style for other in others}
    alike = {
        other: style
        for other, style in judged.items()
        if style and style.finding.verdict in FOUND and not _is_cleared_today(report.pair(other, target))
    }
    if not alike:
        return
    first, judgement = next(iter(alike.items()))
    assert judgement.language is not None
    account, baseline = (
        report.accounts[target].account,
        baseline_for(judgement.language, report.settings.crowd),
    )
    common = CommonTerms(report.settings.common_terms)
    shared = shared_usages(report.accounts[first].account, account, baseline)
    shared = [each for each in shared if isinstance(each.what, Habit) or not common.has_word(each.what)]
    features = report.link(first, target).models["style"].features
    topics = [each for each in features if each.kind == "topic" and not common.has_word(each.text)]
    groups = {
        "words": distinct_rewrites(filter(_survives_disguise, shared), MOST_WORDS),
        "subjects": _subjects(topics, baseline),
        "punctuation": distinct_rewrites(
            (each for each in shared if not _survives_disguise(each)), MOST_MARKS
        ),
    }
    partners = listed(report.accounts[other].account.ref for other in alike)
    for key, rewrites in groups.items():
        if rewrites:
            step = _step(key, account, partners, tuple(alike), rewrites)
            if key == "words" and not baseline.norms.knows_words:
                step = replace(step, detail=_USUAL_IS_UNKNOWN)
            yield replace(step, effect=COSMETIC) if key == "punctuation" else step


def shared_usages(known: Account, secret: Account, baseline: Baseline) -> list[Usage]:
    """Return what both do more than is usual, ordered by (√own − √usual) × (√known − √usual) of the rates."""
    theirs = usages(known, baseline)

    def is_shared(usage: Usage) -> bool:
        bar = usage.norm.rate * (1 if isinstance(usage.what, Habit) else _WORD_TIMES)
        return usage.what in theirs and min(usage.rate, theirs[usage.what].rate) > bar

    def excess(usage: Usage) -> float:
        own, other, usual = map(math.sqrt, (usage.rate, theirs[usage.what].rate, usage.norm.rate))
        return (own - usual) * (other - usual)

    return sorted(filter(is_shared, usages(secret, baseline).values()), key=excess, reverse=True)


def _is_cleared_today(pair: Pair) -> bool:
    """Return whether the posts that are still up read differently, so that nothing is left to change."""
    return any(each.can_clear and each.verdict is Verdict.NO_LINK_FOUND for each in pair.findings_today)


def _survives_disguise(usage: Usage) -> bool:
    return usage.what.survives_disguise if isinstance(usage.what, Habit) else usage.what[0].isalnum()


def _subjects(topics: Iterable[Feature], baseline: Baseline) -> list[Rewrite]:
    words = (each.text for each in topics if not word_rewrite(each.text, each.anonymous_rate, baseline))
    return [word_removal(word, verbatim([word])[0]) for word in islice(words, MOST_SUBJECTS)]


def _step(
    key: str, account: Account, partners: Message, others: tuple[int, ...], rewrites: list[Rewrite]
) -> Step:
    title, detail = _WORDING[key]
    return Step(
        f"style:{key}",
        "style",
        Urgency.FROM_NOW_ON,
        Message(f"change_{key}", title, account=account.ref, other=partners),
        Message(f"why_{key}", detail, account=account.ref, other=partners),
        Reach.FUTURE,
        Change(account.ref, rewrites=tuple(rewrites)),
        others,
        tuple(each.advice for each in rewrites),
        tuple(post for each in rewrites[:_EXAMPLES] for post in posts_with(account, each.pattern, 1)),
    )
