"""A document as a whole: its size, whether part of it is missing, and where each invoice in it starts."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from subaward_review.documents import Document, Row
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.quote import Quote
from subaward_review.invoices.fields import Fields
from subaward_review.invoices.numbers import plain_numbers
from subaward_review.invoices.tables import Table
from subaward_review.invoices.tokens import Strip
from subaward_review.text.words import PAGE_NUMBER, lines_with

MAX_ROWS = 100_000
MAX_ROW_LENGTH = 10_000


def check_size(rows: Sequence[Row]) -> None:
    if len(rows) > MAX_ROWS:
        raise Unreadable(f"the file has {len(rows):,} rows, over the limit of {MAX_ROWS:,}")
    for row in rows:
        if len(row.quote.text) > MAX_ROW_LENGTH:
            raise Unreadable(f"{row.quote.place} is over the limit of {MAX_ROW_LENGTH:,} characters")


def missing_pages(document: Document) -> Quote | None:
    """The row that numbers more pages than came."""
    rows = document.rows if document.pages else ()
    for row in map(rows.__getitem__, lines_with([row.quote.text for row in rows], ["page"])):
        found = PAGE_NUMBER.search(row.text)
        if found and found[2] and int(found[2]) > document.pages and "see " not in row.text.lower():
            return document.quote(row)
    return None


def split_invoices(whole: Fields, tables: list[Table]) -> list[Fields]:
    """A new invoice starts where, between two tables, the same label gives another number."""
    strips = whole.strips
    large = [table for table in tables if len(table.records) > 1]
    if len(large) < 2:
        return [whole]
    at_row = {id(strip.row): at for at, strip in enumerate(strips)}
    ends = [at_row[id(table.records[-1].main.row)] for table in large]
    around = whole.without(record for table in large for record in table.records if record.main.has_money)
    starts, first, seen = [0], None, 0
    for at, number, label in plain_numbers(around):
        before = bisect_left(ends, at)
        is_between = bisect_left(ends, seen) < before < len(ends)
        if first is None or (label == first[1] and number != first[0] and is_between):
            starts += [_start(strips, at, ends[before - 1])] if first else []
            first, seen = (number, label), at
    if len(starts) == 1:
        return [whole]
    return [whole.among(strips[start:end]) for start, end in pairwise([*starts, len(strips)])]


def _start(strips: list[Strip], at: int, last_cost: int) -> int:
    """The top of the page, or else of the block of rows in which the number stands."""
    top = next(each for each in range(at + 1) if strips[each].page == strips[at].page)
    if top and sum(strip.has_money for strip in strips[top:at]) < 3:
        return top
    gaps = [(strips[each].rows_below(strips[each - 1]), each) for each in range(last_cost + 1, at + 1)]
    return max(gaps)[1]
