"""`late-final`: the FINAL invoice came after the time allowed for closeout."""

from datetime import timedelta

from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Shown


def check(case: Case, terms: Terms) -> None:
    if not case.invoice.final or terms.period is None:
        return
    days = [day for day in (case.submission.received, case.invoice.submitted) if day]
    deadline = terms.period.end + timedelta(terms.final_invoice_days or 0)
    if days and max(days) > deadline:
        show = Shown()
        message = (
            f"The FINAL invoice came on {show.day('received', max(days))}, and was due by"
            f" {show.day('final invoice due', deadline)}."
        )
        case.report("late-final", message, (), show.operands)
