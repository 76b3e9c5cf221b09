"""The order of the rules, once. The same inputs always give the same review."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from subaward_review.domain.categories import SUBCONTRACT
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.review import WITHIN_BUDGET, LineReview, Problem, Review
from subaward_review.domain.terms import Terms
from subaward_review.rules import (
    backup,
    budget,
    certification,
    cost_share,
    cumulatives,
    even_billing,
    fringe,
    late_final,
    not_checked,
    obligation,
    period,
    printed_terms,
    prior_approval,
    reading_notes,
    salary_cap,
    sequence,
    totals,
    unallowable,
)
from subaward_review.rules.case import Account, Case, Shown, Submission
from subaward_review.rules.charges import line_charges
from subaward_review.rules.in_force import in_force, latest
from subaward_review.rules.in_question import in_question
from subaward_review.rules.indirect import IndirectCheck
from subaward_review.rules.indirect_base import subcontract_name
from subaward_review.rules.rulebook import Rulebook
from subaward_review.rules.why import why

#: Raised whenever the same inputs can give another review, so that `verify` knows what it can re-derive.
VERSION = 1

# S-8: a line's verdict is that of the first rule that reaches it. S-5 and S-6 follow these.
COST_RULES = (unallowable.check, period.check, prior_approval.check)
TERMS_CHECKS = (
    obligation.check,
    late_final.check,
    even_billing.check,
    cost_share.check,
    fringe.check,
    salary_cap.check,
)


def review_subaward(
    submissions: Sequence[Submission],
    registered: Terms | None,
    rulebooks: Mapping[str, Rulebook],
    terms_version: int = 0,
) -> tuple[list[Review], Account]:
    """Review one subaward's invoices in billing order, each against those before it."""
    name = latest(registered).rulebook if registered else "sub-2026"
    if name not in rulebooks:
        raise SubawardError(
            f"the terms name the rulebook {name!r}, but there is no rulebooks/{name}.yaml in the home"
        )
    rulebook, alone = rulebooks[name], len(submissions) == 1
    ordered = submissions if alone else sequence.in_order(submissions)
    replaced = {} if alone else sequence.revisions(ordered)
    account = _opening_account(registered)
    seen: dict[object, Submission] = {}
    reviews = []
    for position, submission in enumerate(ordered):
        invoice = submission.invoice
        counts = position not in replaced and submission.state != "returned"
        marks = sequence.fingerprints(invoice) if counts and not alone else []
        original = next((seen[mark] for mark in marks if mark in seen), None)
        # An opening balance already holds the invoices up to its date, and a duplicate has no place in the run.
        apart = original is not None or _in_opening_balance(submission, registered)
        case = _case(submission, registered, rulebook, Account() if apart else account)
        if original:
            _report_duplicate(case, original)
        revision = ordered[replaced[position]].invoice.number if position in replaced else None
        if replaced:
            _report_revision(
                case, revision, [ordered[old] for old, new in replaced.items() if new == position]
            )
        counts = counts and original is None
        reviews.append(_review(case, terms_version, revision, counts))
        if counts:
            seen |= dict.fromkeys(marks, submission)
            if not apart:
                _post(case, account)
    return reviews, account


def _opening_account(registered: Terms | None) -> Account:
    opening = latest(registered).opening_balances if registered else None
    return Account(billed=dict(opening or {}), complete=opening is not None)


def _in_opening_balance(submission: Submission, registered: Terms | None) -> bool:
    day, billed = latest(registered).opening_date if registered else None, submission.invoice.period
    return bool(day and billed and billed.end <= day)


def _case(submission: Submission, registered: Terms | None, rulebook: Rulebook, account: Account) -> Case:
    invoice = submission.invoice
    stated = registered or invoice.terms
    day: date | None = invoice.period.end if invoice.period else invoice.submitted
    terms = in_force(stated, rulebook, day) if stated else None
    charges = line_charges(submission, terms, rulebook)
    billed = sum([line.amount_cents for line in invoice.lines])
    used = dict(account.approvals_used)
    return Case(
        submission, invoice, rulebook, terms, registered, account, charges, billed, approvals_used=used
    )


def _post(case: Case, account: Account) -> None:
    if not account.invoices:
        account.complete |= case.invoice.billed_to_date is not None or not any(case.opening.values())
    account.cost_share_cents = cost_share.to_date(case)
    sequence.post(case.invoice, account)
    account.ids.add(case.submission.id)
    account.approvals_used = case.approvals_used
    account.billed = billed = dict(case.opening)
    for charge in case.charges:
        billed[charge.category] = billed.get(charge.category, 0) + charge.amount_cents
        if charge.line.category == SUBCONTRACT:
            name = subcontract_name(charge.line)
            account.subcontracts[name] = account.subcontracts.get(name, 0) + charge.amount_cents


