"""How far a label speaks for a meaning: by the whole labels of the aliases, and the words of wording.yaml."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from subaward_review.conventions.aliases import Conventions
from subaward_review.text.words import key_of, remembered, words_of

Scores = dict[str, int]

#: The evidence of a label that the home's own files give, or of a person's answer. It outweighs all else.
DECISIVE = 40
_OF_AN_ALIAS = 4
#: The longest word, in each part that has them, that may be the start of a longer one.
_SHORTENED = {"columns": 6, "fields": 4}
_TRAILING = frozenset({"number", "id", "reference", "usd", "us"})
_PLAIN = frozenset(
    words_of(
        "amount billed invoiced received applied funds costs check ach wire forward thank you on for the as at our your"
    )
)
#: Roles of the aliases that are weaker labels of another field.
_WEAKER = {"own_reference": "invoice_number", "award": "subaward"}


class _Wording:
    """One part of wording.yaml."""

    def __init__(self, part: str) -> None:
        #: For each phrase, the meanings that it speaks for or against.
        self.weights: dict[tuple[str, ...], list[tuple[str, int]]] = defaultdict(list)
        for meaning, lists in _file()[part].items():
            for weight, texts in lists.items():
                for phrase in {words_of(each) + ("$",) * each.endswith("$") for each in texts}:
                    self.weights[phrase].append((meaning, int(weight)))
        #: Each word, with the phrases that start with it.
        self.words = {word: list[tuple[str, ...]]() for phrase in sorted(self.weights) for word in phrase}
        for phrase in self.weights:
            self.words[phrase[0]].append(phrase)
        self.shortenings: dict[str, str] = {}
        for word in reversed(self.words) if part in _SHORTENED else ():
            longest = min(_SHORTENED[part], len(word) - 2)
            self.shortenings |= {word[:end]: word for end in range(4, longest + 1)}
            if "y" not in word:
                self.shortenings[word[0] + re.sub("[aeiou]", "", word[1:])] = word
        self.in_full = remembered(self._in_full)

    def _in_full(self, word: str) -> str:
        """A report shortens its words, as in "CURR" and "BLLD", and a scan may lose or change a letter."""
        if word in self.words or len(word) < 4 or not word.isalpha():
            return word
        if len(word) > 6 and word not in self.shortenings:
            alike = process.extract(word, [*self.words], scorer=OSA.distance, score_cutoff=1)
            return next((each for each, _, _ in alike if each[-2:] == word[-2:]), word)
        return self.shortenings.get(word, word)


_wording = cache(_Wording)


@cache
def _file() -> Any:
    return yaml.load(Path(__file__).with_name("wording.yaml").read_bytes(), yaml.CBaseLoader)


@lru_cache(maxsize=16384)
def by_words(part: str, label: str) -> Scores:
    """The evidence for each meaning in one part of wording.yaml. The result is shared, so never change it."""
    wording, words = _wording(part), words_of(label)
    if wording.shortenings and len(words) < 8:
        words = tuple(map(wording.in_full, words))
    last = next((word for word in reversed(words) if word not in _TRAILING), "")
    phrases: set[tuple[str, ...]] = {(last, "$")}
    for start, word in enumerate(words):
        for phrase in wording.words.get(word, ()):
            if words[start : start + len(phrase)] == phrase:
                phrases.add(phrase)
    scores: Scores = {}
    for phrase in phrases:
        for meaning, weight in wording.weights.get(phrase, ()):
            scores[meaning] = scores.get(meaning, 0) + weight
    return scores


@lru_cache(maxsize=16384)
def says(part: str, meaning: str, text: str) -> int:
    return by_words(part, text).get(meaning, 0)


def is_all_said(part: str, text: str) -> bool:
    """Whether a label has no word of its own, apart from those that this part knows."""
    known = _wording(part).words
    return all(
        word in known or word in _PLAIN or word.isdecimal() or len(word) < 2 for word in words_of(text)
    )


@cache
def stems(part: str, meaning: str, weight: int) -> set[str]:
    """For a quick look at long texts: the longest word of each phrase of this weight, as its plural has it too."""
    weights = _wording(part).weights
    return {
        max(phrase, key=len).removesuffix("y") for phrase in weights if (meaning, weight) in weights[phrase]
    }


@lru_cache(maxsize=16384)
def field_scores(label: str, conventions: Conventions) -> Scores:
    scores, role = dict(by_words("fields", label)), conventions.field(label)
    if words_of(label)[-1:] == ("invoice",) and scores.get("invoice_number", 0) > -5:
        # "Customer invoice" is an invoice, though "Customer number" is not its number.
        scores["invoice_number"] = max(scores.get("invoice_number", 0), 5)
    if role in _WEAKER and key_of(label) not in conventions.own_labels:
        return scores | {_WEAKER[role]: max(scores.get(_WEAKER[role], 0), 3)}
    return _with_alias(scores, _WEAKER.get(role or "", role), label, conventions)


@lru_cache(maxsize=8192)
def column_scores(heading: str, conventions: Conventions) -> Scores:
    return _with_alias(dict(by_words("columns", heading)), conventions.column(heading), heading, conventions)


def _with_alias(scores: Scores, role: str | None, label: str, conventions: Conventions) -> Scores:
    if role and key_of(label) in conventions.own_labels:
        return dict.fromkeys(scores, -DECISIVE) | {role: DECISIVE}
    return scores | {role: max(scores.get(role, 0), 2) + _OF_AN_ALIAS} if role else scores
