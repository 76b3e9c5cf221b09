"""`late-final`: the FINAL invoice came after the time allowed for closeout."""

from datetime import timedelta

from subaward_review.rules.case import Case, Found


def check(case: Case) -> Found:
    if case.invoice.final and case.terms.period:
        came = max(filter(None, (case.submission.received, case.invoice.submitted)), default=None)
        due = case.terms.period.end + timedelta(case.terms.final_invoice_days or 0)
        if came and came > due:
            yield case.finding("late-final", received=came, final_invoice_due=due)
