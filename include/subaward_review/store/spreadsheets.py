"""Lists as CSV and XLSX, in which a sender's text stays text and no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain
from typing import Any

from subaward_review.store.queries import QueueRow, Refusal

HEADINGS = (
    "recommendation",
    "invoice",
    "subaward",
    "subrecipient",
    "state",
    "received",
    "due",
    "days_left",
    "billed",
    "in_question",
    "indirect_in_question",
    "outcome",
    "why",
    "source",
    "id",
    "waits_on",
    "note",
)
_CENT = Decimal("0.01")
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff]")
# A spreadsheet set to split on semicolons starts a new cell after each one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")

Cell = str | int | date | Decimal


def _cells(row: QueueRow, today: date) -> tuple[Cell, ...]:
    return (
        row.recommendation, row.invoice, row.subaward, row.subrecipient, row.state,
        row.received, row.due, (row.due - today).days,
        row.billed_cents * _CENT, row.in_question_cents * _CENT, row.indirect_in_question_cents * _CENT,
        row.outcome, row.why, row.source, row.id, row.waits_on or "", row.note,
    )  # fmt: skip


def _inert(text: str) -> str:
    plain = text if text.isprintable() else _CONTROL.sub(" ", text)
    return plain if plain[:1].isalnum() and ";" not in plain else _FORMULA.sub(r"\1'", plain)


def queue_csv(rows: Iterable[QueueRow], today: date, refused: Iterable[Refusal] = ()) -> bytes:
    """`refused` are quarantined files, which follow the reviews."""
    return _csv(HEADINGS, chain((_cells(row, today) for row in rows), map(_refused_cells, refused)))


def _refused_cells(file: Refusal) -> list[Cell]:
    cells = {"state": "quarantined", "id": file.id, "received": str(file.received), "waits_on": "office"}
    cells |= {"why": file.reason, "source": file.source}
    return [cells.get(heading, "") for heading in HEADINGS]


def queue_xlsx(rows: Iterable[QueueRow], today: date) -> bytes:
    return _xlsx("Queue", HEADINGS, [_cells(row, today) for row in rows])


def with_attributes(
    title: str,
    fields: Sequence[str],
    rows: Sequence[tuple[Mapping[str, Any], Mapping[str, str]]],
    suffix: str,
) -> bytes:
    """Each row's fields, and then the office's own columns. A field in cents is written in dollars."""
    names = list(dict.fromkeys(name for _, attributes in rows for name in attributes))
    headings = [name.removesuffix("_cents") for name in fields]
    headings += [f"{name} (attribute)" if name.casefold() in headings else name for name in names]
    cells = [
        [*(_cell(name, row[name]) for name in fields), *(attributes.get(name, "") for name in names)]
        for row, attributes in rows
    ]
    return _csv(headings, cells) if suffix.lower() == ".csv" else _xlsx(title, headings, cells)


def _cell(name: str, value: Any) -> Cell:
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    return value * _CENT if name.endswith("_cents") else value


def _csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_inert(cell) if type(cell) is str else cell for cell in row] for row in chain([headings], rows)
    )
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _xlsx(title: str, headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "C2"
    for number, column in enumerate(zip(headings, *rows, strict=True), 1):
        longest = max(len(str(cell)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, 60)

    def typed(value: Cell, bold: bool = False) -> object:
        cell = WriteOnlyCell(sheet, _CONTROL.sub(" ", value) if isinstance(value, str) else value)
        if isinstance(value, str):
            cell.data_type, cell.number_format = "s", "@"
        elif isinstance(value, Decimal):
            cell.number_format = "#,##0.00"
        if bold:
            cell.font = Font(bold=True)
        return cell

    sheet.append([typed(heading, bold=True) for heading in headings])
    for row in rows:
        sheet.append([typed(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
