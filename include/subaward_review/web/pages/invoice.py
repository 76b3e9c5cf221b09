"""One invoice: the original beside what was read, with its questions, verdicts and history."""

from typing import Literal

from fastapi import APIRouter, Response

from subaward_review.domain.errors import SubawardError
from subaward_review.domain.invoice import Invoice, Transaction
from subaward_review.domain.quote import Quote
from subaward_review.domain.review import Review
from subaward_review.invoices import keying
from subaward_review.office.corrections import values_of
from subaward_review.office.history import describe, history
from subaward_review.runs.submissions import wording
from subaward_review.web.pages.original import beside, row_of
from subaward_review.web.visit import Visiting, download

router = APIRouter(prefix="/invoices/{id}")

_MOST_LEDGER_ROWS = 200


def _ledger_rows(review: Review, invoice: Invoice) -> list[tuple[int, Transaction, list[str], bool]]:
    """Each with its position, the words that are cited, and whether it holds the invoice. No cited row is left out."""
    cited: dict[Quote, list[str]] = {quote: [] for each in review.findings for quote in each.evidence}
    held = {quote for each in review.findings if each.severity == "hold" for quote in each.evidence}
    for problem in (each for line in review.lines for each in line.problems):
        held.update(problem.evidence if problem.holds else ())
        for quote in problem.evidence:
            cited.setdefault(quote, []).append(problem.words)
    return [
        (at, each, cited.get(each.row, []), each.row in held)
        for at, each in enumerate(invoice.backup.transactions if invoice.backup else ())
        if at < _MOST_LEDGER_ROWS or each.row in cited
    ]


@router.get("")
def show(visit: Visiting, id: str, others: str = "") -> Response:
    store = visit.store
    if store.refusal(id) and not store.row(id):
        return visit.redirect(f"/quarantine/{id}", done=visit.request.query_params.get("done"))
    row, shown, record, as_read = row_of(store, id), beside(store, id), store.record(id), store.as_read(id)
    ledger = _ledger_rows(shown["review"], shown["invoice"])
    kinds = {(each.row, each.wording): each.reading.kind for each in record.corrections if each.reading}
    return visit.page(
        "invoice.html",
        **shown,
        read_lines={line.number: line for line in shown["invoice"].lines},
        values=values_of(shown["invoice"]),
        as_read=values_of(as_read) if as_read.layout != keying.KEYED else {},
        settable=keying.FIELDS,
        ledger=ledger,
        positions={cost.row: at for at, cost, _, _ in ledger},
        given_kinds={at: kinds.get((cost.row.row, wording(cost))) for at, cost, _, _ in ledger},
        record=record,
        undoable=describe(record.answered[-1]) if record.answered else "",
        history=history(store, id),
        others=store.rows(others.split()),
        registered=store.terms(row.subaward) is not None,
    )


@router.get("/letter.{suffix}")
def letter(visit: Visiting, id: str, suffix: Literal["pdf", "md", "html"]) -> Response:
    from subaward_review.writing.letter import MEDIA_TYPES, write_letter

    name = f"letter-{row_of(visit.store, id).invoice}.{suffix}"
    try:
        return download(write_letter(visit.store, id, f".{suffix}"), name, MEDIA_TYPES[suffix])
    except SubawardError as error:
        return visit.page("message.html", 400, title="The letter was not written", said=error)
