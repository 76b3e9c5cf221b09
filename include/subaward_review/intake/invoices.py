"""Invoices in any layout. There is no template: labels say what things are, and the totals check it."""

import re
import textwrap
from collections.abc import Iterator

from msgspec.structs import replace

from subaward_review.documents import Document, Row, readings
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Invoice
from subaward_review.intake import exports, sixpanel
from subaward_review.intake.amounts import cents_or_none
from subaward_review.intake.assembly import Parts, assemble
from subaward_review.intake.conventions import Conventions
from subaward_review.intake.fields import fields_in, find_fields
from subaward_review.intake.header import MAPPING_ADVICE
from subaward_review.intake.ledgers import is_ledger
from subaward_review.intake.paging import check_size, refuse_missing_pages, split_invoices
from subaward_review.intake.periods import possible_orders
from subaward_review.intake.row_kinds import Kind, kind_of
from subaward_review.intake.tables.finding import Table, find_tables
from subaward_review.intake.totals import tally

Outcome = Invoice | Unreadable

_COST_SHARE = re.compile(r"(?i)cost[ -]?shar|\bmatch|in-kind")
_MAX_TABLES = 400


def read_file(name: str, data: bytes, conventions: Conventions) -> list[Outcome]:
    earlier: list[list[Outcome]] = []
    for document in readings(name, data):
        outcomes = _read(document, conventions)
        if document.kind != "scan":
            return outcomes
        # Totals check the amounts. Only a second look can check a number, a date or a name.
        facts = _facts(outcomes)
        same = [other for other in earlier if _facts(other) == facts]
        if same and (all(facts) or len(same) > 1):
            return same[0]
        earlier.append(outcomes)
    refusals = [outcome for outcomes in earlier for outcome in outcomes if isinstance(outcome, Unreadable)]
    cause = f" (one says: {refusals[0]})" if refusals else ""
    return [Unreadable(f"no two OCR readings of the scan agree{cause}; ask for a text PDF or a clearer scan")]


def _facts(outcomes: list[Outcome]) -> list[object]:
    """What a review depends on, apart from free text."""
    return [
        isinstance(invoice, Invoice)
        and (
            (invoice.number, invoice.subaward, invoice.po_number, invoice.period, invoice.final),
            (invoice.cumulative_total_cents, invoice.cost_share_cents, invoice.certification is None),
            [
                (n.number, n.category, n.amount_cents, n.service_date, n.cumulative_cents, n.previous_cents)
                for n in invoice.lines
            ],
            [(t.category, t.amount_cents, t.date) for t in invoice.backup.transactions]
            if invoice.backup
            else None,
        )
        for invoice in outcomes
    ]


def _read(document: Document, conventions: Conventions) -> list[Outcome]:
    try:
        check_size(list(document.rows))
        text = document.text
        conventions = conventions.for_text(text)
        if sixpanel.is_six_panel(text) and (invoice := _six_panel(document, conventions)):
            return [invoice]
        rows = [row for row in document.rows if conventions.layout.sheet in ("", row.quote.sheet)]
        refuse_missing_pages(rows)
        groups = split_invoices(rows, conventions)
    except Unreadable as error:
        return [error]
    outcomes: list[Outcome] = []
    for group in groups:
        try:
            found = list(_find_parts(group, document, conventions))
        except Unreadable as error:
            outcomes.append(_placed(error, group[0], len(groups) > 1))
            continue
        for parts in found:
            try:
                outcomes.append(assemble(parts, conventions))
            except Unreadable as error:
                outcomes.append(_placed(error, parts.records[0].rows[0], len(groups) + len(found) > 2))
    return outcomes


def _placed(error: Unreadable, row: Row, one_of_many: bool) -> Unreadable:
    return Unreadable(f"the invoice at {row.quote.place}: {error}") if one_of_many else error


def _six_panel(document: Document, conventions: Conventions) -> Invoice | None:
    """Six-panel text that was printed or pasted. A table with the same headings is read as any other."""
    try:
        invoice = sixpanel.parse(textwrap.dedent(document.text) + "\n", conventions)
    except Unreadable:
        if any(len(row.cells) > 1 and row.grid for row in document.rows):
            return None
        raise
    if document.kind == "scan" and invoice.total_cents != sum(line.amount_cents for line in invoice.lines):
        raise Unreadable("the lines do not add up to the total, so OCR may have misread a figure")
    places = [document.rows[min(line.row.row, len(document.rows)) - 1].quote for line in invoice.lines]
    lines = tuple(
        replace(line, row=replace(place, text=re.sub(r"\s{2,}", "  ", line.row.text.strip())))
        for line, place in zip(invoice.lines, places, strict=True)
    )
    return replace(invoice, lines=lines, layout=document.kind)


