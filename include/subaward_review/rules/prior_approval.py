"""S-4: a cost of a kind on the prior-approval list, with no approval on file that covers it."""

from datetime import date

from subaward_review.domain.reading import EQUIPMENT, KINDS
from subaward_review.domain.review import NEEDS_PRIOR_APPROVAL, Problem
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge, Shown

TERM = "prior-approval-schedule"


def check(case: Case, terms: Terms, charge: Charge) -> Problem | None:
    problem = None
    for kind in charge.kinds:
        if kind in (terms.prior_approval or ()) and not _drawn_by_its_line(case, charge, kind):
            left = _draw(case, terms, charge, kind)
            if charge.amount_cents > left:
                problem = problem or _problem(case, terms, charge, kind, left)
    return problem


def _drawn_by_its_line(case: Case, charge: Charge, kind: str) -> bool:
    """Where the line itself is of this kind, its ledger rows must not use the approval a second time."""
    return bool(charge.transaction) and any(
        kind in each.kinds for each in case.charges if each.line is charge.line
    )


def _day(case: Case, charge: Charge) -> date | None:
    return charge.day or (case.invoice.period.end if case.invoice.period else case.invoice.submitted)


def _draw(case: Case, terms: Terms, charge: Charge, kind: str) -> int:
    """Draw a cost from the approvals that are old enough, and return what they had left for it."""
    day, used, cost = _day(case, charge), case.approvals_used, charge.amount_cents
    rooms = {
        position: max(cost if each.up_to_cents is None else each.up_to_cents - used.get(position, 0), 0)
        for position, each in enumerate(terms.approvals)
        if each.kind == kind and day is not None and each.date <= day
    }
    # A credit gives back what was used, from the last approval first.
    for position in rooms if cost > 0 else reversed(rooms):
        drawn = min(cost, rooms[position]) if cost > 0 else max(cost, -used.get(position, 0))
        used[position] = used.get(position, 0) + drawn
        cost -= drawn
    if rooms and cost > 0:
        # The sum has passed the limit, and stays past it until this cost is credited or returned.
        used[max(rooms)] += cost
    return sum(rooms.values())


def _problem(case: Case, terms: Terms, charge: Charge, kind: str, left: int) -> Problem:
    show = Shown()
    what = f"bills {show.money('amount', charge.amount_cents)} for {KINDS.get(kind, kind)}"
    if kind == EQUIPMENT:
        threshold = show.money("equipment threshold", terms.equipment_threshold_cents or 0)
        unit = show.money("unit cost", charge.unit_cents)
        what = f"is equipment at {unit} a unit, at or over the {threshold} threshold"
    on_file = [each for each in terms.approvals if each.kind == kind]
    day = _day(case, charge)
    if not on_file:
        lack = "no prior approval is on file"
    elif day is None:
        lack = "it has no date to hold against the approval on file"
    elif all(each.date > day for each in on_file):
        lack = f"the approval on file is dated later, {show.day('approval date', min(each.date for each in on_file))}"
    elif not left:
        lack = "the approval on file is used up"
    else:
        lack = f"the approval on file has only {show.money('approval left', left)} left"
    charge.question(charge.amount_cents)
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
