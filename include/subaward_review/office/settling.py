"""What the rows of exports come to for one invoice. Exports overlap, so a row that comes again adds nothing."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from subaward_review.domain.payment import Check, Payment, Status


def settled(old: Payment | None, rows: Sequence[Payment]) -> Payment:
    """`rows` are all that one export lists for the invoice, and `old` is what earlier exports came to."""
    if len(rows) == len(rows[0].checks) == 1 and not rows[0].checks[0].void:
        # By far the commonest case: one check, for the first time or just as it came before.
        (check,) = rows[0].checks
        plain = replace(rows[0], paid_cents=check.cents, paid_on=check.on, review=old.review if old else None)
        if old is None or old == plain:
            return old or plain
    known = [*reversed(rows), *filter(None, [old])]
    checks = {_identity(each): each for each in old.checks} if old else {}
    checks |= _checks_of(rows)
    approved: bool | None = any(each.approved for each in known) or None
    if old and old.approved is False:
        approved = False
    elif all(each.approved is False for each in rows):
        approved = False
        checks |= {_identity(void): void for void in [replace(each, void=True) for each in checks.values()]}
    paid = standing(list(checks.values()))
    status: Status = "paid" if paid else "approved" if approved else "void"
    # Each row of an invoice repeats its amount. Rows that differ are its parts.
    amounts = {each.invoice_cents for each in paid if each.invoice_cents is not None}
    paid_cents = sum(each.cents for each in paid)
    return Payment(
        invoice=known[-1].invoice,
        amount_cents=sum(amounts) if amounts else paid_cents if paid else _unpaid_amount(old, rows),
        period=next((each.period for each in known if each.period), None),
        invoice_date=next((each.invoice_date for each in known if each.invoice_date), None),
        status=status,
        subaward=known[-1].subaward,
        supplier=next((each.supplier for each in reversed(known) if each.supplier), ""),
        paid_cents=paid_cents,
        paid_on=max((each.on for each in paid if each.on), default=None),
        checks=tuple(checks.values()),
        approved=approved,
        approved_by=next((each.approved_by for each in known if each.approved_by), ""),
        approved_on=next((each.approved_on for each in known if each.approved_on), None),
        review=old.review if old else None,
    )


def _unpaid_amount(old: Payment | None, rows: Sequence[Payment]) -> int:
    approved = {each.amount_cents for each in rows if each.approved and not each.checks}
    return sum(approved) if approved else abs((old or rows[0]).amount_cents)


def _name(check: Check) -> str:
    """A spreadsheet drops the zeros before a check's number."""
    return check.reference.upper().lstrip("0")


def _identity(check: Check) -> tuple[object, ...]:
    return _name(check) or check.on, check.cents < 0, check.void


def _checks_of(rows: Sequence[Payment]) -> dict[tuple[object, ...], Check]:
    lines: dict[tuple[object, ...], list[Check]] = {}
    for row in rows:
        for check in row.checks:
            lines.setdefault(_identity(check), []).append(check)
    return {identity: each[0] if len(each) == 1 else _together(each) for identity, each in lines.items()}


def _together(lines: list[Check]) -> Check:
    """One check on several rows, as when an invoice is split among funds. Each has a part, or repeats the whole."""
    amounts = {each.invoice_cents for each in lines if each.invoice_cents is not None}
    cents = sum(each.cents for each in lines)
    if amounts and abs(cents) > abs(sum(amounts)):
        cents = sum({each.cents for each in lines})
    return replace(lines[0], cents=cents, invoice_cents=sum(amounts) if amounts else None)


def standing(checks: Sequence[Check]) -> list[Check]:
    """Those that were not voided or reversed, oldest first."""
    if len(checks) == 1:
        return [] if checks[0].void else list(checks)
    issued = sorted((each for each in checks if not each.void), key=lambda each: each.on or date.min)
    voids = [each for each in checks if each.void]
    voided = {_name(each) for each in voids} - {""}
    left = [each for each in issued if not any(_says_more(other, each) for other in issued)]
    left = [each for each in left if _name(each) not in voided]
    names = {_name(each) for each in issued} - {""}
    # A void that names no check of ours, and a row below zero, each take back one check of the same amount.
    unnamed = [each for each in voids if not _name(each) or (each.cents < 0 and _name(each) not in names)]
    for undoing in [*unnamed, *(each for each in left if each.cents < 0)]:
        same = [each for each in left if each.cents == abs(undoing.cents) and _may_undo(undoing, each)]
        if same:
            undone = max(reversed(same), key=lambda each: _name(each) == _name(undoing))
            left = [each for each in left if each is not undone and each is not undoing]
    return left


def _may_undo(undoing: Check, check: Check) -> bool:
    is_earlier = (check.on or date.min) <= (undoing.on or date.max)
    return is_earlier or (bool(_name(check)) and _name(check) == _name(undoing))


def _says_more(other: Check, check: Check) -> bool:
    """Whether a row with no reference is told again: with a date or a reference, or as paid in full since."""
    if check.reference or other is check:
        return False
    if other.cents == check.cents:
        return check.on is None or (bool(other.reference) and other.on in (check.on, None))
    return not other.reference and 0 < check.cents < other.cents == check.invoice_cents
