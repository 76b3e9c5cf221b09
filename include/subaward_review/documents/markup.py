"""DOCX and HTML: paragraphs are rows of one cell, and tables are grids. Rows are counted from the top."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from subaward_review.documents.packages import unpacked_size
from subaward_review.documents.rows import MAX_COLUMNS, Cell, Document, grid_row, tidy
from subaward_review.domain.errors import Unreadable

_BLOCKS = frozenset(
    {"p", "div", "br", "li", "dt", "table", "tr", "td", "th", "section", "header", "footer", "caption", "hr"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "address"}
)
_UNSEEN = frozenset({"script", "style", "head", "title", "template"})


def read_docx(data: bytes) -> Document:
    import docx

    unpacked_size(data)
    try:
        file = docx.Document(io.BytesIO(data))
        head = [section.header for section in file.sections[:1] if not section.header.is_linked_to_previous]
        lines = [cells for part in (*head, file) for cells in _docx_lines(part)]
    except Exception:  # python-docx lets the errors of zipfile and lxml through
        raise Unreadable("the Word file is damaged or cut off, and cannot be opened") from None
    return _document("docx", lines)


def _docx_lines(part: Any) -> Iterator[list[Cell]]:
    for block in part.iter_inner_content():
        if not hasattr(block, "rows"):
            yield from _paragraph(block.text)
            continue
        for row in block.rows:
            cells = row.cells
            # A merged cell is listed once for each column that it spans.
            firsts = [
                (at, cell) for at, cell in enumerate(cells) if not at or cell._tc is not cells[at - 1]._tc
            ]
            if any(cell.tables for _, cell in firsts):
                yield from (line for _, cell in firsts for line in _docx_lines(cell))
            else:
                yield [
                    Cell(text, at, at + cell.grid_span) for at, cell in firsts if (text := tidy(cell.text))
                ]


def read_html(text: str) -> Document:
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    try:
        return _document("html", list(_html_lines(BeautifulSoup(text, "lxml"))))
    except (RecursionError, ParserRejectedMarkup):
        raise Unreadable("the HTML is damaged or nested too deeply") from None


def _html_lines(element: Any) -> Iterator[list[Cell]]:
    inline = ""
    for child in element.children:
        if child.name is None:
            inline += re.sub(r"\s+", " ", child.get_text())
        elif child.name == "pre":
            yield from _paragraph(child.get_text())
        elif child.name in _UNSEEN:
            continue
        elif child.name in _BLOCKS or child.find(_BLOCKS):
            yield from _paragraph(inline)
            inline = ""
            is_grid = child.name == "table" and not child.find("table")
            yield from _html_table(child) if is_grid else _html_lines(child)
        else:
            inline += re.sub(r"\s+", " ", child.get_text())
    yield from _paragraph(inline)


def _html_table(table: Any) -> Iterator[list[Cell]]:
    taken_until: dict[int, int] = {}
    for number, row in enumerate(table.find_all("tr")):
        cells, column = [], 0
        for item in row.find_all(("td", "th")):
            while taken_until.get(column, 0) > number:
                column += 1
            width = _span(item, "colspan")
            taken_until |= dict.fromkeys(range(column, column + width), number + _span(item, "rowspan"))
            if text := " ".join(cell.text for line in _html_lines(item) for cell in line):
                cells.append(Cell(text, column, column + width))
            column += width
        yield cells


def _span(item: Any, name: str) -> int:
    given = str(item.get(name, ""))
    return min(int(given), MAX_COLUMNS) if re.fullmatch(r"[1-9][0-9]{0,5}", given) else 1


def _paragraph(text: str) -> Iterator[list[Cell]]:
    for line in text.split("\n"):
        parts = [tidy(part) for part in re.split(r"\t+| {3,}", line) if tidy(part)]
        if parts:
            yield [Cell(part, column, column + 1) for column, part in enumerate(parts)]


def _document(kind: str, lines: Iterable[list[Cell]]) -> Document:
    rows = tuple(
        row for number, cells in enumerate(filter(None, lines), 1) if (row := grid_row(cells, number))
    )
    if not rows:
        raise Unreadable("the file has no text")
    return Document(kind, rows)
