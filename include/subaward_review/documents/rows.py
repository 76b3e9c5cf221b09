"""A document is rows of cells, and every row knows where it stands."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote

MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000

#: A 3 by 3 matrix, row by row, that takes a point of the levelled page to fractions of the original.
Frame = tuple[float, ...]
#: The least x and y, and then the greatest.
Bounds = tuple[float, float, float, float]
MarkKind = Literal["ink", "picture", "signature", "rule", "box", "ticked box", "stamp"]


class Cell(Struct, frozen=True, gc=False):
    """Never blank. In a grid, `left` is the column from 0, and `right` is past the last one that it spans.

    Elsewhere both are distances from the left edge: characters in text, points on a page.
    """

    text: str
    left: float
    right: float
    #: A spreadsheet stored it as a number, so its decimal mark is a point whatever the sender's country.
    numeric: bool = False
    #: From 0 to 1: how sure OCR is of its least certain character.
    confidence: float = 1

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def overlaps(self, other: "Cell") -> bool:
        return self.left < other.right and other.left < self.right


class Row(Struct, frozen=True, gc=False):
    #: For text and CSV the source's own line; otherwise the cells, two spaces apart.
    quote: Quote
    cells: tuple[Cell, ...]
    #: The file itself says which column each cell is in.
    grid: bool = False
    #: How far down its middle is, and how tall it is: in points on a page, and otherwise in rows.
    y: float = 0
    height: float = 1
    #: On a page, the words that make up the cells.
    words: tuple[Cell, ...] = ()
    #: It was read by OCR, so any character of it may be wrong.
    scanned: bool = False

    @property
    def text(self) -> str:
        return self.quote.text

    @property
    def values(self) -> list[str]:
        """The cells' texts. In a grid each is at its column's index, with "" for the blanks between."""
        if not self.grid or self.cells[-1].left == len(self.cells) - 1:
            return [cell.text for cell in self.cells]
        values = [""] * (int(self.cells[-1].left) + 1)
        for cell in self.cells:
            values[int(cell.left)] = cell.text
        return values

    @property
    def layout(self) -> str:
        """The row with spaces that keep a page's columns under one another."""
        if not self.words:
            return self.text
        line = ""
        for cell in self.cells:
            line = (line + "  " if line else "").ljust(int(min(cell.left, 5000) / 4)) + cell.text
        return line


class Mark(Struct, frozen=True, gc=False):
    """What a page shows besides its rows of text. It is measured as the rows and cells around it are."""

    #: "ink" looks like handwriting, and a "picture" does not. "signature" is a digital one. "stamp" is text
    #: that runs aslant or stands in a picture.
    kind: MarkKind
    #: Its place, and for a stamp or a digital signature its words.
    quote: Quote
    left: float
    right: float
    top: float
    bottom: float


class Document(Struct, frozen=True):
    #: text, csv, xlsx, xls, xlsb, ods, pdf, scan, docx or html.
    kind: str
    #: In reading order. Blank rows are left out, and show as gaps in `y`.
    rows: tuple[Row, ...]
    pages: int = 0
    #: Text that stops with no line ending, as a file that was cut off does.
    open_ended: bool = False
    marks: tuple[Mark, ...] = ()
    #: The hidden sheets and rows of a workbook that hold amounts. They are not among `rows`.
    hidden: tuple[Quote, ...] = ()
    #: One for each page.
    frames: tuple[Frame, ...] = ()

    def quote(self, row: Row, cell: Cell | None = None) -> Quote:
        """A row, or a cell or run of words in it, with its box on the page or its cell in the sheet."""
        whole = row.quote
        if cell is None:
            return whole
        if whole.page and self.frames:
            top, bottom = row.y - row.height / 2, row.y + row.height / 2
            box = box_on_page(self.frames[whole.page - 1], cell.left, cell.right, top, bottom)
            return Quote(cell.text, whole.row, whole.page, box=box)
        cells = whole.cells and cell_name(cell.left, whole.row)
        return Quote(cell.text, whole.row, whole.page, whole.sheet, cells, whole.box)

    @property
    def text(self) -> str:
        return "\n".join(row.layout for row in self.rows)


def box_on_page(frame: Frame, left: float, right: float, top: float, bottom: float) -> Bounds:
    """Left, top, right and bottom, as fractions of the original page."""
    a, b, c, d, e, f, g, h, i = frame
    if b or d or g or h or a < 0:
        corners = [(x, y, g * x + h * y + i) for x in (left, right) for y in (top, bottom)]
        moved = [((a * x + b * y + c) / depth, (d * x + e * y + f) / depth) for x, y, depth in corners]
        left, top, right, bottom = bounds_of(moved)
    else:
        left, right = (a * left + c) / i, (a * right + c) / i
        top, bottom = (e * top + f) / i, (e * bottom + f) / i
    return _fraction(left), _fraction(top), _fraction(right), _fraction(bottom)


def bounds_of(points: Iterable[tuple[float, float]]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _fraction(value: float) -> float:
    return int(value * 10_000) / 10_000 if 0 < value < 1 else float(value >= 1)


def grid_row(cells: list[Cell], number: int, sheet: str = "", lower: float = 0) -> Row:
    """A row of a sheet or of a word processor's table. A cell's later lines stand part of a row `lower`."""
    if number > MAX_ROWS or cells[-1].left >= MAX_COLUMNS:
        raise Unreadable(f"the table is over the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns")
    first, last = cell_name(cells[0].left, number), cell_name(cells[-1].left, number)
    place = "" if not sheet else first if first == last else f"{first}:{last}"
    quote = Quote("  ".join([cell.text for cell in cells]), number, 0, sheet, place)
    return Row(quote, tuple(cells), True, number + lower)


def cell_name(column: float, row: int) -> str:
    return f"{_letters(int(column))}{row}"


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def tidy(text: str) -> str:
    """Single spaces, no full-width forms, and none of the invisible characters that pasting brings along."""
    if not text.isascii():
        text = text.translate(_PLAINER)
    return " ".join(text.split())


_PLAINER = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad")) | {
    wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)
}


def symbol(font: str, character: str) -> str:
    """The tick or box that a symbol font shows for a character; otherwise the character."""
    if "ding" not in font.lower() or len(character) != 1:
        return character
    name = font.lower().replace(" ", "").replace("-", "")
    codes, shown = next((table for known, table in _SYMBOLS.items() if known in name), ("", ""))
    at = codes.find(chr(ord(character) % 0xF000))
    return shown[at] if at >= 0 else character


_SYMBOLS = {
    "dingbats": ("345678Hlmnopqr", "✓✓✗✗✗✗✓●○■☐☐☐☐"),
    "wingdings2": ("OPQRSTU£*\x99", "✗✓☒☑☒☒☒☐☐○"),
    "wingdings": ("ûüýþxnlopqr¨¡m", "✗✓☒☑☒■●☐☐☐☐☐○○"),
}
