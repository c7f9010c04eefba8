import numpy as np
import pytest

from linkaudit.advice.second_scorer import Likeness
from linkaudit.research.fit.advice.refit import fit


def test_the_fit_finds_the_mean_and_spread_of_strangers_at_each_size():
    rng = np.random.default_rng(0)
    sizes = rng.uniform(-2, 2, 20_000)
    cosines = 0.4 + 0.1 * sizes + 0.02 * np.exp(-0.5 * sizes) * rng.normal(size=len(sizes))
    strangers = fit(
        {
            "short": [
                Likeness(cosine, np.array([1, size])) for cosine, size in zip(cosines, sizes, strict=True)
            ]
        }
    )
    assert strangers.mean == pytest.approx([0.4, 0.1], abs=0.002)
    assert strangers.log_spread == pytest.approx([np.log(0.02), -0.5], abs=0.05)
    assert (strangers.at_risk, strangers.linked) == pytest.approx((2.05, 2.88), abs=0.2)
