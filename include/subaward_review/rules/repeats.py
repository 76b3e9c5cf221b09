"""Invoices that repeat, replace or void another, or that were billed before our records begin."""

from collections.abc import Sequence
from datetime import date

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.payment import Payment
from subaward_review.domain.review import Finding
from subaward_review.rules import cumulatives
from subaward_review.rules.case import Case, Found, Submission, total
from subaward_review.rules.messages import Said, say
from subaward_review.rules.payee import is_surely_a_stranger
from subaward_review.rules.schedule import text_of
from subaward_review.rules.sequence import arrival, lineage, number_key
from subaward_review.text.words import key_of


def mark(cases: Sequence[Case], payments: Sequence[Payment]) -> list[Payment]:
    """Set how the invoices bear on one another, and return the payments that no invoice that counts stands for."""
    for case in cases:
        case.relations.in_opening = _is_in_opening(case)
        case.relations.is_strangers = case.submission.state != "sent-on" and is_surely_a_stranger(case)
    cases = [each for each in cases if not each.relations.is_strangers]
    if len(cases) < 2 and not payments:
        return []
    live = [each for each in cases if not each.invoice.void]
    _mark_revisions(live)
    unseen = _mark_payments(live, payments) if payments else []
    _mark_duplicates(live)
    for other in cases:
        if other.invoice.void or other.invoice.final:
            _mark_those_affected(other, live)
    return unseen


def _is_in_opening(case: Case) -> bool:
    invoice, opened = case.invoice, case.terms.opening_date
    if opened is None:
        return False
    last = invoice.period.end if invoice.period else date.max
    if not invoice.period and "strict-dates" in case.rulebook.options:
        days = [
            each.day or date.max for each in case.charges if each.amount_cents and each.column != INDIRECT
        ]
        last = min(max(days, default=date.max), invoice.submitted or date.max)
    if last > opened:
        return False
    if case.is_credit:
        return invoice.submitted is not None and invoice.submitted <= opened
    return invoice.kind != "supplemental" or not _runs_on_from_the_opening(case)


def _runs_on_from_the_opening(case: Case) -> bool:
    opening, whole = case.terms.opening_balances or {}, case.terms.opening_total_cents
    printed = case.invoice.cumulative_total_cents
    if printed is not None:
        return printed - case.billed_cents >= (whole or sum(opening.values()))
    shown = sum(opening.get(name, 0) for name in {each.category for each in case.charges})
    before = sum(each.printed_before or 0 for each in case.charges)
    return cumulatives.prints_any(case) and before >= (whole or shown)


def _mark_revisions(cases: list[Case]) -> None:
    revisions = [each for each in cases if lineage(each.invoice)[1]]
    families: dict[object, list[Case]] = {}
    for each in cases if revisions else ():
        for name in {number_key(each.invoice.number), number_key(lineage(each.invoice)[0])}:
            families.setdefault(name, []).append(each)
    # The closed come first, so that what a closed revision replaced is out of the way of the open ones.
    for new in sorted(revisions, key=lambda each: each.submission.state != "sent-on"):
        original = lineage(new.invoice)[0]
        names = (original, new.invoice.revises or original)
        for old in _meant(new, [each for name in names for each in families.get(number_key(name), ())]):
            free = old.relations.replaced_by is None and new.relations.replaced_by is not old.submission
            if not free or not _replaces(new.submission, old.submission):
                continue
            closed = old.submission.state == "sent-on" and new.submission.state != "sent-on"
            if closed and "revises-closed" in new.rulebook.findings:
                new.relations.revises_closed = old.submission
            else:
                old.relations.replaced_by = new.submission
                new.relations.replaces += (old.submission,)


def _meant(revision: Case, family: list[Case]) -> list[Case]:
    """Where a sender gave two months one number, a revision of one month leaves the other alone."""
    billed = revision.invoice.period
    months = [(each, each.invoice.period) for each in family if not lineage(each.invoice)[1]]
    others = {id(each) for each, period in months if billed and period and not billed.overlaps(period)}
    is_shared = len(others) < len({id(each) for each, _ in months})
    return [each for each in family if not (is_shared and id(each) in others)]


