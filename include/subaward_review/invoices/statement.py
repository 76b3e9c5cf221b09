"""The certification's statement: the paragraph in which the sender swears to the invoice."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from subaward_review.documents import Cell, Document, Row
from subaward_review.documents.rows import bounds_of
from subaward_review.domain.quote import Quote
from subaward_review.invoices.signing_words import grouped, phrases, stems
from subaward_review.text.words import lines_with, plain_words, remembered

_VERBS = {"swears": 3, "half_swears": 2, "hints": 1}
_SWORN = phrases(*_VERBS, "speakers", "claims", "penalties", "unsworn", "payers_words")
_STEMS = stems(*_VERBS)
_LABELS = grouped("labels")
_ENOUGH = 4
_SIGNATURE_RUNS_ON = re.compile(r"(?<=[.;])\W+(?=/s/|(?:Signed|Signature|Certified by)\b)|\s+(?=/s/)")


class Statement(NamedTuple):
    quote: Quote
    #: The index of each row that it takes up, with the part of that row.
    lines: dict[int, Cell]
    #: What follows it within its last cell, such as "Signed: R. Oyelaran".
    rest: str
    #: The payer's own, as on a federal voucher.
    payers: bool
    score: int


@remembered
def split_signature(text: str) -> tuple[str, str]:
    """A statement, and the signature that runs on from it."""
    statement, *signed = _SIGNATURE_RUNS_ON.split(text, maxsplit=1)
    return statement, "".join(signed)


def find_statements(document: Document, rows: Sequence[Row]) -> list[Statement]:
    """The fullest first."""
    found: list[Statement] = []
    for at in lines_with([row.quote.text for row in rows], _STEMS):
        for line in _lines(document, rows[at]):
            taken = any(at in other.lines and other.lines[at].overlaps(line) for other in found)
            if taken or not _has_a_verb(line.text[:2000]):
                continue
            lines = _paragraph(document, rows, at, line)
            joined = "\n".join(line.text for line in lines.values()).replace("-\n", "-").replace("\n", " ")
            text, rest = split_signature(joined)
            score, payers = _score(text)
            # "Certified reference materials, complete set   120.00" is a cost.
            is_priced = rows[at].cells[-1].text.strip("$()").replace(",", "").replace(".", "").isdigit()
            if score - is_priced >= _ENOUGH:
                found.append(Statement(_quote(document, rows, lines, text), lines, rest, payers, score))
    return sorted(found, key=lambda statement: -statement.score)


@remembered
def _has_a_verb(text: str) -> bool:
    words = plain_words(text)
    return len(words) > 2 and any(group in _VERBS for *_, group in _SWORN.find(words))


@remembered
def _score(text: str) -> tuple[int, bool]:
    words = plain_words(text[:3000])
    found = list(_SWORN.find(words))
    counts = Counter(group for *_, group in found)
    verbs = [(start, group) for start, _, group in found if group in _VERBS]
    if not verbs:
        return 0, False
    at, verb = max(verbs, key=lambda each: _VERBS[each[1]])
    reach = range(at - 6, at + (1 if verb == "swears" else 4))
    if any(group == "unsworn" and start in reach for start, _, group in found):
        return 0, False
    score = _VERBS[verb] + min(counts["claims"], 2) + bool(counts["speakers"]) + bool(counts["penalties"])
    payers = bool(counts["payers_words"]) and not counts["penalties"]
    # "I certify" and "Certified by" say nothing until they say what.
    says_what = counts["claims"] or counts["penalties"] or "that" in words or counts["swears"]
    return score + (len(words) > 5) if says_what else 0, payers


def _lines(document: Document, row: Row) -> list[Cell]:
    """The row's cells, with those joined that only a justified line's spaces or a CSV's commas keep apart."""
    lines = [row.cells[0]]
    for cell in row.cells[1:]:
        last = lines[-1]
        gap, runs_on = cell.left - last.right, cell.text[0].islower()
        if row.grid:
            joins = not gap and (runs_on or (document.kind == "csv" and last.text.count(" ") > 7))
        else:
            joins = gap < (row.height * (3 if runs_on else 1.1) if row.words else 3)
        # A signature's stamp may stand close beside the paragraph.
        if joins and (runs_on or next(_LABELS.find(plain_words(cell.text)[:2]), (0, 0, ""))[2] != "stamp"):
            comma = "," if document.kind == "csv" and not last.text.endswith((".", ",", ":")) else ""
            lines[-1] = Cell(f"{last.text}{comma} {cell.text}", last.left, cell.right)
        else:
            lines.append(cell)
    return lines


