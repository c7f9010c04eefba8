"""Measuring each step: the audit's own check of that evidence, run again on a changed copy of the account."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from linkaudit.advice.changes import Change, changed
from linkaudit.advice.results import Action, Effect, Step
from linkaudit.auditing.results import Report
from linkaudit.auditing.verdict import decide
from linkaudit.crowds.catalogue import Crowd
from linkaudit.crowds.style_index import load_style_index
from linkaudit.extract.text.own_words import account_words
from linkaudit.model.account import Account, per_account
from linkaudit.profiles.check import check_profiles
from linkaudit.signals.find import find_signals
from linkaudit.style.writing import tries, worst, writing_of
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.percent import percent
from linkaudit.support.progress import Progress

Scorer = Callable[[Sequence[Change]], float]

# A habit is dropped in future posts, and the latest ones are the best guess at those.
LATEST_POSTS = 300
_SUREST = 0.99
_NOTICEABLE = 0.005
_SUBSTANTIAL = 0.1
_LEAST_SCORE = {"style": 1.0, "profile": 1.0}

_LOWERS = {
    "style": N_("Lowers the style score by {share}."),
    "profile": N_("Lowers the profile score by {share}."),
}
_WEAKENS = N_("Lowers this signal's strength from {before:.0%} to {after:.0%}.")
_ENDS_LEAK = N_("Lowers what leaks from {before:.0%} to {after:.0%}. The platform keeps its records.")
_TOGETHER = N_("Little alone. With similar steps, it removes {share} of this evidence.")
_LITTLE = N_("Hardly moves the score.")


def measured(
    report: Report, other: int, target: int, steps: Sequence[Step], progress: Progress
) -> list[Action]:
    """Largest effect first."""
    by_source: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        by_source[step.source].append(step)
    findings = report.pair(other, target).verdict.findings
    actions = []
    for (source, group), part in progress.each(list(by_source.items())):
        strength = max((each.strength for each in findings if each.source == source), default=0.0)
        actions += weighed(group, _scorer(report, other, target, source), strength, part)
    return sorted(actions, key=lambda action: -action.effect.size)


def weighed(steps: Sequence[Step], score: Scorer, strength: float, progress: Progress) -> list[Action]:
    """Steps against one kind of evidence. A size is the share of it that goes, times how telling it is."""
    source, before = steps[0].source, score([])
    scale = max(before, _LEAST_SCORE.get(source, _NOTICEABLE))
    afters = [score([step.change]) for step, _ in progress.each(steps)]
    shares = [(before - after) / scale for after in afters]
    # A signal is as strong as its best clue, so of two equal clues neither counts alone. They split the rest.
    together = sum(shares)
    if len(steps) > 1 and source != "style":
        together = (before - score([step.change for step in steps])) / scale
    rest = max(together - sum(shares), 0) / len(steps)
    parts = [share + rest for share in shares]
    if source == "profile":
        # A name hides the equal handle beside it, and the other way round, so each also counts as the last.
        for index, step in enumerate(steps):
            others = score([each.change for each in steps if each is not step])
            parts[index] = max(parts[index], together - (before - others) / scale)
    weight = -math.log(1 - min(max(strength if source in _LOWERS else before, _NOTICEABLE), _SUREST))
    return [
        Action(
            **vars(step),
            effect=Effect(before, after, weight * part, _said(source, before, after, share, together)),
        )
        for step, after, share, part in zip(steps, afters, shares, parts, strict=True)
    ]


def _said(source: str, before: float, after: float, share: float, together: float) -> Message:
    if source != "style" and together >= _SUBSTANTIAL and share < _SUBSTANTIAL * together:
        return Message("works_together", _TOGETHER, share=percent(min(together, 1)))
    if source in _LOWERS and share >= _NOTICEABLE:
        return Message("lowers_score", _LOWERS[source], share=percent(min(share, 1)))
    if source not in _LOWERS and round(after, 2) < round(before, 2):
        template = _ENDS_LEAK if source == "identifier" else _WEAKENS
        return Message("weakens_signal", template, before=before, after=after)
    return Message("little_effect", _LITTLE)


def _scorer(report: Report, other: int, target: int, source: str) -> Scorer:
    known, unknown = report.accounts[other], report.accounts[target]
    crowd = report.link(other, target).crowd
    if source == "style" and crowd:
        return partial(style_score, known.account, latest_posts(unknown.account), crowd)

    def score(changes: Sequence[Change]) -> float:
        pair = changed(known.account, changes), changed(unknown.account, changes)
        if source == "profile":
            attributes = check_profiles(*pair, report.settings.network_size).attributes
            return sum(max(each.contribution, 0) for each in attributes.values())
        roles = known.role, unknown.role
        signals = find_signals(*pair, roles, report.settings.identifying_words, kinds=[source])
        # As the public sees it: no step changes what the platform has recorded.
        return decide(finding for signal in signals for finding in signal.findings).strength

    return score


def style_score(other: Account, target: Account, crowd: Crowd, changes: Sequence[Change] = ()) -> float:
    index, target = load_style_index(crowd), changed(target, changes)
    if not account_words(target).texts:
        return 0.0
    return worst(tries(writing_of(other, index), writing_of(target, index))).score


@per_account
def latest_posts(account: Account) -> Account:
    rows = account_words(account).rows
    if len(rows) <= LATEST_POSTS:
        return account
    return account.revised(posts=account.posts.iloc[rows[-LATEST_POSTS:]].reset_index(drop=True))
