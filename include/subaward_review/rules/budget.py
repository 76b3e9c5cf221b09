"""S-6: billed to date in a category, this line included, is over the category's budget."""

from decimal import Decimal

from subaward_review.rules.case import Case, Found, LineFault
from subaward_review.rules.messages import Said, say


def check(case: Case) -> Found:
    budgets, rulebook = case.terms.budget, case.rulebook
    if budgets is None or not case.bills_costs:
        return
    to_date, over = dict(case.opening), []
    for later in case.sent_later() if "limits-in-any-order" in rulebook.options else ():
        for charge in later.charges if later.terms.budget == budgets else ():
            to_date[charge.category] = to_date.get(charge.category, 0) + charge.amount_cents
    for charge in case.charges:
        after = to_date[charge.category] = to_date.get(charge.category, 0) + charge.amount_cents
        if after > budgets.get(charge.category, 0):
            over.append((charge, after))
    overruns = _too_many_overruns(case, to_date, budgets) if over else None
    for charge, after in over:
        name, cents, budget = charge.category, charge.amount_cents, budgets.get(charge.category, 0)
        # A summary invoice lists every category each time, and a row of zero asks for nothing.
        asks = cents > 0 or (cents < 0 and "late-credits" not in rulebook.options)
        holds = asks and (case.terms.category_limits == "hard" or bool(overruns and to_date[name] > budget))
        field = f"lines.{charge.number}.category"
        is_guessed = charge.line.is_guessed and field not in (*case.invoice.keyed, *case.submission.confirmed)
        if holds and name not in budgets and is_guessed:
            # Our own guess at a category is no ground for telling the sender that the budget lacks it.
            yield case.question(field, "category", lines=[charge], label=charge.line.label, category=name)
            continue
        arithmetic = say("S-6/arithmetic", billed_before=after - cents, amount=cents, billed_to_date=after)
        said = say(
            "S-6" if name in budgets else "S-6/unbudgeted",
            brings=Said("brings" if cents else "leaves"),
            category=name,
            to=Said("to" if cents else "at"),
            billed_to_date=after,
            over_budget=after - budget,
            budget=budget,
            arithmetic=arithmetic,
            overruns=overruns if holds and overruns else Said(""),
        )
        problem = case.problem("S-6", said, holds=holds, arithmetic=arithmetic.text)
        yield LineFault(charge, problem, min(cents, after - budget) if holds else 0)


def _too_many_overruns(case: Case, to_date: dict[str, int], budgets: dict[str, int]) -> Said | None:
    """Advisory limits hold too, once all overruns together pass a share of the budget."""
    whole, share = sum(budgets.values()), case.rulebook.defaults.overrun_limit_percent
    if case.terms.category_limits == "hard" or share is None:
        return None
    overruns = sum(max(cents - budgets.get(name, 0), 0) for name, cents in to_date.items())
    said = say("S-6/overruns", all_overruns=overruns, overrun_limit=Decimal(share), total_budget=whole)
    return said if overruns * 100 > whole * share else None
