"""`not-checked`: every check that could not be made, and why, so that none looks like a pass."""

from subaward_review.domain.terms import Period, Terms
from subaward_review.rules.case import Case, Charge, Shown
from subaward_review.rules.charges import is_indirect
from subaward_review.rules.period import open_period


def check(case: Case) -> None:
    invoice, terms = case.invoice, case.terms
    direct = [charge for charge in case.charges if charge.amount_cents and not is_indirect(charge)]
    bare = tuple(
        [charge.line.number for charge in direct if not charge.line.description and not charge.detail]
    )
    if bare:
        message = "With no description or ledger detail, what these costs were for was not checked."
        case.report("not-checked", message, bare)
    for charge in (charge for charge in case.charges if charge.amount_cents):
        if charge.line.is_guessed and charge.category.casefold() != charge.line.label.casefold():
            show = Shown()
            message = (
                f'No alias gives "{show.text("label", charge.line.label)}", so its category was guessed to be'
                f" {show.text('category', charge.category)}. If that is wrong, add the name to aliases.yaml."
            )
            case.report("not-checked", message, (charge.line.number,), show.operands)
    if not case.submission.readings and len(bare) < len(direct):
        case.report(
            "not-checked", "No description was read, so a cost billed under another column would be missed."
        )
    for each in case.submission.readings:
        if each.warning:
            show = Shown()
            case.report("not-checked", show.text("reader's warning", each.warning), (), show.operands)
    if terms and terms.period:
        _dates(case, terms, terms.period, direct)
    if invoice.period is None:
        case.report(
            "not-checked", "With no billing period, gaps and overlaps with other invoices were not checked."
        )
    if case.account.apart:
        case.report("not-checked", "This invoice was judged by itself, not against the subaward's others.")
    elif not case.account.invoices and not case.account.complete:
        taken = "is the invoice's own figure" if case.opening else "is not shown, and was counted as nothing"
        message = f"No earlier invoice or opening balance is on file: what was billed before {taken}."
        case.report("not-checked", message)
    if terms:
        _terms(case)
    case.report(
        "not-checked",
        "Reasonableness, allocability and technical progress need a person, and were not judged.",
    )


def _dates(case: Case, terms: Terms, period: Period, direct: list[Charge]) -> None:
    billed, unsettled = case.invoice.period, []
    for charge in direct:
        if charge.day or (charge.detail and all(row.day for row in charge.detail)):
            continue
        allowed = open_period(case, terms, period, charge.column)
        if billed is None or (
            billed.overlaps(allowed) and not (billed.start in allowed and billed.end in allowed)
        ):
            unsettled.append(charge.line.number)
    if unsettled and billed:
        message = "The billing period runs past the period of performance, and these lines have no date to settle it."
        case.report("not-checked", message, tuple(unsettled))
    elif unsettled:
        case.report(
            "not-checked", "With no service date or billing period, no date was checked.", tuple(unsettled)
        )


def _terms(case: Case) -> None:
    assert case.terms
    if case.registered is None:
        case.report(
            "not-checked",
            "The terms are those that the invoice prints; the register has none to confirm them.",
        )
    if case.terms.budget is None:
        case.report("not-checked", "The terms give no budget, so no category was held against one.")
    if case.terms.indirect_rates and case.terms.indirect_base is None:
        case.report("not-checked", "The terms give no indirect cost base, so MTDC was assumed.")
    for condition in case.terms.conditions:
        show = Shown()
        message = f'A person must check this condition: "{show.text("condition", condition)}"'
        case.report("not-checked", message, (), show.operands)
