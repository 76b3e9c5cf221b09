"""A subaward's invoices in order: their numbers, and how each follows the one before."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.terms import Period
from subaward_review.rules.case import Case, Found, Submission, span
from subaward_review.rules.cumulatives import printed_past
from subaward_review.rules.messages import Count

_REVISED = re.compile(
    r"(?P<original>.*?(?:[0-9]|(?=[-_/. (])))[-_/. (]*"
    r"(?:R|REV|REVISED|REVISION|CORRECTED)[-_. ]*(?P<count>[0-9]{0,2})\)?",
    re.IGNORECASE,
)
_FINAL = re.compile(r"(?<=[0-9])[-_ ]*FINAL", re.IGNORECASE)
_COUNTER = re.compile(r"(.*[^0-9\n]|)([0-9]+)")


@lru_cache(maxsize=4096)
def number_key(number: str) -> tuple[tuple[int, str], ...]:
    """INV-2 sorts before INV-10, and is the same number as inv 002."""
    return tuple(
        (int(part), "") if part.isdecimal() else (-1, part)
        for part in re.findall(r"[0-9]{1,30}|[^\W0-9_]+", number.upper())
    )


def lineage(invoice: Invoice) -> tuple[str, int]:
    """The number of an invoice's original, and which revision of it this is (0 for none)."""
    return _lineage(invoice.number, invoice.kind, invoice.revises)


@lru_cache(maxsize=4096)
def _lineage(number: str, kind: str, revises: str) -> tuple[str, int]:
    if kind in ("credit", "supplemental"):
        return number, 0  # it may name the invoice that it is against, and does not replace it
    found = _REVISED.fullmatch(_FINAL.sub("", number))
    # JAN-R is a revision, and INV-R-01 is the first of a series.
    if found and (not found["count"] or re.search(r"[0-9]", found["original"])):
        return found["original"], int(found["count"] or 1)
    return revises or number, int(bool(revises) or kind == "revised")


def in_order(cases: list[Case]) -> list[Case]:
    """By billing period, then number. File names and arrival only part invoices that tie on both."""
    ordered = sorted(cases, key=place) if len(cases) > 1 else cases
    for at in range(1, len(ordered)):
        while at and _billed_again_by(ordered[at], ordered[at - 1].invoice):
            ordered[at - 1], ordered[at], at = ordered[at], ordered[at - 1], at - 1
    return ordered


def _billed_again_by(case: Case, short: Invoice) -> bool:
    """A month that is billed after its quarter is the one at fault, although it ends first."""
    long = case.invoice
    if not (long.period and short.period and long.period.start < short.period.start <= long.period.end):
        return False
    if {long.kind, short.kind} & {"credit", "supplemental"} or not case.bills_anything:
        return False
    if long.submitted and short.submitted and long.submitted != short.submitted:
        return long.submitted < short.submitted
    return number_key(long.number) < number_key(short.number)


def place(case: Case) -> tuple[Any, ...]:
    """What it is sorted by. The first is a day."""
    invoice = case.invoice
    day = invoice.submitted or case.submission.received or date.max
    billed = invoice.period or span([line.service_date for line in invoice.lines]) or Period(day, day)
    start, end = billed.start, billed.end
    if invoice.final and not case.bills_anything:
        start = end  # a closing invoice may name the whole life of the subaward
    original, revision = lineage(invoice)
    order = number_key(invoice.number if invoice.revises else original)
    # A credit or a supplement follows the invoice that it is against, whatever series it is numbered in.
    follows = not case.bills_anything or invoice.kind in ("credit", "supplemental")
    # Periods that are printed from inception all start on the same day.
    when = (end, follows, start) if "inception-periods" in case.rulebook.options else (start, end, follows)
    return *when, order, revision, day if invoice.kind == "revised" else date.min, arrival(case.submission)


def arrival(each: Submission) -> tuple[date, int, str, str]:
    return each.received or date.max, each.arrival, each.source, each.id


def check(case: Case) -> Found:
    """`after-final`, `overlapping-period`, `supplemental` and `sequence-gap`."""
    invoice, account, billed = case.invoice, case.account, case.invoice.period
    final = account.final or (case.relations.after_final and case.relations.after_final.invoice.number)
    covered_to = account.covered_to or case.terms.opening_date
    if final and not case.is_credit:
        yield case.finding("after-final", final_invoice=final)
    has_others = account.furthest or account.sent_ahead or account.paid_ahead or account.cases
    if billed and has_others and (last := _overlapped(case, billed)):
        yield case.finding(
            "overlapping-period", billing_period=billed, earlier_invoice=last.number, its_period=last.period
        )
    elif invoice.kind == "supplemental":
        yield case.finding("supplemental")
    elif case.terms.billing != "cost-reimbursement" or case.is_credit:
        return
    elif billed and covered_to and (billed.start - covered_to).days > 1:
        yield case.finding(
            "sequence-gap/days", gap=Period(covered_to + timedelta(1), billed.start - timedelta(1))
        )
    elif account.previous and _skips_a_number(account.previous, invoice):
        yield case.finding("sequence-gap/number", earlier_invoice=account.previous.number)
    elif billed and billed.days > case.rulebook.history.longest_period_days and case.bills_anything:
        yield case.finding("sequence-gap/long", days_billed=Count(billed.days))


def _overlapped(case: Case, billed: Period) -> Invoice | None:
    account = case.account
    last = account.furthest
    if last and last.period and last.period.overlaps(billed) and case.bills_its_period:
        return last
    supplemental = case.invoice.kind == "supplemental"
    for other in (*(account.cases if supplemental else ()), *case.sent_later()):
        theirs = other.invoice.period
        if theirs is None or not theirs.overlaps(billed):
            continue
        if "supplemental" in (case.invoice.kind, other.invoice.kind):
            if not _direct_costs(case).isdisjoint(_direct_costs(other)):
                return other.invoice
        elif case.bills_its_period and other.bills_its_period and not _is_from_inception(other, billed):
            return other.invoice
    for paid in account.paid_ahead:
        if paid.period and paid.period.overlaps(billed) and paid.amount_cents > 0 and case.bills_its_period:
            return Invoice(paid.invoice, "", (), paid.period)
    return None


def _is_from_inception(later: Case, billed: Period) -> bool:
    theirs, whole = later.invoice.period, later.terms.period
    takes_it_in = theirs and whole and theirs.start <= whole.start and theirs.end > billed.end
    return bool(takes_it_in) and "inception-periods" in later.rulebook.options and printed_past(later) > 0


def _direct_costs(case: Case) -> set[tuple[str, int]]:
    """A supplement that has one of these in common with its month's invoice is billing it again."""
    charges = [each for each in case.charges if each.amount_cents > 0 and each.column != INDIRECT]
    return {(each.category, each.amount_cents) for each in charges if case.bills_costs}


def _skips_a_number(earlier: Invoice, invoice: Invoice) -> bool:
    """Many senders number all their invoices in one series, so only a short step counts as a skip."""
    last, this = _COUNTER.fullmatch(lineage(earlier)[0]), _COUNTER.fullmatch(lineage(invoice)[0])
    return bool(last and this and last[1] == this[1] and 1 < int(this[2][-9:]) - int(last[2][-9:]) <= 6)
