"""A sender's file, made ready to be shown in a packet. Only what its pages show is carried over, and no script."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from subaward_review.documents import count_pages, draw_page, format_of, read_document
from subaward_review.documents.pdf import MAX_PAGES, ONE_AT_A_TIME, opened
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote

MOST_ROWS = 2_000
_MOST_COLUMNS = 14
_PIXELS = 2_000


class Original(NamedTuple):
    """It has pages of a PDF, pictures, or rows; or none of them, where it cannot be opened."""

    pdf: bytes = b""
    pages: Sequence[int] = ()
    pictures: Sequence[bytes] = ()
    #: Rows by the name of their sheet. A line of text is a row of one cell.
    sheets: Mapping[str, list[list[str]]] = {}
    is_grid: bool = False
    is_whole: bool = True


class SheetPart(NamedTuple):
    rows: list[list[str]]
    #: Each column's share of the width.
    shares: list[int]
    #: The rows whose one cell runs across all the columns.
    across: set[int]


def original_of(name: str, data: bytes, only: Sequence[Quote], as_text: bool) -> Original:
    """`only` are the places of one invoice, in a file that holds others too."""
    with suppress(Unreadable):
        if count := count_pages(data):
            own = [each.page for each in only if each.page] or [1, count]
            pages = range(min(own), max(own) + 1)[:MAX_PAGES]
            if format_of(data) == "pdf":
                return Original(_flattened(data, pages), pages, is_whole=len(pages) == count)
            return Original(pictures=[_picture(data, page) for page in pages], is_whole=len(pages) == count)
        return _rows(name, data, only, as_text and format_of(data) == "text")
    return Original()


def _flattened(data: bytes, pages: Sequence[int]) -> bytes:
    """A form's values, stamps and ink are laid over a page, and must become part of it to be copied."""
    file = io.BytesIO()
    with opened(data) as pdf:
        for number in pages:
            raw.FPDFPage_Flatten(pdf[number - 1], raw.FLAT_NORMALDISPLAY)
        pdf.save(file)
    return file.getvalue()


def _picture(data: bytes, number: int) -> bytes:
    file = io.BytesIO()
    Image.open(io.BytesIO(draw_page(data, number, _PIXELS))).save(file, "JPEG", quality=80)
    return file.getvalue()


def _rows(name: str, data: bytes, only: Sequence[Quote], as_text: bool) -> Original:
    if as_text:
        is_grid, rows = False, [("", at, [line]) for at, line in enumerate(decode(data).splitlines(), 1)]
    else:
        read = read_document(name, data).rows
        is_grid = any(row.grid for row in read)
        rows = [(row.quote.sheet, row.quote.row, row.values if is_grid else [row.text]) for row in read]
    own = {(each.sheet, each.row) for each in only}
    # An export's first row has its headings.
    first = {sheet: number for sheet, number, cells in reversed(rows) if all(cells[:4]) and len(cells) > 4}
    own |= {(sheet, first[sheet]) for sheet, _ in own if sheet in first}
    kept = [(sheet, cells) for sheet, number, cells in rows if not only or (sheet, number) in own][:MOST_ROWS]
    sheets: dict[str, list[list[str]]] = {}
    for sheet, cells in kept:
        sheets.setdefault(sheet, []).append(cells)
    return Original(sheets=sheets, is_grid=is_grid, is_whole=len(kept) == len(rows))


def grids(rows: list[list[str]]) -> Iterator[SheetPart]:
    """A sheet's columns that have anything in them. One that is too wide for the page goes on in a further table."""
    used = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    for start in range(0, len(used), _MOST_COLUMNS):
        texts = [list(row) for row in zip(*used[start : start + _MOST_COLUMNS], strict=True) if any(row)]
        # A title or a certification stands alone in its row, and may run across it.
        alone = {at for at, row in enumerate(texts) if sum(map(bool, row)) == 1 and len("".join(row)) > 20}
        for at in alone:
            texts[at].sort(reverse=True)
        filled = [row for at, row in enumerate(texts) if at not in alone] or texts
        yield SheetPart(
            texts, [min(max(map(len, column)), 36) + 4 for column in zip(*filled, strict=True)], alone
        )


def laid_in(packet: bytes, original: Original, first: int, box: tuple[float, float, float, float]) -> bytes:
    """Set the original's pages on the packet's, from an index on. `box` is left, bottom, width and height."""
    file, (left, bottom, width, height) = io.BytesIO(), box
    with ONE_AT_A_TIME, pypdfium2.PdfDocument(packet) as ours, pypdfium2.PdfDocument(original.pdf) as theirs:
        for index, number in enumerate(original.pages, first):
            across, down = theirs[number - 1].get_size()
            scale = min(width / max(across, 1), height / max(down, 1))
            placed = theirs.page_as_xobject(number - 1, ours).as_pageobject()
            corner = (left + (width - across * scale) / 2, bottom + height - down * scale)
            placed.transform(pypdfium2.PdfMatrix().scale(scale, scale).translate(*corner))
            page = ours[index]
            page.insert_obj(placed)
            page.gen_content()
        ours.save(file)
    return file.getvalue()
