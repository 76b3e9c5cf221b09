"""S-1: the invoice is certified, in the rulebook's wording where it has one, and signed."""

import re
from functools import lru_cache

from subaward_review.rules.case import Case
from subaward_review.rules.rulebook import Wording

# A phrase is still there with a letter or two misread by a scanner.
_LIKENESS = 88
_REFUSAL = re.compile(
    r"(?:not|n['’]t|unable to|declines? to|refuses? to) (?:hereby |yet )?(?:certify|attest)\b"
    r"|(?<!if it )\b(?:is|are) not true, complete",
    re.IGNORECASE,
)


def is_present(case: Case) -> bool:
    certification, wording = case.invoice.certification, case.rulebook.certification
    if certification is None or _is_refusal(certification.statement.text):
        return False
    if wording.phrases and not _has_wording(certification.statement.text, wording):
        return False
    if certification.signature is None:
        case.report("unsigned", "The certification has no signature.")
    return True


@lru_cache(maxsize=256)
def _is_refusal(statement: str) -> bool:
    return _REFUSAL.search(" ".join(statement.split())) is not None


@lru_cache(maxsize=256)
def _has_wording(statement: str, wording: Wording) -> bool:
    from rapidfuzz.fuzz import partial_ratio

    letters = _letters(statement)
    lacking = [
        phrase
        for phrase in map(_letters, wording.phrases)
        if len(letters) < len(phrase) or partial_ratio(phrase, letters) < _LIKENESS
    ]
    return len(lacking) <= wording.may_lack


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower().replace("&", "and"))
