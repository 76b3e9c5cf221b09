"""Where the finance system's payments and our own records disagree."""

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
    # An invoice's payments count together.
    on_file: dict[str, Payment] = {}
    for each in payments:
        if each.review:
            first = on_file.get(each.review)
            on_file[each.review] = (
                replace(first, paid_cents=first.paid_cents + each.paid_cents) if first else each
            )
    rows = {row.id: row for row in store.rows(on_file)}
    # Accounts payable keys the printed total, which may miss the sum of the lines by a few cents.
    unequal = [id for id, row in rows.items() if on_file[id].paid_cents != row.billed_cents]
    as_printed = {
        each.id for each in store.reviews(unequal) if each.total_cents == on_file[each.id].paid_cents
    }
    ever_returned = store.among("SELECT id FROM decisions WHERE id IN (?) AND action = 'returned'", rows)
    records = store.records(id for (id,) in ever_returned)
    returned = {id for id, each in records.items() if any(one.action == "returned" for one in each.closings)}
    about: tuple[str, str, str, str | None, int, int, date | None]
    found: dict[Kind, list[PaymentDifference]] = {kind: [] for kind in KINDS}
    for each in [*(on_file[id] for id in rows), *(each for each in payments if each.review not in rows)]:
        paid, on, said = each.paid_cents, each.paid_on or each.approved_on, f"It was {each.status}"
        if row := rows.get(each.review or ""):
            is_held, billed = row.recommendation == "HOLD", paid if row.id in as_printed else row.billed_cents
            said += f". {row.why}" if is_held else ", though it had been returned to its sender."
            about = (row.subaward, row.invoice, row.subrecipient, row.id, billed, paid, on)
            if is_held or row.id in returned:
                found["held"].append(PaymentDifference("held", *about, said))
        else:
            billed = each.amount_cents
            about = (each.subaward, each.invoice, each.supplier, None, billed, paid, on)
            found["unseen"].append(
                PaymentDifference("unseen", *about, f"{said}, and no such invoice is on file.")
            )
        if each.status == "paid" and paid != billed:
            kind: Kind = "short" if abs(paid) < abs(billed) else "over"
            gap = f"{dollars(abs(paid - billed))} {'less' if kind == 'short' else 'more'}"
            said = f"{dollars(paid)} was paid, {gap} than the {dollars(billed)} billed."
            found[kind].append(PaymentDifference(kind, *about, said))
    return [
        each
        for own in found.values()
        for each in sorted(own, key=lambda each: each.on or date.min, reverse=True)
    ]


def as_sheet(found: Sequence[PaymentDifference], suffix: str) -> bytes:
    rows = [(asdict(each) | {"kind": KINDS[each.kind]}, dict[str, str]()) for each in found]
    return spreadsheets.with_attributes("Differences", PaymentDifference.__struct_fields__, rows, suffix)
