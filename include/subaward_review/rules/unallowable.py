"""S-2: a cost of a kind on the unallowable list, whatever its column."""

from subaward_review.rules.case import Case, Found
from subaward_review.rules.messages import cost_of, say


def check(case: Case) -> Found:
    for charge in case.costs if case.bills_costs else ():
        for kind in charge.kinds:
            # A credit gives such a cost back, which is what we would have asked for.
            if kind in (case.terms.unallowable or ()) and charge.amount_cents > 0:
                yield case.fault(
                    charge, "S-2", say("S-2", amount=charge.amount_cents, cost=cost_of(kind)), kind
                )
                break
