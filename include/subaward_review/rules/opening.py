"""Which imported payments and backfilled invoices an opening balance already holds, so that none counts twice."""

from collections.abc import Sequence
from datetime import date

from subaward_review.domain.payment import Payment
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Account, Case


def is_undated(terms: Terms) -> bool:
    """Only then do the subaward's invoices decide what its opening holds."""
    return not terms.opening_date and (terms.opening_balances, terms.opening_total_cents) != (None, None)


def opening_cents(terms: Terms) -> int:
    return max(sum((terms.opening_balances or {}).values()), terms.opening_total_cents or 0)


def leave_out_the_past(
    account: Account, terms: Terms, cases: Sequence[Case], payments: list[Payment]
) -> list[Payment]:
    """Mark the backfilled invoices that the account's opening holds, and return the payments that it does not."""
    if terms.opening_date:
        return [each for each in payments if each.day > terms.opening_date]
    # Balances by category are typed in for the time before the first invoice; a total is an export's, to date.
    history = [each for each in cases if each.submission.is_history and each.counts and account.total_only]
    if not payments and not history:
        return []
    held, left_cents = _earliest_that_fit(account.billed_cents, [*payments, *history], _first_day(cases))
    invoices = [each for each in held if isinstance(each, Case)]
    if invoices and not left_cents:
        # The total is accounted for to the cent, so each invoice can be checked in its turn.
        account.billed, account.total_cents, account.total_only, account.complete = {}, None, False, True
        return payments
    for case in invoices:
        case.relations.in_opening = True
    return payments[len(held) - len(invoices) :]


def _earliest_that_fit(
    total_cents: int, past: list[Payment | Case], until: date
) -> tuple[list[Payment | Case], int]:
    held, left_cents = [], total_cents
    for each in sorted(past, key=day_of):
        cents = each.amount_cents if isinstance(each, Payment) else each.billed_cents
        printed = None if isinstance(each, Payment) else _printed_to_date(each)
        fits = cents <= left_cents if printed is None else printed <= total_cents
        if not fits or day_of(each) > until:
            break
        held.append(each)
        left_cents -= cents
    return held, left_cents


def _first_day(cases: Sequence[Case]) -> date:
    """Nothing that follows an invoice that came in the ordinary way can be part of the opening."""
    ordinary = [each for each in cases if each.counts and not each.submission.is_history]
    return min((day_of(each) for each in ordinary if each.bills_its_period), default=date.max)


def day_of(each: Payment | Case) -> date:
    return each.day if isinstance(each, Payment) else each.invoice.day or each.submission.received or date.max


def _printed_to_date(case: Case) -> int | None:
    before = [each.printed_before for each in case.charges if each.printed_before is not None]
    return case.invoice.cumulative_total_cents or (sum(before) + case.billed_cents if before else None)
