"""A docket is all that is on record about one subaward, which is all that its reviews may depend on."""

from collections.abc import Collection
from datetime import date

import msgspec
from msgspec import Struct

from subaward_review.domain.decision import Decision
from subaward_review.domain.reading import Reading
from subaward_review.domain.terms import Terms
from subaward_review.store.queries import Store
from subaward_review.store.register import Register
from subaward_review.store.tables import Pointer


class Filed(Struct):
    """One invoice of a docket. Large values stay in their tables until a worker fetches them."""

    id: str
    invoice: Pointer
    #: Of its earliest arrival.
    source: str
    received: date
    arrival: int
    readings: tuple[Pointer, ...] = ()
    state: str = "open"
    corrections: dict[int, Reading] = {}
    #: Its stored review, if it has one.
    review: Pointer | None = None
    digest: str | None = None
    outcome: str | None = None
    counted: bool = True
    #: Its outcome by the columns alone, where this run judged it.
    by_columns: str | None = None

    def decide(self, decision: Decision) -> None:
        if decision.line is not None and decision.reading:
            self.corrections = self.corrections | {decision.line: decision.reading}
        else:
            self.state = "open" if decision.action == "reopened" else decision.action


class Docket(Struct):
    account: str
    terms: Terms | None
    terms_version: int
    invoices: dict[str, Filed] = {}


def is_undated_history(source: str) -> bool:
    """Whether a backfill laid this file out with no date of receipt."""
    return source.startswith("inbox/") and source.startswith("/backfill/undated/", len("inbox/YYYY-MM-DD"))


def arrival_order(source: str, commit: int) -> int:
    """Undated history can tie across drops, and the order in which those ran must not part it."""
    return 0 if is_undated_history(source) else commit


def empty_docket(account: str, register: Register) -> Docket:
    entry = register.entries.get(account)
    return Docket(account, entry.terms if entry else None, entry.version if entry else 0)


def load_dockets(
    store: Store, accounts: Collection[str], register: Register, commit: int
) -> dict[str, Docket]:
    """The dockets of those accounts that had any invoice, as they stood at a commit."""
    names = register.names(accounts)
    ids = {
        id
        for column in ("subaward_key", "po_key")
        for (id,) in store.among(f"SELECT id FROM invoices WHERE {column} IN (?) AND {column} != ''", names)
    }

    def rows(columns: str, table: str) -> list[tuple]:
        query = f"SELECT id, {columns} FROM {table} t JOIN files f USING (file) WHERE id IN (?)"
        return store.among(f"{query} AND t.commit_number <= ? ORDER BY t.rowid", ids, commit)

    reviews = {
        id: rest
        for id, *rest in rows("f.path, row, digest, outcome, t.commit_number, counts_as_billed", "reviews")
    }
    withdrawn = dict(rows("t.commit_number", "withdrawals"))
    first: dict[str, tuple[str, int, str]] = {}
    for id, received, number, source in rows("received, t.commit_number, source", "arrivals"):
        first[id] = min(first.get(id, ("9", 0, "")), (received, arrival_order(source, number), source))
    dockets: dict[str, Docket] = {}
    filed: dict[str, Filed] = {}
    for id, (path, row, subaward, order) in {
        id: rest for id, *rest in rows("f.path, row, subaward_key, po_key", "invoices")
    }.items():
        account = register.account(subaward, order)
        # An invoice that failed validation is in the table, and has no review.
        if account not in accounts or id not in reviews or withdrawn.get(id, 0) > reviews[id][4]:
            continue
        review, (received, arrival, source) = (reviews[id][0], reviews[id][1]), first[id]
        filed[id] = Filed(id, (path, row), source, date.fromisoformat(received), arrival, (review,))
        filed[id].review, filed[id].digest, filed[id].outcome = review, reviews[id][2], reviews[id][3]
        filed[id].counted = bool(reviews[id][5])
        if account not in dockets:
            dockets[account] = empty_docket(account, register)
        dockets[account].invoices[id] = filed[id]
    for id, record in rows("record", "decisions"):
        if id in filed:
            filed[id].decide(msgspec.json.decode(record, type=Decision))
    return dockets
