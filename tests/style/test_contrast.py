import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.extract.text.ngrams import KINDS
from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.style.comparison import compare
from linkaudit.style.contrast import Contrast, by_group
from linkaudit.style.sample import MOST_PIECES, Sample
from tests.crowds import posts_by

WORDS = KINDS.index(("words", 1))
POSTS = st.lists(st.text("ab AB1.!é字😀", min_size=1, max_size=20), min_size=1, max_size=6)


def sample(texts):
    return Sample(texts, np.full(len(texts), np.nan), "en")


def contrast(one, other):
    return Contrast(*(sample(texts).records[FLAT].ngrams for texts in (one, other)))


@pytest.mark.parametrize("size", [40, 600])
def test_one_writer_is_as_like_another_record_as_their_own_half_at_any_size(size):
    same, other = (contrast(posts_by(1, 100), posts_by(writer, size, batch=1)) for writer in (1, 2))
    assert same.likeness_terms()[1, 0, WORDS] == pytest.approx(0, abs=0.05)
    assert other.likeness_terms()[1, 0, WORDS] < -0.1
    assert same.difference_terms()[0, WORDS] == pytest.approx(0, abs=0.2)
    assert other.difference_terms()[0, WORDS] > same.difference_terms()[0, WORDS] + 0.1


def test_a_larger_record_does_not_look_more_like_a_stranger():
    small, large = (contrast(posts_by(1, 100), posts_by(2, size, batch=1)) for size in (100, 1000))
    assert large.likeness_terms()[0, 0, WORDS] == pytest.approx(small.likeness_terms()[0, 0, WORDS], abs=0.1)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(-9, 9))))
def test_values_are_added_up_by_group_also_where_a_group_is_empty(items):
    groups, values = np.array(sorted(items), int).reshape(-1, 2).T
    sums = by_group(values.astype(float), groups.astype(np.uint8), 5)
    assert sums.tolist() == np.bincount(groups, values, 5).tolist()


@settings(max_examples=25)
@given(POSTS, POSTS)
def test_the_terms_are_finite_and_the_same_in_both_directions(one, other):
    forward, backward = (
        compare(sample(a), sample(b), None).measures for a, b in ((one, other), (other, one))
    )
    for first, second in zip(forward, backward, strict=True):
        assert np.isfinite(first.own).all()
        assert first.own == pytest.approx(second.own, abs=1e-3)


def test_the_work_stops_growing_with_the_account():
    large = sample(posts_by(1, 200) * 500)
    assert len(large.records[PLAIN].pieces) == MOST_PIECES
    assert sum(len(period.records[PLAIN].pieces) for period in large.periods) < 3 * MOST_PIECES
