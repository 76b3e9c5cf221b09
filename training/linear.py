"""Fits the linear models."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from subaward_review.readers.local.ngrams import features
from training.bank import Example

_STRENGTH = 20.0


def fit(examples: list[Example]) -> dict[str, np.ndarray]:
    rows = [features(example.line, example.tagged)[:2] for example in examples]
    return fit_rows(rows, [example.kind for example in examples], least_uses=2)


def fit_rows(
    rows: Sequence[tuple[list[int], list[float]]], classes: list[int], least_uses: int
) -> dict[str, np.ndarray]:
    """Each row is its features' hashes and their values."""
    hashes, columns = np.unique(np.concatenate([row[0] for row in rows]), return_inverse=True)
    numbers = np.repeat(np.arange(len(rows)), [len(row[0]) for row in rows])
    matrix = sparse.csr_array(
        (np.concatenate([row[1] for row in rows]), (numbers, columns)), dtype=np.float32
    )
    shared = np.flatnonzero((matrix > 0).sum(axis=0) >= least_uses)
    model = LogisticRegression(C=_STRENGTH, solver="newton-cg", tol=1e-5)
    model.fit(matrix[:, shared], classes)
    return {
        "hashes": hashes[shared].astype(np.uint32),
        "weights": model.coef_.T.astype(np.float16),
        "bias": model.intercept_.astype(np.float32),
    }
