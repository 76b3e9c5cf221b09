"""Word files and HTML flow down the page: paragraphs are rows, and tables are grids. Rows count from the top."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from subaward_review.documents.grids import pasted, unstacked
from subaward_review.documents.rows import Cell, Document, Mark, MarkKind, Row, grid_row, tidy
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote

_GAP = re.compile(r"\t+| {3,}")


class Inset(NamedTuple):
    """Something in a line that is not its text: a pasted picture, or else a mark of a known kind."""

    picture: bytes = b""
    large: bool = False
    kind: MarkKind = "picture"
    text: str = ""
    column: float = 0


class FlowingLine(NamedTuple):
    cells: list[Cell]
    insets: list[Inset]
    in_table: bool = False


def paragraph(pieces: Iterable[str | Inset]) -> Iterator[FlowingLine]:
    """Its lines. Tabs and wide gaps part a line's cells."""
    text = ""
    insets: list[tuple[int, Inset]] = []
    for piece in pieces:
        if isinstance(piece, str):
            text += piece
        else:
            column = len(_GAP.findall(text.rpartition("\n")[2].lstrip()))
            insets.append((text.count("\n"), piece._replace(column=column)))
    for number, line in enumerate(text.split("\n")):
        parts = filter(None, map(tidy, _GAP.split(line)))
        cells = [Cell(part, column, column + 1) for column, part in enumerate(parts)]
        yield FlowingLine(cells, [inset for at, inset in insets if at == number])


def table_row(columns: list[tuple[int, int, list[FlowingLine]]]) -> Iterator[FlowingLine]:
    """From the left, right and lines of each cell. A cell that holds a table only lays the page out."""
    if any(line.in_table for *_, lines in columns for line in lines):
        yield from (line for *_, lines in columns for line in lines)
        return
    texts: list[Cell] = []
    insets: dict[int, list[Inset]] = defaultdict(list)
    for left, right, lines in columns:
        if text := "\n".join([" ".join([cell.text for cell in line.cells]) for line in lines]).rstrip("\n"):
            texts.append(Cell(text, left, right))
        for at, line in enumerate(lines):
            insets[at] += [inset._replace(column=left) for inset in line.insets]
    for cells, found in zip_longest(unstacked(texts), insets.values()):
        yield FlowingLine(cells or [], found or [], True)


def flowing_document(kind: str, lines: Iterable[FlowingLine]) -> Document:
    rows: list[Row] = []
    marks: list[Mark] = []
    for cells, insets, _ in lines:
        if cells:
            rows.append(grid_row(cells, len(rows) + 1))
        # What has a line to itself stands between two rows.
        top, bottom = len(rows) + (-0.5 if cells else 0.5), len(rows) + 0.5
        for inset in insets if len(marks) < 200 else ():
            place, area = Quote(inset.text, max(len(rows), 1)), (inset.column, inset.column + 1, top, bottom)
            if inset.picture:
                marks += pasted(inset.picture, inset.large, place, *area)
            else:
                marks.append(Mark(inset.kind, place, *area))
    if not rows:
        raise Unreadable("the file has no text; if it holds a picture of the invoice, save it as PDF")
    return Document(kind, tuple(rows), marks=tuple(marks))
