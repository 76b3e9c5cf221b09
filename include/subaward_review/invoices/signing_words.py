"""The wording in signing_words.yaml, and the plain words that it is compared with."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from subaward_review.text.words import plain_words

_DATA = yaml.load(
    Path(__file__).with_suffix(".yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
)


class Phrases:
    """Phrases of whole words, each with the name of its group."""

    def __init__(self, groups: dict[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        listed = [(phrase.split(), group) for group, text in groups.items() for phrase in text.split(",")]
        for phrase, group in sorted(listed, key=lambda entry: -len(entry[0])):
            self._by_first_word.setdefault(phrase[0], []).append((phrase, group))

    def find(self, words: list[str]) -> Iterator[tuple[int, int, str]]:
        """The start, end and group of each phrase among some words. The longest wins."""
        end = 0
        for start in [at for at, word in enumerate(words) if word in self._by_first_word]:
            for phrase, group in self._by_first_word[words[start]] if start >= end else ():
                if words[start : start + len(phrase)] == phrase:
                    end = start + len(phrase)
                    yield start, end, group
                    break

    def among(self, words: list[str]) -> bool:
        return any(self.find(words))


def phrases(*names: str) -> Phrases:
    return Phrases({name: _DATA[name] for name in names})


def grouped(name: str) -> Phrases:
    return Phrases(_DATA[name])


def word_set(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for word in plain_words(_DATA[name]))


def stems(*names: str) -> list[str]:
    """The longest word of each phrase, or its first six letters: a row without one needs no closer look."""
    return sorted({max(phrase.split(), key=len)[:6] for name in names for phrase in _DATA[name].split(",")})
