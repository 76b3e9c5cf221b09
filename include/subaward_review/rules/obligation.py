"""`over-obligation`: the total billed is over the funds obligated so far."""

from subaward_review.domain.terms import Terms
from subaward_review.rules.case import Case, Shown


def check(case: Case, terms: Terms) -> None:
    if terms.obligated_cents is None or case.billed_cents <= 0:
        return
    # A printed cumulative total can include categories that the invoice does not list.
    claimed = 0 if case.account.complete else case.invoice.cumulative_total_cents or 0
    total = max(sum(case.opening.values()) + case.billed_cents, claimed)
    over = total - terms.obligated_cents
    if over > 0:
        show = Shown()
        message = (
            f"This invoice brings the total billed to {show.money('total billed', total)}, which is"
            f" {show.money('over the obligation', over)} over the {show.money('obligated', terms.obligated_cents)} obligated."
        )
        case.report("over-obligation", message, (), show.operands, at_stake=min(over, case.billed_cents))