def _report_duplicate(case: Case, original: Submission) -> None:
    show = Shown()
    same_number = sequence.number_key(original.invoice.number) == sequence.number_key(case.invoice.number)
    what = "has the same number" if same_number else "bills the same period and amounts"
    message = f"Invoice {show.text('earlier invoice', original.invoice.number)}, already on file, {what}."
    case.report("duplicate-invoice", message, (), show.operands)


def _report_revision(case: Case, replaced_by: str | None, replaces: list[Submission]) -> None:
    if replaced_by:
        show = Shown()
        message = f"Invoice {show.text('revision', replaced_by)} replaces this one, which no longer counts as billed."
        case.report("superseded", message, (), show.operands, at_stake=0)
    for old in replaces:
        show = Shown()
        sent = " That one was already sent on: take care that it is not paid twice." * (
            old.state == "sent-on"
        )
        message = f"This invoice replaces invoice {show.text('original', old.invoice.number)}.{sent}"
        case.report("revision", message, (), show.operands)


def _line_problems(case: Case, terms: Terms) -> tuple[dict[int, list[Problem]], IndirectCheck | None]:
    indirect = IndirectCheck(case, terms) if terms.indirect_rates else None
    if indirect and case.submission.readings:
        indirect.weigh_evidence()
    problems: dict[int, list[Problem]] = {}
    for charge in case.charges:
        for rule in COST_RULES:
            if problem := rule(case, terms, charge):
                problems.setdefault(charge.line.number, []).append(problem)
            for row in charge.detail:
                if problem := rule(case, terms, row):
                    message = f"is supported by a ledger row that {problem.message}"
                    found = replace(problem, message=message, evidence=row.evidence)
                    problems.setdefault(charge.line.number, []).append(found)
    if indirect and (problem := indirect.problem()):
        for charge in indirect.wrong_lines():
            problems.setdefault(charge.line.number, []).append(problem)
    for charge, problem in budget.check(case, terms):
        problems.setdefault(charge.line.number, []).append(problem)
    return problems, indirect


def _review(case: Case, terms_version: int, replaced_by: str | None, counts: bool) -> Review:
    submission, invoice, terms = case.submission, case.invoice, case.terms
    printed_terms.check(case)
    totals.check(case)
    cumulatives.check(case)
    sequence.check(case)
    backup.check(case)
    problems, indirect = _line_problems(case, terms) if terms else ({}, None)
    if terms:
        for check in TERMS_CHECKS:
            check(case, terms)
    certified = certification.is_present(case)
    reading_notes.check(case)
    not_checked.check(case)

    lines, held = [], []
    for charge in case.charges:
        line, found = charge.line, problems.get(charge.line.number, ())
        verdict, term, citation = (
            (found[0].verdict, found[0].term, line.row.text) if found else (WITHIN_BUDGET, "none", None)
        )
        lines.append(
            LineReview(
                line.number, charge.category, line.amount_cents, verdict, term, citation,
                line.row.place if found else "", tuple(found), charge.reading,
            )
        )  # fmt: skip
        if found and any(problem.holds for problem in found):
            held.append(line.number)
    holding = [finding for finding in case.findings if finding.severity == "hold"]
    # S-9
    holds = bool(held or holding or not certified)
    direct, riding = in_question(case, indirect, certified) if holds else (0, 0)
    scores = [
        each.reading.score for charge in case.charges for each in (charge, *charge.detail) if each.reading
    ]
    return Review(
        source=submission.source,
        invoice=invoice.number,
        subaward=case.registered.subaward if case.registered else invoice.subaward or invoice.po_number,
        lines=tuple(lines),
        recommendation="HOLD" if holds else "PAY",
        hold_lines=tuple(held),
        certification="PRESENT" if certified else "MISSING-CERTIFICATION",
        findings=tuple(holding + [each for each in case.findings if each.severity != "hold"])
        if holding
        else tuple(case.findings),
        confidence=min(scores) if scores else None,
        why=why(case, lines, holding, certified),
        id=submission.id,
        subrecipient=(case.registered and latest(case.registered).subrecipient) or invoice.subrecipient,
        period=invoice.period,
        billed_cents=case.billed_cents,
        in_question_cents=direct,
        indirect_in_question_cents=riding,
        superseded_by=replaced_by,
        counts_as_billed=counts,
        received=submission.received,
        due=submission.received + timedelta(case.rulebook.payment_days) if submission.received else None,
        reader=" + ".join([each.reader for each in submission.readings]) or "columns",
        rulebook=case.rulebook.label,
        terms_version=f"register v{terms_version}"
        if case.registered
        else "printed on the invoice"
        if terms
        else "none",
    )
