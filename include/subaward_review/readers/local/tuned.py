"""A pinned encoder with our low-rank changes to it, which reads each word in its context."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from subaward_review.encoder import Encoder, framed
from subaward_review.encoder.network import Network
from subaward_review.readers.local.lines import SETTINGS, SeenCost
from subaward_review.readers.local.tagging import Tagged

# Past this, a word is a part number or noise, and only costs time.
_PIECES_OF_A_WORD = 5


class Encoded(NamedTuple):
    pieces: list[int]
    #: For each piece, the index of its word; -1 for the marks of start and end.
    owners: np.ndarray
    #: For each piece, which tags cover it. The start mark carries the column and the size.
    hints: np.ndarray


def encode(encoder: Encoder, line: SeenCost, tagged: Tagged, tags: Sequence[str]) -> Encoded:
    """With no `tags`, the network is shown nothing of what the word lists found."""
    by_word = [encoder.pieces(word.text[:40])[:_PIECES_OF_A_WORD] for word in tagged.words]
    owners = np.array([-1, *(at for at, pieces in enumerate(by_word) for _ in pieces), -1])
    hints = np.zeros((len(owners), len(SETTINGS) + len(tags)), dtype=np.float32)
    hints[0, [SETTINGS.index(line.column), SETTINGS.index(line.size)]] = 1
    for tag, first, stop in tagged.marks if tags else ():
        hints[(first <= owners) & (owners < stop), len(SETTINGS) + tags.index(tag)] = 1
    return Encoded(framed([piece for pieces in by_word for piece in pieces]), owners, hints)


class TunedModel:
    def __init__(self, encoder: Encoder, arrays: Mapping[str, np.ndarray]) -> None:
        self._encoder = encoder
        self._tags = arrays["tags"].tolist()
        self._hints, self._whole, self._peak, self._bias = (
            arrays[name].astype(np.float32) for name in ("hints", "whole", "peak", "bias")
        )
        weights = dict(encoder.weights)
        for name, pinned in encoder.weights.items():
            if f"{name}.up" in arrays:
                up, down = (arrays[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
                weights[name] = pinned + up @ down
            elif name in arrays:
                weights[name] = arrays[name]
        self._network = Network(weights)

    def score(self, line: SeenCost, tagged: Tagged) -> tuple[np.ndarray, np.ndarray]:
        """A score for each kind, and how strongly each word speaks for it."""
        pieces, owners, hints = encode(self._encoder, line, tagged, self._tags)
        states = self._network.states(pieces, hints @ self._hints)
        by_piece = states @ self._peak
        by_word = np.full((len(tagged.words) + 1, len(self._bias)), by_piece.min())
        np.maximum.at(by_word, owners, by_piece)
        return states.mean(axis=0) @ self._whole + by_piece.max(axis=0) + self._bias, by_word[:-1]
