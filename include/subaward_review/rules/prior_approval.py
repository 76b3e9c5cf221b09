"""S-4: a cost of a kind on the prior-approval list, with no approval on file that covers it."""

from subaward_review.domain.reading import EQUIPMENT
from subaward_review.rules.case import Case, Charge, Found, total
from subaward_review.rules.messages import Said, cost_of, say


def check(case: Case) -> Found:
    needs = _needs(case)
    if not needs:
        return
    used, any_order = dict(case.account.approvals_used), "limits-in-any-order" in case.rulebook.options
    for later in case.sent_later() if any_order else ():
        for charge, kind in _needs(later):
            _draw(later, used, charge, kind, newest_first=True)
    faulted = None
    for charge, kind in needs:
        left = _draw(case, used, charge, kind)
        if charge.amount_cents > left and charge is not faulted:
            faulted = charge
            yield case.fault(charge, "S-4", _unapproved(case, charge, kind, left), kind)
        elif any_order and 0 < charge.amount_cents <= left:
            yield from _used_before_our_records(case, charge, kind, left)


def used_after(case: Case, credits_count: bool) -> dict[int, int]:
    used = dict(case.account.approvals_used)
    for charge, kind in _needs(case):
        if credits_count or charge.amount_cents > 0:
            _draw(case, used, charge, kind)
    return used


def _needs(case: Case) -> list[tuple[Charge, str]]:
    return [
        (charge, kind)
        for charge in (case.costs if case.bills_costs else ())
        for kind in charge.kinds
        if kind in (case.terms.prior_approval or ()) and not _drawn_by_its_line(case, charge, kind)
    ]


def _drawn_by_its_line(case: Case, charge: Charge, kind: str) -> bool:
    """Where the line itself is of this kind, its ledger rows must not use the approval a second time."""
    return bool(charge.transaction) and any(
        kind in each.kinds for each in case.charges if each.line is charge.line
    )


def _draw(case: Case, used: dict[int, int], charge: Charge, kind: str, newest_first: bool = False) -> int:
    """Draw a cost from the approvals that are old enough, and return what they had left for it."""
    day, cost = charge.day or case.invoice.day, charge.amount_cents
    rooms = {
        position: max(cost if each.up_to_cents is None else each.up_to_cents - used.get(position, 0), 0)
        for position, each in sorted(enumerate(case.terms.approvals), key=lambda pair: pair[1].date)
        if each.kind == kind and day is not None and each.date <= day
    }
    # A credit gives back what was used, from the last approval first.
    for position in reversed(rooms) if cost < 0 or newest_first else rooms:
        drawn = min(cost, rooms[position]) if cost > 0 else max(cost, -used.get(position, 0))
        used[position] = used.get(position, 0) + drawn
        cost -= drawn
    if rooms and cost > 0:
        # The sum has passed the limit, and stays past it until this cost is credited or returned.
        used[next(reversed(rooms))] += cost
    return sum(rooms.values())


def _used_before_our_records(case: Case, charge: Charge, kind: str, left: int) -> Found:
    """An opening balance in the kind's own column may have drawn on an approval that is older than our records."""
    cases, terms = case.account.cases, case.terms
    first = (cases[0] if cases else case).invoice.period
    begins = terms.opening_date or (first.start if first else None)
    approvals = [each for each in terms.approvals if each.kind == kind]
    if charge.column.lower().replace(" ", "_") != kind or any(each.up_to_cents is None for each in approvals):
        return
    on_file = total(one for each in cases for one in each.charges if one.category == charge.category)
    earlier = case.opening.get(charge.category, 0) - on_file
    older = sum(each.up_to_cents or 0 for each in approvals if begins and each.date < begins)
    if charge.amount_cents > left - min(earlier, older):
        yield case.question(
            "terms.approvals", lines=[charge], billed_before_our_records=earlier, cost=cost_of(kind)
        )


def _unapproved(case: Case, charge: Charge, kind: str, left: int) -> Said:
    first = min((each.date for each in case.terms.approvals if each.kind == kind), default=None)
    day, cents = charge.day or case.invoice.day, charge.amount_cents
    if first is None or day is None:
        lack = say("S-4/undated" if first else "S-4/none")
    elif first > day:
        lack = say("S-4/later", approval_date=first)
    else:
        lack = say("S-4/too-little", approval_left=left) if left else say("S-4/used-up")
    if kind == EQUIPMENT:
        threshold, unit = case.terms.equipment_threshold_cents or 0, charge.unit_cents
        return say("S-4/equipment", amount=cents, equipment_threshold=threshold, unit_cost=unit, lack=lack)
    return say("S-4", amount=cents, cost=cost_of(kind), lack=lack)
