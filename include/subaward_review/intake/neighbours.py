"""What stands next to a cell. On a page that is not always in the next row: blocks side by side interleave."""

from msgspec.structs import replace

from subaward_review.documents import Cell, Row


def neighbours(rows: list[Row], at: int) -> list[Row]:
    """The rows close enough to one to hold the value of its label, or the rest of its text."""
    row = rows[at]

    def is_close(other: Row) -> bool:
        # Two apart allows for a blank line, or for the rule of a Markdown table.
        reach = 2.8 * max(row.height, other.height) if row.words else 2
        same_page = (other.quote.page, other.quote.sheet) == (row.quote.page, row.quote.sheet)
        return same_page and other is not row and abs(other.y - row.y) <= reach

    span = 3 if row.words else 1
    return list(filter(is_close, rows[max(at - span, 0) : at + span + 1]))


def _overlaps(one: Cell, other: Cell) -> bool:
    return one.left < other.right and other.left < one.right


def cells_under(cell: Cell, row: Row, near: list[Row]) -> list[Cell]:
    """The nearest cell under one, and those to its right."""
    for other in (other for other in near if other.y > row.y):
        for index, candidate in enumerate(other.cells):
            if _overlaps(cell, candidate):
                return list(other.cells[index:])
    return []


def cells_over(cell: Cell, row: Row, near: list[Row]) -> list[Cell]:
    return [above for other in near if other.y < row.y for above in other.cells if _overlaps(cell, above)][
        -1:
    ]


def levelled(row: Row, near: list[Row]) -> Row:
    """A row with the cells that are set half a line above and below it, as a centred two-line cell is."""
    if not row.words:
        return row
    extra: list[Cell] = []
    for other in (other for other in near if abs(other.y - row.y) < 0.75 * row.height):
        for cell in (cell for cell in other.cells if not any(_overlaps(cell, own) for own in row.cells)):
            upper = next((at for at, above in enumerate(extra) if _overlaps(cell, above)), None)
            if upper is None:
                extra.append(cell)
            else:
                extra[upper] = Cell(f"{extra[upper].text} {cell.text}", extra[upper].left, extra[upper].right)
    return (
        replace(row, cells=tuple(sorted((*row.cells, *extra), key=lambda cell: cell.left))) if extra else row
    )