def _replaces(later: Submission, earlier: Submission) -> bool:
    new, old = later.invoice, earlier.invoice
    (original, revision), (its_original, its_revision) = lineage(new), lineage(old)
    names, its_number = {number_key(original), number_key(new.revises or original)}, number_key(old.number)
    if its_number == number_key(new.number) and its_revision and new.kind == "revised":
        # Of two revisions under one number, the one that was issued later stands.
        issued = (new.submitted, old.submitted) if new.submitted and old.submitted else (date.min, date.min)
        return (issued[0], arrival(later)) > (issued[1], arrival(earlier))
    if its_number in names and its_number != number_key(new.number):
        return True
    # 7731-R01 and 7731-R02, for different months, are two requests and not two revisions.
    other_months = its_revision and new.period and old.period and not new.period.overlaps(old.period)
    return number_key(its_original) in names and its_revision < revision and not other_months


def _mark_payments(cases: list[Case], payments: Sequence[Payment]) -> list[Payment]:
    index: dict[object, list[Payment]] = {}
    for each in payments:
        index.setdefault(number_key(each.invoice), []).append(each)
        if each.period:
            index.setdefault((each.period, each.amount_cents), []).append(each)
    seen: set[int] = set()
    for case in cases:
        invoice, relations, sent = case.invoice, case.relations, case.submission.state == "sent-on"
        original, revision = lineage(invoice)
        marks = [number_key(invoice.number), *((invoice.period, each) for each in _totals(case))]
        same = [each for mark in marks[: 3 if case.bills_costs else 1] for each in index.get(mark, ())]
        revised = index.get(number_key(original), []) if revision else []
        differs = not any(each.amount_cents in _totals(case) for each in same)
        if revised and differs and not sent and "revises-closed" in case.rulebook.findings:
            relations.revises_closed = relations.revises_closed or revised[0]
        elif same or revised:
            relations.paid = (same or revised)[0]
        if sent:
            seen.update(map(id, (*same, *revised)))
    return [each for each in payments if id(each) not in seen]


def _totals(case: Case) -> tuple[int, int | None]:
    return case.billed_cents, case.invoice.total_cents


def _mark_duplicates(cases: list[Case]) -> None:
    """Of two the later is the duplicate, unless a person has already sent it on."""
    counted: dict[object, Submission] = {}
    superseded: dict[object, Submission] = {}
    for each in cases:
        if each.relations.replaced_by and each.submission.state != "returned":
            superseded = dict.fromkeys(fingerprints(each), each.submission) | superseded
    for each in sorted(cases, key=lambda each: each.submission.state != "sent-on"):
        relations = each.relations
        if relations.replaced_by or relations.revises_closed:
            continue
        marks = fingerprints(each)
        others = [counted[mark] for mark in marks if mark in counted]
        # A revision may keep its original's amounts, and one that was sent on has been billed whatever it copies.
        if superseded and not lineage(each.invoice)[1] and each.submission.state != "sent-on":
            replaced = (superseded[mark] for mark in marks if mark in superseded)
            others += [one for one in replaced if not _is_before(each.invoice, one.invoice)]
        relations.duplicate_of = others[0] if others else None
        if each.counts:
            counted |= dict.fromkeys(marks, each.submission)


def _is_before(one: Invoice, other: Invoice) -> bool:
    return bool(one.period and other.period and one.period.end < other.period.start)


