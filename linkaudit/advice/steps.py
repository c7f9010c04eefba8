"""All the steps for one account, from every check and against all of its partners, in order of urgency."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from threading import Lock
from weakref import WeakKeyDictionary

from linkaudit.advice.concern import Attacker
from linkaudit.advice.effects import WEAK_LEAD, with_effect
from linkaudit.advice.evidence_steps import evidence_steps
from linkaudit.advice.forecast import FEW_PARTNERS, Forecast
from linkaudit.advice.leads import leads_of
from linkaudit.advice.older_posts import old_voice_step, older_posts_step
from linkaudit.advice.profile_steps import profile_steps
from linkaudit.advice.results import NO_EFFECT, Step, Urgency, own_effect
from linkaudit.advice.style_steps import style_steps
from linkaudit.auditing.results import Report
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
        # Reading the account again for each step is slow, so among many it is done for the first alone.
        reads_again = other == others[0] or len(others) <= FEW_PARTNERS
        return Forecast(report, other, target, attacker, progress.part(0.6, 0.6), reads_again=reads_again)

    leads = list(leads_of(report, target, others, attacker))
    steps = [
        *evidence_steps(report, target, leads),
        *profile_steps(report, target, others, leads),
    ]
    writing = list(style_steps(report, target, others))
    progress.update(0.4)
    old_voice = old_voice_step(report, target, writing[0].others, forecast) if writing else None
    if old_voice:
        steps = [*(step for step in steps if not _is_part_of(step, old_voice)), old_voice]
    elif writing and not _backfires(writing, forecast(writing[0].others[0])):
        steps += writing
    weighed = [
        with_effect(step, steps, forecast(step.others[0]))
        if step.can_try and step.effect is NO_EFFECT
        else step
        for step, _part in progress.part(0.6, 1).each(steps)
    ]
    weighed = [step if step.others else replace(step, effect=own_effect(step.urgency)) for step in weighed]
    weighed += () if old_voice else older_posts_step(report, target, steps)
    return tuple(sorted(weighed, key=_order))


def _order(step: Step) -> tuple[int, bool, bool, float]:
    is_weak = step.effect.sentence == WEAK_LEAD
    return list(Urgency).index(step.urgency), not step.names_user, is_weak, -step.effect.size


def _is_part_of(step: Step, deletion: Step) -> bool:
    """Return whether a step only deletes posts that `deletion` does, and no sooner."""
    own, other = step.change, deletion.change
    is_within = own.account == other.account and bool(own.deleted) and own.deleted <= other.deleted
    return is_within and step.urgency is deletion.urgency and set(step.others) <= set(deletion.others)


def _backfires(writing: Sequence[Step], forecast: Forecast) -> bool:
    """Return whether the changes of writing would make the verdict worse, so that they are bad advice."""
    return forecast.verdict(writing).verdict.rank < forecast.verdict([]).verdict.rank
