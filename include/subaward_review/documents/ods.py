"""OpenDocument spreadsheets. A repeat is a count in the file, so empty stretches cost nothing."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from subaward_review.documents.packages import Package, attribute
from subaward_review.documents.sheets import MAX_CELLS, Worksheet
from subaward_review.domain.errors import Unreadable

_OFFICE, _TABLE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table"))


def read_ods(data: bytes) -> Iterator[Worksheet]:
    package = Package(data)
    content = package.xml("content.xml")
    styles = [each for each in content.iter("{*}table-properties") if each.get(_TABLE + "display") == "false"]
    unseen = {attribute(each.getparent(), "name") for each in styles}
    for table in content.iter(_TABLE + "table"):
        sheet = Worksheet(table.get(_TABLE + "name", ""), table.get(_TABLE + "style-name") not in unseen)
        for columns, element in _repeated(table.iter(_TABLE + "table-column"), "columns", 0):
            sheet.hidden_columns.update(columns[:20_000] if _is_hidden(element) else ())
        for numbers, row in _repeated(table.iter(_TABLE + "table-row"), "rows", 1):
            if cells := _cells(row, numbers, sheet, package):
                sheet.rows |= dict.fromkeys(numbers, cells)
                sheet.hidden_rows.update(numbers if _is_hidden(row) else ())
        yield sheet


def _cells(row: Any, numbers: range, sheet: Worksheet, package: Package) -> dict[int, tuple[object, str]]:
    """Its pictures and spans go to the sheet."""
    cells: dict[int, tuple[object, str]] = {}
    for columns, cell in _repeated(row.iterchildren("{*}table-cell", "{*}covered-table-cell"), "columns", 0):
        for image in cell.iter("{*}image"):
            if (name := attribute(image, "href")) in package.NameToInfo:
                sheet.paste(package.read(name), numbers[0], columns[0], 2, 1)
        value, shown_as = _value(cell)
        if value != "" and cell.tag == _TABLE + "table-cell":
            if numbers[-1] * columns.stop > MAX_CELLS:
                raise Unreadable(f"a sheet is over the limit of {MAX_CELLS:,} cells")
            cells |= dict.fromkeys(columns, (value, shown_as))
            sheet.spans[numbers[0], columns[0]] = int(cell.get(_TABLE + "number-columns-spanned", 1))
    return cells


def _repeated(elements: Any, unit: str, start: int) -> Iterator[tuple[range, Any]]:
    for element in elements:
        count = max(int(element.get(f"{_TABLE}number-{unit}-repeated", 1)), 1)
        yield range(start, start + count), element
        start += count


def _is_hidden(element: Any) -> bool:
    return element.get(_TABLE + "visibility") in ("collapse", "filter")


def _value(cell: Any) -> tuple[object, str]:
    """The value, and a number format that stands for how it is shown."""
    for space in cell.iter("{*}s", "{*}tab", "{*}line-break"):
        space.text = "\n" if space.tag.endswith("break") else " "
    text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterchildren("{*}p"))
    kind = cell.get(_OFFICE + "value-type")
    is_an_error = text.startswith(("#", "Err:")) and text.strip("#")
    if kind in ("float", "currency", "percentage") and not is_an_error:
        currency = cell.get(_OFFICE + "currency")
        sign = f"[${currency}]" if currency else '"' + text.strip("0123456789.,-() \xa0\u202f") + '"'
        cents = kind == "currency" or "".join(c for c in text if c in "0123456789.,")[-3:-2] in (".", ",")
        digits = "0" * len(text) if text.isdigit() and text[0] == "0" else sign + ("0.00" if cents else "0")
        return float(cell.get(_OFFICE + "value")), "0%" if kind == "percentage" else digits
    if kind == "date":
        is_a_month = len(text.replace("-", " ").split()) == 2 and text[0].isalpha()
        return datetime.fromisoformat(cell.get(_OFFICE + "date-value")), "my" if is_a_month else ""
    return text or cell.get(_OFFICE + "string-value", ""), ""
