"""Joins the two models' scores into the chance of each kind."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from subaward_review.encoder import Encoder
from subaward_review.readers.local.asides import before_reassurance
from subaward_review.readers.local.lines import Line
from subaward_review.readers.local.ngrams import NgramModel
from subaward_review.readers.local.tagging import Tagged, tag
from subaward_review.readers.local.tuned import TunedModel
from subaward_review.readers.local.words import TRAINED

NGRAMS, TUNED, BLEND = "ngrams.npz", "tuned.npz", "blend.json"
#: Where the n-gram model is this sure that a line is ordinary, the encoder is not run.
PLAINLY_ORDINARY = 0.995
# The models learnt from short lines, so a long one is read in overlapping parts.
_WINDOW, _STRIDE = 40, 28


class Scored(NamedTuple):
    tagged: Tagged
    #: In the order of KIND_NAMES.
    chances: np.ndarray
    #: For each word and kind, how strongly the one speaks for the other.
    evidence: np.ndarray


class Scorer:
    def __init__(self, encoder: Encoder | None, folder: Path = TRAINED) -> None:
        self._ngrams = NgramModel(_arrays(folder / NGRAMS))
        self._tuned = TunedModel(encoder, _arrays(folder / TUNED)) if encoder else None
        self._blend = json.loads((folder / BLEND).read_text())

    def score(self, line: Line) -> Scored:
        """The scores of the part of the description that is least likely to be ordinary."""
        # Soothing words after a cost would dilute it, so it is also read without them.
        texts = dict.fromkeys((before_reassurance(line.description), line.description))
        parts = [
            self._score(line, tagged.part(start, start + _WINDOW))
            for tagged in map(tag, texts)
            for start in range(0, max(len(tagged.words) - _WINDOW, 0) + _STRIDE, _STRIDE)
        ]
        return min(parts, key=lambda part: part.chances[0])

    def _score(self, line: Line, tagged: Tagged) -> Scored:
        scores, evidence = self._ngrams.score(line, tagged)
        chances = chances_of(self._blend["alone"], scores)
        if self._tuned is None or chances[0] >= PLAINLY_ORDINARY:
            return Scored(tagged, chances, evidence - evidence[:, :1])
        tuned_scores, tuned_evidence = self._tuned.score(line, tagged)
        chances = chances_of(self._blend["together"], joined(scores, tuned_scores))
        return Scored(tagged, chances, evidence - evidence[:, :1] + tuned_evidence / 2)


def joined(ngrams: np.ndarray, tuned: np.ndarray) -> np.ndarray:
    return 0.4 * ngrams + 0.6 * tuned


def chances_of(blend: Mapping[str, float], scores: np.ndarray) -> np.ndarray:
    scores = blend["scale"] * scores
    scores[..., 0] += blend["ordinary"]
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def _arrays(path: Path) -> dict[str, np.ndarray]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)
