"""Fits the n-gram model."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from subaward_review.readers.local.ngrams import features
from training.bank import Example

_STRENGTH = 20.0


def fit(examples: list[Example]) -> dict[str, np.ndarray]:
    rows = [features(example.line, example.tagged) for example in examples]
    hashes, columns = np.unique(np.concatenate([row[0] for row in rows]), return_inverse=True)
    numbers = np.repeat(np.arange(len(rows)), [len(row[0]) for row in rows])
    matrix = sparse.csr_array(
        (np.concatenate([row[1] for row in rows]), (numbers, columns)), dtype=np.float32
    )
    shared = np.flatnonzero((matrix > 0).sum(axis=0) > 1)
    model = LogisticRegression(C=_STRENGTH, solver="newton-cg", tol=1e-5)
    model.fit(matrix[:, shared], [example.kind for example in examples])
    return {
        "hashes": hashes[shared].astype(np.uint32),
        "weights": model.coef_.T.astype(np.float16),
        "bias": model.intercept_.astype(np.float32),
    }
