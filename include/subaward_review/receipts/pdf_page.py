"""A letter's PDF read back as a page: headings by their type size, paragraphs by spacing, tables by their rules."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from subaward_review.documents import Row, pdf
from subaward_review.domain.errors import Unreadable
from subaward_review.receipts.page import CELL, PageBlock, WrittenPage

#: A letter can be far longer than its invoice, since it explains each line that is held.
MAX_PAGES = 2_000
_WORD = re.compile(r"[^\W_]+")


def read_pdf(data: bytes) -> WrittenPage:
    """A block's `line` is its page."""
    document, page = pdf.read_pdf(data, MAX_PAGES), WrittenPage()
    if scanned := next((row.quote.page for row in document.rows if row.scanned), None):
        raise Unreadable(f"page {scanned} is a picture, whose numbers cannot be checked")
    # Quotations are set smaller than 10 points.
    body = median([row.height for row in document.rows if row.height >= 10] or [10])
    columns: tuple[str, ...] = ()
    by_page = {number: list(rows) for number, rows in groupby(document.rows, lambda row: row.quote.page)}
    for number, (stored, notes) in enumerate(pdf.stored_text(data), 1):
        rows = by_page.get(number, [])
        rules = sorted(m.top for m in document.marks if m.kind == "rule" and m.quote.page == number)
        for bands, is_table in _parts(rows, rules):
            if not is_table:
                page.blocks += _paragraphs([row for band in bands for row in band], body)
                continue
            header, *rest = _cells(bands)
            if header != columns:  # a table repeats its header on each page
                page.blocks.append(PageBlock(CELL.join(columns := header), number))
            page.blocks += [PageBlock(CELL.join(cells), number, 0, columns) for cells in rest]
        hidden = Counter(_WORD.findall(stored)) - Counter(w for row in rows for w in _WORD.findall(row.text))
        page.unseen += [(text, number) for text in (" ".join(hidden), *notes)]
    return page


def _parts(rows: list[Row], rules: list[float]) -> Iterator[tuple[list[list[Row]], bool]]:
    """Runs of bands, a band being the rows between two rules, and whether each run is a table."""
    bands = [list(band) for _, band in groupby(rows, lambda row: bisect(rules, row.y))]
    ruled = groupby(bands, lambda band: len(band[0].cells) > 1 and 0 < bisect(rules, band[0].y) < len(rules))
    return ((list(run), is_table) for is_table, run in ruled)


def _cells(bands: list[list[Row]]) -> Iterator[tuple[str, ...]]:
    """A cell may be empty or run over several lines, and lines up with its column on the left or the right."""
    columns = max((band[0].cells for band in bands), key=len)
    for band in bands:
        texts: list[list[str]] = [[] for _ in columns]
        for cell in (cell for row in band for cell in row.cells):
            gaps = [min(abs(cell.left - column.left), abs(cell.right - column.right)) for column in columns]
            texts[gaps.index(min(gaps))].append(cell.text)
        yield tuple(map(" ".join, texts))


def _paragraphs(rows: list[Row], body: float) -> list[PageBlock]:
    blocks: list[PageBlock] = []
    for last, row in zip([None, *rows], rows, strict=False):
        level = 1 if row.height > 1.4 * body else 2 if row.height > 1.1 * body else 0
        if last and row.y - last.y < 1.42 * row.height and blocks[-1].level == level:
            blocks[-1].text += f" {row.text}"
        else:
            blocks.append(PageBlock(row.text, row.quote.page, level))
    return blocks
