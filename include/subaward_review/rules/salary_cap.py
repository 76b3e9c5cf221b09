"""`salary-cap`: one person's salary, at the effort that a line or a ledger row states, against the yearly cap."""

import re
from datetime import timedelta
from decimal import Decimal
from typing import Any

from subaward_review.domain.categories import PERSONNEL
from subaward_review.domain.terms import Period
from subaward_review.rules.case import Case, Charge, Found
from subaward_review.rules.even_billing import months
from subaward_review.rules.in_force import days_at_each
from subaward_review.rules.rulebook import Names
from subaward_review.rules.schedule import text_of

_EFFORT = re.compile(
    r"(?<![0-9.])([0-9]{0,3}\.?[0-9]{1,3}) ?"
    r"(?:(%|pct\b|percent\b)|(FTE\b)|(?:person|calendar|cal\.?|summer|academic)[- ]mo)",
    re.IGNORECASE,
)
#: The percentage is not one person's effort, or the amount is not that effort's salary alone.
_NOT_ONE_SALARY = Names(
    (
        "each",
        "fringe",
        "benefits",
        "increase",
        "raise",
        "cola",
        "merit",
        "adjustment",
        "retroactive",
        "retro",
    ),
    ("each month", "excluding", "excl"),
)
#: The sponsor raises its cap each year, by less than this.
_YEARLY_RISE = Decimal("1.05")


def _years_of_work(charge: Charge, period: Period | None) -> Decimal | None:
    row, line, reading = charge.transaction, charge.line, charge.reading
    text = f"{row.label} {row.description}" if row else text_of(line)
    found = _EFFORT.findall(text)
    worked = [Decimal(number) / 12 for number, percent, fte in found if not percent and not fte]
    efforts = [Decimal(number) / 100 for number, percent, _ in found if percent]
    efforts = efforts or [Decimal(number) for number, _, fte in found if fte]
    if _NOT_ONE_SALARY.found_in(text):
        return None
    # "10% effort (1.2 calendar months)" gives the year's commitment twice, and not the months billed.
    if worked and worked[0] not in efforts:
        return sum(worked, Decimal(0))
    if period and reading and reading.work:
        period = max(period, reading.work, key=lambda each: each.days)
    if not efforts or period is None:
        return None
    whole_months = period.start.day == 1 and (period.end + timedelta(1)).day == 1
    # Several people on one line cannot together cost more than the cap times all their effort.
    return sum(efforts) * (Decimal(months(period)) / 12 if whole_months else Decimal(period.days) / 365)


def check(case: Case) -> Found:
    caps, period = case.terms.salary_caps, case.invoice.period
    if not case.bills_costs:
        return
    cap, unknown = int(max(value for value, _ in days_at_each(caps, period)) * 100), []
    last = caps[-1].since if len(caps) > 1 else None
    holds = case.rulebook.findings["salary-cap"].severity == "hold"
    outdated = holds and last and period and (period.end - last).days >= 366 - (last.year % 4 > 0)
    for line in case.charges:
        if line.line.category != PERSONNEL or line.amount_cents <= 0:
            continue
        stated = [(line, years)] if (years := _years_of_work(line, period)) else []
        rows = [each for each in line.detail if not each.reversed and each.amount_cents > 0]
        stated = stated or [(each, _years_of_work(each, period) or Decimal(0)) for each in rows]
        if not stated or not all(years for _, years in stated):
            unknown.append(line)
        for charge, years in stated:
            if not years or charge.amount_cents <= cap * years + 100:
                continue
            cents = charge.amount_cents
            figures: dict[str, Any] = {
                "amount": cents,
                "yearly_salary": round(cents / years),
                "salary_cap": cap,
            }
            if outdated and cents <= cap * years * _YEARLY_RISE:
                yield case.question("terms.salary_cap", lines=[line], evidence=charge.evidence, **figures)
            else:
                yield case.finding("salary-cap", [line], charge.evidence, cents - int(cap * years), **figures)
    if unknown:
        yield case.finding("not-checked/effort", unknown)
