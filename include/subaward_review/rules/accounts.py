"""A subaward's running record: how it opens, and what each invoice that counts as billed adds to it."""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from subaward_review.domain.categories import SUBCONTRACT
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.payment import Payment
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules import billed_twice, budget_periods, cost_share, cumulatives, prior_approval
from subaward_review.rules.case import NO_ACCOUNT, Account, Case, Records
from subaward_review.rules.in_force import in_force, latest
from subaward_review.rules.opening import leave_out_the_past
from subaward_review.rules.refiling import refiled
from subaward_review.rules.subcontracts import party


def opened(registered: Terms | None, cases: Sequence[Case], unseen: Sequence[Payment]) -> Account:
    """`unseen` are the payments of invoices that are not on file, or that do not count."""
    account = Account(paid_ahead=sorted(unseen, key=lambda each: each.day) if registered else [])
    if registered:
        terms = latest(registered)
        account.billed, total = dict(terms.opening_balances or {}), terms.opening_total_cents
        if total is not None and total > sum(account.billed.values()):
            account.total_cents, account.total_only = total, True
        else:
            account.complete = terms.opening_balances is not None or total is not None
        if account.complete or account.total_only:
            account.paid_ahead = leave_out_the_past(account, terms, cases, account.paid_ahead)
    sent = [each for each in cases if each.submission.state == "sent-on"]
    account.sent_ahead = [each for each in sent if each.counts and not stands_apart(each)]
    return account


def stands_apart(case: Case) -> bool:
    """A repeat has no place in the run, and an opening balance already holds the invoices up to its date."""
    relations = case.relations
    repeats = relations.duplicate_of or relations.revises_closed or case.is_already_billed
    return bool(repeats or relations.is_strangers or relations.in_opening or case.invoice.void)


def reach(account: Account, case: Case) -> Case:
    """Bring the account up to an invoice, and give the case with what was billed before it."""
    if stands_apart(case):
        return cumulatives.opened(replace(case, account=Account(apart=True)))
    while account.paid_ahead and _comes_first(account.paid_ahead[0], case):
        _take_in(account, account.paid_ahead.pop(0), case.terms)
    case = refiled(replace(case, account=account))
    if "inception-periods" in case.rulebook.options:
        case.invoice = _cut_to_the_new_part(case)
    if "yearly-cumulatives" in case.rulebook.options:
        _turn_the_year(account, case)
    billed, reached = case.invoice.period, account.covered_to
    if case.terms.budget_periods and case.registered and billed and reached and reached > billed.end:
        # Placed after later invoices, it has their funds as well as their spending.
        funded = in_force(case.registered, case.rulebook, reached)
        case.terms = replace(case.terms, budget=funded.budget, obligated_cents=funded.obligated_cents)
    return cumulatives.opened(case)


def _comes_first(payment: Payment, case: Case) -> bool:
    billed = case.invoice.period
    issued = None if payment.period and billed else case.invoice.submitted
    return payment.day <= (issued or (billed.end if billed else date.max))


def _take_in(account: Account, payment: Payment, terms: Terms) -> None:
    """A payment gives an amount and no categories."""
    if account.complete or account.total_cents is not None or account.cases:
        account.total_cents = account.billed_cents + payment.amount_cents
        account.complete, account.total_only = False, True
    else:
        account.at_least_cents += payment.amount_cents
    account.periods_used = budget_periods.spread(terms, [payment], account.periods_used)
    _cover(account, Invoice(payment.invoice, "", (), payment.period), payment.amount_cents > 0)


def _cover(account: Account, invoice: Invoice, bills: bool) -> None:
    if invoice.period:
        account.covered_to = max(invoice.period.end, account.covered_to or date.min)
        furthest = account.furthest.period if account.furthest else None
        if bills and (furthest is None or invoice.period.end > furthest.end):
            account.furthest = invoice


def _reached(account: Account, terms: Terms) -> date | None:
    furthest = account.furthest.period if account.furthest else None
    return max(filter(None, (furthest.end if furthest else None, terms.opening_date)), default=None)


