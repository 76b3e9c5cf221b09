"""The fields and marks about a signature, and how they stand to one another on a page or a sheet."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from subaward_review.documents import Cell, Document, Mark, Row
from subaward_review.domain.quote import Quote
from subaward_review.invoices.signing_words import grouped
from subaward_review.invoices.statement import Statement
from subaward_review.text.words import lines_with, plain_words, remembered

_LABELS = grouped("labels")
_TELLING = ("s/", "sign", "sgd", "electronically", " use", "approv", "do not write", "to be completed")
#: Where one field of a line ends and the next begins: "Signature: ______ Date: ______".
_NEXT_FIELD = re.compile(
    r"(?<=__)\s*(?=[^\W_]{2})|(?<![Aa]nd)(?<![&/])\s+(?=(?:Date|Title|Name|Signature|Signed) ?:)"
)
#: Points in a line of print.
_LINE = 11
#: A longer rule, in lines, parts the page and is not there to sign on.
_LONGEST_LINE = 34
_PAYERS = ("payers_block", "approval")
NOT_THE_SENDER = (*_PAYERS, "someone_else")


class BlockSpot(Struct, gc=False):
    """A field or a mark. Its place is in lines of print, both across and down."""

    #: A label's role in signing_words.yaml, a mark's kind, "statement", or "" for other text.
    role: str
    text: str
    #: The index of its row, or of the nearest.
    at: int
    left: float
    right: float
    top: float
    bottom: float
    source: Cell | Mark

    @property
    def value(self) -> str:
        """What is written after a label's colon."""
        return self.text.partition(":")[2].strip(" _/")

    @property
    def width(self) -> float:
        return self.right - self.left

    def overlaps(self, other: "BlockSpot") -> bool:
        return self.left < other.right and other.left < self.right

    def is_level_with(self, other: "BlockSpot") -> bool:
        return self.bottom - other.top > 0.3 < other.bottom - self.top


@remembered
def role_of(text: str) -> str:
    """What a field's label asks for."""
    words = plain_words(text[:200])
    found = list(_LABELS.find(words[:12]))
    if not found:
        return ""
    start, end, role = found[0]
    length = len(plain_words(text.partition(":")[0])) if ":" in text else len(words)
    roles = [role for begin, _, role in found if begin < length]
    if length > 12 or (length > 7 and text.endswith(".") and start):  # a sentence
        return "stamp" if "stamp" in roles and "by" in words else ""
    is_in_a_phrase = end != length or (start and (words[start] == "by" or "," in text))
    if role == "signer" and end - start == 1 and is_in_a_phrase:
        roles = roles[1:]  # "Approved Budget", "Due by", "Bo Reed, CFO"
    return next((it for it in (*NOT_THE_SENDER, "stamp", "signature", *roles) if it in roles), "")


@remembered
def _parts(text: str) -> list[tuple[str, str, float, float]]:
    """Each field of a cell, with its role, and where it starts and ends as shares of the cell's width."""
    parts = _NEXT_FIELD.split(text[:400]) if ":" in text or "_" in text else [text]
    ends = [length / len("".join(parts)) for length in accumulate(map(len, parts), initial=0)]
    return [(part, role_of(part), ends[at], ends[at + 1]) for at, part in enumerate(parts)]


