"""All the steps for one account, from every check and against all of its partners, in order of urgency."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from threading import Lock
from weakref import WeakKeyDictionary

from linkaudit.advice.changes import Change
from linkaudit.advice.concern import Attacker
from linkaudit.advice.effects import with_effect
from linkaudit.advice.evidence_steps import evidence_steps
from linkaudit.advice.forecast import Forecast
from linkaudit.advice.leads import leads_of
from linkaudit.advice.profile_steps import profile_steps
from linkaudit.advice.results import NO_EFFECT, Effect, Reach, Step, Urgency, own_effect
from linkaudit.advice.style_steps import style_steps
from linkaudit.auditing.results import Report
from linkaudit.model.evidence import FOUND
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message
from linkaudit.support.progress import Progress
from linkaudit.support.threads import without_library_threads

_Key = tuple[int, tuple[int, ...], Attacker]
_made: WeakKeyDictionary[Report, dict[_Key, tuple[Step, ...]]] = WeakKeyDictionary()
_making = Lock()


def steps_for(
    report: Report, target: int, others: Sequence[int], attacker: Attacker, progress: Progress
) -> tuple[Step, ...]:
    """Return the steps that keep `target` apart from `others`, of which the first matters most.

    They are worked out once for a report, however many screens and files ask for them.
    """
    # No step changes what the platform has recorded, so its list gives the effects on everyone else.
    key = target, tuple(others), Attacker.STRANGERS if attacker is Attacker.PLATFORM else attacker
    while not _making.acquire(timeout=0.1):
        progress.update(0)
    try:
        made = _made.setdefault(report, {})
        if key not in made:
            made[key] = _weighed_steps(report, *key, progress)
        return made[key]
    finally:
        _making.release()


@without_library_threads()
def _weighed_steps(
    report: Report, target: int, others: Sequence[int], attacker: Attacker, progress: Progress
) -> tuple[Step, ...]:
    progress.update(0)

    @cache
    def forecast(other: int) -> Forecast:
        return Forecast(report, other, target, attacker, progress.part(0.6, 0.6))

    leads = list(leads_of(report, target, others, attacker))
    steps = [
        *evidence_steps(report, target, leads),
        *profile_steps(report, target, others, leads),
    ]
    writing = list(style_steps(report, target, others))
    progress.update(0.4)
    if writing and not _backfires(writing, forecast(writing[0].others[0])):
        steps += writing
    weighed = [
        with_effect(step, steps, forecast(step.others[0]))
        if step.can_try and step.effect is NO_EFFECT
        else step
        for step, _part in progress.part(0.6, 1).each(steps)
    ]
    weighed = [step if step.others else replace(step, effect=own_effect(step.urgency)) for step in weighed]
    weighed += _older_posts(report, target, steps)
    return tuple(sorted(weighed, key=_order))


def _order(step: Step) -> tuple[int, bool, float]:
    return list(Urgency).index(step.urgency), not step.names_user, -step.effect.size


def _backfires(writing: Sequence[Step], forecast: Forecast) -> bool:
    """Return whether the changes of writing would make the verdict worse, so that they are bad advice."""
    return forecast.verdict(writing).verdict.rank < forecast.verdict([]).verdict.rank


def _older_posts(report: Report, target: int, steps: Sequence[Step]) -> Iterator[Step]:
    """Yield a step to delete the older posts, if their style or times link the account as they stand."""
    habits = [step for step in steps if step.reach is Reach.FUTURE and step.can_try]
    others = [
        other
        for step in habits
        for other in step.others
        if any(
            finding.source == step.source and finding.verdict in FOUND
            for finding in report.pair(other, target).findings_today
        )
    ]
    if not others:
        return
    account = report.accounts[target].account.ref
    title = N_("Delete the older posts of {account}, a few at a time")
    detail = N_(
        "New habits protect only new posts. All that is up now keeps its style and its times, so in the end "
        "it all has to go. Begin with the posts that the other steps name."
    )
    effect = N_("Until you do, the steps under “From now on” change no verdict.")
    yield Step(
        "older_posts",
        habits[0].source,
        Urgency.THIS_MONTH,
        Message("delete_older", title, account=account),
        Message("why_delete_older", detail),
        Reach.PAST,
        Change(account),
        tuple(dict.fromkeys(others)),
        effect=Effect(Message("unlocks_habits", effect)),
    )
