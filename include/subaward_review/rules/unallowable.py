"""S-2: a cost of a kind on the unallowable list, whatever its column. No approval cures it."""

from subaward_review.domain.reading import KINDS
from subaward_review.domain.review import UNALLOWABLE, Problem
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge, Shown

TERM = "unallowable-schedule"


def check(case: Case, terms: Terms, charge: Charge) -> Problem | None:
    # A credit gives such a cost back, which is what we would have asked for.
    if not charge.kinds or charge.amount_cents <= 0:
        return None
    kind = next((kind for kind in charge.kinds if kind in (terms.unallowable or ())), None)
    if kind is None:
        return None
    show = Shown()
    message = (
        f"bills {show.money('amount', charge.amount_cents)} for {KINDS.get(kind, kind)}, which is unallowable"
    )
    charge.question(charge.amount_cents)
    return Problem(
        "S-2",
        UNALLOWABLE,
        TERM,
        case.rulebook.article(TERM, kind),
        message,
        holds=True,
        operands=show.operands,
        kind=kind,
        words=charge.words_for(kind),
    )
