"""S-3: a cost outside the period of performance."""

from datetime import timedelta

from subaward_review.domain.reading import Reading
from subaward_review.domain.review import OUTSIDE_PERIOD, Problem
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.case import Case, Charge, Shown

TERM = "period-of-performance"


def open_period(case: Case, terms: Terms, period: Period, category: str) -> Period:
    """The period of performance, opened early for pre-award costs and kept open for closeout costs."""
    closeout = (terms.final_invoice_days or 0) if category in case.rulebook.closeout_categories else 0
    if not closeout and not terms.pre_award_days:
        return period
    return Period(period.start - timedelta(terms.pre_award_days), period.end + timedelta(closeout))


def _work(reading: Reading) -> Period | None:
    return Period(reading.work_start, reading.work_end) if reading.work_start and reading.work_end else None


def _bills(charge: Charge) -> bool:
    """The billing period is a line's date, not a ledger row's, and a closing invoice of zeros needs none."""
    return charge.amount_cents != 0 and charge.transaction is None


def check(case: Case, terms: Terms, charge: Charge) -> Problem | None:
    if terms.period is None:
        return None
    allowed = open_period(case, terms, terms.period, charge.column)
    billed, work, words = case.invoice.period, _work(charge.reading) if charge.reading else None, ""
    # A reading can only add this verdict: work dated inside the period clears neither of the other two tests.
    if charge.day and not allowed.start <= charge.day <= allowed.end:
        show = Shown()
        when = f"is dated {show.day('service date', charge.day)}"
    elif work and charge.reading and not allowed.overlaps(work):
        show, words = Shown(), charge.reading.date_words
        done = show.day("work date", work.end) if work.days == 1 else show.span("work", work.start, work.end)
        when = f"describes work dated {done}"
    elif charge.day is None and billed and not allowed.overlaps(billed) and _bills(charge):
        show = Shown()
        when = f"is billed for {show.span('billing period', billed.start, billed.end)}"
    else:
        return None
    charge.question(charge.amount_cents)
    period = show.span("period of performance", terms.period.start, terms.period.end)
    message = f"{when}, outside the period of performance ({period})"
    return Problem(
        "S-3", OUTSIDE_PERIOD, TERM, case.rulebook.article(TERM), message, True, show.operands, words=words
    )
