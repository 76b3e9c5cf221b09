"""Which subaward a payment is for, and which invoice on file."""

from collections.abc import Collection, Iterable
from datetime import date
from functools import cache, cached_property

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.payment import Payment
from subaward_review.domain.terms import Period, subaward_key
from subaward_review.rules.sequence import lineage, number_key
from subaward_review.store import Store
from subaward_review.text.names import same_organisation


class _OnFile(Struct, frozen=True, gc=False):
    id: str
    account: str
    invoice: str
    subaward: str
    subrecipient: str
    period_start: date | None
    period_end: date | None
    received: date
    billed_cents: int
    counts_as_billed: bool
    state: str

    @property
    def is_passed_on(self) -> bool:
        return self.state not in ("open", "returned", "superseded")

    @property
    def period(self) -> Period | None:
        return Period(self.period_start, self.period_end) if self.period_start and self.period_end else None


class PaymentMatcher:
    def __init__(self, store: Store, closing: Collection[str] = ()) -> None:
        """`closing` are the invoices that are about to be closed as history."""
        self.register = store.register()
        query = f"SELECT {', '.join(_OnFile.__struct_fields__)} FROM reviews WHERE current"
        self._invoices: dict[str, list[_OnFile]] = {}
        for each in store.db.select(_OnFile, query):
            invoice = replace(each, state="imported") if each.id in closing else each
            self._invoices.setdefault(each.account, []).append(invoice)
        # An export names each subaward and each supplier many times.
        self._account = cache(lambda *numbers: self.register.account(*map(subaward_key, numbers)))
        self._index = cache(lambda account: _indexed(self._invoices.get(account, ())))
        self._subawards_of = cache(self._registered_for)

    def subaward(self, payment: Payment, po_number: str) -> tuple[str, str]:
        """Its account and number: by the numbers that its row gives, or else by its supplier and invoice."""
        account = self._account(payment.subaward, po_number)
        if entry := self.register.entries.get(account):
            return account, entry.terms.subaward
        if account in self._invoices:
            return account, payment.subaward or po_number
        same = {
            each.account: each.subaward
            for each in self._by_number.get(number_key(payment.invoice), ())
            if (same_organisation(payment.supplier, each.subrecipient) if payment.supplier else not account)
            and (not account or each.billed_cents == payment.amount_cents)
        }
        if len(same) == 1:
            return same.popitem()
        if account:
            return account, payment.subaward or po_number
        theirs = self._subawards_of(payment.supplier) if payment.supplier else []
        if len(theirs) != 1:
            raise Unreadable(
                f"it gives no subaward or PO number, and nothing else tells whose invoice {payment.invoice} is"
            )
        return subaward_key(theirs[0]), theirs[0]

    @cached_property
    def _by_number(self) -> dict[object, list[_OnFile]]:
        return _indexed(each for invoices in self._invoices.values() for each in invoices)

    def _registered_for(self, supplier: str) -> list[str]:
        return [
            terms.subaward
            for terms, _ in self.register.entries.values()
            if any(
                name and same_organisation(supplier, name)
                for name in (terms.subrecipient, *terms.also_known_as)
            )
        ]

    def invoice(self, account: str, payment: Payment, may_be_open: bool = True) -> str | None:
        """The id of the invoice with its number, or a revision of that; or else with its period and amount."""
        index, number = self._index(account), number_key(payment.invoice)
        billing = (payment.period, payment.amount_cents)
        if number not in index and billing not in index:
            return None
        amounts = (payment.amount_cents, payment.paid_cents)
        found = [each for each in index.get(number, ()) if not _reuses_the_number(each, payment)] or [
            each
            for each in index.get(billing, ())
            # One that came under another number after the payment bills it again, and must be held.
            if each.state != "open" or each.received <= (payment.paid_on or payment.approved_on or date.min)
        ]

        def likelihood(each: _OnFile) -> tuple[bool, ...]:
            return (
                each.billed_cents in amounts,
                each.is_passed_on and each.counts_as_billed,
                each.counts_as_billed,
                number_key(each.invoice) == number,
            )

        best = max(found, key=likelihood, default=None)
        return best.id if best and (may_be_open or best.is_passed_on) else None


def _indexed(invoices: Iterable[_OnFile]) -> dict[object, list[_OnFile]]:
    index: dict[object, list[_OnFile]] = {}
    for each in invoices:
        marks: set[object] = {number_key(each.invoice), number_key(lineage(Invoice(each.invoice, "", ()))[0])}
        for mark in marks | ({(each.period, each.billed_cents)} if each.period else set()):
            index.setdefault(mark, []).append(each)
    return index


def _reuses_the_number(invoice: _OnFile, payment: Payment) -> bool:
    """An old payment must not close a new invoice that only has its number, or a later revision of its own."""
    ours, theirs = invoice.period, payment.period
    if ours and theirs and not ours.overlaps(theirs):
        return True
    paid_on = payment.paid_on or date.max
    if number_key(invoice.invoice) != number_key(payment.invoice):
        return invoice.billed_cents != payment.amount_cents or (
            invoice.state == "open" and paid_on < invoice.received
        )
    return bool(ours and paid_on < ours.start and invoice.state == "open")
