"""An export from a billing system: one table, with a column of invoice numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from subaward_review.documents import Document
from subaward_review.domain.invoice import Certification
from subaward_review.domain.quote import Quote
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.numbers import is_numbered
from subaward_review.invoices.sheets import Sheet
from subaward_review.invoices.tables import Column, TableRecord
from subaward_review.invoices.tokens import Strip, Token, has_digit, strip_of
from subaward_review.invoices.wording import field_scores
from subaward_review.text.words import key_of, words_of

_OF_THE_INVOICE = (
    "invoice_number",
    "subaward",
    "po_number",
    "period",
    "period_start",
    "period_end",
    "submitted",
    "subrecipient",
    "final",
    "kind",
    "revises",
    "currency",
    "bill_to",
)
_CERTIFYING = frozenset({"certified", "certification", "signed", "signature", "signer"})
_YES = ("y", "yes", "true", "x", "1", "final")


class Exported(NamedTuple):
    """One invoice of an export."""

    records: list[TableRecord]
    #: Its header's values as a row, and the heading over each.
    header: Strip
    headings: dict[Token, str]

    def _flag(self, *words: str) -> Token | None:
        """The value, where it is a yes, under a heading with one of these words."""
        flags = (token for token, heading in self.headings.items() if {*words} & {*words_of(heading)})
        return next((token for token in flags if token.text.lower() in _YES), None)

    def final(self, document: Document) -> Quote | None:
        flag = self._flag("final", "type")
        return document.quote(self.header.row, flag.cell) if flag else None

    def certification(self, document: Document) -> Certification | None:
        given = [(token, words_of(heading)) for token, heading in self.headings.items()]
        signer = next(
            (token for token, words in given if words[-1:] in (("by",), ("signature",), ("signer",))), None
        )
        worded = (token for token, words in given if "certification" in words and len(token.text) > 30)
        stated = next(worded, None) or self._flag("certified", "certification")
        if stated is None:
            return None
        signature = document.quote(self.header.row, signer.cell) if signer else None
        return Certification(document.quote(self.header.row, stated.cell), signature)


def is_export(sheet: Sheet, page: Fields) -> bool:
    """Under an invoice's own number, or in a ledger, a column of numbers holds the vendors'."""
    roles = {*_field_columns(sheet).values()}
    if "invoice_number" not in roles:
        return False
    has_account = bool(roles & {"subaward", "po_number"})
    is_ledger = sheet.has("vendor") and not has_account
    has_costs = sheet.lists_costs or sheet.on_its_side or (sheet.labels.are_categories and has_account)
    return has_costs and not is_ledger and (has_account or not is_numbered(page.without(sheet.table.records)))


def _field_columns(sheet: Sheet) -> dict[Column, str]:
    """The columns that are about the whole invoice."""
    roles = {column: _field_role(column, sheet) for column in sheet.table.columns}
    return {column: role for column, role in roles.items() if role}


def _field_role(column: Column, sheet: Sheet) -> str | None:
    if not _CERTIFYING.isdisjoint(words_of(column.heading)):
        return "certified"
    if key_of(column.heading) in ("invoicetotal", "totalinvoiceamount") and not sheet.on_its_side:
        return "total"
    if column in sheet.figures.columns or column.meaning.column not in (None, "vendor"):
        return None
    scores = field_scores(column.heading, sheet.conventions)
    role = max(_OF_THE_INVOICE, key=lambda role: scores.get(role, 0))
    return role if scores.get(role, 0) >= (4 if role in ("period_start", "period_end") else 6) else None


def rows_of(sheet: Sheet) -> list[TableRecord]:
    """Less a certification or a signature that stands among them."""
    number = next(column for column, role in _field_columns(sheet).items() if role == "invoice_number")
    return [
        record
        for record in sheet.table.records
        if has_digit(record.text(number)) or any(record.figure(column) for column in sheet.figures.columns)
    ]


def exported(sheet: Sheet) -> Iterator[Exported]:
    """A value left blank repeats the one above. A sum goes with the invoice that it names or follows."""
    columns, records = _field_columns(sheet), rows_of(sheet)
    sheet.set_apart(columns)
    number = next(column for column, role in columns.items() if role == "invoice_number")
    keyed = [column for column, role in columns.items() if role in ("subaward", "po_number")]
    groups: dict[tuple[str, ...], Exported] = {}
    carried: dict[Column, Token] = {}
    last: Exported | None = None
    for record in records:
        text = record.text(number)
        is_sum = any(token.meaning.is_sum and len(token.text) < 30 for token in record.main.tokens)
        if is_sum and (not text or record.meaning(number).is_sum):
            if last and (len(groups) == 1 or has_digit(text)):
                last.records.append(record)
            continue
        if text and number in carried and text != carried[number].text:
            kept = ("subaward", "po_number", "subrecipient")
            carried = {column: token for column, token in carried.items() if columns[column] in kept}
        carried |= {column: record.cells[column][0] for column in columns if column in record.cells}
        key = tuple(carried[column].text if column in carried else "" for column in (number, *keyed))
        if key not in groups:
            header = strip_of(record.main.row, sorted(carried.values(), key=lambda token: token.left))
            header.figures = [token for token in header.figures if token.kind == "money"]
            groups[key] = Exported([], header, {token: column.heading for column, token in carried.items()})
        last = groups[key]
        last.records.append(record)
    return (each for each in groups.values() if each.header.tokens)
