"""The amount in question. It sizes a hold, and is never an amount to pay or to withhold."""

from collections import Counter

from subaward_review.domain.money import apply_rate
from subaward_review.rules.case import Case
from subaward_review.rules.charges import is_indirect
from subaward_review.rules.indirect import IndirectCheck


def in_question(case: Case, indirect: IndirectCheck | None, certified: bool) -> tuple[int, int]:
    """What the holds are about, and the indirect cost that rides on it. Together they never pass the invoice."""
    whole = abs(case.billed_cents)
    if not certified:
        return whole, 0
    outside_base: Counter[int] = Counter()
    for each in indirect.base.exclusions if indirect else ():
        outside_base[each.line] += each.cents
    direct = in_base = of_indirect = 0
    for charge in case.charges:
        cents = charge.in_question
        if is_indirect(charge):
            of_indirect += cents
        elif cents or charge.detail:
            cents += sum([row.in_question for row in charge.detail])
            cents = min(cents, max(charge.amount_cents, 0))
            direct += cents
            in_base += max(cents - outside_base[charge.line.number], 0)
    total = min(case.at_stake + direct + of_indirect, whole)
    riding = min(apply_rate(in_base, indirect.rate), max(indirect.billed - of_indirect, 0)) if indirect else 0
    return total, max(min(riding, whole - total), 0)
