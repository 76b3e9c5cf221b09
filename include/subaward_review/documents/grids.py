"""What workbooks, Word files and HTML have in common: cells that hold several lines, and pasted pictures."""

from subaward_review.documents.rows import Cell, Mark, tidy
from subaward_review.domain.quote import Quote


def unstacked(cells: list[Cell]) -> list[list[Cell]]:
    """One row whose cells may hold line breaks, as rows that hold none.

    An address or a list of fields goes down its column. A heading or a description that only wraps stays whole.
    """
    stacked = [cell for cell in cells if "\n" in cell.text]
    if not stacked:
        return [cells]
    lines = [line for cell in stacked for line in cell.text.split("\n")]
    headings = len(cells) > 2 and not any(":" in line or "__" in line or _is_figure(line) for line in lines)
    costs = any(_is_figure(cell.text) for cell in cells) and not any(map(_is_figure, lines))
    if (headings and len(lines) <= 3 * len(stacked)) or (costs and sum(":" in line for line in lines) < 2):
        return [[Cell(tidy(cell.text), cell.left, cell.right, cell.numeric) for cell in cells]]
    rows: list[list[Cell]] = [[] for _ in range(max(cell.text.count("\n") for cell in stacked) + 1)]
    for cell in cells:
        for row, line in zip(rows, cell.text.split("\n"), strict=False):
            row += [Cell(line, cell.left, cell.right, cell.numeric)] * bool(line)
    return rows


def _is_figure(text: str) -> bool:
    return "\n" not in text and sum(map(str.isdigit, text)) > sum(map(str.isalpha, text))


def pasted(data: bytes, large: bool, place: Quote, *area: float) -> list[Mark]:
    """The marks that a picture makes. Only a `large` one is read, for a word such as VOID."""
    from subaward_review.documents.images import pasted_picture

    kind, words = pasted_picture(data, large)
    marks = [Mark("stamp", Quote(text, place.row, 0, place.sheet, place.cells), *area) for text in words]
    return [*marks, Mark(kind, place, *area)] if kind else marks
