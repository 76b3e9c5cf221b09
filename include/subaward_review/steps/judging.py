"""Dockets to stored reviews. Every path that changes a review comes through here."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from subaward_review.domain.invoice import Invoice
from subaward_review.domain.reading import Readings
from subaward_review.domain.review import WITHIN_BUDGET, Review
from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.rulebook import Rulebook
from subaward_review.steps import parallel
from subaward_review.store import Store, tables
from subaward_review.store.dockets import Docket, Filed
from subaward_review.store.home import Home, open_home
from subaward_review.store.tables import Pointer, TableFile

# Invoices for one worker at a time. A large run takes more, since each batch reads every part's file.
_BATCH, _LARGEST_BATCH = 2_000, 12_000


class Change(Struct, frozen=True):
    id: str
    invoice: str
    subaward: str
    #: "reading" and "history" are changes from the columns' answer; "earlier review" from the stored one.
    cause: str
    before: str
    after: str


class Judged(Struct):
    files: list[TableFile] = []
    #: Where each invoice's review now is.
    reviews: dict[str, Pointer] = {}
    changes: list[Change] = []


def outcome(review: Review) -> str:
    """Such as "HOLD: line 3 UNALLOWABLE, duplicate-invoice". Two reviews that agree have the same."""
    causes = [f"line {line.line} {line.verdict}" for line in review.lines if line.verdict != WITHIN_BUDGET]
    causes += dict.fromkeys([each.code for each in review.findings if each.severity == "hold"])
    if review.certification != "PRESENT":
        causes.append(review.certification)
    return f"{review.recommendation}: {', '.join(causes)}" if causes else review.recommendation


def review_row(review: Review, account: str, readings: Sequence[Readings]) -> tuple[Any, ...]:
    record, read, period = msgspec.json.encode(review), msgspec.json.encode(readings), review.period
    return (
        review.id, account, review.invoice, review.subaward, review.subrecipient, review.source,
        period and period.start, period and period.end, review.received, review.due, review.recommendation,
        outcome(review), review.billed_cents, review.in_question_cents, review.indirect_in_question_cents,
        review.counts_as_billed, review.superseded_by, review.why, review.reader, review.rulebook,
        review.terms_version, engine.VERSION, hashlib.sha256(record + read).hexdigest()[:20], record, read,
    )  # fmt: skip


OUTCOME, DIGEST = (tables.columns("reviews").index(name) for name in ("outcome", "digest"))


def submissions(home: Home, dockets: Sequence[Docket]) -> Iterator[tuple[Docket, list[Submission]]]:
    filed = [each for docket in dockets for each in docket.invoices.values()]
    invoices = tables.fetch(home, "record", [each.invoice for each in filed])
    readings = tables.fetch(home, "readings", [pointer for each in filed for pointer in each.readings])
    invoice_of, readings_of = (
        msgspec.json.Decoder(Invoice).decode,
        msgspec.json.Decoder(list[Readings]).decode,
    )

    def submission(each: Filed) -> Submission:
        read = tuple([one for pointer in each.readings for one in readings_of(readings[pointer])])
        invoice = invoice_of(invoices[each.invoice])
        return Submission(
            invoice, each.id, each.source, each.received, each.arrival, read, each.corrections, each.state
        )

    for docket in dockets:
        yield docket, [submission(each) for each in docket.invoices.values()]


def batches(dockets: Sequence[Docket]) -> list[list[Docket]]:
    total = sum(len(docket.invoices) for docket in dockets)
    limit = size = min(max(_BATCH, total // 16), _LARGEST_BATCH)
    made: list[list[Docket]] = []
    for docket in dockets:
        if size >= limit:
            made.append([])
            size = 0
        made[-1].append(docket)
        size += len(docket.invoices)
    return made


def judge(
    store: Store, dockets: Sequence[Docket], rulebooks: Mapping[str, Rulebook], deciding: str = ""
) -> Judged:
    """Write the reviews that differ from those stored, ready to be committed.

    An invoice that a person has sent on or returned keeps the review that they saw, unless it is the one
    that they are `deciding` on now.
    """
    judged = Judged()
    jobs = [
        (store.home.root, msgspec.msgpack.encode(batch), rulebooks, deciding) for batch in batches(dockets)
    ]
    for part in parallel.each(_judge, jobs):
        judged.files += part.files
        judged.reviews |= part.reviews
        judged.changes += part.changes
    known = {label for (label,) in store.db.execute("SELECT label FROM rulebooks")}
    books = [
        (book.label, msgspec.json.encode(book)) for book in rulebooks.values() if book.label not in known
    ]
    for table, rows in (
        ("rulebooks", books),
        ("changes", [msgspec.structs.astuple(each) for each in judged.changes]),
    ):
        if rows:
            judged.files.append(tables.add(store.home, table, rows))
    return judged


def _judge(root: str, batch: bytes, rulebooks: Mapping[str, Rulebook], deciding: str) -> Judged:
    home, judged, rows = open_home(root), Judged(), []
    for docket, cases in submissions(home, msgspec.msgpack.decode(batch, type=list[Docket])):
        by_id = {each.id: each for each in cases}
        for review in engine.review_subaward(cases, docket.terms, rulebooks, docket.terms_version)[0]:
            filed, submission = docket.invoices[review.id], by_id[review.id]
            row = review_row(review, docket.account, submission.readings)
            if filed.review and (row[DIGEST] == filed.digest or not _may_change(filed, review, deciding)):
                judged.reviews[review.id] = filed.review
                continue
            rows.append(row)
            steps = [("earlier review", filed.outcome, row[OUTCOME])]
            if filed.by_columns not in (None, row[OUTCOME]):
                read = row[OUTCOME] if submission.readings else filed.by_columns
                if submission.readings and len(cases) > 1:
                    read = outcome(engine.review_subaward([submission], docket.terms, rulebooks)[0][0])
                steps += [("reading", filed.by_columns, read), ("history", read, row[OUTCOME])]
            judged.changes += [
                Change(review.id, review.invoice, review.subaward, cause, before, after)
                for cause, before, after in steps
                if before and before != after
            ]
    if rows:
        judged.files.append(tables.add(home, "reviews", rows))
        judged.reviews |= {row[0]: (judged.files[0].path, position) for position, row in enumerate(rows)}
    return judged


def _may_change(filed: Filed, review: Review, deciding: str) -> bool:
    """A closed review stands, unless its file has come again or a revision ends its counting as billed."""
    again = filed.by_columns is not None
    return filed.state == "open" or filed.id == deciding or again or filed.counted != review.counts_as_billed