class SigningBlock:
    """One page or sheet. Only the rows about a statement, a telling word or some ink are looked at."""

    def __init__(
        self, document: Document, rows: Sequence[Row], indexes: list[int], statements: list[Statement]
    ) -> None:
        self.document, self.rows = document, rows
        first, last = rows[indexes[0]], rows[indexes[-1]]
        page, sheet = first.quote.page, first.quote.sheet
        marks = [mark for mark in document.marks if mark.quote.page == page and mark.quote.sheet == sheet]
        if not page:  # a sheet may hold several invoices
            marks = [mark for mark in marks if first.y - 1 <= mark.bottom and mark.top <= last.y + 6]
        depths = [rows[at].y for at in indexes] if marks else []
        self.marks = [
            self._spot(mark.kind, indexes[max(bisect(depths, mark.bottom) - 1, 0)], mark)
            for mark in marks
            if mark.kind in ("ink", "signature", "picture", "stamp")
        ]
        anchors = [indexes[at] for at in lines_with([rows[at].quote.text for at in indexes], _TELLING)]
        anchors += [mark.at for mark in self.marks if mark.role != "picture"]
        wanted = {at + step for at in anchors[-60:] for step in range(-3, 4)}
        for statement in statements:
            wanted.update(range(min(statement.lines) - 3, max(statement.lines) + 11))
        self.fields = [field for at in indexes if at in wanted for field in self._fields(at, statements)]
        self.labels = [field for field in self.fields if field.role]
        highest = (self.fields[0].top - 3) * _LINE if page and self.fields else 0
        rules = [mark for mark in marks if mark.kind == "rule" and mark.top > highest]
        self.lines = [self._spot("rule", indexes[0], mark) for mark in rules]
        self.lines += [field for field in self.fields if "___" in field.text and field.role != "other"]
        self._headings = [it for it in self.labels if it.role in (*_PAYERS, "payers statement")]

    def _spot(self, role: str, at: int, source: Cell | Mark) -> BlockSpot:
        row = self.rows[at]
        across, down = (1 / _LINE, 1 / _LINE) if row.quote.page else (6, 1) if row.grid else (0.5, 1)
        if isinstance(source, Cell):
            text, top, bottom = source.text, row.y - row.height / 2, row.y + row.height / 2
        else:
            text, top, bottom = source.quote.text, source.top, source.bottom
        left, right = source.left * across, source.right * across
        return BlockSpot(role, text, at, left, right, top * down, bottom * down, source)

    def _fields(self, at: int, statements: list[Statement]) -> Iterator[BlockSpot]:
        cells: Sequence[Cell] = self.rows[at].cells[:30]
        for statement in statements:
            if line := statement.lines.get(at):
                cells = [cell for cell in cells if not cell.overlaps(line)]
                yield self._spot("payers statement" if statement.payers else "statement", at, line)
                if statement.rest and at == max(statement.lines):
                    cells.append(replace(line, text=statement.rest))
        for cell in cells:
            if cell.text[-1].isdigit() and not cell.text[0].isalpha() and len(cell.text) < 12:
                continue  # an amount or a date
            width = cell.right - cell.left
            for text, role, start, end in _parts(cell.text):
                yield self._spot(role, at, Cell(text, cell.left + start * width, cell.left + end * width))

    def quote(self, spot: BlockSpot) -> Quote:
        if isinstance(spot.source, Mark):
            return replace(spot.source.quote, text=spot.text or "(ink)")
        return self.document.quote(self.rows[spot.at], spot.source)

    def heads_for_the_payer(self, statement: Statement) -> bool:
        """The statement stands right under a heading such as "PI approval"."""
        return any(
            line.at == min(statement.lines) and 0 < line.top - heading.top < 2.5 and line.overlaps(heading)
            for heading in self._headings
            if heading.role in _PAYERS
            for line in self.labels
            if line.role == "statement"
        )

    def is_for_the_payer(self, spot: BlockSpot, statements: list[Statement]) -> bool:
        """It is under one of the payer's headings, in that column, and no statement of the sender's lies between."""
        for heading in self._headings:
            beside = [
                label
                for label in self.labels
                if (label.at == heading.at and label.role not in ("other", "aside", "name"))
                or (label.role == "statement" and abs(label.top - heading.top) < 3)
            ]
            is_at_the_right = heading.left > 0.55 * max(field.right for field in self.fields)
            is_second = is_at_the_right or any(other.right <= heading.left for other in beside)
            left = heading.left - 2 if is_second else -1
            right = min((other.left for other in beside if other.left >= heading.right), default=1e9)
            if (
                -0.5 < spot.bottom - heading.bottom < (5.5 if heading.role == "approval" else 14)
                and left < (spot.left + spot.right) / 2 < right
                and not any(heading.at < min(statement.lines) <= spot.at for statement in statements)
            ):
                return True
        return False

    def label_of(self, spot: BlockSpot) -> BlockSpot | None:
        """The label before it on its line, or else the caption under it or the heading over it."""
        near = [(distance, label) for label in self.labels if (distance := self._distance(label, spot)) < 3]
        return min(near, key=lambda each: each[0])[1] if near else None

    def _distance(self, label: BlockSpot, spot: BlockSpot) -> float:
        """In lines, roughly. It is infinite where the label cannot be the spot's."""
        if label is spot or label.role == "statement":
            return inf
        gap, asks, paged = spot.left - label.right, ":" in label.text, self.document.pages
        if label.is_level_with(spot) and label.left <= spot.left + 1 and (asks or gap >= 0 or not paged):
            reach = 25 if not paged else 16 if asks else 9
            return inf if gap > reach else max(gap, 0) / 8 + (spot.left - label.left) / 100 - 1
        is_above, is_under = label.bottom < spot.top + 0.3, label.top > spot.bottom - 0.3
        if is_above and label.role != "stamp" and (label.value or label.text[-1] in ".!?"):
            return inf  # a field that has its own value, or a sentence, heads nothing
        if is_above and label.role == "signature" and 0 <= gap < 4:
            return spot.top - label.bottom + 1 + gap / 4  # in the corner of its box
        if not label.overlaps(spot) or (is_under and not self._is_a_caption(label, spot)):
            return inf
        down = max(label.top - spot.bottom, spot.top - label.bottom + 0.5, 0)
        return down + (asks and label.role in ("name", "other", "aside")) + abs(label.left - spot.left) / 50

    def _is_a_caption(self, label: BlockSpot, spot: BlockSpot) -> bool:
        """A label under something may instead head what follows it, or be a field or a note by itself."""
        plain = [it for it in self.fields if not it.role and it is not spot and it.overlaps(label)]
        if label.role == "other":  # "Date: 3/4/26", or "Date" under the printed name
            between = [it for it in plain if spot.bottom - 1 < it.top < label.top - 0.5]
            return not label.value and all("_" in it.text for it in between)
        if label.role == "someone_else":  # "Questions? Call Bo Reed on 555-0100"
            return len(plain_words(label.text)) <= 4
        if label.role == "name":  # "Typed name", in a box that has the name under it
            return not any(0 < it.top - label.top < 1.6 and abs(it.left - label.left) < 1 for it in plain)
        return label.role != "payers_block"

    def follows(self, spot: BlockSpot, statements: list[Statement], lines: float) -> bool:
        """It is within so many lines of a statement's end, or early on the next page."""
        for end in (max(statement.lines) for statement in statements):
            last, place = self.rows[end], self.rows[spot.at].quote
            if -2 <= spot.at - end <= 10 and place.sheet == last.quote.sheet:
                below = spot.bottom - last.y / (_LINE if place.page else 1)
                if place.page > last.quote.page or (place.page == last.quote.page and 0 < below < lines):
                    return True
        return False

    def has_line_under(self, spot: BlockSpot) -> bool:
        middle = (spot.top + spot.bottom) / 2
        return any(middle < line.bottom < spot.bottom + 1.2 for line in self._lines_at(spot))

    def has_line_over(self, spot: BlockSpot) -> bool:
        return any(-2.2 < line.bottom - spot.top < 0.4 for line in self._lines_at(spot))

    def _lines_at(self, spot: BlockSpot) -> list[BlockSpot]:
        return [it for it in self.lines if it is not spot and it.overlaps(spot) and it.width < _LONGEST_LINE]

    def lines_to_sign_on(self) -> list[BlockSpot]:
        """Those that are typed, and short rules not far under a statement."""
        statements = [label for label in self.labels if label.role == "statement"]
        rules = [line for line in self.lines if line.role == "rule" and 5 < line.width < 30]
        typed = [line for line in self.lines if line.role in ("", "signer")]
        return typed + [line for line in rules if any(0 < line.top - it.top < 9 for it in statements)]
