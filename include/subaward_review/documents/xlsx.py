"""XLSX, read in one pass with its formats, hidden rows, merged cells and pictures."""

import io
import re
from collections import ChainMap
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any
from zipfile import ZipFile

from xlrd import xldate_as_datetime
from xlrd.formatting import std_format_strings

from subaward_review.documents.packages import POINT, Package, attribute, parse
from subaward_review.documents.sheets import MAX_CELLS, Worksheet, date_letters
from subaward_review.domain.errors import Unreadable

_YES = ("1", "true")
_ESCAPED = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_ERRORS = {"Div": "#DIV/0!", "Name": "#NAME?", "Na": "#N/A", "Ref": "#REF!", "Num": "#NUM!"}
_UNCALCULATED = "the workbook's formulas were never calculated; open it in a spreadsheet and save it again"
#: A file gives these formats by number alone. East Asian and Thai versions of Excel add dates and times.
_BUILT_IN_FORMATS = (
    std_format_strings
    | dict.fromkeys([*range(27, 32), 36, *range(50, 59), *range(71, 75), 77, 81], "yyyy-mm-dd")
    | dict.fromkeys([*range(32, 36), 75, 76, 78, 79, 80], "h:mm:ss")
)


def read_xlsx(data: bytes) -> Iterator[Worksheet]:
    return _Workbook(data).sheets()


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._package = Package(data)
        main = self._package.main_part("xl/workbook.xml")
        self._book, self._parts = self._package.xml(main), self._package.related(main)
        strings, styles = self._shared_part("sharedStrings"), self._shared_part("styles")
        self._strings = [_text(each) for each in self._package.stream(strings, "{*}si")] if strings else []
        self._formats = _formats(self._package.read(styles)) if styles else {}
        settings = ChainMap(*(each.attrib for each in self._book.iter("{*}workbookPr", "{*}calcPr")))
        self._is_from_1904 = settings.get("date1904") in _YES
        # Some programs store zero for each result, and ask for a recalculation.
        self._doubts_zeros = settings.get("fullCalcOnLoad") in _YES
        #: Cells may share one, which only the first of them spells out.
        self._formulas: dict[str, str] = {}
        self._merged = 0

    def _shared_part(self, kind: str) -> str:
        """Some programs leave it where Excel puts it, and do not refer to it."""
        return dict(self._parts.values()).get(kind) or self._package.find(f"xl/{kind}.xml")

    def sheets(self) -> Iterator[Worksheet]:
        for listed in self._book.iter("{*}sheet"):
            sheet = Worksheet(listed.get("name"), listed.get("state", "visible") == "visible")
            part = self._parts.get(attribute(listed, "id"))
            if not part and sheet.visible:
                raise Unreadable(f"the workbook is damaged: its sheet {sheet.name!r} is missing")
            if part and part.kind == "worksheet":
                self._fill(sheet, part.name)
                yield sheet

    def _fill(self, sheet: Worksheet, part: str) -> None:
        number = 0
        for element in self._package.stream(part, "{*}row", "{*}col", "{*}mergeCell", "{*}drawing"):
            is_hidden = element.get("hidden") in _YES
            match element.tag.rpartition("}")[2]:
                case "row":
                    number = int(float(element.get("r", number + 1)))
                    self._add_row(sheet, element, number)
                    if is_hidden or float(element.get("ht") or 1) == 0:
                        sheet.hidden_rows.add(number)
                case "col" if is_hidden or float(element.get("width") or 1) == 0:
                    columns = range(int(element.get("min")) - 1, int(element.get("max")))
                    sheet.hidden_columns.update(columns[:20_000])
                case "mergeCell":
                    self._merge(sheet, element.get("ref"))
                case "drawing" if drawing := self._package.related(part).get(attribute(element, "id")):
                    self._add_pictures(sheet, drawing.name)

    def _add_row(self, sheet: Worksheet, row: Any, number: int) -> None:
        cells, column = sheet.rows[number], -1
        for cell in row:
            place = cell.get("r")
            column = _column(place.rstrip("0123456789")) if place else column + 1
            if not len(cell):
                continue
            first, kind, shown_as = cell[0], cell.get("t", "n"), self._formats.get(cell.get("s", "0"), "")
            if first.tag[-2:] == "}f":
                value = self._result(cell, kind, (sheet.name, number, column + 1))
            else:
                value = _text(cell) if first.tag[-3:] == "}is" else self._stored(first.text, kind)
            if shown_as != "General" and type(value) is float and date_letters(shown_as):
                value = self._moment(value, shown_as)
            cells[column] = value, shown_as

    def _stored(self, text: str | None, kind: str) -> object:
        if not text or text.isspace():
            return ""
        match kind:
            case "n":
                return float(text)
            case "s":
                return self._strings[int(text)]
            case "b":
                return text in _YES
            case "d" if "-" in text:  # a time by itself stays as it is written
                return datetime.fromisoformat(text).replace(tzinfo=None)
        return _unescaped(text)

    def _moment(self, days: float, shown_as: str) -> object:
        try:
            moment = xldate_as_datetime(days, self._is_from_1904)
        except (OverflowError, ValueError):
            return "#VALUE!"
        if "[h" in shown_as.lower():
            return timedelta(days)
        return moment.time() if 0 <= days < 1 else moment

    def _result(self, cell: Any, kind: str, place: tuple[str, int, int]) -> object:
        """Of a formula. It is worked out where a program wrote it and no spreadsheet ever calculated it."""
        written = cell.findtext("{*}v")
        stored = _text(cell) or self._stored(written, kind)
        shared = cell[0].get("si")
        formula = self._formulas[shared] = cell[0].text or self._formulas.get(shared, "")
        gave_empty_text = kind == "str" and written is not None
        is_uncalculated = (stored == "" and not gave_empty_text) or (stored == 0 and self._doubts_zeros)
        if not is_uncalculated:
            return stored
        if any(name in formula.upper() for name in ("TODAY(", "NOW(", "RAND")):
            return "#N/A"  # a file must read the same on any day
        if cell[0].get("t") == "array" and len(set(cell[0].get("ref", "").split(":"))) > 1:
            raise Unreadable(
                _UNCALCULATED
            )  # its other cells hold no formula, and would pass for blank or zero
        value = self._engine.get_value(*place)
        if isinstance(value, dict):
            return _ERRORS.get(value["kind"], "#VALUE!")
        return "" if value is None else value

    @cached_property
    def _engine(self) -> Any:
        import formualizer

        # It knows only the usual namespaces.
        with ZipFile(usual := io.BytesIO(), "w") as copy:
            for name in self._package.namelist():
                copy.writestr(name, _STRICT.sub(_USUAL, self._package.read(name)))
        try:
            engine = formualizer.load_workbook_bytes(usual.getvalue())
            engine.evaluate_all()
        except Exception:  # it has no one class of error
            raise Unreadable(_UNCALCULATED) from None
        return engine

    def _merge(self, sheet: Worksheet, reference: str) -> None:
        """What was typed in the cells that the first one covers is still stored, and does not show."""
        corners = re.findall(r"([A-Za-z]+)\$?([0-9]+)", reference)
        rows = range(int(corners[0][1]), int(corners[-1][1]) + 1)
        columns = range(_column(corners[0][0]), _column(corners[-1][0]) + 1)
        self._merged += len(rows) * len(columns)
        if self._merged > MAX_CELLS:
            raise Unreadable(f"the merged ranges are over the limit of {MAX_CELLS:,} cells")
        sheet.spans[rows[0], columns[0]] = len(columns)
        for row in filter(sheet.rows.get, rows):
            for column in columns[1:] if row == rows[0] else columns:
                sheet.rows[row].pop(column, None)

    def _add_pictures(self, sheet: Worksheet, drawing: str) -> None:
        images = self._package.related(drawing)
        for blip in islice(self._package.xml(drawing).iterfind("*//{*}pic/*/{*}blip"), 50):
            anchor = next(blip.iterancestors("{*}oneCellAnchor", "{*}twoCellAnchor"), None)
            if anchor is None or not (image := images.get(attribute(blip, "embed"))):
                continue  # it is placed by distance, and not by cell
            row, column = (int(anchor.findtext("{*}from/{*}" + name)) for name in ("row", "col"))
            if (size := anchor.find("{*}ext")) is not None:
                rows, columns = int(size.get("cy")) / POINT / 15, max(int(size.get("cx")) / POINT / 100, 1)
            else:
                rows = int(anchor.findtext("{*}to/{*}row")) - row + 1
                columns = int(anchor.findtext("{*}to/{*}col")) - column + 1
            sheet.paste(self._package.read(image.name), row + 1, column, rows, columns)


def _text(string: Any) -> str:
    """Its runs, less their phonetic guides."""
    runs = [each for each in string.iter("{*}t") if not each.getparent().tag.endswith("}rPh")]
    return _unescaped("".join([each.text or "" for each in runs]))


def _unescaped(text: str) -> str:
    """Any character may be written as its UTF-16 code, such as _x000D_. Those that never show become spaces."""

    def characters(found: re.Match[str]) -> str:
        codes = bytes.fromhex(found[0].replace("_x", "").replace("_", ""))
        return _CONTROL.sub(" ", codes.decode("utf-16-be", "replace"))

    return _ESCAPED.sub(characters, text) if "_x" in text else text


@lru_cache(maxsize=32)  # a sender's workbooks all have the same styles
def _formats(styles: bytes) -> dict[str, str]:
    """The number format of each style."""
    root = parse(styles)
    codes = dict(_BUILT_IN_FORMATS)
    for each in root.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(each.get("numFmtId"))] = each.get("formatCode")
    used = enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    return {str(at): codes.get(int(each.get("numFmtId", 0))) or "" for at, each in used}


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()))) - 1
