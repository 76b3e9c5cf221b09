"""Puts the lines and ledger rows of invoices to a reader, each distinct cost once."""

from collections.abc import Sequence

from subaward_review.domain.categories import INDIRECT, STANDARD
from subaward_review.domain.instructions import strip_instructions
from subaward_review.domain.invoice import Invoice, Line, Transaction
from subaward_review.domain.reading import Cost, Readings
from subaward_review.readers import Reader


def _cost(row: Line | Transaction) -> Cost | None:
    words = row.description
    if isinstance(row, Transaction) and row.category not in (*STANDARD, "", words):
        # A ledger's own name for an account, such as "Holiday party", may be all that says what a cost is.
        words = f"{row.category}: {words}".removesuffix(": ")
    if row.category == INDIRECT or not words:
        return None
    return Cost(strip_instructions(words), row.category, row.amount_cents)


def read_invoice_costs(reader: Reader, invoices: Sequence[Invoice], standby: bool = False) -> list[Readings]:
    asked = [
        (
            [_cost(line) for line in invoice.lines],
            [_cost(row) for row in invoice.backup.transactions] if invoice.backup else [],
        )
        for invoice in invoices
    ]
    distinct = list(dict.fromkeys(cost for lines, rows in asked for cost in lines + rows if cost))
    answers = dict(zip(distinct, reader.read(distinct) if distinct else [], strict=True))
    return [
        Readings(
            reader.version,
            tuple(answers[cost] if cost else None for cost in lines),
            tuple(answers[cost] if cost else None for cost in rows),
            reader.warning,
            standby,
        )
        for lines, rows in asked
    ]
