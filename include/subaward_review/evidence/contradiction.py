"""What a MISMATCH takes: one plain meaning, and a figure that looks like a slip and not like a misreading."""

from dataclasses import replace
from decimal import Decimal

from subaward_review.evidence.binding import DRAWN_ON, Binding
from subaward_review.evidence.derived import COMPARES
from subaward_review.evidence.figures import Figure
from subaward_review.evidence.readings import Reading
from subaward_review.evidence.subjects import CARRIED, CONTEXT, Subject
from subaward_review.evidence.words import SPENDING, measure_in, period_kind, stem, terms, words_of

#: With one of these, a figure may be only a part of what its other words name, or a forecast of it.
_PARTIAL = (
    r"another|other|additional|extra|further|rest|remaining|first|last|next|only|each|per|every|half|new|net|gross"
    r"|of (?:which|whom|that|this|these|those|them)|if|would|will|expect\w*|projected|forecast\w*|estimat\w+"
    r"|anticipat\w+|not|without|excluding|before|after|since|until|a (?:month|week|day|year)|(?:by|from) #"
    r"|spring|summer|autumn|winter|semester|recent\w*|past|one of"
)
_NO_COMPARISON = r"(?:made|makes?|add\w*|took|takes?|rang|ran) up|to #"
#: Below this chance, a value that stands elsewhere in the evidence was very likely taken from there.
_BORROWED = 0.01


def is_contradicted(binding: Binding, rivals: list[Reading], equal: list[Reading]) -> bool:
    """`rivals` fit the subject and give other values, the best first. `equal` give the claimed value."""
    subject, figure, best = binding.subject, binding.figure, rivals[0]
    named = {term for term in binding.firmly(best) if not period_kind(term)}
    spends = any(best.covers.get(term, 0) >= 0.4 for term in subject.tied(CARRIED) & SPENDING)
    slipped = _is_slip(figure, best)
    if not (named or spends) or not best.value or _may_mean_else(subject, figure, best, slipped):
        return False
    # A sentence nearly always says more than the claim. It is enough that it says all of it.
    echoed = best.prose and len(binding.firmly(best, 0.65)) > 1 and not binding.unknown(best, CARRIED)
    if not (best.sure or echoed or (slipped and named and not best.computed)) or not _is_unrivalled(
        binding, rivals
    ):
        return False
    if not all(_is_beside_the_point(binding, reading, best) for reading in equal):
        return False
    if any(binding.firmly(reading, 0.9) - best.covers.keys() for reading in equal if reading.sure):
        return False
    unknown = len(binding.unknown(best, CARRIED))
    firm = binding.firmly(best, 0.65)
    if not (isinstance(figure.value, Decimal) and isinstance(best.value, Decimal)):
        return unknown <= (len(firm) > 1)
    if slipped:
        return unknown <= (0 if not firm else 4 if figure.luck < _BORROWED else 1)
    # A figure far from what was found, or a word left unexplained, suggests that something else is meant.
    ratio = figure.value / best.value
    if firm and unknown == 1:
        return Decimal("0.8") < ratio < Decimal("1.25")
    is_misplaced = any(reading.origin is best.origin for reading in equal)
    reach = Decimal("1.5" if not firm else 20 if is_misplaced else "2.5")
    return not unknown and 1 / reach < ratio < reach


def _is_slip(figure: Figure, best: Reading) -> bool:
    """The right digits, with the point in the wrong place or in the wrong order."""
    claimed, found = figure.value, best.value
    if not (isinstance(claimed, Decimal) and isinstance(found, Decimal)):
        return False
    if not claimed:
        return False
    transposed = figure.luck < _BORROWED and sorted(f"{claimed:.2f}") == sorted(f"{found:.2f}")
    return transposed or any(figure.agrees(found.scaleb(power)) for power in (-3, -2, -1, 1, 2, 3))


def _is_unrivalled(binding: Binding, rivals: list[Reading]) -> bool:
    subject, best = binding.subject, rivals[0]
    as_good = (r for r in rivals if r.fit(subject, CONTEXT) > best.fit(subject, CONTEXT) - 0.09)
    if any(reading.sure and reading.value != best.value for reading in as_good):
        return False
    left_out = (binding.firmly(reading, 1) - binding.firmly(best, 0.8) for reading in rivals[:30])
    if subject.says("and|plus|including|with") and any(left_out):
        return False  # "salary and fringe", where the best reading has only one of the two
    likely = (r for r in rivals[:8] if binding.firmly(r) or not binding.firmly(best))
    return all(binding.figure.contradicts(reading.value) for reading in likely)


def _is_beside_the_point(binding: Binding, equal: Reading, best: Reading) -> bool:
    """Whether a reading with the claimed value is there by chance, or plainly belongs under another label."""
    if equal.prose and equal.revised and not equal.former:
        return False  # it may announce a change in words that were not followed
    elsewhere = equal.origin is not best.origin
    if elsewhere and not equal.computed and not equal.derived and binding.figure.luck < _BORROWED:
        has_other_sense = bool(equal.senses - best.senses) and not equal.prose
        return has_other_sense and not binding.unknown(best)
    if not binding.fits(equal):
        return bool(binding.firmly(best)) or binding.figure.luck > _BORROWED
    named = {term for term in binding.firmly(best, 0.9) if equal.covers.get(term, 0) < 0.6}
    other_column = equal.about == best.about and equal.measures not in (best.measures, "rows")
    by_chance = elsewhere and binding.figure.luck > _BORROWED / 10
    unrelated = (by_chance or not equal.computed) and not binding.firmly(equal) and equal.among == 1
    return bool(named) and not binding.unknown(best) and not equal.derived and (other_column or unrelated)


def _may_mean_else(subject: Subject, figure: Figure, best: Reading, slipped: bool) -> bool:
    """Whether the claim's wording narrows or changes its subject in a way that was not followed."""
    rest = (word for word in subject.phrase.split() if best.covers.get(stem(word), 0) < 0.9)
    wording = replace(subject, phrase=" ".join(rest))
    compares = wording.says(COMPARES) and not wording.says(_NO_COMPARISON)
    narrowed = compares or wording.says(_PARTIAL) or subject.says(DRAWN_ON)
    bounded = subject.beside and any(one.hedge in ("over", "under") for one in (figure, *subject.beside))
    unplaced = any(period_kind(t) not in ("", "year") for t in subject.tied(CARRIED) - best.covers.keys())
    fiscal = terms("fiscal fy") & subject.weights.keys() and any(map(period_kind, best.about))
    dated = any(one.unit == "date" and one not in best.used for one in subject.beside) and not subject.span
    # "20 bugs open" counts bugs, and a column of days does not.
    other_unit = subject.counted and not figure.measure and measure_in(words_of(best.measures))
    return bool(
        (other_unit and not terms(best.measures) & subject.counted)
        or (subject.former and not slipped)
        or (narrowed and not best.derived)
        or bounded
        or unplaced
        or fiscal
        or (dated and best.computed)
    )