def _line_at(document: Document, row: Row, column: Cell) -> Cell | None:
    return next(filter(column.overlaps, _lines(document, row)), None)


def _paragraph(document: Document, rows: Sequence[Row], at: int, line: Cell) -> dict[int, Cell]:
    lines, first, last = {at: line}, at, at
    for above in range(at - 1, max(at - 8, -1), -1):
        if before := _line_at(document, rows[above], line):
            is_close = 0 < rows[first].y - rows[above].y < 1.8 * rows[first].height
            if not (is_close and _leads_in(before.text, lines[first].text)):
                break
            lines, first = {above: before, **lines}, above
    for below in range(at + 1, len(rows)):
        row, previous = rows[below], rows[last]
        if below - last > 8 or row.quote.sheet != previous.quote.sheet or len(lines) > 40:
            break
        after = _line_at(document, row, line)
        gap = (row.y - previous.y) / previous.height if row.quote.page == previous.quote.page else None
        if after and _goes_on(lines[last].text, after.text, gap):
            lines[below], last = after, below
        elif after and previous.quote.page == rows[min(last + 4, len(rows) - 1)].quote.page:
            break  # otherwise it may be a page's foot or head, with the rest beyond it
    return lines


def _leads_in(above: str, text: str) -> bool:
    is_cut_short = above.rpartition(" ")[2].isalpha() and above[-1].islower() and above.count(" ") > 9
    return above.count(" ") > 4 and (text[0].islower() or above[-1] == "," or is_cut_short)


@remembered
def _goes_on(above: str, text: str, gap: float | None) -> bool:
    """`gap` is in lines, and None across a page break."""
    words = plain_words(text[:2000])
    if not words or "___" in text or "/s/" in text[:8] or (gap or 0) > 3.2:
        return False
    start, end, label = next(_LABELS.find(words[:5]), (9, 9, ""))
    is_a_field = label and start < 3 and (":" in text[:50] or len(words) < 9) and words[:end] != ["title"]
    runs_on = text[0].islower()
    if is_a_field and not runs_on:
        return False
    groups = {group for *_, group in _SWORN.find(words)}
    unfinished = not above.endswith((".", '."', ".”", ".)")) or above.endswith(("U.S.", "U.S.C."))
    cites = text[0].isdigit() or "code" in words or "sections" in words
    is_prose = len(words) > 5 and (text.isupper() or sum(word.islower() for word in text.split()) > 2)
    if "payers_words" in groups and not unfinished:
        return False
    if gap is None or gap > 1.9:
        is_sworn = is_prose and ("penalties" in groups or (unfinished and bool(groups)))
        return is_sworn or (unfinished and runs_on)
    if unfinished:
        return runs_on or is_prose or (cites and len(words) > 1) or (text.endswith(".") and ":" not in text)
    is_a_citation = text[0] == "(" and (cites or any(map(str.isdigit, words)))
    return is_a_citation or (is_prose and bool(groups - {"unsworn"}))


def _quote(document: Document, rows: Sequence[Row], lines: dict[int, Cell], text: str) -> Quote:
    first = document.quote(rows[min(lines)], lines[min(lines)])
    on_its_page = [at for at in lines if first.box and rows[at].quote.page == first.page]
    boxes = [box for at in on_its_page if (box := document.quote(rows[at], lines[at]).box)]
    corners = [corner for box in boxes for corner in (box[:2], box[2:])]
    return replace(first, text=text, box=bounds_of(corners) if corners else None)
