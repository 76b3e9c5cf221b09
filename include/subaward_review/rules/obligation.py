"""`over-obligation`: the total billed is over the funds obligated so far."""

from subaward_review.rules.case import Case, Found
from subaward_review.rules.messages import Said, say


def check(case: Case) -> Found:
    account, limit = case.account, case.terms.obligated_cents
    if limit is None or case.billed_cents <= 0:
        return
    total = max(case.before_cents, account.at_least_cents) if account.at_least_cents else case.before_cents
    total += case.billed_cents + account.held_credit_cents
    if account.paid_ahead and not case.terms.budget_periods:
        total += sum(each.amount_cents for each in account.paid_ahead)
    # An invoice that was sent on for a later budget period had that period's funds as well.
    totals = {limit: total}
    least = 0 if "late-credits" in case.rulebook.options else total
    for each in case.sent_later():
        total, limit = total + each.billed_cents, max(limit, each.terms.obligated_cents or 0)
        totals[limit] = max(total, least)
    limit = max(totals, key=lambda funds: totals[funds] - funds)
    if (over := totals[limit] - limit) > 0:
        held = account.held_credit_cents
        yield case.finding(
            "over-obligation",
            at_stake=min(over, case.billed_cents),
            total_billed=totals[limit],
            over_the_obligation=over,
            obligated=limit,
            credits=say("over-obligation/credits", credits_held=held) if held else Said(""),
        )
