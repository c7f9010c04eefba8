from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from linkaudit.signals.find import find_signals
from linkaudit.signals.timing import timing_of
from tests.accounts import account, day, signal, strength, timed, waking_times

TIMES = waking_times(1)


def later(times, **gap):
    return [time + timedelta(**gap) for time in times]


def test_posts_within_minutes_are_a_link():
    ann, bo = timed("ann", TIMES), timed("bo", later(TIMES[::10], minutes=2) + waking_times(2, 100))
    found = signal("co_activity", ann, bo)
    assert found.strength >= 0.9
    assert {post.row for post in found.evidence[0].posts if post.account == ann.ref} >= set(range(0, 400, 10))


@pytest.mark.parametrize("seed", range(2, 8))
def test_one_time_zone_is_never_more_than_a_lead(seed):
    signals = find_signals(timed("ann", TIMES), timed("bo", waking_times(seed, 3000)))
    assert [found.kind for found in signals] == ["daily_rhythm"]
    assert signals[0].strength <= 0.45


def test_opposite_rhythms_are_no_signal():
    assert find_signals(timed("ann", TIMES), timed("bo", waking_times(2, first_hour=20))) == ()


@pytest.mark.parametrize("minutes", [0, 1, 7, 37, 60, 61, 420, 1440, 10_080])
@pytest.mark.parametrize("lag", [0, 40])
def test_two_timers_say_nothing(minutes, lag):
    times = [day(0, n * minutes) for n in range(2000)]
    assert find_signals(timed("ann", times), timed("bo", later(times[:100], seconds=lag))) == ()


def test_posts_scheduled_on_the_hour_are_explained():
    def scheduled(handle, seed):
        return timed(handle, [time.replace(minute=0, second=seed) for time in waking_times(seed, 1500)])

    assert strength("co_activity", scheduled("ann", 1), scheduled("bo", 2)) == 0


def test_equal_random_times_and_dates_without_times_say_nothing():
    times = waking_times(1, first_hour=0, hours=24)
    assert find_signals(timed("ann", times), timed("bo", times)) == ()
    assert find_signals(timed("ann", TIMES, date_only=True), timed("bo", later(TIMES, minutes=1))) == ()


def test_one_evening_that_both_watched_is_only_a_lead():
    evening = [day(100, 1200 + 11 * n + n * n % 7) for n in range(12)]
    ann, bo = timed("ann", TIMES + evening), timed("bo", waking_times(2) + later(evening, minutes=1))
    assert strength("co_activity", ann, bo) < 0.5


def test_shared_silences():
    def with_holidays(handle, seed):
        away = [(day(start), day(start + 12)) for start in (30, 85, 131, 200, 262)]
        times = waking_times(seed, 1200)
        return timed(handle, [time for time in times if not any(a <= time < b for a, b in away)])

    found = signal("co_activity", with_holidays("ann", 1), with_holidays("bo", 2))
    assert found.strength >= 0.5
    assert found.why.text() == "Both accounts fell silent and came back on the same days 5 times."


def test_pictures():
    ann, bo = timed("ann", [day(0, 90), day(6, 600), day(9)]), timed("bo", [day(0), day(6, 602), day(9, 99)])
    timing = timing_of(ann, bo)
    assert np.argwhere(timing.rhythms[0].hour_of_week).tolist() == [[0, 1], [2, 0], [6, 10]]
    assert (str(timing.edges[0]), str(timing.edges[-1])) == ("2022-01-03", "2022-01-13")
    assert timing.counts[0].tolist() == [1, 0, 0, 0, 0, 0, 1, 0, 0, 1]
    assert np.flatnonzero(timing.together).tolist() == [6]
    assert timing_of(account("ann"), account("bo")).counts.shape == (2, 0)


@pytest.mark.parametrize("offset", [-8, 0, 9])
def test_time_zone(offset):
    ann = timed("ann", later(waking_times(1, 2000, hours=15), hours=-offset))
    assert timing_of(ann, ann).rhythms[0].utc_offset == offset


def test_busy_evenings_do_not_move_the_time_zone():
    mornings, evenings = waking_times(1, 60, first_hour=7, hours=2), waking_times(2, first_hour=20, hours=3)
    ann = timed("ann", mornings + waking_times(3, 100, first_hour=12, hours=2) + evenings)
    assert timing_of(ann, ann).rhythms[0].utc_offset == 0


@pytest.mark.parametrize(
    ("app", "expected"), [("Leat Poster", 0.6), ("Twitter for iPhone", 0), ("X for Watch", 0), ("Buffer", 0)]
)
def test_only_an_unusual_app_counts(app, expected):
    assert strength("client", *(account(name, [{"client": app}] * 5) for name in "ab")) == expected


def test_changing_apps_together():
    def changing(handle, when, app="Twitter for Android"):
        return account(
            handle,
            [{"time": day(n), "client": app if n >= when else "Twitter for iPhone"} for n in range(99)],
        )

    assert strength("client", changing("ann", 40), changing("bo", 41)) == 0.55
    assert strength("client", changing("ann", 40), changing("bo", 60)) == 0
    assert strength("client", *(changing(name, 40, "Twitter Web App") for name in "ab")) == 0


def test_a_change_in_the_week_of_a_release_is_everybodys():
    def changing(handle, start, app):
        times = [start + timedelta(days=n) for n in range(-40, 59)]
        return account(handle, [{"time": time, "client": app if time >= start else "web"} for time in times])

    release = datetime(2010, 9, 2, tzinfo=UTC)
    assert strength("client", *(changing(name, release, "Twitter for iPad") for name in "ab")) < 0.5
    assert strength("client", *(changing(name, day(0), "X for Watch") for name in "ab")) < 0.5


def test_a_change_to_a_rare_app_counts_however_large_the_account():
    def changing(handle):
        rows = [{"time": day(n), "client": "Leatbird" if n >= 990 else "web"} for n in range(1000)]
        return account(handle, rows)

    assert strength("client", changing("ann"), changing("bo")) == pytest.approx(0.7)


def test_a_conversation_is_a_tie_and_no_second_piece_of_evidence():
    answers = [{"text": "@ann quite", "time": time} for time in later(TIMES[10::10], minutes=2)]
    assert strength("co_activity", timed("ann", TIMES), account("bo", answers)) == 0
