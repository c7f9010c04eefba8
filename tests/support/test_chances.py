import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special

from linkaudit.support import chances

quick = settings(max_examples=50, derandomize=True, deadline=None)
positive = st.floats(1e-3, 1e6)


@quick
@given(st.floats(-2000, 2000), st.floats(1e-9, 1 - 1e-9), positive, positive, st.integers(0, 10**6))
def test_the_functions_agree_with_scipy(log_odds, chance, a, b, count):
    assert chances.expit(log_odds) == pytest.approx(special.expit(log_odds))
    assert chances.logit(chance) == pytest.approx(special.logit(chance))
    assert chances.log_beta(a, b) == pytest.approx(special.betaln(a, b), abs=1e-7)
    assert chances.log_factorial(count) == pytest.approx(special.gammaln(count + 1))


@quick
@given(st.integers(0, 300), st.integers(0, 300), st.floats(1e-6, 1))
def test_the_binomial_tail_agrees_with_scipy(hits, misses, chance):
    expected = special.bdtrc(hits - 1, hits + misses, chance)
    assert chances.chance_of_at_least(hits, hits + misses, chance) == pytest.approx(
        expected, abs=1e-300, rel=1e-6
    )
