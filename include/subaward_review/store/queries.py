"""What the commands and pages ask of a home."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import starmap
from pathlib import Path
from types import GenericAlias
from typing import Any, Literal

import msgspec
from msgspec import Struct

from subaward_review.domain.decision import Decision
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.store import index, tables
from subaward_review.store.home import Home
from subaward_review.store.register import Register, Registration

Which = Literal["held", "pay", "open", "closed", "all"]

_OPEN = "state = 'open' AND superseded_by IS NULL"
_WHICH = {
    "held": f"{_OPEN} AND recommendation = 'HOLD'",
    "pay": f"{_OPEN} AND recommendation = 'PAY'",
    "open": _OPEN,
    "closed": f"NOT ({_OPEN})",
    "all": "1",
}


class QueueRow(Struct, frozen=True, gc=False):
    id: str
    invoice: str
    subaward: str
    subrecipient: str
    source: str
    recommendation: str
    #: open, sent-on, returned or superseded.
    state: str
    period_start: date | None
    period_end: date | None
    received: date
    due: date
    billed_cents: int
    in_question_cents: int
    indirect_in_question_cents: int
    counts_as_billed: bool
    #: The recommendation with its verdicts and findings, in brief.
    outcome: str
    why: str


class Refusal(Struct, frozen=True):
    source: str
    reason: str
    received: date
    run_id: str


class Version(Struct, frozen=True):
    """One of the reviews that an invoice has had."""

    commit: int
    run_id: str
    at: str
    outcome: str
    reader: str
    rulebook: str


_QUEUE_ORDER = "ORDER BY recommendation, due, account, period_start, invoice, id"
_QUEUE_COLUMNS = ", ".join(QueueRow.__struct_fields__).replace(
    "state", "iif(state = 'open' AND superseded_by IS NOT NULL, 'superseded', state) AS state"
)


class Store:
    """A home as it stood when it was opened or last refreshed. Use it in `with`, or call `close`."""

    def __init__(self, home: Home, index_path: Path | None = None) -> None:
        self.home = home
        self.db = index.open_index(home, index_path)
        #: The number of the last commit.
        self.head = 0
        self.refresh()

    def refresh(self) -> None:
        self.head = index.catch_up(self.db, self.home)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def among(self, query: str, values: Iterable[object], *more: object) -> list[Any]:
        """Run a query whose `IN (?)` takes any number of values, and whose later ? take `more`."""
        listed = msgspec.json.encode(list(values)).decode()
        return self.db.execute(
            query.replace("IN (?)", "IN (SELECT value FROM json_each(?))"), (listed, *more)
        ).fetchall()

    def _structs(self, kind: type[Any], query: str, values: Sequence[object] = ()) -> list[Any]:
        typed: Any = GenericAlias(tuple, tuple(field.type for field in msgspec.structs.fields(kind)))
        rows, made = self.db.execute(query, values), list[Any]()
        while batch := rows.fetchmany(500):
            made += starmap(kind, msgspec.convert(batch, GenericAlias(list, typed), strict=False))
        return made

    def _value(self, table: str, column: str, key: str, value: str) -> Any:
        pointer = self.db.execute(
            f"SELECT f.path, row FROM {table} t JOIN files f USING (file) WHERE {key} = ? ORDER BY t.rowid DESC",
            (value,),
        ).fetchone()
        if pointer is None:
            raise SubawardError(f"{self.home.root} holds nothing with the id {value!r}")
        return tables.fetch(self.home, column, [pointer])[pointer]

    def find(self, invoice: str, subaward: str | None = None) -> str:
        """The id of the one review that an invoice number, or an id, names."""
        rows: list[QueueRow] = self._structs(
            QueueRow,
            f"SELECT {_QUEUE_COLUMNS} FROM reviews WHERE current AND (invoice = ?1 COLLATE NOCASE OR id = ?1)",
            (invoice.strip(),),
        )
        if subaward is not None:
            account = self.register().account(subaward_key(subaward), "")
            rows = [row for row in rows if subaward_key(row.subaward) == account]
        if not rows:
            under = f" under subaward {subaward}" if subaward else ""
            raise SubawardError(
                f"no invoice {invoice!r}{under} has been reviewed in {self.home.root};"
                " `subaward queue --all` lists them"
            )
        # A resubmission under the same number is the one that is meant, not the invoice that was returned.
        if len({subaward_key(row.subaward) for row in rows}) == 1:
            rows = [row for row in rows if row.state in ("open", "sent-on")] or rows
        if len(rows) > 1:
            choices = "".join(
                f"\n  {row.id}  subaward {row.subaward}, from {row.source}" for row in rows[:20]
            )
            raise SubawardError(
                f"{len(rows)} invoices have the number {invoice!r}; add --subaward, or give one of these ids:{choices}"
            )
        return rows[0].id

    def row(self, id: str) -> QueueRow | None:
        return next(iter(self.rows([id])), None)

    def rows(self, ids: Sequence[str]) -> list[QueueRow]:
        """In the queue's order, each once."""
        return self._structs(
            QueueRow,
            f"SELECT {_QUEUE_COLUMNS} FROM reviews WHERE current"
            f" AND id IN (SELECT value FROM json_each(?)) {_QUEUE_ORDER}",
            (msgspec.json.encode(ids).decode(),),
        )

    def review(self, id: str) -> Review:
        return msgspec.json.decode(self._value("reviews", "record", "id", id), type=Review)

    def reviews(self, ids: Sequence[str]) -> Iterator[Review]:
        """In the order given, a batch at a time."""
        for start in range(0, len(ids), 10_000):
            batch = ids[start : start + 10_000]
            query = (
                "SELECT id, f.path, row FROM reviews JOIN files f USING (file) WHERE id IN (?) AND current"
            )
            pointers = {id: (path, row) for id, path, row in self.among(query, batch)}
            records = tables.fetch(self.home, "record", pointers.values())
            yield from (msgspec.json.decode(records[pointers[id]], type=Review) for id in batch)

    def invoice(self, id: str) -> Invoice:
        return msgspec.json.decode(self._value("invoices", "record", "id", id), type=Invoice)

    def source(self, id: str) -> tuple[str, bytes]:
        """The name and the bytes of the file that an invoice was read from."""
        sha256 = self._value("invoices", "sha256", "id", id)
        return self._value("sources", "name", "sha256", sha256), self._value(
            "sources", "content", "sha256", sha256
        )

    def versions(self, id: str) -> list[Version]:
        return self._structs(
            Version,
            'SELECT number AS "commit", run_id, at, outcome, reader, rulebook FROM reviews'
            " JOIN commits ON number = commit_number WHERE id = ? ORDER BY number",
            (id,),
        )

    def decisions(self, id: str) -> list[Decision]:
        rows = self.db.execute("SELECT record FROM decisions WHERE id = ? ORDER BY rowid", (id,))
        return [msgspec.json.decode(record, type=Decision) for (record,) in rows]

    def _filter(
        self, which: Which, search: str, subaward: str | None, cause: str, due_by: date | None
    ) -> tuple[str, list[object]]:
        clauses, values = ["current", _WHICH[which]], list[object]()
        for word in search.split():
            clauses.append(
                "(invoice || ' ' || subaward || ' ' || subrecipient || ' ' || source || ' ' || why) LIKE ? ESCAPE '\\'"
            )
            values.append("%" + word.replace("\\", "\\\\").replace("%", "\\%").replace("_", "\\_") + "%")
        if subaward:
            clauses.append("account = ?")
            values.append(self.register().account(subaward_key(subaward), ""))
        if cause:
            clauses.append("instr(outcome, ?)")
            values.append(cause)
        if due_by:
            clauses.append("due <= ?")
            values.append(due_by.isoformat())
        return " AND ".join(clauses), values

    def queue(
        self,
        which: Which = "held",
        search: str = "",
        subaward: str | None = None,
        cause: str = "",
        due_by: date | None = None,
        limit: int = -1,
        offset: int = 0,
    ) -> list[QueueRow]:
        """Held first, then by due date. `cause` is a verdict or a finding's code."""
        where, values = self._filter(which, search, subaward, cause, due_by)
        if offset:
            # A late page sorts the whole queue, which is quicker without each row's text.
            where = f"rowid IN (SELECT rowid FROM reviews WHERE {where} {_QUEUE_ORDER} LIMIT ? OFFSET ?)"
            values, limit, offset = [*values, limit, offset], -1, 0
        return self._structs(
            QueueRow,
            f"SELECT {_QUEUE_COLUMNS} FROM reviews WHERE {where} {_QUEUE_ORDER} LIMIT ? OFFSET ?",
            (*values, limit, offset),
        )

    def count(
        self,
        which: Which = "held",
        search: str = "",
        subaward: str | None = None,
        cause: str = "",
        due_by: date | None = None,
    ) -> int:
        where, values = self._filter(which, search, subaward, cause, due_by)
        return self.db.execute(f"SELECT count(*) FROM reviews WHERE {where}", values).fetchone()[0]

    def workload(self, today: date, soon: date) -> dict[str, int]:
        """The open invoices in one pass: held, ready, overdue, and due from today until `soon`."""
        counts = self.db.execute(
            "SELECT total(recommendation = 'HOLD'), total(recommendation = 'PAY'), total(due < ?1),"
            f" total(due BETWEEN ?1 AND ?2) FROM reviews WHERE current AND {_OPEN}",
            (today.isoformat(), soon.isoformat()),
        ).fetchone()
        return dict(zip(("held", "ready", "overdue", "due"), map(int, counts), strict=True))

    def quarantined(self, run_id: str | None = None) -> list[Refusal]:
        """One run's quarantined inputs, or all that no later run has taken again, newest first."""
        standing = (
            "NOT EXISTS (SELECT 1 FROM arrivals WHERE path = a.path AND commit_number > a.commit_number)"
        )
        return self._structs(
            Refusal,
            "SELECT source, reason, received, run_id FROM arrivals a INDEXED BY quarantined"
            f" WHERE id IS NULL AND {'run_id = ?' if run_id else standing} ORDER BY commit_number DESC, rowid",
            (run_id,) if run_id else (),
        )

    def register(self, commit: int | None = None) -> Register:
        rows = self.db.execute(
            "SELECT record, max(version) FROM terms WHERE commit_number <= ? GROUP BY account",
            (self.head if commit is None else commit,),
        )
        return Register(
            Registration(msgspec.json.decode(record, type=Terms), version) for record, version in rows
        )

    def terms(self, subaward: str) -> Terms | None:
        """By the subaward's number or one of its PO numbers."""
        register = self.register()
        found = register.entries.get(register.account(subaward_key(subaward), ""))
        return found.terms if found else None

    def all_terms(self) -> list[Terms]:
        return [each.terms for each in self.register().entries.values()]

    def commit_of(self, run_id: str) -> int | None:
        found = self.db.execute("SELECT number FROM commits WHERE run_id = ?", (run_id,)).fetchone()
        return found[0] if found else None

    def files(self, table: str, commit: int) -> list[str]:
        """The files that one commit added to a table."""
        query = "SELECT path FROM files WHERE commit_number = ? AND name = ? ORDER BY file"
        return [path for (path,) in self.db.execute(query, (commit, table))]
