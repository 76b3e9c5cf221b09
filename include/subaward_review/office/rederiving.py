"""Reads each stored invoice from its source again, and judges each review again from its subaward's records."""

import hashlib
from collections.abc import Callable, Iterator
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from subaward_review.conventions.aliases import load_conventions
from subaward_review.domain.invoice import Invoice
from subaward_review.invoices import keying
from subaward_review.invoices.archives import Member
from subaward_review.rules import engine
from subaward_review.rules.rulebook import Rulebook
from subaward_review.runs import knowledge, parallel
from subaward_review.runs.parsing import Parser
from subaward_review.runs.submissions import submissions
from subaward_review.store import Store, tables
from subaward_review.store.dockets import Docket, load_dockets
from subaward_review.store.home import open_home
from subaward_review.store.tables import Pointer

T = TypeVar("T")
Check = Callable[[Store, int, list[T]], Iterator[str]]

# How many six-panel files any other counts for in a batch, since it may be a scan.
_SLOWER = 20
_commit = attrgetter("commit")
_invoice_of = msgspec.json.Decoder(Invoice).decode


class StoredInvoice(Struct):
    id: str
    sha256: str
    layout: str
    recipe: str | None
    known: int | None
    path: str
    row: int
    #: The name that it was read under, which may not be the first that these bytes had.
    source: str | None
    source_path: str | None
    source_row: int | None


class CurrentReview(Struct):
    id: str
    invoice: str
    subaward: str
    account: str
    rulebook: str
    commit: int
    engine: int
    path: str
    row: int


def stored_invoices(store: Store) -> list[StoredInvoice]:
    return store.db.select(
        StoredInvoice,
        "SELECT i.id, i.sha256, layout, recipe, known, f.path, i.row,"
        " (SELECT source FROM arrivals a WHERE a.id = i.id AND +a.sha256 = i.sha256 ORDER BY rowid DESC),"
        " sf.path, s.row FROM invoices i JOIN files f USING (file)"
        " LEFT JOIN sources s ON s.rowid = (SELECT max(rowid) FROM sources WHERE sha256 = i.sha256)"
        " LEFT JOIN files sf ON sf.file = s.file"
        " WHERE i.rowid IN (SELECT max(rowid) FROM invoices GROUP BY id)"
        " AND i.id IN (SELECT id FROM reviews WHERE current) ORDER BY known, i.rowid",
    )


def current_reviews(store: Store) -> list[CurrentReview]:
    return store.db.select(
        CurrentReview,
        "SELECT id, invoice, subaward, account, rulebook, r.commit_number, engine, path, row"
        " FROM reviews r JOIN files USING (file) WHERE current ORDER BY r.rowid",
    )


def read_again(store: Store, invoices: list[StoredInvoice], tick: parallel.Tick) -> Iterator[str]:
    """What differs. Each is read by the register and the answers that it was first read by."""
    batches = parallel.batches(invoices, lambda each: 1 if each.layout == "six-panel" else _SLOWER, 2_000)
    return _spread(_read_again, store, batches, tick)


def judge_again(store: Store, reviews: list[CurrentReview], tick: parallel.Tick) -> Iterator[str]:
    """What differs. A review must be what its subaward's records gave when it was stored, or gave later."""
    accounts: dict[str, list[CurrentReview]] = {}
    for each in reviews:
        accounts.setdefault(each.account, []).append(each)
    batches = [list(chain(*batch)) for batch in parallel.batches(list(accounts.values()), len)]
    return _spread(_judge_again, store, batches, tick)


def _spread(check: Check[T], store: Store, batches: list[list[T]], tick: parallel.Tick) -> Iterator[str]:
    jobs = [(check, store.home.root, store.db.path, store.head, batch) for batch in batches]
    for batch, problems in zip(batches, parallel.each(_in_worker, jobs), strict=True):
        yield from problems
        tick(len(batch))


def _in_worker(check: Check[T], root: str, index: Path, head: int, batch: list[T]) -> list[str]:
    """The office works on meanwhile, so what came after `head` is left out."""
    with Store(open_home(root), index) as store:
        return list(check(store, head, batch))


def _read_again(store: Store, head: int, rows: list[StoredInvoice]) -> Iterator[str]:
    conventions = load_conventions(store.home)
    for known, same in groupby(rows, lambda each: each.known or 0):
        yield from _read_by(Parser(conventions, knowledge.known_at(store, known)), store, head, list(same))


def _read_by(parser: Parser, store: Store, head: int, rows: list[StoredInvoice]) -> Iterator[str]:
    home, pointers = store.home, [(each.path, each.row) for each in rows]
    records = store.records([each.id for each in rows], head)
    stored, as_read = tables.fetch(home, "record", pointers), tables.fetch(home, "as_read", pointers)
    sources: dict[Pointer, StoredInvoice] = {
        (each.source_path, each.source_row or 0): each
        for each in rows
        if each.source_path and each.layout != keying.KEYED
    }
    files = {
        sources[at].sha256: Member(sources[at].source or "", data)
        for at, data in tables.fetch(home, "content", sources).items()
        if hashlib.sha256(data).hexdigest() == sources[at].sha256
    }
    parsed = dict(zip(files, parser.parse(list(files.values())), strict=True))
    for row, at in zip(rows, pointers, strict=True):
        invoice = _invoice_of(stored[at])
        read = _invoice_of(as_read[at]) if as_read[at] else invoice
        if keying.corrected(read, records[row.id].values if row.id in records else []) != invoice:
            yield f"invoice {invoice.number} is not what its reading and its corrections give"
        again = parsed[row.sha256].found if row.sha256 in parsed else ()
        if row.layout != keying.KEYED and not any(_agrees(read, each) for each in again):
            yield f"invoice {invoice.number} is not what its source {row.source} says"


def _agrees(stored: Invoice, again: object) -> bool:
    """Ledger detail with a name came from a file of its own."""
    if isinstance(again, Invoice) and stored.backup and stored.backup.name:
        again = replace(again, backup=stored.backup)
    return stored == again


def _judge_again(store: Store, _: int, reviews: list[CurrentReview]) -> Iterator[str]:
    """Judging a subaward as it stood at its latest review gives most of the earlier ones too.

    The next round goes back to the latest that it did not give, such as one that was closed before the terms changed.
    """
    rows = store.db.execute("SELECT label, record FROM rulebooks")
    books = {label: msgspec.json.decode(record, type=Rulebook) for label, record in rows}
    stored = tables.fetch(store.home, "record", [(each.path, each.row) for each in reviews])
    while reviews:
        latest, dockets = {each.account: each for each in reviews}, list[Docket]()
        given: dict[str, str] = {}
        for commit, group in groupby(sorted(latest.values(), key=_commit), _commit):
            dockets += load_dockets(store, {each.account for each in group}, commit).values()
        for docket, cases in submissions(store.home, dockets):
            book = books[latest[docket.account].rulebook]
            made, _account = engine.review_subaward(
                cases, docket.terms, {book.name: book}, docket.terms_version, docket.payments
            )
            given |= {review.id: msgspec.json.encode(review).decode() for review in made}
        differing = [each for each in reviews if given.get(each.id) != stored[each.path, each.row]]
        reviews = [each for each in differing if each.commit < latest[each.account].commit]
        for each in differing:
            if each.commit == latest[each.account].commit:
                yield f"the stored review of {each.invoice} ({each.subaward}) is not what its records give"
