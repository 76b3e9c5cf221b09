"""S-3: a cost outside the period of performance."""

from datetime import timedelta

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


def check(case: Case, terms: Terms, charge: Charge) -> Problem | None:
    if terms.period is None:
        return None
    allowed = open_period(case, terms, terms.period, charge.line.category)
    reading, billed, words = charge.reading, case.invoice.period, ""
    if charge.day and not allowed.start <= charge.day <= allowed.end:
        show = Shown()
        when = f"is dated {show.day('service date', charge.day)}"
    elif reading and reading.work_start and reading.work_end:
        if allowed.overlaps(Period(reading.work_start, reading.work_end)):
            return None
        show, words = Shown(), reading.date_words
        one_day = reading.work_start == reading.work_end
        done = (
            show.day("work date", reading.work_end)
            if one_day
            else show.span("work", reading.work_start, reading.work_end)
        )
        when = f"describes work dated {done}"
    elif (
        charge.day is None
        and charge.amount_cents
        and not charge.transaction
        and billed
        and not allowed.overlaps(billed)
    ):
        show = Shown()
        when = f"is billed for {show.span('billing period', billed.start, billed.end)}"
    else:
        return None
    case.question(charge, max(charge.amount_cents, 0))
    period = show.span("period of performance", terms.period.start, terms.period.end)
    message = f"{when}, outside the period of performance ({period})"
    return Problem(
        "S-3", OUTSIDE_PERIOD, TERM, case.rulebook.article(TERM), message, True, show.operands, words=words
    )
