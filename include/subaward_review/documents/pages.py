"""Words at places on a page, from a PDF or from OCR, gathered into rows and cells."""

from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from subaward_review.documents.rows import Cell, Document, Frame, Mark, MarkKind, Row, box_on_page
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote


class Area(Struct, frozen=True, order=True, gc=False):
    """In points from the top left of the upright page; in pixels while a picture is looked at."""

    left: float
    right: float
    top: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def touches(self, other: "Area", across: float, down: float) -> bool:
        """They come within so many points of each other."""
        both = self | other
        is_beside = both.width < self.width + other.width + across
        return is_beside and both.height < self.height + other.height + down

    def holds(self, other: "Area") -> bool:
        """The other's middle is inside."""
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left < x < self.right and self.top < y < self.bottom

    def __or__(self, other: "Area") -> "Area":
        left, right = min(self.left, other.left), max(self.right, other.right)
        return Area(left, right, min(self.top, other.top), max(self.bottom, other.bottom))

    def scaled(self, scale: float) -> "Area":
        return Area(*(float(edge * scale) for edge in astuple(self)))

    @property
    def pixels(self) -> tuple[slice, slice]:
        """Its rows and columns in a picture, edges included."""
        left, right, top, bottom = map(int, astuple(self))
        return slice(max(top, 0), bottom + 1), slice(max(left, 0), right + 1)


class TextRun(Struct, gc=False):
    """Words that were written one after another on a line."""

    words: list[Cell]
    y: float
    height: float


class Shape(Struct, gc=False):
    """A mark that does not yet know its page."""

    kind: MarkKind
    area: Area
    text: str = ""


class Page(NamedTuple):
    runs: list[TextRun]
    shapes: list[Shape]
    frame: Frame
    scanned: bool = False


def paged_document(pages: list[Page]) -> Document:
    rows = [row for number, page in enumerate(pages, 1) for row in _rows(page, number)]
    if not rows and any(page.scanned for page in pages):
        raise Unreadable("no text can be read in the picture, so it is blank, illegible or not an invoice")
    if not rows:
        raise Unreadable("the PDF's pages are blank")
    marks = [_mark(shape, page, number) for number, page in enumerate(pages, 1) for shape in page.shapes]
    kind = "scan" if any(row.scanned for row in rows) else "pdf"
    frames = tuple(page.frame for page in pages)
    return Document(kind, tuple(rows), len(pages), marks=tuple(marks), frames=frames)


def _mark(shape: Shape, page: Page, number: int) -> Mark:
    edges = astuple(shape.area)
    box = None if shape.kind == "rule" else box_on_page(page.frame, *edges)  # nothing quotes a rule
    return Mark(shape.kind, Quote(shape.text, 0, number, box=box), *edges)


def _rows(page: Page, number: int) -> list[Row]:
    lines: list[list[TextRun]] = []
    slack = 0.45 if page.scanned else 0.35
    for run in sorted(page.runs, key=attrgetter("y")):
        first = lines[-1][0] if lines else None
        if first and run.y - first.y <= slack * max(min(run.height, first.height), 0.6 * first.height):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [_row(line, page, number, at) for at, line in enumerate(lines, 1)]


def _row(line: list[TextRun], page: Page, page_number: int, number: int) -> Row:
    cells: list[Cell] = []
    words: list[Cell] = []
    main = line[0]
    line.sort(key=lambda run: run.words[0].left)
    for run in line:
        cell = run.words[0]
        if len(run.words) > 1:
            confidence = min(word.confidence for word in run.words) if page.scanned else 1
            text = " ".join([word.text for word in run.words])
            cell = Cell(text, cell.left, run.words[-1].right, False, confidence)
        # Some writers make bold by printing the same text twice, a hair apart.
        if not (cells and cells[-1].text == cell.text and abs(cells[-1].left - cell.left) < 1.5):
            cells.append(cell)
            words += run.words
        if len(run.words) > len(main.words):
            main = run
    half = main.height / 2
    box = box_on_page(page.frame, cells[0].left, cells[-1].right, main.y - half, main.y + half)
    quote = Quote("  ".join([cell.text for cell in cells]), number, page_number, box=box)
    return Row(quote, tuple(cells), False, main.y, main.height, tuple(words), page.scanned)
