"""What the commands, pages and steps ask of a home."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, Unpack

import msgspec
from msgspec import Struct

from subaward_review.domain.decision import Event, Record
from subaward_review.domain.errors import SubawardError
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.payment import Payment
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.store import commits, pending, queue, tables
from subaward_review.store.home import Home
from subaward_review.store.index import Index
from subaward_review.store.indexing import AMONG, listed, records_of
from subaward_review.store.queue import Filters, QueueRow, Which
from subaward_review.store.register import Register, register_of
from subaward_review.store.rows import BalanceRow

__all__ = ["Filters", "QueueRow", "Refusal", "ReviewVersion", "Store", "Which"]

#: Later than any commit, even one that is only staged.
LATEST = 2**62

_payment_of = msgspec.json.Decoder(Payment).decode


class Refusal(Struct, frozen=True):
    """A file that was quarantined or set aside."""

    id: str
    source: str
    reason: str
    #: When it first came.
    received: date
    run_id: str


class ReviewVersion(Struct, frozen=True):
    """One of the reviews that an invoice has had."""

    commit: int
    run_id: str
    at: str
    outcome: str
    reader: str
    rulebook: str


class Store:
    """A home as it stood when it was opened or last refreshed. Use it in `with`, or call `close`."""

    def __init__(self, home: Home, index_path: Path | None = None) -> None:
        self.home, self.db = home, Index(home, index_path)
        self._registers: dict[tuple[int, int], Register] = {}
        #: The number of the last commit.
        self.head = self.db.catch_up()
        if pending.ids(home):
            # Whoever holds the lock will see to them. If the ledger cannot be written, `verify` says why.
            with suppress(SubawardError, OSError), home.lock(commits.LOCK, wait=False) as free:
                if free:
                    self.finish_pending()

    def refresh(self) -> None:
        self.head = self.db.catch_up()

    def finish_pending(self) -> None:
        """The caller holds the commit lock."""
        self.refresh()
        pending.finish(self.home, self.commit_of)

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def among(self, query: str, values: Iterable[object], *more: object) -> list[Any]:
        """Run a query whose `IN (?)` takes any number of values, and whose later ? take `more`."""
        return self.db.execute(query.replace("IN (?)", AMONG), (listed(values), *more))

    def latest(self, table: str, column: str, keys: Iterable[str], key: str = "id") -> dict[str, Any]:
        """A column of the newest row for each key that has one, read from the table itself."""
        newest = f"SELECT max(rowid) FROM {table} WHERE {key} IN (?) GROUP BY {key}"
        query = (
            f"SELECT {key}, f.path, row FROM {table} t JOIN files f USING (file) WHERE t.rowid IN ({newest})"
        )
        pointers = {name: (path, row) for name, path, row in self.among(query, keys)}
        values = tables.fetch(self.home, column, pointers.values())
        return {name: values[pointer] for name, pointer in pointers.items()}

    def _value(self, table: str, column: str, id: str) -> Any:
        found = self.latest(table, column, [id])
        if not found:
            raise SubawardError(f"{self.home.root} holds nothing with the id {id!r}")
        return found[id]

    def find(self, invoice: str, subaward: str | None = None) -> str:
        """The id of the one review that an invoice number, or an id, names."""
        rows = self._rows("current AND (invoice = ?1 COLLATE NOCASE OR id = ?1)", (invoice.strip(),))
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
            rows = [row for row in rows if row.state not in ("returned", "superseded")] or rows
        if len(rows) > 1:
            choices = "".join(
                f"\n  {row.id}  subaward {row.subaward}, from {row.source}" for row in rows[:20]
            )
            raise SubawardError(
                f"{len(rows)} invoices have the number {invoice!r}; add --subaward, or give one of these ids:{choices}"
            )
        return rows[0].id

    def _rows(self, where: str, values: Sequence[object]) -> list[QueueRow]:
        return self.db.select(
            QueueRow, f"SELECT {queue.COLUMNS} FROM reviews WHERE {where} {queue.ORDER}", values
        )

    def row(self, id: str) -> QueueRow | None:
        return next(iter(self.rows([id])), None)

    def rows(self, ids: Iterable[str]) -> list[QueueRow]:
        """In the queue's order, each once."""
        return self._rows(f"current AND id {AMONG}", (listed(ids),))

    def queue(
        self, which: Which = "held", *, limit: int = -1, offset: int = 0, **filters: Unpack[Filters]
    ) -> list[QueueRow]:
        """Held first, then by due date."""
        where, values = queue.where(which, filters, self.register())
        # Sorting the whole queue is quicker without each row's text.
        page = f"SELECT rowid FROM reviews WHERE {where} {queue.ORDER} LIMIT ? OFFSET ?"
        return self._rows(f"rowid IN ({page})", (*values, limit, offset))

    def count(self, which: Which = "held", **filters: Unpack[Filters]) -> int:
        where, values = queue.where(which, filters, self.register())
        return self.db.execute(f"SELECT count(*) FROM reviews WHERE {where}", values)[0][0]

    def senders(self) -> list[str]:
        query = "SELECT DISTINCT subrecipient FROM reviews WHERE current AND subrecipient != ''"
        return sorted([name for (name,) in self.db.execute(query)], key=str.casefold)

    def workload(self, today: date, soon: date) -> dict[str, int]:
        """The open invoices: held, ready, overdue, due from today until `soon`, and held on our own questions."""
        (counts,) = self.db.execute(
            "SELECT total(recommendation = 'HOLD'), total(recommendation = 'PAY'), total(due < ?1),"
            " total(due BETWEEN ?1 AND ?2), total(waits_on = 'office') FROM reviews WHERE current AND state = 'open'",
            (today.isoformat(), soon.isoformat()),
        )
        return dict(zip(("held", "ready", "overdue", "due", "office"), map(int, counts), strict=True))

    def review(self, id: str) -> Review:
        return msgspec.json.decode(self._value("reviews", "record", id), type=Review)

    def reviews(self, ids: Sequence[str]) -> Iterator[Review]:
        """In the order given, a batch at a time."""
        for start in range(0, len(ids), 10_000):
            batch = ids[start : start + 10_000]
            records = self.latest("reviews", "record", batch)
            yield from (msgspec.json.decode(records[id], type=Review) for id in batch)

    def invoice(self, id: str) -> Invoice:
        """With people's corrections."""
        return msgspec.json.decode(self._value("invoices", "record", id), type=Invoice)

    def as_read(self, id: str) -> Invoice:
        """Without them."""
        record = self._value("invoices", "as_read", id) or self._value("invoices", "record", id)
        return msgspec.json.decode(record, type=Invoice)

    def source(self, id: str) -> tuple[str, bytes]:
        """The name and the bytes of the file behind an invoice, or of one that was quarantined or set aside."""
        found = self.db.execute(
            "SELECT * FROM (SELECT source, sha256 FROM arrivals WHERE id = ?1 AND sha256 ="
            " (SELECT sha256 FROM invoices WHERE id = ?1 ORDER BY rowid DESC) ORDER BY rowid DESC)"
            " UNION ALL SELECT source, sha256 FROM unreviewed WHERE id = ?1 LIMIT 1",
            (id,),
        )
        if not found:
            raise SubawardError(f"{self.home.root} holds nothing with the id {id!r}")
        name, sha256 = found[0]
        return name, self.latest("sources", "content", [sha256], "sha256").get(sha256, b"")

    def versions(self, id: str) -> list[ReviewVersion]:
        return self.db.select(
            ReviewVersion,
            "SELECT number, run_id, at, outcome, reader, rulebook FROM reviews"
            " JOIN commits ON number = commit_number WHERE id = ? ORDER BY number",
            (id,),
        )

    def records(self, ids: Iterable[str] | None = None, commit: int = LATEST) -> dict[str, Record]:
        """Of those invoices, or of all, that people had acted on by a commit."""
        query = "SELECT id, record FROM decisions WHERE {} commit_number <= ? ORDER BY rowid"
        if ids is None:
            return records_of(self.db.execute(query.format(""), (commit,)))
        return records_of(self.among(query.format("id IN (?) AND"), ids, commit))

    def record(self, id: str) -> Record:
        return self.records([id]).get(id) or Record()

    def decisions(self, id: str) -> list[Event]:
        return self.record(id).events

    def quarantined(self, run_id: str | None = None, commit: int = LATEST) -> list[Refusal]:
        """The files that one run quarantined, or all that still wait for a person. Newest first, each once."""
        found = self._unreviewed(False, run_id, commit)
        records = self.records([each.id for each in found], commit)
        return [each for each in found if run_id or not records.get(each.id, Record()).closing]

    def set_aside(self, run_id: str | None = None) -> list[Refusal]:
        return self._unreviewed(True, run_id, LATEST)

    def refusal(self, id: str) -> Refusal | None:
        """A file that has no review, whether it is quarantined, dismissed or set aside."""
        return next(iter(self._refusals("id = ? AND until IS NULL", (id,))), None)

    def _unreviewed(self, set_aside: bool, run_id: str | None, commit: int) -> list[Refusal]:
        chosen = "run_id = ?2" if run_id else "since <= ?2 AND (until IS NULL OR until > ?2)"
        return self._refusals(f"set_aside = ?1 AND {chosen}", (set_aside, run_id or commit))

    def _refusals(self, where: str, values: Sequence[object]) -> list[Refusal]:
        """A file of several invoices can have a reason for each."""
        query = f"SELECT id, source, reason, received, run_id FROM unreviewed WHERE {where}"
        found: dict[str, Refusal] = {}
        for each in self.db.select(Refusal, f"{query} ORDER BY since DESC, rowid", values):
            first = found.setdefault(each.id, each)
            if each.reason not in first.reason:
                found[each.id] = msgspec.structs.replace(first, reason=f"{first.reason}; {each.reason}")
        return list(found.values())

    def register(self, commit: int = LATEST) -> Register:
        """Each subaward's terms as they stood at a commit."""
        (last,) = self.db.execute(
            "SELECT count(*), max(commit_number) FROM terms WHERE commit_number <= ?", (commit,)
        )
        if last not in self._registers:
            query = "SELECT record, max(version) FROM terms WHERE commit_number <= ? GROUP BY account"
            self._registers = {last: register_of(tuple(self.db.execute(query, (commit,))))}
        return self._registers[last]

    def terms(self, subaward: str) -> Terms | None:
        """By the subaward's number or one of its PO numbers."""
        register = self.register()
        found = register.entries.get(register.account(subaward_key(subaward), ""))
        return found.terms if found else None

    def all_terms(self) -> list[Terms]:
        return [each.terms for each in self.register().entries.values()]

    def payments(
        self, accounts: Iterable[str] | None = None, commit: int = LATEST
    ) -> dict[str, dict[str, Payment]]:
        """By account and then by their key, as they stood at a commit. Those that are void too."""
        register = self.register(commit)
        query = "SELECT key, subaward_key, record FROM payments WHERE {} commit_number <= ? ORDER BY rowid"
        if accounts is None:
            rows: list[Any] = self.db.execute(query.format(""), (commit,))
        else:
            rows = self.among(query.format("subaward_key IN (?) AND"), register.names(accounts), commit)
        found: dict[str, dict[str, Payment]] = {}
        for key, subaward, record in rows:
            found.setdefault(register.account(subaward, ""), {})[key] = _payment_of(record)
        return found

    def balances(self, accounts: Iterable[str]) -> dict[str, BalanceRow]:
        """The last that was stored for each, without what it carries forward."""
        last = f"SELECT max(rowid) FROM balances WHERE account {AMONG} GROUP BY account"
        columns = ", ".join(tables.columns("balances")).replace("carried", "NULL")
        query = f"SELECT {columns} FROM balances WHERE rowid IN ({last})"
        return {each.account: each for each in self.db.select(BalanceRow, query, (listed(accounts),))}

    def commit_of(self, run_id: str) -> int | None:
        found = self.db.execute("SELECT number FROM commits WHERE run_id = ?", (run_id,))
        return found[0][0] if found else None

    def files(self, table: str, commit: int) -> list[str]:
        """The files that one commit added to a table."""
        query = "SELECT path FROM files WHERE commit_number = ? AND name = ? ORDER BY file"
        return [path for (path,) in self.db.execute(query, (commit, table))]
