"""A document to its invoices: where each starts, which table is its bill, or that it is no invoice at all."""

import textwrap
from collections.abc import Iterator, Mapping
from copy import copy
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import Document
from subaward_review.domain.doubt import Candidate
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Backup, Invoice, SetAside, Transaction
from subaward_review.invoices import numbers, other_mail, sixpanel
from subaward_review.invoices.assembly import InvoiceDraft
from subaward_review.invoices.billing import find_bill, read_table
from subaward_review.invoices.context import Context
from subaward_review.invoices.dating import Dates
from subaward_review.invoices.exports import exported, is_export, rows_of
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.known import NOTHING_KNOWN, Known
from subaward_review.invoices.ledgers import read_ledger
from subaward_review.invoices.paging import check_size, missing_pages, split_invoices
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.stated import ASKS, stated
from subaward_review.invoices.subaward import find_subaward
from subaward_review.invoices.tables import Table, find_tables
from subaward_review.invoices.tokens import Strip, decimal_mark, strips_of

MAX_TABLES = 400


class Read(NamedTuple):
    outcome: Invoice | SetAside | Backup | Unreadable
    #: Every candidate for each field, from which a person's correction is learnt.
    candidates: Mapping[str, list[Candidate]] = MappingProxyType({})


class DocumentReader:
    def __init__(self, document: Document, conventions: Conventions, known: Known = NOTHING_KNOWN) -> None:
        check_size(document.rows)
        self.document, self.known = document, known
        self.text = "\n".join([row.quote.text for row in document.rows])
        self.conventions = conventions.for_text(self.text)
        layout = self.conventions.layout
        rows = [row for row in document.rows if layout.sheet in ("", row.quote.sheet)]
        self.mark = layout.decimal_mark or decimal_mark(rows)
        self.strips = strips_of(rows, self.mark, self.conventions)

    def invoices(self) -> list[Read]:
        """One for each invoice in the document, and never none."""
        if sixpanel.is_six_panel(self.text) and (invoice := self._six_panel()):
            return [Read(invoice)]
        if not self.strips:
            raise Unreadable("the file has nothing to read")
        whole = Fields(self.strips, self.document, self.conventions, self.mark)
        tables = find_tables(self.strips)
        parts = split_invoices(whole, tables)
        if len(parts) == 1:
            return self._part(whole, tables)
        return [read for part in parts for read in self._part(part, find_tables(part.strips))]

    def ledger(self) -> tuple[Transaction, ...]:
        if cut := missing_pages(self.document):
            raise Unreadable(f"{cut.place} numbers more pages than came")
        sheets = self._sheets([table for table in find_tables(self.strips) if table.headings])
        # A summary by category may stand beside the transactions.
        detail = [sheet for sheet in sheets if sheet.has("date") or sheet.has("vendor")]
        return tuple(read_ledger(detail or sheets, self._context(self.strips)))

    def _sheets(self, tables: list[Table]) -> list[Sheet]:
        if len(tables) > MAX_TABLES:
            raise Unreadable(f"the invoice has over the limit of {MAX_TABLES} tables")
        return [Sheet(table, self.conventions) for table in tables]

    def _context(self, strips: list[Strip]) -> Context:
        text = "\n".join([strip.row.quote.text for strip in strips])
        dates = Dates(text, self.conventions.layout.date_order, self.mark)
        return Context(self.document, self.conventions, self.known, dates)

    def _part(self, page: Fields, tables: list[Table]) -> list[Read]:
        sheets, context, first = self._sheets(tables), self._context(page.strips), page.strips[0]
        fields = page.without(record for sheet in sheets for record in sheet.listed)
        is_numbered = numbers.is_numbered(fields)
        if other_mail.is_statement(page, sheets, is_numbered):
            return [Read(SetAside("it is a statement of account, which lists invoices and is not one"))]
        if exports := [sheet for sheet in sheets if is_export(sheet, page)]:
            return [*self._exported(page, exports, context.dates)]
        if other_mail.is_agreement(page):
            return [self._refusal(first, "it reads as an agreement or an amendment, and bills nothing")]
        account = find_subaward(fields, context)
        due = {each.cents for each in stated(fields, "total", ASKS)}
        bill = find_bill(sheets, due, context)
        may_be_detail = not due and not (is_numbered and any(account))
        if may_be_detail and bill and bill.sheets[0].is_ledger and not other_mail.is_certified(page):
            return [Read(Backup("", "", self.ledger()))]
        if not (bill and len(bill.tally.lines) > 1) and other_mail.is_cover_note(page):
            return [Read(SetAside("it is a cover note, with no costs of its own"))]
        if is_numbered or ((bill or due) and any(account)):
            return [self._read(InvoiceDraft(context, fields, account, bill, sheets), first)]
        lacking = "subaward or PO number" if bill else "table of costs"
        return [self._refusal(first, f"it is not an invoice: it has no invoice number and no {lacking}")]

    def _exported(self, page: Fields, sheets: list[Sheet], dates: Dates) -> Iterator[Read]:
        listed = [strip for sheet in sheets for record in rows_of(sheet) for strip in record.strips]
        inside = {id(strip.row) for sheet in sheets for strip in (*sheet.table.headings, *listed)}
        around = [strip for strip in page.strips if id(strip.row) not in inside]
        for sheet in sheets:
            for each in exported(sheet):
                context = Context(self.document, self.conventions, self.known, copy(dates))
                strips = [*around, each.header]
                fields = Fields(strips, self.document, self.conventions, self.mark, each.headings)
                account = find_subaward(fields, context)
                bill = read_table(sheet, set(), context, each.records)
                yield self._read(InvoiceDraft(context, fields, account, bill, [], each), each.header)

    def _read(self, draft: InvoiceDraft, first: Strip) -> Read:
        try:
            return Read(draft.invoice(), draft.context.candidates)
        except Unreadable as error:
            return self._refusal(first, str(error))

    def _refusal(self, first: Strip, cause: str) -> Read:
        is_whole = first.row is self.strips[0].row
        return Read(Unreadable(cause if is_whole else f"the invoice at {first.row.quote.place}: {cause}"))

    def _six_panel(self) -> Invoice | None:
        """Six-panel text that was printed or pasted. A table with the same headings is read as any other."""
        rows = self.document.rows
        try:
            invoice = sixpanel.parse(textwrap.dedent(self.document.text) + "\n", self.conventions)
        except Unreadable:
            if any(len(row.cells) > 1 and row.grid for row in rows):
                return None
            raise
        billed = sum(line.amount_cents for line in invoice.lines)
        if self.document.kind == "scan" and invoice.total_cents != billed:
            raise Unreadable("the lines do not add up to the total, so OCR may have misread a figure")
        quotes = [rows[min(line.row.row, len(rows)) - 1].quote for line in invoice.lines]
        lines = tuple(replace(line, row=quote) for line, quote in zip(invoice.lines, quotes, strict=True))
        return replace(invoice, lines=lines, layout=self.document.kind)
