"""`salary-cap`: one person's salary, at the effort that the line states, against the yearly cap."""

import re
from datetime import timedelta
from decimal import Decimal

from subaward_review.domain.categories import PERSONNEL
from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.case import Case, Shown
from subaward_review.rules.even_billing import months
from subaward_review.rules.in_force import days_at_each

_NUMBER = r"(?<![0-9.])([0-9]{0,3}\.?[0-9]{1,3})"
_PERCENT = re.compile(rf"{_NUMBER} ?(?:%|pct\b|percent\b)", re.IGNORECASE)
_FTE = re.compile(rf"{_NUMBER} ?FTE\b", re.IGNORECASE)
_MONTHS = re.compile(rf"{_NUMBER} ?(?:person|calendar|cal\.?|summer|academic)[- ]mo", re.IGNORECASE)


def _years_of_work(text: str, period: Period | None) -> Decimal | None:
    if worked := _MONTHS.search(text):
        return Decimal(worked[1]) / 12
    efforts = [Decimal(each) / 100 for each in _PERCENT.findall(text)] or [
        Decimal(each) for each in _FTE.findall(text)
    ]
    if len(efforts) != 1 or period is None:
        return None
    whole_months = period.start.day == 1 and (period.end + timedelta(1)).day == 1
    return efforts[0] * (Decimal(months(period)) / 12 if whole_months else Decimal(period.days) / 365)


def check(case: Case, terms: Terms) -> None:
    if not terms.salary_caps:
        return
    cap = int(max(value for value, _ in days_at_each(terms.salary_caps, case.invoice.period)) * 100)
    unknown = []
    for line in case.invoice.lines:
        if line.category != PERSONNEL or line.amount_cents <= 0:
            continue
        years = _years_of_work(f"{line.label} {line.description}", case.invoice.period)
        if not years:
            unknown.append(line.number)
        elif line.amount_cents > cap * years + 100:
            show = Shown()
            message = (
                f"At the effort stated, {show.money('amount', line.amount_cents)} is a yearly salary of"
                f" {show.money('yearly salary', round(line.amount_cents / years))}, over the"
                f" {show.money('salary cap', cap)} cap."
            )
            case.report(
                "salary-cap",
                message,
                (line.number,),
                show.operands,
                at_stake=line.amount_cents - int(cap * years),
            )
    if unknown:
        message = "The salary cap was not checked where a line does not give one person's effort."
        case.report("not-checked", message, tuple(unknown))
