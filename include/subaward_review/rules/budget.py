"""S-6: billed to date in a category, this line included, is over the category's budget."""

from collections.abc import Iterator

from subaward_review.domain.review import OVER_BUDGET, Problem
from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Charge, Shown

TERM = "budget-by-category"


def check(case: Case, terms: Terms) -> Iterator[tuple[Charge, Problem]]:
    if terms.budget is None:
        return
    to_date = dict(case.opening)
    for charge in case.charges:
        before = to_date.get(charge.category, 0)
        after = to_date[charge.category] = before + charge.amount_cents
        budget = terms.budget.get(charge.category, 0)
        if after <= budget:
            continue
        show = Shown()
        name, total = show.text("category", charge.category), show.money("billed to date", after)
        over = show.money("over budget", after - budget)
        limit = f"{over} over its budget of {show.money('budget', budget)}"
        if charge.category not in terms.budget:
            limit = "and the budget has no such category"
        arithmetic = (
            f"{show.money('billed before', before)} billed before and"
            f" {show.money('amount', charge.amount_cents)} on this line make {total}"
        )
        # A summary invoice lists every category each time, and a row of zero asks for nothing.
        holds = terms.category_limits == "hard" and charge.amount_cents != 0
        if holds:
            charge.question(min(charge.amount_cents, after - budget))
        effect = f"brings {name} to" if charge.amount_cents else f"leaves {name} at"
        message = f"{effect} {total} billed to date, {limit}"
        article = case.rulebook.article(TERM)
        yield charge, Problem("S-6", OVER_BUDGET, TERM, article, message, holds, show.operands, arithmetic)
