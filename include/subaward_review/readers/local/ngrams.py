"""A linear model over words, their fragments and their tags. It needs no download."""

import functools
import itertools
import math
import zlib
from collections.abc import Mapping

import numpy as np

from subaward_review.readers.local.lines import SeenCost
from subaward_review.readers.local.tagging import Tagged

#: The weight of each sort of feature, against a whole word's.
_FRAGMENTS, _PAIR, _TAG, _TAG_PAIR, _SETTING = 1.3, 0.6, 1.2, 0.5, 0.6
#: The index of the word behind a feature that no word is behind.
_NO_WORD = -1


def features(line: SeenCost, tagged: Tagged) -> tuple[list[int], list[float], list[int]]:
    """Each feature's hash and value, and the word that it belongs to."""
    texts = [word.text for word in tagged.words]
    # Length damps the words but not the tags: one drink in a long line is still a drink.
    damping = 2 / math.sqrt(len(texts) + 2)
    hashes: list[int] = []
    values: list[float] = []
    owners: list[int] = []

    def add(name: str, value: float, owner: int) -> None:
        hashes.append(_hash(name))
        values.append(value)
        owners.append(owner)

    for at, text in enumerate(texts):
        fragments = _fragments(text)
        hashes += fragments
        values += [damping * _FRAGMENTS / math.sqrt(len(fragments))] * len(fragments)
        owners += [at] * len(fragments)
        add(f"word {text}", damping, at)
        add(f"pair {texts[at - 1] if at else ''} {text}", damping * _PAIR, at)
    for tag, first, stop in tagged.marks:
        add(f"after {texts[first - 1] if first else ''} {tag}", _TAG_PAIR, first)
        add(f"before {texts[stop] if stop < len(texts) else ''} {tag}", _TAG_PAIR, first)
    firsts = {mark.tag: mark.first for mark in reversed(tagged.marks)}
    for tag, first in firsts.items():
        add(f"tag {tag}", _TAG, first)
        add(f"tag {tag} {line.column}", _TAG_PAIR, first)
        add(f"tag {tag} {line.size}", _TAG_PAIR, first)
    for one, other in itertools.combinations(sorted(firsts), 2):
        add(f"tags {one} {other}", _TAG_PAIR, _NO_WORD)
    for setting in (line.column, line.size, f"{line.column} {line.size}"):
        add(f"setting {setting}", _SETTING, _NO_WORD)
    return hashes, values, owners


def _hash(name: str) -> int:
    return zlib.crc32(name.encode())


@functools.lru_cache(maxsize=1 << 15)
def _fragments(text: str) -> tuple[int, ...]:
    padded = f"<{text[:24]}>"
    return tuple(_hash(padded[at : at + size]) for size in (3, 4, 5) for at in range(len(padded) - size + 1))


class NgramModel:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self._hashes = arrays["hashes"].astype(np.int64)
        self._weights = arrays["weights"].astype(np.float32)
        self._bias = arrays["bias"]

    def score(self, line: SeenCost, tagged: Tagged) -> tuple[np.ndarray, np.ndarray]:
        """A score for each kind, and each word's part in it."""
        hashes, values, owners = map(np.array, features(line, tagged))
        rows = np.searchsorted(self._hashes, hashes).clip(max=len(self._hashes) - 1)
        parts = self._weights[rows] * (values * (self._hashes[rows] == hashes))[:, None]
        by_word = np.zeros((len(tagged.words) + 1, len(self._bias)))
        np.add.at(by_word, owners, parts)
        return by_word.sum(axis=0) + self._bias, by_word[:_NO_WORD]
