"""Records what the finance system approved and paid."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from subaward_review.domain.decision import Approved, Event, Paid, Record, Voided
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.money import dollars
from subaward_review.domain.payment import Payment
from subaward_review.domain.terms import subaward_key
from subaward_review.office.decisions import event_row
from subaward_review.office.differences import PaymentDifference, among
from subaward_review.office.matching import PaymentMatcher
from subaward_review.office.settling import settled, standing
from subaward_review.rules.sequence import number_key
from subaward_review.runs import rework
from subaward_review.store import Store, commits, ledger
from subaward_review.store.home import Home
from subaward_review.store.rows import Change, PaymentRow
from subaward_review.store.search import having
from subaward_review.terms.listing import refuse
from subaward_review.terms.payments import ListedPayment, read_export
from subaward_review.text.dates import DateOrder

_THE_SYSTEM = "the finance system"


class Recorded(Struct):
    """What an import came to. All but `waiting` count invoices, since one may have several rows."""

    new: int = 0
    changed: int = 0
    unchanged: int = 0
    #: Rows that are neither approved nor paid yet, and were passed over.
    waiting: int = 0
    #: The invoices on file that are now approved or paid, and those that a void took back.
    closed: int = 0
    voided: int = 0
    #: Of the new and the changed.
    differences: list[PaymentDifference] = []
    changes: list[Change] = []

    def in_words(self) -> str:
        counts = {
            "changed": self.changed,
            "already on record": self.unchanged,
            "closed here": self.closed,
            "with a void": self.voided,
            "not yet approved or paid, and so passed over": self.waiting,
        }
        more = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
        return f"Payments: {self.new:,} new{more}."


class Update(Struct, gc=False):
    account: str
    key: str
    payment: Payment
    #: What was on record under that key.
    old: Payment | None


def add_payments(
    home: Home, name: str, data: bytes, by: str = "", order: DateOrder | None = None
) -> Recorded:
    """All of an export or none. Where its dates read both ways, `order` settles them, or else the last import's."""
    earlier = [each.get("date_order") for each in ledger.entries(home, "payments")]
    export = read_export(name, data, order or next(filter(None, reversed(earlier)), None))
    result = Recorded(waiting=export.waiting)
    with rework.locked(home) as store:
        updates, known = _updates(store, export.listed, result)
        if not updates:
            return result
        entry = {"by": by, "origin": name, "sha256": hashlib.sha256(data).hexdigest()}
        events, result.changes = record(store, updates, [], name, entry | {"date_order": export.date_order})
        store.refresh()
        result.closed = len({each.id for each in events if not isinstance(each, Voided)})
        result.voided = len({each.id for each in events if isinstance(each, Voided)})
        # An invoice's other payments count towards what was paid of it.
        ids = _ids(updates)
        related = {key: each for key, each in known if each.review in ids}
        related |= {each.key: each.payment for each in updates}
        result.differences = among(store, list(related.values()))
    return result


def _updates(
    store: Store, listed: list[ListedPayment], result: Recorded
) -> tuple[list[Update], list[tuple[str, Payment]]]:
    """With them, the key and the payment of all that their subawards had on record."""
    matcher, problems = PaymentMatcher(store), []
    groups: dict[tuple[str, object], list[Payment]] = {}
    for where, po_number, row in _with_shared_checks_parted(listed):
        try:
            account, subaward = matcher.subaward(row, po_number)
        except Unreadable as error:
            problems.append(f"{where}: {error}")
            continue
        named = row if row.subaward == subaward else replace(row, subaward=subaward)
        groups.setdefault((account, number_key(row.invoice)), []).append(named)
    refuse(problems)
    stored: dict[tuple[str, object], tuple[str, Payment]] = {
        (account, number_key(payment.invoice)): (key, payment)
        for account, payments in store.payments({account for account, _ in groups}).items()
        for key, payment in payments.items()
    }
    updates = []
    for (account, number), rows in groups.items():
        key, old = stored.get((account, number)) or (f"{account} {rows[0].invoice}", None)
        payment = settled(old, rows)
        is_unmatched = payment.review is None and payment.status != "void"
        # An open invoice that came after its payment was recorded is a second demand, and stays held.
        if is_unmatched and (id := matcher.invoice(account, payment, may_be_open=payment != old)):
            payment = replace(payment, review=id)
        if payment == old:
            result.unchanged += 1
            continue
        updates.append(Update(account, key, payment, old))
        result.new += old is None
        result.changed += old is not None
    return updates, list(stored.values())


