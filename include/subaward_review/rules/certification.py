"""S-1: the invoice is certified, says what the rulebook asks of a certification, and is signed."""

import re
from functools import lru_cache

from subaward_review.rules.case import Case, Found
from subaward_review.rules.doubts import open_fields
from subaward_review.rules.messages import Said
from subaward_review.rules.rulebook import Wording

# A phrase of eight letters or more is still there with a letter in eight misread by a scanner.
_LIKENESS, _SHORTEST_INEXACT = 87, 8
_REFUSAL = re.compile(
    r"(?:not|n['’]t|unable to|declines? to|refuses? to) (?:hereby |yet )?(?:certify|attest)\b"
    r"|(?<!if it )\b(?:is|are) not true, complete",
    re.IGNORECASE,
)
# Words that hold another and do not mean it.
_LOOKALIKES = {"untrue": "false", "incomplete": "", "inaccura": "misstat", "incorrect": "", "construe": ""}
_LOOKALIKES |= dict.fromkeys(("completed", "completi", "corrected", "correction"), "")
_LOOKALIKES |= dict.fromkeys(
    ("no liabilit", "not liable", "not be liable", "without liabilit", "no penalt"), ""
)
_SLIPS = str.maketrans("10i5|", "lolsl")


def is_present(case: Case) -> bool:
    certification = case.invoice.certification
    if certification is None:
        return "certification" in open_fields(case.submission)
    return _was_seen(case) or _is_a_certification(certification.statement.text, case.rulebook.certification)


def _was_seen(case: Case) -> bool:
    """A person has read it, so its words are not tested."""
    return "certification" in case.invoice.keyed or "certification" in case.submission.confirmed


def is_signed(case: Case) -> bool | None:
    """None where a person must look. One who has looked accepts what the reader took it to be."""
    invoice = case.invoice
    if not invoice.doubts or "signed" not in case.submission.confirmed or invoice.signed is not None:
        return invoice.signed
    candidates = next(doubt.candidates for doubt in invoice.doubts if doubt.field == "signed")
    return not candidates or candidates[0].value.lower() not in ("no", "false")


def check(case: Case) -> Found:
    certification, wording = case.invoice.certification, case.rulebook.certification
    if certification is None or (certification.signature and not wording.must_say) or not is_present(case):
        return
    if wording.must_say and not _was_seen(case) and (lacks := _lacks(certification.statement.text, wording)):
        yield case.finding("certification-weak", evidence=(certification.statement,), lacks=Said(lacks))
    signed = is_signed(case)
    if signed is False or (signed is None and case.rulebook.findings["unsigned"].severity == "note"):
        yield case.finding("unsigned" if signed is False else "unsigned/maybe")


@lru_cache(maxsize=256)
def _is_a_certification(statement: str, wording: Wording) -> bool:
    if _REFUSAL.search(" ".join(statement.split())):
        return False
    letters = _letters(statement) if wording.phrases else ""
    return sum(not _has(letters, phrase) for phrase in wording.phrases) <= wording.may_lack


@lru_cache(maxsize=256)
def _lacks(statement: str, wording: Wording) -> str:
    text = statement.lower()
    for word, meaning in _LOOKALIKES.items():
        text = text.replace(word, f" {meaning} ")
    letters = _letters(text)
    lacking = [each.that for each in wording.must_say if not any(_has(letters, word) for word in each.words)]
    return ", or that ".join(dict.fromkeys(lacking))


def _has(letters: str, phrase: str) -> bool:
    from rapidfuzz.fuzz import partial_ratio

    wanted = _letters(phrase)
    if wanted in letters:
        return True
    return _SHORTEST_INEXACT <= len(wanted) <= len(letters) and partial_ratio(wanted, letters) >= _LIKENESS


def _letters(text: str) -> str:
    """With no spaces, which a scanner loses, and one letter for those that it confuses."""
    return "".join(filter(str.isalnum, text.lower().replace("&", "and").translate(_SLIPS))).replace("rn", "m")
