"""`even-billing`: a cost-reimbursement invoice should show actual costs, not a slice of the budget."""

from subaward_review.domain.terms import Period
from subaward_review.rules.case import Case, Found
from subaward_review.rules.messages import Count

_DAYS_IN_A_MONTH = 30.4375


def months(period: Period) -> int:
    return round(period.days / _DAYS_IN_A_MONTH)


def check(case: Case) -> Found:
    terms = case.terms
    billed, run = case.billed_cents, case.rulebook.history.even_billing_run
    if billed <= 0 or not case.bills_costs:
        return
    if case.account.totals[-(run - 1) :].count(billed) == run - 1:
        yield case.finding("even-billing/run", invoices=Count(run), billed=billed)
    elif terms.period and terms.budget and case.invoice.period:
        share, whole, budget = months(case.invoice.period), months(terms.period), sum(terms.budget.values())
        # Within a dollar, since each category's slice is rounded by itself.
        if 0 < share < whole and abs(billed * whole - budget * share) <= 100 * whole:
            yield case.finding("even-billing/slice", billed=billed, budget=budget)
