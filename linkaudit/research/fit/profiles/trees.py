"""Fitting the boosted trees that weigh names and handles."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier

from linkaudit.profiles.model import Forest
from linkaudit.profiles.names import AGAINST_A_MATCH, EITHER_WAY, NameFeatures


def fit_trees(
    features: NDArray[Any], matches: NDArray[np.bool_], seed: int
) -> HistGradientBoostingClassifier:
    """Return boosted trees that tell matches from strangers.

    Sharing more can never make a match less likely, which also keeps the trees sane on odd input.
    """
    return HistGradientBoostingClassifier(
        learning_rate=0.07,
        max_iter=220,
        max_leaf_nodes=16,
        max_depth=7,
        min_samples_leaf=40,
        l2_regularization=10,
        max_features=0.4,
        monotonic_cst=[
            -1 if name in AGAINST_A_MATCH else int(name not in EITHER_WAY) for name in NameFeatures._fields
        ],
        early_stopping=False,
        random_state=seed,
    ).fit(features, matches)


def as_forest(trees: HistGradientBoostingClassifier) -> Forest:
    """Return the trees as plain arrays.

    scikit-learn has no public export of these trees; a test holds this one to its predictions.
    """
    tables = [predictor.nodes for (predictor,) in trees._predictors]
    sizes = [len(table) for table in tables]
    roots = np.cumsum([0, *sizes[:-1]])
    nodes = np.concatenate(tables)
    leaves = nodes["is_leaf"].astype(bool)
    missing = np.where(nodes["missing_go_to_left"], nodes["left"], nodes["right"])
    children = np.column_stack([nodes["left"], nodes["right"], missing]) + np.repeat(roots, sizes)[:, None]
    children[leaves] = np.flatnonzero(leaves)[:, None]
    return Forest(
        roots.astype(np.int32),
        nodes["feature_idx"].astype(np.int32),
        nodes["num_threshold"].copy(),
        children.astype(np.int32),
        np.where(leaves, nodes["value"] + trees._baseline_prediction.item() / len(roots), 0.0),
    )
