"""How far a label speaks for a meaning: by the whole labels of the aliases, and the words of wording.yaml."""

from functools import cache, lru_cache
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from subaward_review.conventions.aliases import Conventions
from subaward_review.text.words import key_of, words_of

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


@cache
def _weights(part: str) -> dict[str, list[tuple[str, int]]]:
    """For each phrase, the meanings that it speaks for or against."""
    data = yaml.load(Path(__file__).with_name("wording.yaml").read_bytes(), yaml.CBaseLoader)
    weights: dict[str, list[tuple[str, int]]] = {}
    for meaning, lists in data[part].items():
        for weight, phrases in lists.items():
            for phrase in {" ".join(words_of(each)) + "$" * each.endswith("$") for each in phrases}:
                weights.setdefault(phrase, []).append((meaning, int(weight)))
    return weights


@lru_cache(maxsize=16384)
def by_words(part: str, label: str) -> Scores:
    """The evidence for each meaning in one part of wording.yaml. The result is shared, so never change it."""
    weights, words = _weights(part), words_of(label)
    if part in _SHORTENED and len(words) < 8:
        words = tuple([_in_full(part, word) for word in words])
    known = _vocabulary(part)
    starts = [at for at, word in enumerate(words) if word in known]
    phrases = {" ".join(words[at : at + size]) for at in starts for size in (1, 2, 3, 4)}
    if starts and (last := next((word for word in reversed(words) if word not in _TRAILING), None)):
        phrases.add(f"{last}$")
    scores: Scores = {}
    for phrase in phrases:
        for meaning, weight in weights.get(phrase, ()):
            scores[meaning] = scores.get(meaning, 0) + weight
    return scores


@lru_cache(maxsize=8192)
def _in_full(part: str, word: str) -> str:
    """A report shortens its words, as in "CURR" and "BLLD", and a scan may lose or change a letter."""
    known = _vocabulary(part)
    if word in known or len(word) < 4 or not word.isalpha():
        return word
    if len(word) > 6 and word not in _shortenings(part):
        alike = process.extract(word, [*known], scorer=OSA.distance, score_cutoff=1)
        return next((each for each, _, _ in alike if each[-2:] == word[-2:]), word)
    return _shortenings(part).get(word, word)


@cache
def _shortenings(part: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for word in reversed(_vocabulary(part)):
        found |= {word[:end]: word for end in range(4, min(_SHORTENED[part], len(word) - 2) + 1)}
        if "y" not in word:
            found[word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")] = word
    return found


@cache
def _vocabulary(part: str) -> dict[str, None]:
    return dict.fromkeys(word.rstrip("$") for phrase in sorted(_weights(part)) for word in phrase.split())


@lru_cache(maxsize=16384)
def says(part: str, meaning: str, text: str) -> int:
    return by_words(part, text).get(meaning, 0)


def is_all_said(part: str, text: str) -> bool:
    """Whether a label has no word of its own, apart from those that this part knows."""
    known = _vocabulary(part)
    return all(
        word in known or word in _PLAIN or word.isdecimal() or len(word) < 2 for word in words_of(text)
    )


@cache
def stems(part: str, meaning: str, weight: int) -> set[str]:
    """For a quick look at long texts: the longest word of each phrase of this weight, as its plural has it too."""
    return {
        max(phrase.split(), key=len).removesuffix("y")
        for phrase, found in _weights(part).items()
        if (meaning, weight) in found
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
