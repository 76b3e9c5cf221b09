"""A subaward's running record: how it opens, and what each invoice that counts as billed adds to it."""

from collections.abc import Sequence
from datetime import date

from subaward_review.domain.categories import SUBCONTRACT
from subaward_review.domain.terms import Terms
from subaward_review.rules import cost_share
from subaward_review.rules.case import Account, Case, Standing
from subaward_review.rules.in_force import latest
from subaward_review.rules.sequence import bills_anything
from subaward_review.rules.subcontracts import party


def opened(registered: Terms | None, standings: Sequence[Standing]) -> Account:
    opening = latest(registered).opening_balances if registered else None
    sent_on = [
        each.submission.invoice
        for each in standings
        if each.submission.state == "sent-on" and each.counts and not stands_apart(each, registered)
    ]
    return Account(billed=dict(opening or {}), complete=opening is not None, sent_ahead=sent_on)


def stands_apart(standing: Standing, registered: Terms | None) -> bool:
    """A duplicate has no place in the run, and an opening balance already holds the invoices up to its date."""
    day, billed = latest(registered).opening_date if registered else None, standing.submission.invoice.period
    return bool(standing.duplicate_of or (day and billed and billed.end <= day))


def post(case: Case) -> None:
    account, invoice = case.account, case.invoice
    if not account.invoices:
        account.complete |= invoice.billed_to_date is not None or not case.before_cents
    account.cost_share_cents = cost_share.to_date(case)
    account.invoices.append(invoice)
    account.ids.add(case.submission.id)
    account.approvals_used = case.approvals_used
    if account.total_cents is not None or invoice.cumulative_total_cents is not None:
        account.total_cents = case.before_cents + case.billed_cents
    if account.sent_ahead:
        account.sent_ahead = [each for each in account.sent_ahead if each is not invoice]
    if invoice.final:
        account.final = account.final or invoice.number
    if invoice.period:
        account.covered_to = max(invoice.period.end, account.covered_to or date.min)
        furthest = account.furthest.period if account.furthest else None
        if (furthest is None or invoice.period.end > furthest.end) and bills_anything(invoice):
            account.furthest = invoice
    account.billed = billed = dict(case.opening)
    for charge in case.charges:
        billed[charge.category] = billed.get(charge.category, 0) + charge.amount_cents
        if charge.column == SUBCONTRACT:
            name = party(charge.line)
            account.subcontracts[name] = account.subcontracts.get(name, 0) + charge.amount_cents