def fingerprints(case: Case) -> list[object]:
    """Two invoices that share one of these are duplicates: the number, or the period with the amounts."""
    invoice = case.invoice
    marks: list[object] = [number_key(invoice.number)]
    lines = [line for line in invoice.lines if line.amount_cents]
    if not lines:
        return marks
    if case.terms.billing != "cost-reimbursement":
        # Two milestones, or two subjects' visits, may well cost the same.
        rows = tuple(sorted(key_of(f"{text_of(line)} {line.row.text}") for line in lines))
        return [*marks, (invoice.period, rows)] if invoice.period else marks
    if invoice.period:
        return [*marks, (invoice.period, tuple(sorted([line.amount_cents for line in lines])))]
    if "strict-dates" in case.rulebook.options and any(line.service_date for line in lines):
        marks.append(tuple(sorted((line.service_date or date.min, line.amount_cents) for line in lines)))
    return marks


def _mark_those_affected(other: Case, cases: list[Case]) -> None:
    """By a voided copy of themselves, or by a FINAL that was issued before they billed an earlier month."""
    for case in cases:
        if other.invoice.void:
            if _shares_its_number(case, other.submission) and other.billed_cents in (0, case.billed_cents):
                case.relations.voided_by = other.submission
        elif other.counts and _is_issued_after(case, other) and not _is_sent_again(case, cases):
            case.relations.after_final = other.submission


def _is_sent_again(case: Case, cases: list[Case]) -> bool:
    """A revision, or a new copy of one that was returned, rightly bears a later date than the FINAL."""
    copies = sum(_shares_its_number(case, each.submission) for each in cases)
    return copies > 1 or bool(lineage(case.invoice)[1])


def _is_issued_after(case: Case, other: Case) -> bool:
    ours, theirs = case.invoice.submitted, other.invoice.submitted
    if case.invoice.kind != "supplemental" and "strict-dates" not in case.rulebook.options:
        return False
    if case.invoice.kind == "supplemental" and not (ours and theirs) and not cumulatives.prints_any(case):
        ours, theirs = case.submission.received, other.submission.received
    return bool(ours and theirs and ours > theirs)


def check(case: Case) -> Found:
    relations, invoice = case.relations, case.invoice
    if invoice.void:
        yield case.finding("void", evidence=(invoice.void,), at_stake=0)
    if relations.voided_by:
        yield case.question("void")
    if other := relations.duplicate_of:
        same = "number" if _shares_its_number(case, other) else "amounts"
        yield case.finding(f"duplicate-invoice/{same}", earlier_invoice=other.invoice.number)
    if other := relations.replaced_by:
        key = "superseded/same-number" if _shares_its_number(case, other) else "superseded"
        yield case.finding(key, at_stake=0, revision=other.invoice.number)
    if relations.revises_closed:
        yield _revises_closed(case, relations.revises_closed)
    elif (paid := relations.paid) and case.is_already_billed:
        yield case.finding("already-billed/paid", paid_invoice=paid.invoice, earlier_total=paid.amount_cents)
    elif case.is_already_billed:
        yield case.finding("already-billed/opening", opening_date=case.terms.opening_date or date.min)
    for old in relations.replaces:
        ours, theirs = invoice.period, old.invoice.period
        period = say("revision/another-period") if ours and theirs and not ours.overlaps(theirs) else Said("")
        sent = say("revision/sent-on") if old.state == "sent-on" else Said("")
        yield case.finding("revision", original=old.invoice.number, period=period, sent=sent)


def _shares_its_number(case: Case, other: Submission) -> bool:
    return number_key(case.invoice.number) == number_key(other.invoice.number)


def _revises_closed(case: Case, old: Submission | Payment) -> Finding:
    if isinstance(old, Payment):
        number, cents, done = old.invoice, old.amount_cents, "paid"
    else:
        number, cents, done = old.invoice.number, total(old.invoice.lines), "sent on"
    gap = case.billed_cents - cents
    how = "more" if gap > 0 else "less" if gap else "same"
    return case.finding(
        "revises-closed",
        at_stake=gap,
        change=say(f"revises-closed/{how}", difference=abs(gap) or None),
        original=number,
        done=Said(done),
        original_total=cents,
        revised_total=case.billed_cents,
    )
