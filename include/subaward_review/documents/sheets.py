"""A workbook's sheets, whatever its file type, as the rows that a person sees."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from math import isfinite

from subaward_review.documents.grids import pasted, unstacked
from subaward_review.documents.rows import Cell, Document, Mark, Row, cell_name, grid_row, tidy
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote
from subaward_review.text.currencies import foreign_currency

MAX_CELLS = 20_000_000
#: A number format's own words: [$€-407], "kr", \R, or a sign that needs no quoting.
_LITERAL = re.compile(r'\[\$([^\]-]*)-?([^\]]*)\]|"([^"]*)"|\[.*?\]|[_*].|\\(.)|([^#0-9?.,;@%()+-])')
#: Quoted and escaped text, padding, a colour or a locale, and the fraction of a second.
_NOT_A_CODE = re.compile(r'".*?"|[_\\].|\[(?!h+\]).*?\]|(?<=s)\.0+')
#: Whose dollar or peso "$" is, by the Windows locale that the format names, as a number or as a tag.
_DOLLARS = {
    "CAD": "1009 C0C CA",
    "AUD": "C09 AU",
    "NZD": "1409 481 NZ",
    "SGD": "4809 1004 SG",
    "HKD": "3C09 C04 HK",
    "TWD": "404 TW",
    "MXN": "80A MX",
    "ARS": "2C0A AR",
    "CLP": "340A CL",
    "COP": "240A CO",
    "JMD": "2009 JM",
    "TTD": "2C09 TT",
}


@dataclass
class Worksheet:
    """Rows count from 1, and columns from 0."""

    name: str
    visible: bool = True
    #: The value and number format of each cell, by its row and then its column.
    rows: dict[int, dict[int, tuple[object, str]]] = field(default_factory=lambda: defaultdict(dict))
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    #: How many columns the merged cell at a row and column spans.
    spans: dict[tuple[int, int], int] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)

    def paste(self, picture: bytes, row: int, column: int, rows: float, columns: float) -> None:
        place = Quote("", row, 0, self.name, cell_name(column, row))
        self.marks += pasted(picture, rows > 6, place, column, column + columns, row - 0.5, row - 0.5 + rows)

    def cells(self, row: int) -> list[Cell]:
        cells = []
        for column, (value, shown_as) in sorted(self.rows[row].items()):
            end = column + self.spans.get((row, column), 1)
            if column in self.hidden_columns and self.hidden_columns.issuperset(range(column, end)):
                continue
            if text := _shown(value, shown_as):
                is_numeric = type(value) in (int, float) and text[-1] not in "%!"
                cells.append(Cell(text, column, end, is_numeric))
        return cells


def sheets_document(kind: str, sheets: Iterable[Worksheet]) -> Document:
    rows: list[Row] = []
    hidden, marks = [], []
    for sheet in sheets:
        marks += sheet.marks if sheet.visible else []
        for number in sorted(sheet.rows):
            cells = sheet.cells(number)
            lines = unstacked(cells)
            made = [
                grid_row(line, number, sheet.name, at / len(lines)) for at, line in enumerate(lines) if line
            ]
            if sheet.visible and number not in sheet.hidden_rows:
                rows += made
            elif any(cell.numeric and cell.text.rpartition(" ")[2].strip("0.-") for cell in cells):
                hidden.append(made[0].quote)
    if not rows:
        raise Unreadable("the workbook is empty")
    return Document(kind, tuple(rows), marks=tuple(marks), hidden=tuple(hidden))


@lru_cache(maxsize=4096, typed=True)
def _shown(value: object, shown_as: str) -> str:
    """As a person sees it, except that a number keeps all of its digits."""
    if isinstance(value, float) or type(value) is int:
        return _number(value, shown_as) if isfinite(value) else "#NUM!"
    if isinstance(value, date):
        if "y" in date_letters(shown_as) and "d" not in date_letters(shown_as) and value.day == 1:
            return value.strftime("%B %Y")
        if isinstance(value, datetime) and value.time() == time():
            return str(value.date())
    text = str(value)
    return "\n".join(map(tidy, text.splitlines())).strip("\n") if "\n" in text or "\r" in text else tidy(text)


@lru_cache(maxsize=256)
def date_letters(shown_as: str) -> set[str]:
    """Those of a number format that stand for the parts of a date or a time."""
    codes = _NOT_A_CODE.sub("", shown_as.lower().partition(";")[0])
    is_for_numbers = "#" in codes or "0" in codes  # as "0.00 USD" is, whatever its letters
    return set() if is_for_numbers else set(codes) & set("ymdhs")


def _number(number: float, shown_as: str) -> str:
    number = round(number, 10) + 0  # sums of floats leave dust, and a sign on zero
    digits = format(Decimal(f"{number * 100 if '%' in shown_as else number:.15g}"), "f")
    if "%" in shown_as:
        return f"{digits}%"
    whole, _, fraction = digits.partition(".")
    if len(shown_as) > 1 and not shown_as.strip("0") and not fraction:
        return whole.zfill(len(shown_as))
    fraction = fraction.ljust(2, "0") if "0.00" in shown_as else fraction
    return f"{_currency(shown_as)} {whole}{'.' + fraction if fraction else ''}".lstrip()


@lru_cache(maxsize=256)
def _currency(shown_as: str) -> str:
    """The code of the currency in a number format. Empty for US dollars, and where there is none."""
    parts = _LITERAL.findall(shown_as.partition(";")[0])
    literal = "".join(sign + quoted + escaped + bare for sign, _, quoted, escaped, bare in parts).strip()
    for sign, locale, *_ in parts:
        if sign == "$":
            where = locale.upper().rpartition("-")[2].lstrip("0")
            return next((code for code, locales in _DOLLARS.items() if where in locales.split()), "")
    named = foreign_currency(f"{literal} 1") or foreign_currency(literal)
    # A sign in brackets is a currency, even one that is not in our list.
    return named or next((sign for sign, *_ in parts if sign and sign not in ("USD", "US$")), "")
