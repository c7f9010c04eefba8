import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.extract.text.views import FLAT, PLAIN
from linkaudit.style.comparison import compare
from linkaudit.style.contrast import Contrast
from linkaudit.style.sample import MOST_PIECES, Sample
from tests.crowds import posts_by

POSTS = st.lists(st.text("ab AB1.!é字😀", min_size=1, max_size=20), min_size=1, max_size=6)


def sample(texts):
    return Sample(texts, np.full(len(texts), np.nan), "en")


def contrast(one, other):
    return Contrast(*(sample(texts).records[FLAT].ngrams for texts in (one, other)))


@pytest.mark.parametrize("size", [40, 600])
def test_one_writer_is_as_far_from_themselves_as_chance_says_at_any_size(size):
    same, other = (contrast(posts_by(1, 100), posts_by(writer, size, batch=1)) for writer in (1, 2))
    words, frequent = 4, 2
    across, apart, _ = same.repeat_terms()[:, words, frequent]
    assert across - apart == pytest.approx(0, abs=0.03)
    across, apart, _ = other.repeat_terms()[:, words, frequent]
    assert across - apart < -0.04
    assert same.cosine_terms()[2, 0, words] < other.cosine_terms()[2, 0, words] - 0.3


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
