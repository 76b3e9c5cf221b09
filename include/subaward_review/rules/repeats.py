"""`duplicate-invoice`, `superseded` and `revision`: invoices that repeat or replace another."""

from collections.abc import Sequence

from subaward_review.domain.invoice import Invoice
from subaward_review.rules.case import Case, Shown, Standing, Submission
from subaward_review.rules.sequence import lineage, number_key


def standings(ordered: Sequence[Submission]) -> list[Standing]:
    found = [Standing(each) for each in ordered]
    if len(found) > 1:
        _mark_revisions(found)
        _mark_duplicates(found)
    return found


def _mark_revisions(standings: list[Standing]) -> None:
    families: dict[object, list[Standing]] = {}
    for each in standings:
        invoice = each.submission.invoice
        for name in {number_key(invoice.number), number_key(lineage(invoice)[0])}:
            families.setdefault(name, []).append(each)
    for new in standings:
        original, revision = lineage(new.submission.invoice)
        names = (original, new.submission.invoice.revises or original) if revision else ()
        for old in (each for name in names for each in families.get(number_key(name), ())):
            free = old.replaced_by is None and new.replaced_by is not old.submission
            if free and _replaces(new.submission.invoice, old.submission.invoice):
                old.replaced_by = new.submission
                new.replaces += (old.submission,)


def _replaces(new: Invoice, old: Invoice) -> bool:
    (original, revision), (its_original, its_revision) = lineage(new), lineage(old)
    names, its_number = {number_key(original), number_key(new.revises or original)}, number_key(old.number)
    if its_number in names and its_number != number_key(new.number):
        return True
    # 7731-R01 and 7731-R02, for different months, are two requests and not two revisions.
    other_months = its_revision and new.period and old.period and not new.period.overlaps(old.period)
    return number_key(its_original) in names and its_revision < revision and not other_months


def _mark_duplicates(standings: list[Standing]) -> None:
    """Of two the later is the duplicate, unless a person has already sent it on."""
    counted: dict[object, Submission] = {}
    superseded: dict[object, Submission] = {}
    for each in standings:
        if each.replaced_by and each.submission.state != "returned":
            superseded = dict.fromkeys(_fingerprints(each.submission.invoice), each.submission) | superseded
    for each in sorted(standings, key=lambda each: each.submission.state != "sent-on"):
        if each.replaced_by:
            continue
        invoice = each.submission.invoice
        marks = _fingerprints(invoice)
        # A revision may keep its original's amounts; nothing else may.
        for seen in (counted,) if lineage(invoice)[1] else (counted, superseded):
            each.duplicate_of = each.duplicate_of or next(
                (seen[mark] for mark in marks if mark in seen), None
            )
        if each.counts:
            counted |= dict.fromkeys(marks, each.submission)


def _fingerprints(invoice: Invoice) -> list[object]:
    """Two invoices that share one of these are duplicates: the number, or the period with the amounts."""
    amounts = tuple(sorted(line.amount_cents for line in invoice.lines if line.amount_cents))
    marks: list[object] = [number_key(invoice.number)]
    return [*marks, (invoice.period, amounts)] if invoice.period and amounts else marks


def check(case: Case) -> None:
    standing = case.standing
    if standing.duplicate_of:
        show, other = Shown(), standing.duplicate_of.invoice.number
        same_number = number_key(other) == number_key(case.invoice.number)
        what = "has the same number" if same_number else "bills the same period and amounts"
        message = f"Invoice {show.text('earlier invoice', other)}, already on file, {what}."
        case.report("duplicate-invoice", message, (), show.operands)
    if standing.replaced_by:
        show = Shown()
        revision = show.text("revision", standing.replaced_by.invoice.number)
        message = f"Invoice {revision} replaces this one, which no longer counts as billed."
        case.report("superseded", message, (), show.operands, at_stake=0)
    for old in standing.replaces:
        show = Shown()
        message = f"This invoice replaces invoice {show.text('original', old.invoice.number)}."
        ours, theirs = case.invoice.period, old.invoice.period
        if ours and theirs and not ours.overlaps(theirs):
            message += " That one billed another period: check that it is meant to be withdrawn."
        if old.state == "sent-on":
            message += " That one was already sent on: take care that it is not paid twice."
        case.report("revision", message, (), show.operands)
