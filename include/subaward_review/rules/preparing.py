"""From a submission to a case: its terms in force, what each cost is, and its ledger rows behind their lines."""

from msgspec.structs import replace

from subaward_review.domain.terms import Terms
from subaward_review.rules import ledger_rows, payee
from subaward_review.rules.case import NO_ACCOUNT, NO_TERMS, Case, Relations, Submission, by_category
from subaward_review.rules.charges import line_charges
from subaward_review.rules.in_force import in_force
from subaward_review.rules.rulebook import Rulebook


def prepared(submission: Submission, registered: Terms | None, rulebook: Rulebook) -> Case:
    invoice = submission.invoice
    stated, amounts = registered or invoice.terms, [line.amount_cents for line in invoice.lines]
    terms = in_force(stated, rulebook, invoice.day) if stated else NO_TERMS
    billed, bills = sum(amounts), max(amounts, default=0) > 0
    costs = invoice.itemised and terms.billing == "cost-reimbursement"
    case = Case(
        submission, invoice, Relations(), rulebook, terms, registered, billed, bills, costs, NO_ACCOUNT
    )
    case.known_as = payee.known_as(case)
    return _with_charges(case)


def prepared_again(case: Case, **changes: object) -> Case:
    """With other terms, or with its lines in other categories."""
    return _with_charges(replace(case, **changes))


def _with_charges(case: Case) -> Case:
    backup = case.invoice.backup
    case.charges = case.costs = line_charges(case)
    case.groups = by_category(case.charges) if case.bills_costs else {}
    if backup and not backup.problem and case.charges:
        case.ledger = ledger_rows.tied(case, backup)
        case.costs = [each for line in case.charges for each in (line, *line.detail) if not each.reversed]
    return case
