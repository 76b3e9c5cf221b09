"""Joins the models' scores into the chance of each kind."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from subaward_review.encoder import Encoder
from subaward_review.readers.local.asides import before_reassurance
from subaward_review.readers.local.lines import SeenCost
from subaward_review.readers.local.ngrams import NgramModel
from subaward_review.readers.local.tagging import Tagged, tag
from subaward_review.readers.local.tuned import TunedModel
from subaward_review.readers.local.words import TRAINED, arrays_in

NGRAMS, TUNED, SECOND, BLEND = "ngrams.npz", "tuned.npz", "second.npz", "blend.json"
#: Where the n-gram model is this sure that a line is ordinary, no encoder is run.
PLAINLY_ORDINARY = 0.999
# The models learnt from short lines, so a long one is read in overlapping parts.
_WINDOW, _STRIDE = 40, 28


class Scored(NamedTuple):
    tagged: Tagged
    #: The scores of each model that has been asked, the n-gram model's first.
    opinions: list[np.ndarray]
    #: By all of those together, in the order of KIND_NAMES.
    chances: np.ndarray
    #: For each word and kind, how strongly the one speaks for the other.
    evidence: np.ndarray
    #: The chances by the second encoder alone, which is shown nothing of the word lists.
    second: np.ndarray | None = None


class Scorer:
    def __init__(self, encoder: Encoder | None) -> None:
        self._ngrams = NgramModel(arrays_in(TRAINED / NGRAMS))
        self._tuned = TunedModel(encoder, arrays_in(TRAINED / TUNED)) if encoder else None
        self._blend = json.loads((TRAINED / BLEND).read_text())

    def score(self, line: SeenCost) -> Scored:
        """The scores of the part of the description that is least likely to be ordinary."""
        # Soothing words after a cost would dilute it, so it is also read without them.
        texts = dict.fromkeys((before_reassurance(line.description), line.description))
        parts = [
            self._score(line, tagged.part(start, start + _WINDOW))
            for tagged in map(tag, texts)
            for start in range(0, max(len(tagged.words) - _WINDOW, 0) + _STRIDE, _STRIDE)
        ]
        return min(parts, key=lambda part: part.chances[0])

    def _score(self, line: SeenCost, tagged: Tagged) -> Scored:
        scores, evidence = self._ngrams.score(line, tagged)
        chances, evidence = chances_of(self._blend["ngrams"], [scores]), evidence - evidence[:, :1]
        if self._tuned is None or chances[0] >= PLAINLY_ORDINARY:
            return Scored(tagged, [scores], chances, evidence)
        tuned_scores, tuned_evidence = self._tuned.score(line, tagged)
        opinions = [scores, tuned_scores]
        chances = chances_of(self._blend["two"], opinions)
        return Scored(tagged, opinions, chances, evidence + tuned_evidence / 2)


class SecondOpinion:
    def __init__(self, encoder: Encoder) -> None:
        self._tuned = TunedModel(encoder, arrays_in(TRAINED / SECOND))
        self._blend = json.loads((TRAINED / BLEND).read_text())

    def added_to(self, line: SeenCost, scored: Scored) -> Scored:
        scores, _ = self._tuned.score(line, scored.tagged)
        opinions = [*scored.opinions, scores]
        return scored._replace(
            opinions=opinions,
            chances=chances_of(self._blend["three"], opinions),
            second=chances_of(self._blend["second"], [scores]),
        )


def chances_of(blend: Sequence[float], opinions: Sequence[np.ndarray]) -> np.ndarray:
    """`blend` is a weight for each model's scores, and then a lean towards "ordinary"."""
    scores = np.tensordot(blend[:-1], opinions, axes=1)
    scores[..., 0] += blend[-1]
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
