import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import hypergeom

from linkaudit.extract.text.own_words import posting_seconds
from linkaudit.model.account import Account, Profile, post_table
from linkaudit.style import curves
from linkaudit.style.results import ModelResult

RANKS = np.array([1] * 40 + [3] * 20 + [8] * 10 + [500] * 30)


def curve(ranks, posts=1000, days=1000, crowd=999):
    return curves.with_curves(ModelResult(crowd, 1, ar_size=posts), ranks, days)


def test_shares_and_median():
    (point,) = curve({20: RANKS}).curve
    assert (point.ar_size, point.top1, point.top5, point.top10, point.median_rank) == (20, 0.4, 0.6, 0.7, 3)


def test_posts_needed_is_the_smallest_size_that_wins_half_of_the_draws():
    assert curve({5: np.array([2, 3]), 10: np.array([1, 2]), 20: np.array([1, 1])}).posts_needed == 10
    assert curve({5: RANKS}).posts_needed is None


def test_intervals_widen_with_fewer_posts_or_days_and_then_vanish():
    def top1(**thin):
        intervals = curve({20: RANKS}, **thin).curve[0].intervals
        return intervals and intervals[0]

    assert top1(posts=100_000, days=100_000) == pytest.approx((0.308, 0.499), abs=0.001)
    assert top1(posts=100) == top1(days=5) == pytest.approx((0.114, 0.775), abs=0.001)
    assert top1(posts=99) is top1(days=4) is None


def test_the_shrink_curve_runs_from_a_short_list_to_the_whole_crowd():
    shrink = curve({20: RANKS}).shrink
    assert [point.crowd_size for point in shrink] == [30, 100, 300, 1000]
    assert (shrink[-1].top1, shrink[-1].top5, shrink[-1].top10) == pytest.approx((0.4, 0.6, 0.7))
    assert shrink[0].top1 == pytest.approx(0.6699, abs=0.0001)


@given(st.integers(1, 8000), st.floats(0, 1), st.floats(0, 1))
def test_chances_are_hypergeometric(crowd, place, share):
    higher, others = round(place * crowd), max(1, round(share * crowd))
    expected = hypergeom.cdf([0, 4, 9], crowd, higher, others)
    assert curves.top_chances(np.array([higher + 1]), crowd, others + 1)[0] == pytest.approx(
        expected, abs=1e-6
    )


def test_ties_count_towards_exposure():
    assert curves.ranks_among(np.array([2.0, 0.0]), np.array([[3.0, 2, 2, 1], [3, 2, 2, 1]])).tolist() == [
        2,
        5,
    ]


@given(st.integers(0, 60), st.sets(st.integers(1, 80), max_size=3))
def test_a_draw_never_repeats_a_post_or_takes_more_than_there_are(posts, sizes):
    draws = curves.draw_records(posts, sizes, [7], draws=5)
    assert list(draws) == sorted(size for size in sizes if size <= posts)
    for size, rows in draws.items():
        assert all(len(set(row)) == size and set(row) <= set(range(posts)) for row in rows.tolist())
        assert (rows == curves.draw_records(posts, [size], [7], draws=5)[size]).all()


def test_posting_days():
    times = ["2020-01-01T01:00:00Z", "2020-01-01T23:00:00Z", "2020-01-02T00:00:00Z", None, None]
    account = Account("x", Profile(), post_table(time=times))
    assert curves.posting_days(posting_seconds(account.posts)) == 4
