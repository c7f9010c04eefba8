"""A logistic regression that is made to carry over to sources that it has not seen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, optimize, special

from linkaudit.style.calibration import SIZES, Regression, size_terms, standardised
from linkaudit.style.contrast import Terms

_MOST_STEPS, _SETTLED = 15, 0.02
_DIGITS = 4


def fit_regression(
    terms: Terms,
    sizes: Terms,
    labels: NDArray[np.bool_],
    weights: Terms,
    steady: Sequence[tuple[float, NDArray[np.intp]]] = (),
    *,
    ridge: float,
    free: int = 0,
) -> Regression:
    """Return the regression of `labels` on pairs x terms.

    But for the last `free` ones, a term can only count in the direction that it points by itself. So no two
    large weights cancel on the known sources and then part on a new one. `ridge` is charged on the squared
    weights. Each item of `steady` is a penalty and a group for each row (-1 for none): it is charged on the
    variance of the groups' mean log-odds.
    """
    weights = weights / weights.sum()
    centre, scale = terms.mean(axis=0), terms.std(axis=0) + 1e-6
    standard = standardised(terms, centre, scale)
    directions = np.where((weights * (labels - weights @ labels)) @ standard < 0, -1, 1)
    blend, by_size = size_terms(sizes)
    blended = (standard * directions).astype(np.float32)[:, :, None] * blend.astype(np.float32)[:, None]
    design = np.hstack([blended.reshape(len(terms), -1), by_size.astype(np.float32)])
    bounded = terms.shape[1] * len(SIZES)
    penalty = ridge * np.eye(design.shape[1])
    for strength, groups in steady:
        means = np.array([design[groups == group].mean(axis=0) for group in np.unique(groups[groups >= 0])])
        penalty += strength * np.cov(means.T) if len(means) > 1 else 0
    fitted = _newton(design, labels, weights, penalty, free_from=bounded - free * len(SIZES))
    signed = fitted[:bounded].reshape(-1, len(SIZES)) * directions[:, None] + 0.0
    return Regression(
        *(
            each.round(_DIGITS + extra).tolist()
            for each, extra in ((centre, 1), (scale, 2), (signed, 0), (fitted[bounded:], 0))
        )
    )


def _newton(
    design: NDArray[np.float32], labels: NDArray[np.bool_], weights: Terms, penalty: Terms, free_from: int
) -> Terms:
    """Return the weights with the least penalised loss. Those before `free_from` cannot be negative.

    scikit-learn has neither such bounds nor a full penalty matrix. Each step is a non-negative least squares
    problem, in which a free weight is the difference of two.
    """
    size = design.shape[1]
    fitted = np.zeros(size)
    for _ in range(_MOST_STEPS):
        chances = special.expit(design @ fitted.astype(np.float32))
        gradient = design.T @ (weights * (chances - labels)).astype(np.float32) + penalty @ fitted
        scaled = design * np.sqrt(weights * chances * (1 - chances)).astype(np.float32)[:, None]
        root = linalg.cholesky(scaled.T @ scaled + penalty)
        target = root @ fitted - linalg.solve_triangular(root, gradient, trans="T")
        parts = optimize.nnls(np.hstack([root, -root[:, free_from:]]), target, maxiter=50 * size)[0]
        parts[free_from:size] -= parts[size:]
        step, fitted = np.abs(parts[:size] - fitted).max(), parts[:size]
        if step < _SETTLED:
            break
    return fitted
