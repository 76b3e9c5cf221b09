"""All that one invoice's packet shows."""

from datetime import date
from typing import NamedTuple

from subaward_review.domain.decision import Record
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.review import Review
from subaward_review.domain.terms import Terms
from subaward_review.writing.packet.original import Original

_MOST_CATEGORIES = 12


class ProgressRow(NamedTuple):
    category: str
    budget_cents: int | None
    billed_cents: int
    #: With this invoice. None where it is not known.
    to_date_cents: int | None


class Progress(NamedTuple):
    rows: list[ProgressRow]
    #: None where the invoice has no place in the running total, as a duplicate has none.
    to_date_cents: int | None
    #: At the end of its billing period.
    elapsed_percent: int | None
    cost_share_cents: int | None


class Step(NamedTuple):
    day: date | None
    what: str
    by: str
    why: str


class Contents(NamedTuple):
    review: Review
    invoice: Invoice
    terms: Terms
    po_number: str
    record: Record
    progress: Progress
    steps: list[Step]
    file_name: str
    sha256: str
    original: Original

    def budget_rows(self) -> list[ProgressRow]:
        """As many as fit on the first page, and then the total."""
        rows, budget = self.progress.rows, sum(self.terms.budget.values()) if self.terms.budget else None
        total = ProgressRow("Total", budget, self.review.billed_cents, self.progress.to_date_cents)
        if len(rows) <= _MOST_CATEGORIES:
            return [*rows, total]
        largest = sorted(rows, key=lambda row: -abs(row.billed_cents))[: _MOST_CATEGORIES - 1]
        rest = [row[1:] for row in rows if row not in largest]
        budget, now, to_date = (None if None in column else sum(column) for column in zip(*rest, strict=True))
        others = ProgressRow("All other categories", budget, now or 0, to_date)
        return [*(row for row in rows if row in largest), others, total]
