"""`over-obligation`: the total billed is over the funds obligated so far."""

from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Shown


def check(case: Case, terms: Terms) -> None:
    if terms.obligated_cents is None or case.billed_cents <= 0:
        return
    later = sum(line.amount_cents for each in case.sent_later() for line in each.lines)
    total = case.before_cents + case.billed_cents + max(later, 0)
    over = total - terms.obligated_cents
    if over > 0:
        show = Shown()
        message = (
            f"This invoice brings the total billed to {show.money('total billed', total)}, which is"
            f" {show.money('over the obligation', over)} over the"
            f" {show.money('obligated', terms.obligated_cents)} obligated."
        )
        case.report("over-obligation", message, (), show.operands, at_stake=min(over, case.billed_cents))