def _with_shared_checks_parted(listed: list[ListedPayment]) -> list[ListedPayment]:
    """A check that pays several invoices may have its whole amount on the row of each."""
    shared: dict[tuple[str, int], list[int]] = {}
    for at, each in enumerate(listed):
        for check in each.payment.checks:
            if check.reference and check.invoice_cents not in (None, check.cents):
                shared.setdefault((check.reference, check.cents), []).append(at)
    for (_, cents), places in shared.items():
        amounts = {listed[at].payment.invoice: listed[at].payment.amount_cents for at in places}
        for at in places if len(amounts) > 1 and sum(amounts.values()) <= cents else ():
            row = listed[at].payment
            own = replace(row.checks[0], cents=row.amount_cents)
            listed[at] = listed[at]._replace(payment=replace(row, checks=(own,)))
    return listed


def record(
    store: Store, updates: Sequence[Update], events: Sequence[Event], origin: str, entry: Mapping[str, object]
) -> tuple[list[Event], list[Change]]:
    """One commit on a locked store: these payments and events, the events that follow, and the reviews that change."""
    linked = [each for each in updates if each.payment.review]
    records = store.records(_ids(linked))
    at, events = commits.now(), list(events)
    for each in linked:
        was = each.old if each.old and each.old.review else None
        events += _events(was, each.payment, records.get(each.payment.review or "", Record()), at)
    key_of, encode = cache(subaward_key), msgspec.json.Encoder().encode
    rows = [
        PaymentRow(each.key, key_of(each.payment.subaward), origin, encode(each.payment)) for each in updates
    ]
    with rework.Rework(store, "payments") as work:
        work.add("payments", rows)
        work.add("decisions", [event_row(each) for each in events])
        work.accounts |= {each.account for each in updates}
        changes = work.judge({each.id for each in events})
        counts = {"payments": len(rows), "events": len(events), "reviews_changed": len(changes)}
        work.commit([{**entry, **counts}])
    return events, changes


def _ids(updates: Iterable[Update]) -> set[str]:
    return {each.payment.review for each in updates if each.payment.review}


def _events(old: Payment | None, new: Payment, record: Record, at: str) -> Iterator[Event]:
    """What the invoice's history gains."""
    id = new.review or ""
    was, now = (
        {(each.cents, each.reference): each for each in standing(one.checks)} if one else {}
        for one in (old, new)
    )
    for cents, reference in was.keys() - now.keys():
        why = f"{_in_words(cents, reference)} no longer stands"
        yield Voided(id, _THE_SYSTEM, at, why, cents=cents, reference=reference)
    is_approved = any(isinstance(each, Approved) for each in record.closings)
    if new.approved and not is_approved:
        by = new.approved_by or _THE_SYSTEM
        yield Approved(id, by, at, "As the finance system has it", new.approved_on)
    elif new.approved is False and is_approved:
        yield Voided(id, _THE_SYSTEM, at, "The invoice was cancelled there")
    for (cents, reference), check in now.items():
        if was.get((cents, reference)) != check:
            why = _in_words(cents, reference)
            yield Paid(id, check.by or _THE_SYSTEM, at, why, check.on, cents=cents, reference=reference)


def _in_words(cents: int, reference: str) -> str:
    return f"{dollars(cents)}, reference {reference}" if reference else dollars(cents)


def on_record(store: Store, subaward: str | None = None, search: str = "") -> list[Payment]:
    """Latest first. Every word of `search` must be in its numbers, its supplier or a check's reference."""
    accounts = [store.register().account(subaward_key(subaward), "")] if subaward else None
    listed = [each for own in store.payments(accounts).values() for each in own.values()]
    payments = having(search, listed, _texts)
    return sorted(payments, key=lambda each: each.paid_on or each.approved_on or each.day, reverse=True)


def _texts(payment: Payment) -> list[str]:
    return [payment.subaward, payment.invoice, payment.supplier, *(each.reference for each in payment.checks)]
