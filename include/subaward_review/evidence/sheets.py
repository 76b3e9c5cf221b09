"""A document of evidence as tables, labelled fields and sentences."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from subaward_review.documents import Document, Row
from subaward_review.documents.sentences import Block, blocks_of, sentences_of, unmarked
from subaward_review.evidence.cells import is_value, read_date, read_number
from subaward_review.evidence.claims import TOTAL_ROW
from subaward_review.evidence.columns import filled
from subaward_review.evidence.facts import MANY, Entry, EvidencePassage, Field, stamp_of
from subaward_review.evidence.tables import EvidenceTable
from subaward_review.evidence.words import terms

_FORM_HEADS = terms("field key metric parameter setting attribute indicator measure")
_AMOUNTS_IN = re.compile(r"\b(?:amounts|figures|values|costs)(?: \w+){0,2} in(?: \w+){1,3}", re.IGNORECASE)


def parts_of(name: str, document: Document, written: date | None) -> Iterator[EvidenceTable | Entry]:
    stamps = (stamp_of(unmarked(row.text)) for row in document.rows[:8] if not row.grid)
    written = next(filter(None, stamps), written)
    if document.kind in ("csv", "xlsx", "xls", "xlsb", "ods"):
        blocks = _sheet_blocks(document.rows)
    elif name.lower().endswith(".log"):
        blocks = (Block([row], lines=[row.text]) for row in document.rows)
    else:
        blocks = blocks_of(document.rows)
    opening = " ".join(row.text for row in document.rows[:6])[:300]
    stated = _AMOUNTS_IN.search(" ".join(row.text for row in document.rows[:12]))
    for block in blocks:
        if block.kind == "table":
            yield from _of_grid(name, block, written, stated[0] if stated else "")
        else:
            # In a thread of emails, each has its own date.
            heads = (line for line in block.lines[:4] if line.lower().startswith(("date:", "sent:")))
            written = next(filter(None, map(stamp_of, heads)), written)
            yield from (EvidencePassage(name, sentence, written, opening) for sentence in sentences_of(block))


def _is_header(row: Row) -> bool:
    return len(row.cells) > 1 and not any(
        is_value(c.text) and not (len(c.text) == 4 and c.text[:2] == "20") for c in row.cells
    )


def _sheet_blocks(rows: Sequence[Row]) -> Iterator[Block]:
    """A sheet may hold titles, notes and several tables, which blank rows keep apart."""
    table: Block | None = None
    titles: tuple[str, ...] = ()
    one_column = all(len(row.cells) == 1 for row in rows)
    for last, row, after in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        new_sheet = last is None or last.quote.sheet != row.quote.sheet
        gap = last is not None and row.y - last.y > 1 + last.text.count("\n")
        widens = table and len(table.rows) < 6 and all(len(row.cells) > len(r.cells) for r in table.rows)
        is_title = gap and len(row.cells) == 1 and (after is None or _is_header(after))
        if new_sheet or (table and (is_title or ((gap or widens) and _is_header(row)))):
            yield from [table] if table else ()
            table, titles = None, ()
        if table:
            table.rows.append(row)
        elif len(row.cells) == 1 and not one_column:
            yield Block([row], (row.quote.sheet, *titles), lines=[row.text])
            titles = (*titles[-2:], row.cells[0].text)
        else:
            table = Block([row], (row.quote.sheet, *titles), "table")
    yield from [table] if table else ()


def _of_grid(name: str, block: Block, written: date | None, money: str) -> Iterator[EvidenceTable | Entry]:
    """`money` is what the file says of all its amounts, such as their currency."""
    first, above, stem = block.rows[0], tuple(filter(None, block.above)), name.rpartition(".")[0] or name
    headed = _is_header(first) or len(first.cells) == 1
    width = max(len(row.values) for row in block.rows)
    titles = [*(first.values if headed else []), *[""] * width][:width]
    is_form = width <= 3 and len(block.rows) < MANY and (not headed or _is_form(titles, block.rows))
    path = (*filter(None, [money]), *(above or (stem,)))
    body: list[Row] = []
    for row in block.rows[0 if is_form or not headed else 1 :]:
        if is_form or _is_total(row, first):
            label = " ".join(value for value in row.values if value and not is_value(value))
            cells = zip(titles, row.values, strict=False)
            pairs = [(f"{label} {title}".strip(), value) for title, value in cells if is_value(value)]
            for title, value in pairs or [(row.cells[0].text, " ".join(c.text for c in row.cells[1:]))]:
                yield Field(name, title, path, value, row.quote, written)
        elif (not body or row.cells != first.cells) and (len(row.cells) > 1 or width == 1):
            body.append(row)
    if body:
        columns = zip(*([*row.values, *[""] * width][:width] for row in body), strict=True)
        quotes = [row.quote for row in body]
        table = EvidenceTable(name, " ".join((stem, *above)), len(body), quotes.__getitem__, written)
        yield filled(table, titles, columns, " ".join((*above, money)))


def _is_total(row: Row, header: Row) -> bool:
    """A row of totals leaves cells blank or has no date, which tells it from a purchase at "Total Wine"."""
    if not any("otal" in cell.text.lower() and TOTAL_ROW.match(cell.text[:60]) for cell in row.cells[:1]):
        return False
    return len(row.cells) < len(header.cells) or not any(read_date(cell.text) for cell in row.cells)


def _is_form(titles: list[str], rows: list[Row]) -> bool:
    """Labels down the left and unlike values beside them, which it would make no sense to add up."""
    seconds = [row.cells[1].text for row in rows[1:] if len(row.cells) > 1]
    kinds = {
        n.mark if (n := read_number(text)) else "date" if read_date(text) else "text" for text in seconds
    }
    is_mixed = len(titles) == 2 and len(kinds) > 1 and len({row.cells[0].text for row in rows}) == len(rows)
    return is_mixed or bool(terms(titles[0]) & _FORM_HEADS)
