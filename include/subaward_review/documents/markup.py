"""HTML, as a browser shows it with no style sheet."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bs4 import BeautifulSoup, ParserRejectedMarkup

from subaward_review.documents.flowing import FlowingLine, Inset, flowing_document, paragraph, table_row
from subaward_review.documents.rows import MAX_COLUMNS, Document
from subaward_review.domain.errors import Unreadable

_BLOCKS = frozenset(
    {"p", "div", "li", "dt", "table", "tr", "td", "th", "section", "header", "footer", "caption", "hr", "pre"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "address"}
)
_UNSEEN = frozenset({"script", "style", "head", "title", "template"})
_SPACES = re.compile(r"\s+")


def read_html(text: str) -> Document:
    try:
        return flowing_document("html", list(_lines(BeautifulSoup(text, "lxml"))))
    except (RecursionError, ParserRejectedMarkup):
        raise Unreadable("the HTML is damaged or nested too deeply") from None


def _is_shown(element: Any) -> bool:
    style = element.get("style", "").replace(" ", "").lower()
    hidden = element.has_attr("hidden") or "display:none" in style or "visibility:hidden" in style
    return not hidden and element.name not in _UNSEEN


def _lines(element: Any) -> Iterator[FlowingLine]:
    inline: list[str | Inset] = []
    for piece in (*_pieces(element), None):
        if isinstance(piece, str | Inset):
            inline.append(piece)
            continue
        yield from (line for line in paragraph(inline) if line.cells or line.insets)
        inline = []
        yield from piece or ()


def _pieces(element: Any) -> Iterator[str | Inset | list[FlowingLine]]:
    """Text and pictures within a line, and the lines of each block."""
    for child in element.children:
        if child.name is None:
            yield _SPACES.sub(" ", child.get_text())
        elif not _is_shown(child):
            continue
        elif child.name == "br":
            yield "\n"
        elif child.name == "input" and child.get("type") in ("checkbox", "radio"):
            yield "☒" if child.has_attr("checked") else "☐"
        elif child.name == "input" and child.get("type", "text") == "text":
            yield child.get("value", "")
        elif child.name == "img":
            with suppress(ValueError):  # only a picture inside the file: nothing is fetched
                yield Inset(base64.b64decode(child.get("src", "").partition(";base64,")[2]))
        elif child.name == "pre":
            yield list(paragraph([child.get_text()]))
        elif child.name == "table":
            yield list(_table(child))
        elif child.name in _BLOCKS:
            yield list(_lines(child))
        else:
            yield from _pieces(child)


def _table(table: Any) -> Iterator[FlowingLine]:
    taken_until: dict[int, int] = {}
    for caption in table.find_all("caption", recursive=False):
        yield from _lines(caption)
    rows = (row for row in table.find_all("tr") if row.find_parent("table") is table)
    for number, row in enumerate(row for row in rows if _is_shown(row) and _is_shown(row.parent)):
        cells, column = [], 0
        items = [item for item in row.find_all(("td", "th")) if item.find_parent("tr") is row]
        for item in filter(_is_shown, items):
            while taken_until.get(column, 0) > number:
                column += 1
            if column >= MAX_COLUMNS:
                raise Unreadable(f"a table is over the limit of {MAX_COLUMNS:,} columns")
            width = _span(item, "colspan")
            taken_until |= dict.fromkeys(range(column, column + width), number + _span(item, "rowspan"))
            cells.append((column, column + width, list(_lines(item))))
            column += width
        yield from table_row(cells)


def _span(item: Any, name: str) -> int:
    given = str(item.get(name, ""))[:6]
    return min(max(int(given), 1), MAX_COLUMNS) if given.isdecimal() else 1
