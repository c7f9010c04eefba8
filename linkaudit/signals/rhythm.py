"""The hours of the week at which an account is active, and the time zone that they suggest."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from linkaudit.extract.moments import moments_of
from linkaudit.extract.record import DAY, HOUR
from linkaudit.model.account import Account, per_posts
from linkaudit.model.evidence import Cause, Evidence, Finding
from linkaudit.signals import remedies, strengths, titles
from linkaudit.signals.results import Rhythm
from linkaudit.signals.search import Search, SearchInput, finding
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message

_EPOCH_HOUR = 72  # 1970 began on a Thursday
_FEWEST_HOURS, _FEWEST_DAYS = 30, 7
# With eight hours this quiet, their middle is taken to be a quarter past three, local time.
_NIGHT_HOURS, _NIGHT_SHARE, _MIDDLE_OF_NIGHT = 8, 0.15, 3.25
# Pearson's statistic over the 24 hours; posts at random times stay under it 999 times in 1,000.
_FLAT = 49.7
_UNREMARKABLE = 0.7  # this share of strangers' pairs may be less alike without a word said


@per_posts
def rhythm_of(account: Account) -> Rhythm:
    """Return when an account is active, and the time zone that puts its quietest hours in the night."""
    offset = None
    if (week := _pattern(account)) is not None:
        day = week.sum(axis=0)
        nights = sum(np.roll(day, -hour) for hour in range(_NIGHT_HOURS))
        if np.min(nights) <= _NIGHT_SHARE * day.sum():
            quietest = np.flatnonzero(nights == np.min(nights)) + _NIGHT_HOURS / 2
            middle = np.angle(np.exp(2j * np.pi * quietest / 24).sum()) * 24 / (2 * np.pi)
            offset = (round(_MIDDLE_OF_NIGHT - float(middle)) + 11) % 24 - 11
    return Rhythm(account.ref, _hour_of_week(moments_of(account).times // HOUR), offset)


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


def _hour_of_week(hours: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.bincount((hours.astype(np.int64) + _EPOCH_HOUR) % 168, minlength=168).reshape(7, 24)


@per_posts
def _pattern(account: Account) -> NDArray[np.int64] | None:
    """Return in how many weeks each hour was active, so that one busy evening counts little."""
    moments = moments_of(account)
    hours = np.unique(moments.times // HOUR)
    if moments.on_timer or len(hours) < _FEWEST_HOURS or len(np.unique(moments.times // DAY)) < _FEWEST_DAYS:
        return None
    week = _hour_of_week(hours)
    day = week.sum(axis=0)
    return week if ((day - day.mean()) ** 2).sum() / day.mean() > _FLAT else None


@per_posts
def weekly_shape(account: Account) -> NDArray[np.float64] | None:
    """Return the 168 hours' smoothed activity, centred and of length 1; None if it shows no pattern."""
    week = _pattern(account)
    if week is None:
        return None
    # One day's hours are noisy, so each leans on the other days and on its neighbours.
    hours = (week + 2 * np.outer(week.sum(axis=1), week.sum(axis=0)) / week.sum()).ravel()
    shape = np.sqrt(4 * hours + np.roll(hours, 1) + np.roll(hours, -1))
    shape -= shape.mean()
    return shape / np.linalg.norm(shape)


RHYTHM = Search(titles.DAILY_RHYTHM, _find)
