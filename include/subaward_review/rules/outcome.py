"""From what the rules found to the review: each line's verdict, PAY or HOLD, and the amount in question."""

from datetime import timedelta

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.money import apply_rate
from subaward_review.domain.review import WITHIN_BUDGET, Finding, LineReview, Problem, Review
from subaward_review.rules import certification, doubts, payee
from subaward_review.rules.case import NO_TERMS, Case, LineFault, Results
from subaward_review.rules.indirect import Reckoning
from subaward_review.rules.why import why

#: A line that one of these names was held against nothing.
_LEAVE_UNJUDGED = ("no-terms", "unread", "not-itemised", "milestone-mismatch", "unit-price", "billed-before")


def review_of(case: Case, found: Results, terms_version: int) -> Review:
    submission, invoice, relations = case.submission, case.submission.invoice, case.relations
    unjudged: set[int] = set()
    if invoice.doubts or submission.confirmed or case.account.in_doubt:
        found, unjudged = doubts.weigh(case, found)
    faults, holding, notes = [], [], []
    for each in found:
        if isinstance(each, LineFault):
            faults.append(each)
        elif each.severity == "hold":
            holding.append(each)
        else:
            notes.append(each)
    if holding or case.terms.budget is None:
        unjudged |= _unjudged(case, holding)
    lines = _lines(case, faults, unjudged)
    is_held = {each.charge.line.number for each in faults if each.problem.holds}
    held = [line.line for line in lines if line.line in is_held]
    certified = certification.is_present(case)
    holds = bool(held or holding or not certified)  # S-9
    direct, riding = _in_question(case, holding, faults, certified) if holds else (0, 0)
    costs = [each for line in case.charges for each in (line, *line.detail)] if case.ledger else case.charges
    scores = [each.reading.score for each in costs if each.reading]
    printed = "none" if case.terms is NO_TERMS else "printed on the invoice"
    return Review(
        source=submission.source,
        invoice=invoice.number,
        subaward=case.registered.subaward if case.registered else invoice.subaward or invoice.po_number,
        lines=tuple(lines),
        recommendation="HOLD" if holds else "PAY",
        hold_lines=tuple(held),
        certification="PRESENT" if certified else "MISSING-CERTIFICATION",
        findings=(*holding, *notes),
        confidence=min(scores) if scores else None,
        why=why(case, lines, holding, notes, certified),
        id=submission.id,
        subrecipient=payee.name_to_show(case),
        period=invoice.period,
        billed_cents=case.billed_cents,
        in_question_cents=direct,
        indirect_in_question_cents=riding,
        superseded_by=relations.replaced_by.invoice.number if relations.replaced_by else None,
        counts_as_billed=case.counts,
        received=submission.received,
        due=submission.received + timedelta(case.rulebook.payment_days) if submission.received else None,
        reader=" + ".join([each.reader for each in submission.readings]) or "columns",
        rulebook=case.rulebook.label,
        terms_version=f"register v{terms_version}" if case.registered else printed,
        sender=invoice.subrecipient,
        final=invoice.final,
        invoice_date=invoice.submitted,
        total_cents=invoice.total_cents,
        signed=certification.is_signed(case),
    )


def _unjudged(case: Case, holding: list[Finding]) -> set[int]:
    """The lines for which WITHIN-BUDGET would claim a check that was not made."""
    named = [
        each.lines for each in holding if each.code in _LEAVE_UNJUDGED or each.field.endswith(".category")
    ]
    if () in named or (case.terms.budget is None and case.terms.billing == "cost-reimbursement"):
        return {each.number for each in case.charges}
    return set().union(*named)


def _lines(case: Case, faults: list[LineFault], unjudged: set[int]) -> list[LineReview]:
    problems: dict[int, list[Problem]] = {}
    for each in faults:
        problems.setdefault(each.charge.number, []).append(each.problem)
    lines = []
    for charge in case.charges:
        line, own = charge.line, problems.get(charge.line.number)
        number, category, cents, reading = line.number, charge.category, line.amount_cents, charge.reading
        if own:
            cited = (own[0].verdict, own[0].term, line.row.text, line.row.place)
            lines.append(LineReview(number, category, cents, *cited, tuple(own), reading))
        else:
            judged = number not in unjudged
            lines.append(
                LineReview(number, category, cents, WITHIN_BUDGET, "none", None, "", (), reading, judged)
            )
    return lines


def _in_question(
    case: Case, holding: list[Finding], faults: list[LineFault], certified: bool
) -> tuple[int, int]:
    """What the holds are about, and the indirect cost that rides on it. Together they never pass the invoice.

    This sizes a hold, and is never an amount to pay or to withhold.
    """
    whole = abs(case.billed_cents)
    if not certified:
        return whole, 0
    # Several rules on one charge count it once.
    of_charge: dict[int, int] = {}
    for each in faults:
        of_charge[id(each.charge)] = max(each.cents, of_charge.get(id(each.charge), 0))
    direct: dict[int, int] = {}
    of_indirect = 0
    for charge in case.charges if faults else ():
        cents = of_charge.get(id(charge), 0)
        if charge.column == INDIRECT:
            of_indirect += cents
        elif cents or charge.detail:
            cents += sum([of_charge.get(id(row), 0) for row in charge.detail])
            direct[charge.line.number] = min(cents, max(charge.amount_cents, 0))
    total = min(sum([each.in_question_cents for each in holding]) + sum(direct.values()) + of_indirect, whole)
    if not direct or not case.terms.indirect_rates or not case.bills_costs:
        return total, 0
    indirect = Reckoning(case)
    for exclusion in indirect.base.exclusions:
        if exclusion.line in direct:
            direct[exclusion.line] -= exclusion.cents
    in_base = sum([max(cents, 0) for cents in direct.values()])
    riding = min(apply_rate(in_base, indirect.rate), max(indirect.billed - of_indirect, 0))
    return total, max(min(riding, whole - total), 0)