def _find_parts(rows: list[Row], document: Document, conventions: Conventions) -> Iterator[Parts]:
    totals = [
        field.value
        for row in rows
        if len(row.cells) < 7 and (field := fields_in(row, conventions).get("total"))
    ]
    tables = find_tables(rows, conventions, {c for cell in totals if (c := cents_or_none(cell, None))})
    if len(tables) > _MAX_TABLES:
        raise Unreadable(f"the invoice has over the limit of {_MAX_TABLES} tables")
    billing = [table for table in tables if table.on_its_side or table.has("current", "debit")]
    if not billing:
        raise _no_table(rows, tables, conventions)
    main = min(
        billing,
        key=lambda t: (
            bool(_COST_SHARE.search(t.title)),
            is_ledger(t) and not t.has("invoice_number"),
            not t.has("category"),
        ),
    )
    layout = conventions.layout
    orders = (
        [layout.date_order]
        if layout.date_order
        else possible_orders((r.text for r in rows), main.decimal_mark)
    )
    open_end = document.rows[-1] if document.open_ended else None
    around = _without(rows, tables)
    if main.has("invoice_number") and not (
        is_ledger(main) and "invoice_number" in find_fields(around, conventions)
    ):
        records = [record for table in billing if table.headings == main.headings for record in table.records]
        for group in exports.group_by_invoice(records, conventions):
            costs = exports.upright(main, group, conventions) if main.on_its_side else group
            if not costs:
                raise group[0].refusal("the invoice has no amounts")
            parts = Parts(main, costs, around, document.kind, orders, open_end, [], exports.fields_of(group))
            parts.certification = exports.certification_of(group)
            yield parts
        return
    sections, ledgers = _sort_tables(main, billing, conventions)
    records = [record for table in sections for record in table.records]
    if main.on_its_side:
        records = exports.upright(main, records, conventions)
    own = {id(row) for table in sections for record in table.records for row in record.rows}
    outside = {id(row) for row in around}
    kept = [row for row in rows if id(row) in own or id(row) in outside]
    parts = Parts(main, records, kept, document.kind, orders, open_end, ledgers)
    parts.fields = {
        role: found
        for role, found in exports.fields_of(records).items()
        if role in ("subaward", "po_number", "currency")
        and len({f.value.text for f in found}) == 1
        and role not in find_fields(around, conventions)
    }
    yield parts


def _without(rows: list[Row], tables: list[Table]) -> list[Row]:
    inside = {id(row) for table in tables for row in table.heading_rows}
    inside |= {
        id(row) for table in tables for record in table.records if record.figures for row in record.rows
    }
    return [row for row in rows if id(row) not in inside]


def _no_table(rows: list[Row], tables: list[Table], conventions: Conventions) -> Unreadable:
    if "invoice_number" not in find_fields(rows[:500], conventions) and not any(
        t.has("invoice_number") for t in tables
    ):
        return Unreadable(
            f"the file is not an invoice: it has no invoice number and no table of billed costs; if it is one, {MAPPING_ADVICE}"
        )
    if tables:
        headings = ", ".join(filter(None, tables[0].headings))[:200] or "no headings"
        return Unreadable(
            f"{tables[0].place}: nothing shows which column is billed on this invoice ({headings}); {MAPPING_ADVICE}"
        )
    return Unreadable(
        f"no table of costs was found, so the file is cut off or its layout is unknown; {MAPPING_ADVICE}"
    )


def _sort_tables(
    main: Table, billing: list[Table], conventions: Conventions
) -> tuple[list[Table], list[Table]]:
    """The sections of the invoice's own table, and its ledger detail. No other costs may be left over."""
    start = next(at for at, table in enumerate(billing) if table is main)
    sections, others = [main], billing[:start]
    for table in billing[start + 1 :]:
        if not others[start:] and _goes_on(sections, table, conventions):
            sections.append(table)
        else:
            others.append(table)
    ledgers = [
        table
        for table in others
        if is_ledger(table) or (table.has("date") and not _COST_SHARE.search(table.title))
    ]
    ledgers = [
        t
        for t in others
        if any(t.headings == ledger.headings for ledger in ledgers)
        and (is_ledger(t) or t.headings != main.headings)
    ]
    for table in others:
        if (
            table.headings == main.headings
            and not any(table is ledger for ledger in ledgers)
            and not _COST_SHARE.search(table.title)
        ):
            first = [
                record.quote.text for section in sections for record in section.records if record.figures
            ]
            if not {record.quote.text for record in table.records if record.figures} <= set(first):
                raise Unreadable(
                    f"{table.place}: a second table of costs follows the total, with no invoice number of its own; send each invoice in its own file"
                )
    return sections, ledgers


def _goes_on(sections: list[Table], table: Table, conventions: Conventions) -> bool:
    """Whether a table is the next page, or the next part, of the invoice's own."""
    main, same = sections[0], table.headings == sections[0].headings
    if (
        main.on_its_side
        or table.on_its_side
        or (
            not same
            and (
                (is_ledger(table)
                and not is_ledger(main))
                or _COST_SHARE.search(table.title.rpartition(" / ")[2])
            )
        )
    ):
        return False
    so_far = [record for section in sections for record in section.records]
    if not any(
        kind_of(record, conventions) is Kind.TOTAL for record in sections[-1].records if record.figures
    ):
        return same or not table.has("date") or main.has("date")
    # After a "Total", only a grand total over both parts shows that there was more.
    try:
        before, after = (
            tally(records, main.decimal_mark, conventions, None)
            for records in (so_far, so_far + table.records)
        )
    except Unreadable:
        return False
    return after.total is not None and after.agrees(None) and len(after.lines) > len(before.lines)
