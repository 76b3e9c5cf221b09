"""Words at places on a page, from a PDF or from OCR, gathered into rows and cells."""

from typing import NamedTuple

from subaward_review.documents.rows import Cell, Row
from subaward_review.domain.quote import Quote


class Run(NamedTuple):
    """Words that were written one after another on a line."""

    words: list[Cell]
    y: float
    height: float


def page_rows(runs: list[Run], page: int, scanned: bool = False) -> list[Row]:
    lines: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.y):
        first = lines[-1][0] if lines else None
        if first and run.y - first.y <= 0.35 * max(min(run.height, first.height), 0.6 * first.height):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [_row(line, page, number, scanned) for number, line in enumerate(lines, 1)]


def _row(line: list[Run], page: int, number: int, scanned: bool) -> Row:
    cells: list[Cell] = []
    words: list[Cell] = []
    for run in sorted(line, key=lambda run: run.words[0].left):
        cell = Cell(" ".join(word.text for word in run.words), run.words[0].left, run.words[-1].right)
        # Some writers make bold by printing the same text twice, a hair apart.
        if not (cells and cells[-1].text == cell.text and abs(cells[-1].left - cell.left) < 1.5):
            cells.append(cell)
            words += run.words
    main = max(line, key=lambda run: len(run.words))
    quote = Quote("  ".join(cell.text for cell in cells), number, page)
    return Row(quote, tuple(cells), False, main.y, main.height, tuple(words), scanned)
