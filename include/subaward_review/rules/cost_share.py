"""`cost-share`: required cost share is reported, keeps pace with the billing, and is met by the FINAL."""

from decimal import Decimal

from subaward_review.rules.case import Case, Found


def to_date(case: Case) -> int | None:
    invoice, before = case.invoice, case.account.cost_share_cents
    if invoice.cost_share_to_date_cents is not None:
        return invoice.cost_share_to_date_cents
    return before if invoice.cost_share_cents is None else (before or 0) + invoice.cost_share_cents


def check(case: Case) -> Found:
    terms, invoice, promised = case.terms, case.invoice, case.terms.cost_share_cents
    if not (terms.cost_share_required or promised):
        return
    shared = to_date(case) or 0
    closing = invoice.final and case.rulebook.findings["cost-share"].holds_a_final
    is_settled = case.account.final or terms.cost_share_required is False or (promised and shared >= promised)
    if closing and is_settled:
        return
    funded = sum(terms.budget.values()) if terms.budget else terms.obligated_cents
    reports_none = invoice.cost_share_cents is None and invoice.cost_share_to_date_cents is None
    if reports_none or (closing and not shared):
        yield case.finding("cost-share/none")
    elif closing and promised:
        gap = promised - shared
        yield case.finding(
            "cost-share/short", at_stake=gap, cost_share_to_date=shared, shortfall=gap, commitment=promised
        )
    elif not promised or not funded:
        yield case.finding("not-checked/cost-share")
    else:
        met = Decimal(shared * 100) / promised
        spent = min(Decimal((case.before_cents + case.billed_cents) * 100) / funded, Decimal(100))
        if met + (0 if invoice.final else case.rulebook.history.cost_share_slack_points) < spent:
            yield case.finding(
                "cost-share/behind",
                cost_share_to_date=shared,
                share_met=round(met, 2),
                commitment=promised,
                budget_billed=round(spent, 2),
            )
