"""Gathers what an invoice's packet holds: its review, its place in the budget, its original and its history."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.decision import Approved, Paid
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms, subaward_key
from subaward_review.invoices.keying import KEYED
from subaward_review.office.balance import judged
from subaward_review.office.handover import purchase_order
from subaward_review.office.history import history
from subaward_review.office.originals import opening
from subaward_review.office.portfolio import elapsed_percent
from subaward_review.rules import cost_share
from subaward_review.rules.case import Case
from subaward_review.rules.in_force import latest
from subaward_review.rules.rulebook import load_rulebooks
from subaward_review.store import Store
from subaward_review.store.dockets import is_undated_history, load_dockets
from subaward_review.writing.packet import packet_pdf
from subaward_review.writing.packet.contents import Contents, Progress, ProgressRow, Step
from subaward_review.writing.packet.original import Original, original_of


class Packet(NamedTuple):
    id: str
    invoice: str
    #: For its file. No two of one call have the same.
    name: str
    pdf: bytes


def packets(store: Store, ids: Sequence[str]) -> Iterator[Packet]:
    accounts = dict(store.among("SELECT id, account FROM reviews WHERE id IN (?) AND current", ids))
    dockets, entries = load_dockets(store, set(accounts.values())), store.register().entries
    # Each invoice that has a place in its subaward's running record, with what was billed before it.
    running = judged(store.home, dockets.values(), load_rulebooks(store.home))
    cases = {each.submission.id: each for _, _, account in running for each in account.cases}
    for review in store.reviews(list(dict.fromkeys(ids))):
        id, entry = review.id, entries.get(accounts[review.id])
        invoice, case = store.invoice(id), cases.get(id)
        stated = latest(entry.terms) if entry else invoice.terms or Terms(review.subaward)
        terms = case.terms if case else stated
        source, data = store.source(id)
        sha256 = hashlib.sha256(data).hexdigest()
        contents = Contents(
            review=review,
            invoice=invoice,
            terms=terms,
            po_number=purchase_order(terms, invoice.po_number) or invoice.po_number,
            record=store.record(id),
            progress=_progress(review, terms, case),
            steps=_steps(store, review),
            file_name=source.rpartition("/")[2],
            sha256=sha256,
            original=_original(store, id, sha256),
        )
        yield Packet(id, review.invoice, _file_name(store, review, accounts[id]), packet_pdf(contents))


def _file_name(store: Store, review: Review, account: str) -> str:
    """With its id where the subaward has another invoice of the like number, so that neither replaces the other."""
    numbers = store.db.execute("SELECT invoice FROM reviews WHERE current AND account = ?", (account,))
    is_shared = sum(subaward_key(each) == subaward_key(review.invoice) for (each,) in numbers) > 1
    parts = [review.subaward[:50], review.invoice[:50]]
    parts += [review.id[:8]] if is_shared or len(review.invoice) > 50 else []
    return "_".join(re.sub(r"[^\w-]+", "-", part).strip("-") for part in parts) + ".pdf"


def _progress(review: Review, terms: Terms, case: Case | None) -> Progress:
    """As it stood at this invoice, whatever has been billed since."""
    now = Counter[str]()
    for line in review.lines:
        now[line.category] += line.amount_cents
    budget, before = terms.budget or {}, case.opening if case else {}
    apart = case.before_cents - sum(before.values()) if case else 0
    rows = [
        ProgressRow(
            name,
            budget.get(name, 0) if budget else None,
            now[name],
            # A category's past is not known where some of what was billed before has none.
            before.get(name, 0) + now[name] if case and (name in before or not apart) else None,
        )
        for name in sorted(dict.fromkeys([*budget, *now, *before]), key=lambda name: name == INDIRECT)
        if budget.get(name) or now[name] or before.get(name)
    ]
    day = review.period.end if review.period else review.invoice_date or review.received
    return Progress(
        rows=rows,
        to_date_cents=case.before_cents + review.billed_cents if case else None,
        elapsed_percent=elapsed_percent(terms, day) if day else None,
        cost_share_cents=cost_share.to_date(case) if case else None,
    )


def _steps(store: Store, review: Review) -> list[Step]:
    """By the day on which each happened, which for a payment is not the day on which it was imported."""
    record, received = store.record(review.id), None if is_undated_history(review.source) else review.received
    steps = [Step(review.invoice_date, "Dated by its sender", "", "")] if review.invoice_date else []
    if received and review.due:
        steps.append(
            Step(received, "Received", "", f"Payment is due within {(review.due - received).days} days")
        )
    events = {(each.at, each.by, each.why): each for each in record.events}
    moments = history(store, review.id)
    if record.is_history:  # nobody acted on its reviews, which changed as the rest of the history came in
        moments = [each for each in moments if each.by] + [each for each in moments if not each.by][-1:]
    for moment in moments:
        event = events.get((moment.at, moment.by, moment.why))
        day: date | None = event.day if event else date.fromisoformat(moment.at[:10])
        what = moment.what.removesuffix(f" on {day}")
        why = moment.why.replace(review.source, review.source.rpartition("/")[2])
        if isinstance(event, Approved | Paid):
            day = event.on
        if isinstance(event, Paid) and day and received and day >= received:
            why += f"; {(day - received).days} days from receipt"
        steps.append(Step(day, what[:1].upper() + what[1:], moment.by, why[:1].upper() + why[1:]))
    # An approval with no date came before its payment.
    paid_on = min((each.on for each in record.events if isinstance(each, Paid) and each.on), default=date.max)
    return sorted(steps, key=lambda each: each.day or paid_on)


def _original(store: Store, id: str, sha256: str) -> Original:
    invoice = store.as_read(id)
    ((sharing,),) = store.db.execute("SELECT count(DISTINCT id) FROM invoices WHERE sha256 = ?", (sha256,))
    signed = invoice.certification
    quotes = [*invoice.places.values(), *(line.row for line in invoice.lines)]
    quotes += filter(None, [signed.statement, signed.signature] if signed else [])
    # Another invoice in the same file is no business of this one's approver.
    only = [each for each in quotes if each.row or each.page] if sharing > 1 else []
    return opening(store, id, original_of, only, invoice.layout in ("six-panel", KEYED)) or Original()
