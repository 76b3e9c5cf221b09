"""S-4: a cost of a kind on the prior-approval list, with no approval on file that covers it."""

from subaward_review.domain.reading import EQUIPMENT, KINDS
from subaward_review.domain.review import NEEDS_PRIOR_APPROVAL, Problem
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge, Shown

TERM = "prior-approval-schedule"


def check(case: Case, terms: Terms, charge: Charge) -> Problem | None:
    for kind in charge.kinds:
        # Where the line itself is of this kind, its ledger rows must not use the approval a second time.
        counted = charge.transaction and any(
            kind in each.kinds for each in case.charges if each.line is charge.line
        )
        if kind in (terms.prior_approval or ()) and not counted:
            left = _cover(case, terms, charge, kind)
            if left is not None:
                return _problem(case, terms, charge, kind, left)
    return None


def _cover(case: Case, terms: Terms, charge: Charge, kind: str) -> int | None:
    """Draw the cost from the approvals on file. Returns what they have left, where that is too little."""
    day = charge.day or (case.invoice.period.end if case.invoice.period else case.invoice.submitted)
    used, cost = case.approvals_used, charge.amount_cents
    left = {
        position: max(cost, 0) if each.up_to_cents is None else each.up_to_cents - used.get(position, 0)
        for position, each in enumerate(terms.approvals)
        if each.kind == kind and day is not None and each.date <= day
    }
    if cost > sum(left.values()):
        return sum(left.values())
    for position, room in left.items():
        # A credit gives back what the cost had used.
        drawn = min(cost, room) if cost > 0 else max(cost, -used.get(position, 0))
        used[position] = used.get(position, 0) + drawn
        cost -= drawn
    return None


def _problem(case: Case, terms: Terms, charge: Charge, kind: str, left: int) -> Problem:
    show = Shown()
    what = f"bills {show.money('amount', charge.amount_cents)} for {KINDS.get(kind, kind)}"
    if kind == EQUIPMENT:
        threshold = show.money("equipment threshold", terms.equipment_threshold_cents or 0)
        what = f"is equipment at {show.money('unit cost', charge.unit_cents)} a unit, at or over the {threshold} threshold"
    on_file = [each for each in terms.approvals if each.kind == kind]
    day = charge.day or (case.invoice.period.end if case.invoice.period else None)
    if not on_file:
        lack = "no prior approval is on file"
    elif day is None:
        lack = "it has no date to hold against the approval on file"
    elif all(each.date > day for each in on_file):
        lack = f"the approval on file is dated later, {show.day('approval date', min(each.date for each in on_file))}"
    else:
        lack = f"the approval on file has only {show.money('approval left', left)} left"
    case.question(charge, charge.amount_cents)
    return Problem(
        "S-4",
        NEEDS_PRIOR_APPROVAL,
        TERM,
        case.rulebook.article(TERM, kind),
        f"{what}, and {lack}",
        holds=True,
        operands=show.operands,
        kind=kind,
        words=charge.words_for(kind),
    )
