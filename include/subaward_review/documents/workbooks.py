"""Workbooks of each type. XLS and XLSB are binary, and are read by libraries."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from subaward_review.documents.ods import read_ods
from subaward_review.documents.packages import Package
from subaward_review.documents.rows import Document
from subaward_review.documents.sheets import Worksheet, sheets_document
from subaward_review.documents.xlsx import read_xlsx
from subaward_review.domain.errors import Unreadable

_DAMAGED = "the workbook is damaged or cut off, and cannot be opened"
_PROTECTED = "the file is password-protected; ask for a copy with no password"
#: Other files have the container of an XLS, and are told by the name of a stream in it.
_NO_WORKBOOK = {
    "EncryptedPackage": _PROTECTED,
    "__substg1.0_": "the file is an Outlook message; save its attachments",
    "WordDocument": "the file is an old Word .doc; save it as PDF or DOCX",
}


def read_workbook(data: bytes, kind: str) -> Document:
    read = {"xlsx": read_xlsx, "ods": read_ods, "xlsb": _read_xlsb, "compound": _read_xls}[kind]
    try:
        return sheets_document("xls" if kind == "compound" else kind, read(data))
    except (Unreadable, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # damage surfaces as any error, and from Rust as a panic
        protected = "password" in str(error).lower() or "encrypted" in str(error)
        raise Unreadable(_PROTECTED if protected else _DAMAGED) from None


def _read_xlsb(data: bytes) -> Iterator[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    Package(data)  # for its limit
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for listed in book.sheets_metadata:
        if listed.typ == SheetTypeEnum.WorkSheet:
            sheet = Worksheet(listed.name, listed.visible == SheetVisibleEnum.Visible)
            for number, row in enumerate(book.get_sheet_by_name(listed.name).to_python(False), 1):
                sheet.rows[number] = {column: (value, "") for column, value in enumerate(row) if value != ""}
            yield sheet


def _read_xls(data: bytes) -> Iterator[Worksheet]:
    for stream, cause in _NO_WORKBOOK.items():
        if stream.encode("utf-16-le") in data:
            raise Unreadable(cause)
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for stored in book.sheets():
        sheet = Worksheet(stored.name, not stored.visibility)
        for number, row in enumerate(stored, 1):
            sheet.rows[number] = {column: _xls_cell(book, cell) for column, cell in enumerate(row)}
        sheet.hidden_rows = {at + 1 for at, row in stored.rowinfo_map.items() if row.hidden}
        sheet.hidden_columns = {at for at, column in stored.colinfo_map.items() if column.hidden}
        sheet.spans = {(top + 1, left): right - left for top, _, left, right in stored.merged_cells}
        yield sheet


def _xls_cell(book: Any, cell: Any) -> tuple[object, str]:
    value, style = cell.value, book.format_map.get(book.xf_list[cell.xf_index].format_key)
    if cell.ctype == xlrd.XL_CELL_DATE:
        value = xlrd.xldate_as_datetime(value, book.datemode)
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code.get(value, "#VALUE!")
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    return value, (style and style.format_str) or ""
