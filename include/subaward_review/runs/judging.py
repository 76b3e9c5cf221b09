"""Dockets to stored reviews. Every path that changes a review comes through here."""

import hashlib
from collections.abc import Collection, Mapping, Sequence

import msgspec
from msgspec import Struct

from subaward_review.domain.decision import Record
from subaward_review.domain.review import WITHIN_BUDGET, Review
from subaward_review.rules import engine
from subaward_review.rules.case import Submission
from subaward_review.rules.resuming import NeedsHistory
from subaward_review.rules.rulebook import Rulebook
from subaward_review.runs import parallel
from subaward_review.runs.balances import reviews_and_balance
from subaward_review.runs.submissions import submissions
from subaward_review.store import Store, search, tables
from subaward_review.store.dockets import Docket, Filed, StoredReview, load_dockets
from subaward_review.store.home import open_home
from subaward_review.store.rows import BalanceRow, Change, ReviewRow, RulebookRow
from subaward_review.store.tables import Pointer, TableFile

_review_of = msgspec.json.Decoder(Review).decode


class Judged(Struct):
    files: list[TableFile] = []
    #: Where each invoice's review now is.
    reviews: dict[str, Pointer] = {}
    changes: list[Change] = []
    balances: list[BalanceRow] = []
    #: The accounts whose new invoices could not be judged on their balance alone.
    need_history: list[str] = []


def outcome(review: Review) -> str:
    """Such as "HOLD: line 3 UNALLOWABLE, duplicate-invoice". Two reviews that agree have the same."""
    causes = [f"line {line.line} {line.verdict}" for line in review.lines if line.verdict != WITHIN_BUDGET]
    causes += dict.fromkeys([each.code for each in review.findings if each.severity == "hold"])
    if review.certification != "PRESENT":
        causes.append(review.certification)
    return f"{review.recommendation}: {', '.join(causes)}" if causes else review.recommendation


def _row(review: Review, account: str, submission: Submission, record: bytes, readings: bytes) -> ReviewRow:
    period, brief, note = review.period, outcome(review), search.note_of(review)
    return ReviewRow(
        id=review.id,
        account=account,
        invoice=review.invoice,
        subaward=review.subaward,
        subrecipient=review.subrecipient,
        source=review.source,
        period_start=period.start if period else None,
        period_end=period.end if period else None,
        received=review.received,
        due=review.due,
        recommendation=review.recommendation,
        outcome=brief,
        billed_cents=review.billed_cents,
        in_question_cents=review.in_question_cents,
        indirect_in_question_cents=review.indirect_in_question_cents,
        counts_as_billed=review.counts_as_billed,
        superseded_by=review.superseded_by,
        why=review.why,
        reader=review.reader,
        rulebook=review.rulebook,
        terms_version=review.terms_version,
        engine=engine.VERSION,
        digest=_digest(record, readings),
        record=record,
        readings=readings,
        waits_on=review.waits_on,
        note=note,
        words=search.words_of(review, submission.invoice, brief, note),
    )


def _digest(record: bytes, readings: bytes) -> str:
    return hashlib.sha256(record + readings).hexdigest()[:20]


def judge(
    store: Store, dockets: Sequence[Docket], rulebooks: Mapping[str, Rulebook], deciding: Collection[str] = ()
) -> Judged:
    """Write the reviews that differ from those stored, ready to be committed.

    An invoice that a person has sent on or returned keeps the review that they saw, unless it is one
    that they are `deciding` on now.
    """
    judged = Judged()

    def judge_all(dockets: Sequence[Docket]) -> None:
        encoded = map(msgspec.msgpack.encode, parallel.batches(dockets, lambda docket: len(docket.invoices)))
        for part in parallel.each(_judge, [(store.home.root, each, rulebooks, deciding) for each in encoded]):
            judged.files += part.files
            judged.reviews |= part.reviews
            judged.changes += part.changes
            judged.balances += part.balances
            judged.need_history += part.need_history

    judge_all(dockets)
    if judged.need_history:
        whole = load_dockets(store, set(judged.need_history))
        for docket in dockets:
            if docket.account in whole:
                whole[docket.account].invoices |= docket.invoices
        judge_all(list(whole.values()))
    known = {label for (label,) in store.db.execute("SELECT label FROM rulebooks")}
    books = [
        RulebookRow(book.label, msgspec.json.encode(book))
        for book in rulebooks.values()
        if book.label not in known
    ]
    for table, rows in (
        ("rulebooks", books),
        ("changes", judged.changes),
        ("balances", judged.balances),
    ):
        if rows:
            judged.files.append(tables.add(store.home, table, rows))
    return judged


def _judge(root: str, batch: bytes, rulebooks: Mapping[str, Rulebook], deciding: Collection[str]) -> Judged:
    home, judged, rows = open_home(root), Judged(), []
    dockets = msgspec.msgpack.decode(batch, type=list[Docket])
    alone = [each for docket in dockets if not docket.terms for each in docket.invoices.values()]
    ruled = tables.fetch(home, "record", [each.ruled for each in alone if each.ruled])
    for docket, cases in submissions(home, dockets):
        by_id = {each.id: each for each in cases}
        try:
            reviews, balance = _reviews(docket, cases, rulebooks, ruled)
        except NeedsHistory:
            judged.need_history.append(docket.account)
            continue
        judged.balances += [balance] if balance else []
        for review in reviews:
            filed, submission = docket.invoices[review.id], by_id[review.id]
            record, readings = msgspec.json.encode(review), msgspec.json.encode(submission.readings)
            if filed.review and not filed.altered:
                same = _digest(record, readings) == filed.review.digest
                if same or not (review.id in deciding or _may_change(filed, filed.review, review)):
                    judged.reviews[review.id] = filed.review.at
                    continue
            rows.append(_row(review, docket.account, submission, record, readings))
            now = rows[-1].outcome
            steps = [("earlier review", filed.review.outcome if filed.review else None, now)]
            if filed.by_columns and filed.by_columns != now:
                read = now if submission.readings else filed.by_columns
                if submission.readings and (len(cases) > 1 or docket.balance):
                    read = outcome(engine.review_alone(submission, docket.terms, rulebooks))
                steps += [("reading", filed.by_columns, read), ("history", read, now)]
            judged.changes += [
                Change(review.id, review.invoice, review.subaward, cause, before, after)
                for cause, before, after in steps
                if before and before != after
            ]
    if rows:
        judged.files.append(tables.add(home, "reviews", rows))
        judged.reviews |= {row.id: (judged.files[0].path, position) for position, row in enumerate(rows)}
    return judged


def _reviews(
    docket: Docket, cases: list[Submission], rulebooks: Mapping[str, Rulebook], ruled: Mapping[Pointer, str]
) -> tuple[list[Review], BalanceRow | None]:
    """The `rules` task's review stands where there is no balance to keep, no history and no reading."""
    if docket.terms:
        return reviews_and_balance(docket, cases, rulebooks)
    pointer = docket.invoices[cases[0].id].ruled if len(cases) == 1 else None
    if pointer and not (cases[0].readings or docket.payments):
        return [_review_of(ruled[pointer])], None
    return engine.review_subaward(cases, None, rulebooks, payments=docket.payments)[0], None


def _may_change(filed: Filed, stored: StoredReview, review: Review) -> bool:
    """A closed review stands, unless its file has come again or a revision has changed its place."""
    again = filed.by_columns is not None
    moved = (stored.counts_as_billed, stored.superseded_by) != (review.counts_as_billed, review.superseded_by)
    record = Record(filed.events)
    return again or moved or record.closing is None or record.is_history
