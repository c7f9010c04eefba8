"""What turns a comparison of style into a verdict. It is fitted on owners outside the crowd."""

from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from linkaudit.support.bundled import resource_path

FILE = ("style", "calibration.json")


class StyleCalibration(msgspec.Struct, frozen=True):
    """The thresholds are log-odds, at each of `sizes` of the shorter account."""

    weights: list[float]
    # Among pairs that pass for linked, these tell owners from strangers whose circle the crowd lacks.
    circle_weights: list[float]
    least_circle_score: float
    sizes: list[int]
    linked: list[float]  # hardly any look-alike strangers reach it
    at_risk: list[float]  # few do
    cleared: list[float]  # hardly any owners fall below it

    def log_odds(self, terms: NDArray[np.float64]) -> float:
        return float(terms @ self.weights)

    def suggests_missing_circle(self, terms: NDArray[np.float64]) -> bool:
        return bool(terms @ self.circle_weights < self.least_circle_score)

    def thresholds(self, posts: int) -> tuple[float, float, float]:
        """Cleared, at risk and linked, in rising order."""
        cleared, at_risk, linked = (
            float(np.interp(np.log(posts), np.log(self.sizes), values))
            for values in (self.cleared, self.at_risk, self.linked)
        )
        return min(cleared, at_risk), at_risk, linked


@cache
def bundled_calibration() -> StyleCalibration:
    return msgspec.json.decode(resource_path(*FILE).read_bytes(), type=StyleCalibration)