def _cut_to_the_new_part(case: Case) -> Invoice:
    """A period may be printed from inception, where the cumulatives show that the earlier part is not billed."""
    invoice, account, billed, whole = case.invoice, case.account, case.invoice.period, case.terms.period
    if billed is None or whole is None:
        return invoice
    if billed.start > whole.start and billed.start != account.year:
        return invoice
    reached, began = _reached(account, case.terms), account.year_began
    start = reached + timedelta(1) if reached else billed.end.replace(day=1)
    if not billed.start < start <= billed.end or (past := cumulatives.printed_past(case)) <= 0:
        return invoice
    from_inception = billed.start <= whole.start < start
    # Where the cumulatives restart with each budget period, so may the period that is printed.
    restarts = began and billed.start == account.year and past == account.billed_cents - began.total_cents
    return replace(invoice, period=Period(start, billed.end)) if from_inception or restarts else invoice


def _turn_the_year(account: Account, case: Case) -> None:
    billed = case.invoice.period
    year = budget_periods.year_of(case.terms, billed.start) if billed else None
    if year and year > (account.year or date.min):
        reached = _reached(account, case.terms)
        known = reached < year if reached else account.complete or account.total_only
        began = Records(account.billed, account.billed_cents, len(account.cases))
        account.year, account.year_began = year, began if known else None


def post(case: Case, held: bool = False) -> None:
    account, invoice = case.account, case.invoice
    if account.apart:
        return
    if not case.counts:
        if not (case.may_come_late or account.cases or account.complete or account.total_only):
            account.claimed = Records(case.opening, case.before_cents)
        return
    if not account.cases and not account.total_only and not account.at_least_cents:
        is_the_first = not case.before_cents and not case.may_come_late
        account.complete |= is_the_first or invoice.billed_to_date is not None
    opening = case.opening
    if account.total_only and cumulatives.ties_by_category(case):
        account.total_only, account.complete = False, sum(opening.values()) == case.before_cents
    elif account.total_only:
        opening = account.billed
    account.cost_share_cents = cost_share.to_date(case)
    gives_room = not (held and case.submission.state == "open" and "late-credits" in case.rulebook.options)
    if case.terms.approvals:
        account.approvals_used = prior_approval.used_after(case, gives_room)
    if case.terms.budget_periods and (gives_room or case.billed_cents > 0):
        account.periods_used = budget_periods.spread(case.terms, [case], account.periods_used)
    if case.billed_cents < 0 and not gives_room:
        account.held_credit_cents -= case.billed_cents
    has_total = account.total_cents is not None or invoice.cumulative_total_cents
    if has_total or case.before_cents > sum(opening.values()):
        account.total_cents = case.before_cents + case.billed_cents
    if account.at_least_cents:
        account.at_least_cents += case.billed_cents
    account.cases.append(replace(case, account=NO_ACCOUNT))
    heading = Invoice(invoice.number, "", (), invoice.period, revises=invoice.revises, kind=invoice.kind)
    account.opener, account.previous = account.opener or heading, heading
    account.totals.append(case.billed_cents)
    account.checksums |= billed_twice.checksums(case)
    if account.sent_ahead:
        account.sent_ahead = [each for each in account.sent_ahead if each.submission is not case.submission]
    if invoice.doubts:
        account.in_doubt += (case.submission,)
    if invoice.final:
        account.final = account.final or invoice.number
    _cover(account, heading, case.bills_its_period)
    account.billed = billed = dict(opening)
    for charge in case.charges:
        billed[charge.category] = billed.get(charge.category, 0) + charge.amount_cents
        if charge.column == SUBCONTRACT:
            name = party(charge.line)
            account.subcontracts[name] = account.subcontracts.get(name, 0) + charge.amount_cents


def close(account: Account) -> None:
    """Leave the account as a balance shows it."""
    if account.claimed and not account.cases:
        account.billed, account.total_cents = account.claimed.billed, account.claimed.total_cents
    if account.paid_ahead:
        counted = account.at_least_cents if account.claimed and not account.cases else account.billed_cents
        account.at_least_cents = counted + sum(each.amount_cents for each in account.paid_ahead)
        account.paid_ahead = []
