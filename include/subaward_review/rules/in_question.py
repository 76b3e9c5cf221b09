"""The amount in question. It sizes a hold, and is never an amount to pay or to withhold."""

from subaward_review.domain.money import apply_rate
from subaward_review.rules.case import Case
from subaward_review.rules.charges import is_indirect
from subaward_review.rules.indirect import IndirectCheck


def in_question(case: Case, indirect: IndirectCheck | None, certified: bool) -> tuple[int, int]:
    """What the holds are about, and the indirect cost that rides on it. Together they never pass the invoice."""
    whole = abs(case.billed_cents)
    total = sum([cents for key, cents in case.in_question.items() if isinstance(key, str)])
    in_base = 0
    for charge in case.charges:
        parts = [cents for key, cents in case.in_question.items() if key[0] == charge.line.number]
        if not parts:
            continue
        cents = sum(parts) if is_indirect(charge) else min(sum(parts), max(charge.amount_cents, 0))
        total += cents
        if indirect and not is_indirect(charge):
            excluded = sum(
                [each.cents for each in indirect.base.exclusions if each.line == charge.line.number]
            )
            in_base += max(cents - excluded, 0)
    total = min(total, whole) if certified else whole
    riding = min(apply_rate(in_base, indirect.rate), max(indirect.billed, 0)) if indirect else 0
    return total, min(riding, whole - total)
