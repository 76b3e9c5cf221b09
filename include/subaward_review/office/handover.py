"""What accounts payable would key, for each invoice that is on its way to payment. It is no instruction to pay."""

from collections.abc import Mapping, Sequence
from datetime import date

from msgspec import Struct, convert
from msgspec.structs import asdict

from subaward_review.domain.decision import Record, SentOn
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.rules.in_force import latest
from subaward_review.rules.sequence import number_key
from subaward_review.store import Store, spreadsheets


class Payable(Struct, frozen=True, kw_only=True):
    supplier: str
    subaward: str
    po_number: str
    invoice: str
    invoice_date: date | None
    period_start: date | None
    period_end: date | None
    billed_cents: int
    received: date
    due: date
    final: bool
    #: open, sent-on, or approved in the finance system, where it is then keyed already.
    state: str
    sent_on: date | None
    sent_on_by: str
    #: HOLD where a person sent it on in spite of its review.
    recommendation: str
    note: str
    id: str
    attributes: dict[str, str]


def waiting(store: Store) -> dict[str, str]:
    """The account of each open PAY invoice, and of each that was sent on and is not yet paid. Soonest due first."""
    rows = store.db.execute(
        "SELECT id, account, invoice, billed_cents FROM reviews WHERE current AND superseded_by IS NULL"
        " AND (state IN ('sent-on', 'approved') OR (state = 'open' AND recommendation = 'PAY'))"
        " ORDER BY due, subaward, invoice, id"
    )
    # One that came after its own payment was imported may have been sent on all the same.
    paid = {
        (account, number_key(each.invoice), each.amount_cents)
        for account, payments in store.payments({account for _, account, _, _ in rows}).items()
        for each in payments.values()
        if each.status == "paid" and each.review is None
    }
    return {
        id: account
        for id, account, number, cents in rows
        if not paid or (account, number_key(number), cents) not in paid
    }


def payables(store: Store, accounts: Mapping[str, str] | None = None) -> list[Payable]:
    """All that are `waiting`, or those of them that are given."""
    accounts = waiting(store) if accounts is None else accounts
    ids, entries = list(accounts), store.register().entries
    rows = {row.id: row for row in store.rows(ids)}
    records = store.records(ids)
    printed = dict(store.among("SELECT id, po_key FROM invoices WHERE id IN (?) ORDER BY rowid", ids))
    found = []
    for review in store.reviews(ids):
        id, row, entry = review.id, rows[review.id], entries.get(accounts[review.id])
        terms = latest(entry.terms) if entry else Terms(row.subaward)
        order = purchase_order(terms, printed[id]) or (store.invoice(id).po_number if printed[id] else "")
        sent = next((each for each in records.get(id, Record()).closings if isinstance(each, SentOn)), None)
        # A total that passed may miss the sum of the lines by a few cents, and is what the sender expects.
        total = review.total_cents if row.recommendation == "PAY" else None
        # The other fields are the queue's.
        own = {
            "supplier": terms.subrecipient or row.subrecipient,
            "po_number": order,
            "invoice_date": review.invoice_date,
            "billed_cents": row.billed_cents if total is None else total,
            "final": review.final,
            "sent_on": sent.day if sent else None,
            "sent_on_by": sent.by if sent else "",
            "note": row.note if row.recommendation == "PAY" else row.why,
            "attributes": terms.attributes,
        }
        found.append(convert(asdict(row) | own, Payable))
    return found


def purchase_order(terms: Terms, printed: str) -> str:
    """The register's number that the invoice prints; or else all of the register's, for a person to choose from."""
    same = [each for each in terms.po_numbers if subaward_key(each) == subaward_key(printed)]
    return ", ".join(same or terms.po_numbers)


def as_sheet(found: Sequence[Payable], suffix: str) -> bytes:
    rows = [(asdict(each), each.attributes) for each in found]
    return spreadsheets.with_attributes("Handover", Payable.__struct_fields__[:-1], rows, suffix)
