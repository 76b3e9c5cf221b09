"""A backfill's invoices as closed history, and what among all that was paid should have been questioned."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict, replace

from subaward_review.domain.decision import Imported
from subaward_review.office import payments
from subaward_review.office.causes import cause_in_words, main_cause
from subaward_review.office.matching import PaymentMatcher
from subaward_review.runs import inputs, rework
from subaward_review.store import Store, commits, spreadsheets
from subaward_review.store.home import Home
from subaward_review.store.queue import QueueRow

_SETTLED = "FROM reviews WHERE current AND state IN ('paid', 'imported')"


class Questioned(Struct):
    """One subrecipient's paid invoices that have the same main cause."""

    subrecipient: str
    cause: str
    #: False where only our own questions hold them, such as missing terms. They were not checked.
    is_fault: bool
    invoices: list[QueueRow] = []
    billed_cents: int = 0
    #: With the indirect cost that rides on it.
    in_question_cents: int = 0

    @property
    def label(self) -> str:
        return cause_in_words(self.cause)


def close_history(home: Home, drops: Sequence[date], open_from: date | None = None) -> int:
    """Close what a backfill alone brought to these drops, if it was received before `open_from`. Returns how many."""
    folders = [f"inbox/{drop}/{inputs.BACKFILL}/" for drop in drops]
    if not folders:
        return 0
    with rework.locked(home) as store:
        found = store.among(
            f"SELECT id FROM arrivals GROUP BY id HAVING min(substr(path, 1, {len(folders[0])}) IN (?))",
            folders,
        )
        rows = [row for row in store.rows(id for (id,) in found) if row.received < (open_from or date.max)]
        reopened = {id for (id,) in store.db.execute("SELECT id FROM decisions WHERE action = 'reopened'")}
        at = commits.now()
        events = [
            Imported(row.id, "a backfill", at, "It was settled before it came here")
            for row in rows
            if row.state == "open" and row.id not in reopened
        ]
        if events:
            updates = _payments_of(store, {each.id for each in events})
            payments.record(store, updates, events, "backfill", {"origin": "backfill"})
        return len(events)


def _payments_of(store: Store, ids: set[str]) -> list[payments.Update]:
    """Those that were imported before their invoices came."""
    matcher = PaymentMatcher(store, closing=ids)
    return [
        payments.Update(account, key, replace(payment, review=id), payment)
        for account, own in store.payments().items()
        for key, payment in own.items()
        if payment.review is None and payment.status != "void"
        if (id := matcher.invoice(account, payment)) in ids
    ]


def questioned(store: Store) -> list[Questioned]:
    """Held invoices that were paid or backfilled. Each is under its main cause only, so that the amounts add up."""
    query = f"SELECT id {_SETTLED} AND recommendation = 'HOLD' AND superseded_by IS NULL"
    groups: dict[tuple[str, str, bool], Questioned] = {}
    for row in store.rows(id for (id,) in store.db.execute(query)):
        key = (row.subrecipient or row.subaward, main_cause(row.outcome), row.waits_on != "office")
        if key[1] == "void" and row.state == "imported":
            continue
        group = groups.setdefault(key, Questioned(*key))
        group.invoices.append(row)
        group.billed_cents += row.billed_cents
        group.in_question_cents += (row.in_question_cents + row.indirect_in_question_cents) * group.is_fault
    totals = Counter[str]()
    for each in groups.values():
        totals[each.subrecipient] += each.in_question_cents
    gravest = sorted(groups.values(), key=lambda each: -each.in_question_cents)
    return sorted(gravest, key=lambda each: (-totals[each.subrecipient], each.subrecipient))


def as_sheet(groups: Sequence[Questioned], suffix: str) -> bytes:
    """A row for each invoice, in the order of its group."""
    fields = ("subrecipient", "subaward", "invoice", "cause", "in_question_cents", "billed_cents", "why")
    rows: list[tuple[dict[str, object], dict[str, str]]] = []
    for group in groups:
        for row in group.invoices:
            stake = row.in_question_cents + row.indirect_in_question_cents if group.is_fault else None
            own = {"subrecipient": group.subrecipient, "cause": group.label, "in_question_cents": stake}
            rows.append((asdict(row) | own, {}))
    return spreadsheets.with_attributes("Paid and questioned", fields, rows, suffix)


def settled_count(store: Store) -> int:
    return store.db.execute(f"SELECT count(*) {_SETTLED}")[0][0]


def recent_and_unpaid(store: Store, today: date) -> list[QueueRow]:
    """History whose payment clock would still be running. It may not have been paid yet."""
    query = "SELECT id FROM reviews WHERE current AND state = 'imported' AND due >= ?"
    return store.rows(id for (id,) in store.db.execute(query, (today.isoformat(),)))
