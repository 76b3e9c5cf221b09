"""`total-mismatch`: the lines do not add up to a total that the invoice prints."""

from subaward_review.rules.case import Case, Shown


def check(case: Case) -> None:
    invoice = case.invoice
    if invoice.total_cents is None:
        case.report("not-checked", "The invoice prints no total to hold its lines against.")
    elif invoice.total_cents != case.billed_cents:
        show = Shown()
        message = (
            f"The lines add up to {show.money('sum of the lines', case.billed_cents)}, but the printed total is"
            f" {show.money('printed total', invoice.total_cents)}."
        )
        case.report(
            "total-mismatch", message, (), show.operands, at_stake=invoice.total_cents - case.billed_cents
        )
    for row, printed, summed in invoice.wrong_subtotals:
        show = Shown()
        message = (
            f"A subtotal is printed as {show.money('printed subtotal', printed)}, but its rows add up to"
            f" {show.money('sum of its rows', summed)}."
        )
        counted = invoice.total_cents not in (None, case.billed_cents)
        case.report(
            "total-mismatch", message, (), show.operands, (row,), at_stake=0 if counted else printed - summed
        )
