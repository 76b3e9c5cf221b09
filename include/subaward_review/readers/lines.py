"""Puts the lines and ledger rows of invoices to a reader, each distinct cost once."""

from collections.abc import Sequence

from subaward_review.domain.categories import INDIRECT
from subaward_review.domain.instructions import strip_instructions
from subaward_review.domain.invoice import Invoice, Line, Transaction
from subaward_review.domain.reading import Cost, Readings
from subaward_review.readers import Reader


def _cost(row: Line | Transaction) -> Cost | None:
    if row.category == INDIRECT or not row.description:
        return None
    return Cost(strip_instructions(row.description), row.category, row.amount_cents)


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
