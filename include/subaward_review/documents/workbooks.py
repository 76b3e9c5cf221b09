"""Spreadsheets. openpyxl gives formats and formulas; calamine gives speed, and the other file types."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from subaward_review.documents.formulas import Formulas
from subaward_review.documents.packages import unpacked_size
from subaward_review.documents.rows import MAX_COLUMNS, MAX_ROWS, Cell, Document, Row, grid_row, tidy
from subaward_review.domain.errors import Unreadable

MAX_CELLS = 20_000_000
#: A larger XLSX is data and not a form, and is read by its stored values alone.
_SMALL_BYTES = 3 * 2**20
_DAMAGED = "the workbook is damaged or cut off, and cannot be opened"
_PROTECTED = "the file is password-protected; ask for a copy with no password"


def read_workbook(data: bytes, kind: str) -> Document:
    if kind == "compound":
        _refuse_other_compound_files(data)
        kind = "xls"
    size = 0 if kind == "xls" else unpacked_size(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            rows = (
                _with_formats(data) if kind == "xlsx" and size < _SMALL_BYTES else _stored_values(data, kind)
            )
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # damage surfaces as any error, and from calamine as a Rust panic
        raise Unreadable(_PROTECTED if "password" in str(error).lower() else _DAMAGED) from None
    if not rows:
        raise Unreadable("the workbook is empty")
    return Document(kind, tuple(rows))


def _refuse_other_compound_files(data: bytes) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable(_PROTECTED)
    if "__substg1.0_".encode("utf-16-le") in data:
        raise Unreadable("the file is an Outlook .msg; save the message as .eml, or save its attachments")
    if "WordDocument".encode("utf-16-le") in data:
        raise Unreadable("the file is an old Word .doc; save it as PDF or DOCX")


def _with_formats(data: bytes) -> list[Row]:
    import openpyxl

    # Read-only mode never expands a merged range, which can be made to cover a billion cells.
    books = [
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    ]
    stored, written = ({sheet.title: _cells_of(sheet) for sheet in book.worksheets} for book in books)
    formulas = Formulas(
        {
            (title, *place): stored[title].get(place, cell).value
            for title, cells in written.items()
            for place, cell in cells.items()
        }
    )
    rows = []
    for sheet in books[0].worksheets:
        by_row: dict[int, list[Cell]] = {}
        for (number, column), cell in written[sheet.title].items() if sheet.sheet_state == "visible" else ():
            value = formulas.value(sheet.title, number, column)
            if made := _cell(value, column - 1, cell.number_format or ""):
                by_row.setdefault(number, []).append(made)
        rows += [row for number, cells in by_row.items() if (row := grid_row(cells, number, sheet.title))]
    return rows


def _cells_of(sheet: Any) -> dict[tuple[int, int], Any]:
    sheet.reset_dimensions()  # some writers declare every sheet's size as A1
    found, seen = {}, 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells)
        if seen > MAX_CELLS or number > 2 * MAX_ROWS:
            raise Unreadable(f"sheet {sheet.title} is over the limit of {MAX_CELLS:,} cells")
        for cell in cells:
            # "str" marks a formula's stored result, which may be empty text.
            if cell.value is not None or cell.data_type == "str":
                found[cell.row, cell.column] = cell
    return found


def _stored_values(data: bytes, kind: str) -> list[Row]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if kind == "xlsx":
        _check_extent(data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    rows = []
    for sheet in book.sheets_metadata:
        if sheet.visible != SheetVisibleEnum.Visible or sheet.typ != SheetTypeEnum.WorkSheet:
            continue
        for number, values in enumerate(book.get_sheet_by_name(sheet.name).to_python(False), 1):
            cells = (cell for column, value in enumerate(values) if (cell := _cell(value, column)))
            if row := grid_row(cells, number, sheet.name):
                rows.append(row)
    return rows


def _check_extent(data: bytes) -> None:
    """calamine sets memory aside for the whole rectangle out to the furthest cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        for name in package.namelist():
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                xml = package.read(name)
                letters = max(set(re.findall(rb' r="([A-Z]+)[0-9]', xml)), key=_column_number, default=b"A")
                last_row = max(map(int, re.findall(rb'row r="([0-9]+)', xml)), default=1)
                if _column_number(letters) > MAX_COLUMNS or _column_number(letters) * last_row > MAX_CELLS:
                    raise Unreadable(f"a sheet is over the limit of {MAX_CELLS:,} cells")


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _cell(value: object, column: int, shown_as: str = "") -> Cell | None:
    """A value as a person sees it, except that a number keeps all of its digits."""
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        text = _number(Decimal(f"{value:.15g}"), shown_as)
        return Cell(text, column, column + 1, numeric=not text.endswith("%"))
    if isinstance(value, date):
        pattern = re.sub(r'\[.*?\]|".*?"', "", shown_as.lower())
        if "y" in pattern and "d" not in pattern and value.day == 1:
            value = value.strftime("%B %Y")
        elif isinstance(value, datetime) and value.time() == time():
            value = value.date()
    text = "" if value is None else tidy(str(value))
    return Cell(text, column, column + 1) if text else None


def _number(number: Decimal, shown_as: str) -> str:
    if not number.is_finite():
        return "#NUM!"
    if abs(number) < 10**15:
        number = round(number, 10).normalize()  # sums of floats leave dust
    if "%" in shown_as:
        return f"{(number * 100).normalize():f}%"
    if re.fullmatch("0{2,}", shown_as) and number == int(number):
        return str(int(number)).zfill(len(shown_as))
    whole, _, fraction = f"{number:f}".partition(".")
    fraction = fraction.ljust(2, "0") if "0.00" in shown_as else fraction
    currency = re.search(r"[€£¥₹₩]|EUR|GBP|CAD|AUD|CHF", shown_as)
    return (f"{currency[0]} " if currency else "") + whole + ("." + fraction if fraction else "")
