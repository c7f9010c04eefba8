"""Two accounts that are active at the same hours of the week."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.hours import hour_of_week, utc_offset_of, weekly_pattern
from linkaudit.extract.moments import moments_of
from linkaudit.extract.record import HOUR
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.results import Rhythm
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_UNREMARKABLE = 0.7  # this share of strangers' pairs may be less alike without a word said


@per_posts
def rhythm_of(account: Account) -> Rhythm:
    """Return when an account is active, and the time zone that puts its quietest hours in the night."""
    return Rhythm(account.ref, hour_of_week(moments_of(account).times // HOUR), utc_offset_of(account))


def rhythm_likeness(a: Account, b: Account) -> float | None:
    """Return the correlation of two smoothed weekly patterns, from -1 to 1; None if either shows none."""
    first, second = weekly_shape(a), weekly_shape(b)
    return None if first is None or second is None else float(first @ second)


def _find(pair: SearchInput) -> Iterator[Finding]:
    """Millions share any rhythm, so this is never more than a lead."""
    a, b = pair.accounts
    likeness = rhythm_likeness(a, b)
    if likeness is None:
        return
    strangers = pair.rarity.rhythms
    beaten = min(0.99, float(np.interp(likeness, strangers, np.linspace(0, 1, len(strangers)))))
    if beaten <= _UNREMARKABLE:
        return
    template = N_(
        "The accounts' weekly rhythms are more alike than those of {share:.0%} of pairs of strangers."
    )
    evidence = [Evidence(Message("alike_rhythm", template, share=beaten), remedies.RHYTHM)]
    first, second = rhythm_of(a).utc_offset, rhythm_of(b).utc_offset
    if first is not None and second is not None and abs(first - second) <= 1:
        zone = f"UTC{round((first + second) / 2):+d}"
        template = N_("Both accounts are quiet at the same hours, which suggests a time zone near {zone}.")
        evidence.append(Evidence(Message("same_time_zone", template, zone=zone), remedies.RHYTHM, value=zone))
    yield finding(rhythm_strength(beaten), Cause.TIMING, evidence, pair.accounts)


def rhythm_strength(beaten: float) -> float:
    """Return the strength, up to a lead's, of a pair that is more alike than this share of strangers."""
    return strengths.LEAD * ((beaten - _UNREMARKABLE) / (1 - _UNREMARKABLE)) ** 2


@per_posts
def weekly_shape(account: Account) -> NDArray[np.float64] | None:
    """Return the 168 hours' smoothed activity, centred and of length 1; None if it shows no pattern."""
    week = weekly_pattern(account)
    if week is None:
        return None
    # One day's hours are noisy, so each leans on the other days and on its neighbours.
    hours = (week + 2 * np.outer(week.sum(axis=1), week.sum(axis=0)) / week.sum()).ravel()
    shape = np.sqrt(4 * hours + np.roll(hours, 1) + np.roll(hours, -1))
    shape -= shape.mean()
    return shape / np.linalg.norm(shape)


RHYTHM = Search(titles.DAILY_RHYTHM, _find)
