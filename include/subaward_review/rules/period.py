"""When the costs were incurred: S-3, `period-overrun`, `advance-billing`, and invoices with no dates."""

import calendar
from datetime import date, timedelta

from subaward_review.domain.categories import FRINGE, INDIRECT, PERSONNEL
from subaward_review.domain.terms import Period
from subaward_review.rules import cumulatives
from subaward_review.rules.case import Case, Charge, Found, LineFault, total
from subaward_review.rules.messages import say, shown


def whole_months(period: Period) -> Period:
    last = calendar.monthrange(period.end.year, period.end.month)[1]
    return Period(period.start.replace(day=1), period.end.replace(day=last))


def open_period(case: Case, period: Period, charge: Charge) -> Period:
    """A period, opened early for pre-award costs and kept open for closeout costs."""
    terms, last = case.terms, charge.day or (case.invoice.period and case.invoice.period.end)
    is_late = not last or last > period.end
    closeout = (terms.final_invoice_days or 0) if is_late and _is_closeout(case, charge) else 0
    if not closeout and not terms.pre_award_days:
        return period
    return Period(period.start - timedelta(terms.pre_award_days), period.end + timedelta(closeout))


def _is_closeout(case: Case, charge: Charge) -> bool:
    """By its column or its words. Fringe and indirect cost go with the costs that they are charged on."""
    rulebook, line, row = case.rulebook, charge.line, charge.transaction
    if charge.column in rulebook.closeout_categories:
        return True
    if not rulebook.closeout_costs.names or charge.kinds:
        return False
    texts = (line.label or line.category, line.description, *((row.label, row.description) if row else ()))
    if any(rulebook.closeout_costs.found_in(text) for text in texts):
        return True
    if charge.column not in (FRINGE, INDIRECT) or case.terms.period is None:
        return False
    end = case.terms.period.end
    late = [
        each
        for line in _bearers(case, charge)
        for each in (line.detail or (line,))
        if each.amount_cents > 0 and not each.reversed and not (each.day and each.day <= end)
    ]
    return bool(late) and all(_is_closeout(case, each) for each in late)


def _bearers(case: Case, charge: Charge) -> list[Charge]:
    """The lines that a fringe or indirect line is charged on."""
    if charge.column == FRINGE:
        return [each for each in case.charges if each.column == PERSONNEL and each.amount_cents > 0]
    direct = [each for each in case.charges if each.column != INDIRECT and each.amount_cents > 0]
    return direct if charge.column == INDIRECT else []


def is_dated(case: Case, charge: Charge) -> bool:
    """By its own date, by its ledger rows', or by those of the costs that it is charged on."""
    if charge.day or (charge.detail and all(row.day for row in charge.detail)):
        return True
    bearers = _bearers(case, charge) if "strict-dates" in case.rulebook.options else []
    return bool(bearers) and all(is_dated(case, each) for each in bearers)


def check(case: Case) -> Found:
    period, billed = case.terms.period, case.invoice.period
    if period and case.invoice.itemised:
        is_in_time = billed is None or period.overlaps(billed)
        for charge in case.costs:
            is_inside = period.start <= charge.day <= period.end if charge.day else is_in_time
            dates_its_work = charge.reading and charge.reading.work_start
            if (dates_its_work or not is_inside) and (fault := _outside(case, period, charge)):
                yield fault
    if "strict-dates" in case.rulebook.options and case.terms.billing != "fixed-amount":
        yield from _undated(case)
    if "advance-billing" in case.rulebook.findings and case.terms.billing != "fixed-amount":
        yield from _in_advance(case)


def _outside(case: Case, period: Period, charge: Charge) -> LineFault | None:
    if charge.amount_cents <= 0 and "late-credits" in case.rulebook.options:
        return None
    allowed, billed, reading = open_period(case, period, charge), case.invoice.period, charge.reading
    work, words = reading and reading.work, ""
    # A reading can only add this verdict: work dated inside the period clears neither of the other two tests.
    if charge.day and charge.day not in allowed:
        when = say("S-3/dated", service_date=charge.day)
    elif work and reading and not _kept_open(case, period, allowed, charge).overlaps(work):
        when = say("S-3/work", work=shown("work date", work.end) if work.days == 1 else work)
        words = reading.date_words
    elif billed and not allowed.overlaps(billed) and _takes_the_billing_period(case, charge):
        when = say("S-3/billed", billing_period=billed)
    else:
        return None
    return case.fault(charge, "S-3", say("S-3", when=when, period_of_performance=period), words=words)


def _kept_open(case: Case, period: Period, allowed: Period, charge: Charge) -> Period:
    days = (case.terms.final_invoice_days or 0) if _is_closeout(case, charge) else 0
    return Period(allowed.start, period.end + timedelta(days))


def _takes_the_billing_period(case: Case, charge: Charge) -> bool:
    """The billing period is a line's date, not a ledger row's, and a closing invoice of zeros needs none."""
    if charge.day or not charge.amount_cents or charge.transaction or case.terms.billing == "fixed-amount":
        return False
    return "strict-dates" not in case.rulebook.options or not is_dated(case, charge)


def _undated(case: Case) -> Found:
    billed, period, opened = case.invoice.period, case.terms.period, case.terms.opening_date
    straddles = opened and billed and billed.start <= opened < billed.end and not case.account.apart
    if billed and period and period.covers(billed) and not straddles:
        return
    undated = [each for each in case.charges if each.amount_cents > 0 and not is_dated(case, each)]
    if undated and not billed and not any(each.field.startswith("period") for each in case.invoice.doubts):
        yield case.question("period")
    if undated and straddles and not cumulatives.prints_any(case):
        yield case.question("terms.opening_date", opening_date=opened)
    if billed and period and "period-overrun" in case.rulebook.findings:
        allowed = [(each, open_period(case, period, each)) for each in undated]
        past = [
            each for each, days in allowed if days.overlaps(billed) and not whole_months(days).covers(billed)
        ]
        if past:
            yield case.finding(
                "period-overrun",
                past,
                at_stake=total(past),
                billing_period=billed,
                period_of_performance=period,
            )


def _in_advance(case: Case) -> Found:
    received, billed = case.submission.received, case.invoice.period
    # A date past the period of performance has its own verdict.
    end = case.terms.period.end if case.terms.period else date.max
    asking = [each for each in case.costs if each.amount_cents > 0]
    days = [each.day for each in asking if each.day and each.day <= end]
    if asking and billed and case.terms.billing == "cost-reimbursement":
        days.append(billed.end)
    if received and days and (max(days) - received).days > case.rulebook.history.advance_days:
        yield case.finding("advance-billing", last_day_billed=max(days), received=received)
