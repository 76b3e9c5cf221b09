"""Where the finance system's payments and our own records disagree."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from subaward_review.domain.money import dollars
from subaward_review.domain.payment import Payment
from subaward_review.store import Store, spreadsheets

Kind = Literal["held", "over", "short", "unseen"]
#: Gravest first.
KINDS: dict[Kind, str] = {
    "held": "Paid or approved, though held",
    "over": "Paid more than was billed",
    "short": "Paid short",
    "unseen": "Never seen here",
}


class PaymentDifference(Struct, frozen=True, gc=False):
    kind: Kind
    subaward: str
    invoice: str
    subrecipient: str
    #: Of its review, where it has one.
    id: str | None
    billed_cents: int
    paid_cents: int
    #: When it was paid, or else approved.
    on: date | None
    message: str


def among(store: Store, payments: Sequence[Payment]) -> list[PaymentDifference]:
    """Gravest kind first, and then the latest."""
    payments = [each for each in payments if each.status != "void"]
    of_invoice: dict[str, list[Payment]] = defaultdict(list)
    for each in payments:
        if each.review:
            of_invoice[each.review].append(each)
    rows = {row.id: row for row in store.rows(of_invoice)}
    paid = {id: sum(each.paid_cents for each in own) for id, own in of_invoice.items()}
    # Accounts payable keys the printed total, which may miss the sum of the lines by a few cents.
    unequal = [id for id, row in rows.items() if paid[id] != row.billed_cents]
    as_printed = {each.id for each in store.reviews(unequal) if each.total_cents == paid[each.id]}
    ever_returned = store.among("SELECT id FROM decisions WHERE id IN (?) AND action = 'returned'", rows)
    records = store.records(id for (id,) in ever_returned)
    returned = {id for id, each in records.items() if any(one.action == "returned" for one in each.closings)}
    found: list[PaymentDifference] = []
    for id, row in rows.items():
        first, billed = of_invoice[id][0], paid[id] if id in as_printed else row.billed_cents
        is_held, on = row.recommendation == "HOLD", first.paid_on or first.approved_on
        why = f". {row.why}" if is_held else ", though it had been returned to its sender."
        about = (row.subaward, row.invoice, row.subrecipient, id, billed, paid[id], on)
        held = PaymentDifference("held", *about, f"It was {first.status}{why}")
        found += [held] if is_held or id in returned else []
        found += [_misfit(held)] if first.status == "paid" and paid[id] != billed else []
    for each in (each for each in payments if each.review not in rows):
        sums = (each.amount_cents, each.paid_cents, each.paid_on or each.approved_on)
        said = f"It was {each.status}, and no such invoice is on file."
        found.append(
            PaymentDifference("unseen", each.subaward, each.invoice, each.supplier, None, *sums, said)
        )
        if each.status == "paid" and each.paid_cents != each.amount_cents:
            found.append(_misfit(found[-1]))
    found.sort(key=lambda each: each.on or date.min, reverse=True)
    return [each for kind in KINDS for each in found if each.kind == kind]


def _misfit(about: PaymentDifference) -> PaymentDifference:
    """The same invoice, as paid short or over."""
    paid, billed = about.paid_cents, about.billed_cents
    is_short = abs(paid) < abs(billed)
    gap = f"{dollars(abs(paid - billed))} {'less' if is_short else 'more'}"
    message = f"{dollars(paid)} was paid, {gap} than the {dollars(billed)} billed."
    return replace(about, kind="short" if is_short else "over", message=message)


def as_sheet(found: Sequence[PaymentDifference], suffix: str) -> bytes:
    rows = [(asdict(each) | {"kind": KINDS[each.kind]}, dict[str, str]()) for each in found]
    return spreadsheets.with_attributes("Differences", PaymentDifference.__struct_fields__, rows, suffix)
