"""`fringe-rate`: fringe billed against the agreed rate on the salaries billed."""

from decimal import Decimal

from subaward_review.domain.categories import FRINGE, PERSONNEL
from subaward_review.rules.case import Case, Found, total
from subaward_review.rules.in_force import days_at_each


def check(case: Case) -> Found:
    lines = [line for line in case.invoice.lines if line.category == FRINGE and line.amount_cents]
    fringe, salaries = total(lines), total(line for line in case.invoice.lines if line.category == PERSONNEL)
    if fringe <= 0 or not case.bills_costs:
        return
    if salaries <= 0:
        yield case.finding("fringe-rate/no-salaries", lines, at_stake=fringe, fringe=fringe)
        return
    rates = [rate for rate, _ in days_at_each(case.terms.fringe_rates, case.invoice.period)]
    billed, slack = Decimal(fringe * 100) / salaries, case.rulebook.history.fringe_slack_points
    if not min(rates) - slack <= billed <= max(rates) + slack:
        yield case.finding(
            "fringe-rate",
            lines,
            at_stake=fringe,
            fringe=fringe,
            fringe_billed=round(billed, 2),
            salaries=salaries,
            fringe_rate=rates[-1],
        )
