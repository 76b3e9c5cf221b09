"""`cost-share`: required cost share is reported, and keeps pace with the billing."""

from decimal import Decimal

from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Shown


def to_date(case: Case) -> int | None:
    invoice, before = case.invoice, case.account.cost_share_cents
    if invoice.cost_share_to_date_cents is not None:
        return invoice.cost_share_to_date_cents
    return before if invoice.cost_share_cents is None else (before or 0) + invoice.cost_share_cents


def check(case: Case, terms: Terms) -> None:
    if not (terms.cost_share_required or terms.cost_share_cents):
        return
    if case.invoice.cost_share_cents is None and case.invoice.cost_share_to_date_cents is None:
        case.report("cost-share", "Cost share is required, and the invoice reports none.")
        return
    funded = sum(terms.budget.values()) if terms.budget else terms.obligated_cents
    if not terms.cost_share_cents or not funded:
        case.report(
            "not-checked", "The terms give no cost share commitment or no budget to hold its pace against."
        )
        return
    shared = to_date(case) or 0
    met = Decimal(shared * 100) / terms.cost_share_cents
    spent = min(Decimal((case.before_cents + case.billed_cents) * 100) / funded, Decimal(100))
    slack = 0 if case.invoice.final else case.rulebook.history.cost_share_slack_points
    if met + slack < spent:
        show = Shown()
        message = (
            f"Cost share to date is {show.money('cost share to date', shared)}, or"
            f" {show.rate('share met', round(met, 2))} of the {show.money('commitment', terms.cost_share_cents)}"
            f" committed, while {show.rate('budget billed', round(spent, 2))} of the budget is billed."
        )
        case.report("cost-share", message, (), show.operands)
