"""Whether a value that the evidence does give has since been replaced."""

from decimal import Decimal

from subaward_review.evidence.matching import Match
from subaward_review.evidence.subjects import CARRIED, OWN
from subaward_review.evidence.verdicts import Ruling, Verdict
from subaward_review.evidence.words import FILLER, THINGS, periods_in, terms, widen

#: Words that go with any date, and say nothing of whose it is.
_WHEN = widen(terms("start end due date day"))
#: By how many words two values may differ in how well they fit a claim, and be about the same thing.
_CLOSE = 0.3


def replacement(held: list[Match], others: list[Match]) -> Ruling | None:
    """`held` have the claimed value, the likeliest first."""
    best = held[0]
    subject, figure, old = best.matcher.subject, best.matcher.figure, best.reading
    if subject.former or old.kind in ("computed", "derived"):
        return None
    is_of_its_time = any(best.covers.get(term, 0) >= 0.9 for term in periods_in(subject.tied(CARRIED)))
    stale = [match.reading.origin for match in held if match.reading.former and best.fit - match.fit < 1]
    newest = max((match.reading.when for match in held if match.reading.when), default=None)
    shared = {term for term in subject.tied(OWN) - (FILLER - THINGS) if best.exact.get(term, 0) >= 0.5}
    doubt = None
    for rival in filter(_may_replace, others):
        new, lead = rival.reading, best.fit - rival.fit
        if new.when and newest and new.when < newest:
            continue
        if new.origin in stale and not rival.objection and lead < 2 * _CLOSE:
            return new.ruling("MISMATCH", "a later value replaces it")
        is_later = bool(new.when and newest and new.when > newest)
        is_change = new.revised and new.origin is not old.origin and (is_later or not old.revised)
        kept = {term for term in shared if rival.covers.get(term, 0) >= 0.4}
        if is_of_its_time or not (is_change or is_later) or not kept - _WHEN:
            continue
        if not rival.objection and kept == shared and lead < _CLOSE:
            is_plain = figure.unit == "date" or (is_change and rival.chance > best.chance / 2)
            verdict: Verdict = "MISMATCH" if is_plain and figure.contradicts(new.value) else "UNVERIFIED"
            return new.ruling(verdict, "a later value replaces it")
        # A value is often changed in other words than set it, so a change that shares half of them counts.
        if is_change and 2 * len(kept) >= len(shared) and (is_later or figure.unit == "date"):
            doubt = doubt or new.ruling("UNVERIFIED", "a later change may replace it")
    return doubt


def supersedes(new: Match, old: Match) -> bool:
    """Whether one date is said to be a change, in words that fit the claim as well as the other's do."""
    later, earlier = new.reading, old.reading
    is_older = later.when and earlier.when and later.when < earlier.when
    is_change = later.revised and not earlier.revised and later.kind == earlier.kind == "prose"
    return is_change and not is_older and later.unit == "date" and new.fit > max(1, old.fit - 2 * _CLOSE)


def _may_replace(rival: Match) -> bool:
    new, claimed = rival.reading, rival.matcher.figure.value
    is_its_size = not isinstance(claimed, Decimal) or abs(claimed) / 5 <= abs(new.number) <= abs(claimed) * 5
    return new.kind in ("prose", "labelled") and not (new.former or new.unasked) and is_its_size
