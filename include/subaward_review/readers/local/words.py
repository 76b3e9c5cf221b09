"""Splits a description into plain words, each of which remembers where it stood."""

import functools
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np

LEXICON = Path(__file__).with_name("lexicon")
TRAINED = Path(__file__).with_name("trained")
#: Stands for any number, code or reference.
NUMBER = "0"

# Joiners and accents typed as separate marks belong to the word around them.
_LETTER = r"(?:[^\W_]|[\u00ad\u0300-\u036f\u200b-\u200d\u2060\ufeff])"
_WORD = re.compile(rf"{_LETTER}+(?:['’]{_LETTER}+)*")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})
_CYRILLIC_TWINS = str.maketrans("аеіјорсухѕ", "aeijopcyxs")


class Word(NamedTuple):
    text: str
    start: int
    end: int


def split(description: str) -> list[Word]:
    """Lower case, no accents, ledger abbreviations spelt out, and one NUMBER for each run of numbers."""
    words: list[Word] = []
    for found in _WORD.finditer(description):
        for text in _plain(found[0]):
            if text != NUMBER or not words or words[-1].text != NUMBER:
                words.append(Word(text, *found.span()))
    return words


def key_of(phrase: str) -> str:
    """How a phrase is spelt in the word lists."""
    return " ".join(word.text for word in split(phrase))


@functools.lru_cache(maxsize=1 << 16)
def _plain(word: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", word).casefold().translate(_UNACCENTED)
    text = "".join(filter(str.isalnum, letters))
    if re.search("[a-z]", text):
        text = text.translate(_CYRILLIC_TWINS)
    if any(map(str.isdigit, text)):
        stem = re.fullmatch(r"([a-z]{4,})\d+|\d+([a-z]{4,})", text)  # "NovaSeq6000" still names something
        return (stem[1] or stem[2], NUMBER) if stem else (NUMBER,)
    return tuple(_abbreviations().get(text, text).split())


@functools.cache
def _abbreviations() -> dict[str, str]:
    rows = (line.split(": ") for line in entries(LEXICON / "abbreviations.txt"))
    return {short: long for long, shorts in rows for short in shorts.split()}


def entries(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def arrays_in(path: Path) -> dict[str, np.ndarray]:
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)
