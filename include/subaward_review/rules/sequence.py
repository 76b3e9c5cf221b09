"""A subaward's invoices in order: their numbers, and how each follows the one before."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache

from subaward_review.domain.invoice import Invoice
from subaward_review.rules.case import Case, Shown, Submission

_REVISED = re.compile(
    r"(?P<original>.*?(?:[0-9]|(?=[-_/. (])))[-_/. (]*"
    r"(?:R|REV|REVISED|REVISION|CORRECTED)[-_. ]*(?P<count>[0-9]{0,2})\)?",
    re.IGNORECASE,
)
_FINAL = re.compile(r"(?<=[0-9])[-_ ]*FINAL", re.IGNORECASE)
_COUNTER = re.compile(r"(.*?)([0-9]+)")


@lru_cache(maxsize=4096)
def number_key(number: str) -> tuple[tuple[int, str], ...]:
    """INV-2 sorts before INV-10, and is the same number as inv 002."""
    return tuple(
        (int(part), "") if part.isdecimal() else (-1, part)
        for part in re.findall(r"[0-9]{1,30}|[^\W0-9_]+", number.upper())
    )


def lineage(invoice: Invoice) -> tuple[str, int]:
    """The number of an invoice's original, and which revision of it this is (0 for none)."""
    found = _REVISED.fullmatch(_FINAL.sub("", invoice.number))
    # JAN-R is a revision, and INV-R-01 is the first of a series.
    if found and (not found["count"] or re.search(r"[0-9]", found["original"])):
        return found["original"], int(found["count"] or 1)
    return (invoice.revises, 1) if invoice.revises else (invoice.number, 0)


def in_order(submissions: Sequence[Submission]) -> list[Submission]:
    """By billing period, then number. File names and arrival only part invoices that tie on both."""
    if len(submissions) == 1:
        return list(submissions)

    def key(each: Submission) -> tuple[object, ...]:
        invoice = each.invoice
        day = invoice.submitted or each.received or date.max
        days = [line.service_date for line in invoice.lines if line.service_date] or [day]
        start, end = (invoice.period.start, invoice.period.end) if invoice.period else (min(days), max(days))
        bills = bills_anything(invoice)
        if invoice.final and not bills:
            start = end  # a closing invoice may name the whole life of the subaward
        original, revision = lineage(invoice)
        order = number_key(invoice.number if invoice.revises else original)
        arrival = (each.received or date.max, each.arrival, each.source, each.id)
        # A credit follows the invoice that it is against, whatever series it is numbered in.
        return start, end, not bills, order, revision, arrival

    return sorted(submissions, key=key)


def bills_anything(invoice: Invoice) -> bool:
    return any(line.amount_cents > 0 for line in invoice.lines)


def check(case: Case) -> None:
    """`after-final`, `overlapping-period` and `sequence-gap`, against the earlier invoices that count."""
    invoice, account, billed = case.invoice, case.account, case.invoice.period
    if account.final:
        show = Shown()
        message = (
            f"Invoice {show.text('final invoice', account.final)} was marked FINAL, and this one follows it."
        )
        case.report("after-final", message, (), show.operands)
    last = _overlapped(case)
    if billed and last and last.period:
        show = Shown()
        message = (
            f"The billing period {show.span('billing period', billed.start, billed.end)} overlaps that of invoice"
            f" {show.text('earlier invoice', last.number)},"
            f" {show.span('its period', last.period.start, last.period.end)}."
        )
        case.report("overlapping-period", message, (), show.operands)
    elif billed and account.covered_to and (billed.start - account.covered_to).days > 1:
        show = Shown()
        gap = show.span("gap", account.covered_to + timedelta(1), billed.start - timedelta(1))
        case.report("sequence-gap", f"No invoice on file covers {gap}.", (), show.operands)
    elif account.invoices and _skips_a_number(account.invoices, invoice):
        show = Shown()
        message = (
            f"The numbering skips after invoice {show.text('earlier invoice', account.invoices[-1].number)}."
        )
        case.report("sequence-gap", message, (), show.operands)
    elif billed and billed.days > case.rulebook.history.longest_period_days and bills_anything(invoice):
        show = Shown()
        message = f"The invoice covers {show.count('days billed', billed.days)} days, longer than a quarter."
        case.report("sequence-gap", message, (), show.operands)


def _overlapped(case: Case) -> Invoice | None:
    """A credit or a zero-dollar closing invoice may rightly name a period that was billed already."""
    billed = case.invoice.period
    for other in (case.account.furthest, *case.sent_later()):
        overlaps = billed and other and other.period and other.period.overlaps(billed)
        if overlaps and other and bills_anything(other) and bills_anything(case.invoice):
            return other
    return None


def _skips_a_number(earlier: list[Invoice], invoice: Invoice) -> bool:
    """Many senders number all their invoices in one series, so only a short step counts as a skip."""
    last, this = (_COUNTER.fullmatch(lineage(each)[0]) for each in (earlier[-1], invoice))
    return bool(last and this and last[1] == this[1] and 1 < int(this[2][-9:]) - int(last[2][-9:]) <= 6)
