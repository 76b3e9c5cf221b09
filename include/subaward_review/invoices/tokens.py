"""A document's cells, each told apart as words or a figure."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Literal, Protocol

from msgspec import Struct

from subaward_review.conventions.aliases import Conventions
from subaward_review.documents import Cell, Row
from subaward_review.invoices.meaning import NO_MEANING, TextMeaning, meaning_of
from subaward_review.text.amounts import MONEY, read_amount, usual_amount
from subaward_review.text.currencies import SIGN
from subaward_review.text.words import remembered

Kind = Literal["words", "money", "number", "dash", "percent"]
#: What a text is worth: its kind, its cents and its currency.
Value = tuple[Kind, int | None, str]
_WORDS: Value = ("words", None, "")

_DASH = re.compile(rf"(?:{SIGN} ?)?(?:[-–—]+|-0-)")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]+)?")
_PERCENT = re.compile(r"\(?-?[0-9.,]+ ?%\)?")
_SIGN = re.compile(SIGN)
_WORD = re.compile(r"[^\W\d]{4}")
_CENTS = re.compile(r"[.,](?=[0-9]{2}(?![0-9.,/-]))(?<=[0-9].)(?<![0-9][./][0-9]{2}.)(?<![.][0-9].)")
_ends_in_money = remembered(re.compile(r"(?:[$€£.,'] ?|USD ?)[0-9]+[-) CRUSD€£]*$").search)
_NO_AMOUNT = re.compile(r"[0-9][-/:][0-9A-Za-z]|[A-Za-z]-[0-9]{3,}$")
_THOUSANDS = re.compile(r"[-−($]{0,2}[1-9][0-9]{0,2}(?: [0-9]{3})*")
_GROUP = re.compile(r"[0-9]{3}(?:$|[.,][0-9]{2}(?![0-9]))")
_UNROUNDED = re.compile(r"[0-9]*\.[0-9]{3,}")
_MARKED = re.compile(r"[.,'][0-9]")
_BETWEEN_BARS = re.compile(r"[^| ](?:[^|]*[^| ])?")
_TOUCHING = re.compile(r"(?:\$ )?[^\s$]*\$?[^\s$]+(?: CR)?")
_DIGITS = frozenset("0123456789")
#: A row of nothing else is a ruled line.
_DRAWN = " -=_*+|.─━═"
_LEADERS = " .:_·…=-–—"


class Extent(Protocol):
    left: float
    right: float


class Token(Struct, eq=False, gc=False):
    text: str
    left: float
    right: float
    #: "money" shows that it is, by its cents, its sign or its commas. A bare "number" may be anything.
    kind: Kind = "words"
    cents: int | None = None
    currency: str = ""
    meaning: TextMeaning = NO_MEANING

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def cell(self) -> Cell:
        return Cell(self.text, self.left, self.right)

    def part(self, start: int, end: int, grid: bool = False) -> Cell:
        """Some of its characters, placed as if all were equally wide."""
        step = 0 if grid else (self.right - self.left) / len(self.text)
        left, right = self.left + step * start, self.right - step * (len(self.text) - end)
        return Cell(self.text[start:end], left, right)


class Strip(Struct, eq=False, gc=False):
    """One row of the document, as tokens."""

    row: Row
    tokens: list[Token]
    #: The tokens that have a value in cents.
    figures: list[Token]
    has_money: bool
    #: Its page's number and its sheet's name.
    page: tuple[int, str]
    #: The same row with an amount parted from the end of its words, as in "Salaries: $100.00".
    parted: "Strip | None" = None
    #: In a parted row, the token that was parted.
    whole: Token | None = None
    #: It is a table's row, with something like "#REF!" where its amount should be.
    is_illegible: bool = False
    #: The rows of nothing but underscores that follow it.
    lines_under: tuple[Row, ...] = ()

    def rows_below(self, above: "Strip") -> float:
        """About 1 for the next line of a paragraph, and infinite on another page."""
        if self.page != above.page:
            return float("inf")
        height = min(self.row.height, above.row.height)
        return (self.row.y - above.row.y) / (height if height == 1 else 1.2 * height or 1)


def strip_of(row: Row, tokens: list[Token]) -> Strip:
    strip = Strip(row, tokens, [], False, (row.quote.page, row.quote.sheet))
    for token in tokens:
        if token.cents is not None:
            strip.figures.append(token)
            strip.has_money |= token.kind == "money"
    return strip


def overlap(one: Extent, other: Extent) -> float:
    """Negative for the gap between two that do not overlap."""
    return min(one.right, other.right) - max(one.left, other.left)


@lru_cache(maxsize=16384)
def has_digit(text: str) -> bool:
    return not _DIGITS.isdisjoint(text)


def decimal_mark(rows: Sequence[Row]) -> str | None:
    """The mark before the cents of most of a document's amounts."""
    texts = [cell.text for row in rows[:500] for cell in row.cells if not cell.numeric]
    marks = _CENTS.findall("\n".join(texts))
    return max(dict.fromkeys(marks), key=marks.count, default=None)


def strips_of(rows: Sequence[Row], mark: str | None, conventions: Conventions) -> list[Strip]:
    strips: list[Strip] = []
    for row in rows:
        if row.quote.text.strip(_DRAWN):
            strip = strip_of(row, _tokens(row, mark, conventions))
            last = strip.tokens[-1]
            if not strip.has_money and last.kind == "words" and _ends_in_money(last.text[-14:]):
                strip.parted = _parted(strip, mark, conventions)
            strips.append(strip)
        elif strips and "___" in row.text and len(strips[-1].lines_under) < 4:
            strips[-1].lines_under += (row,)
    return strips


def _parted(strip: Strip, mark: str | None, conventions: Conventions) -> Strip | None:
    *before, last = strip.tokens
    found = next((each for each in MONEY.finditer(last.text) if each.end() == len(last.text)), None)
    lead = last.text[: found.start()].rstrip(_LEADERS) if found else ""
    if not found or not lead or "$000" in found[0]:
        return None
    words, figure = last.part(0, len(lead), strip.row.grid), last.part(*found.span())
    if strip.row.grid:
        figure = Cell(figure.text, last.right, last.right + 1)  # as if in the next column
    amount = _token(figure, mark, conventions)
    label = Token(lead, words.left, words.right, meaning=last.meaning.of(lead))
    parted = strip_of(strip.row, [*before, label, amount])
    parted.whole = last
    return parted if amount.kind == "money" else None


def _tokens(row: Row, mark: str | None, conventions: Conventions) -> list[Token]:
    tokens: list[Token] = []
    sign = ""
    for cell in row.cells if row.grid else _regrouped(_unruled(row), row.height):
        text, token = cell.text, _token(cell, mark, conventions)
        if token.kind == "money" and not sign:
            tokens.append(token)
        elif has_digit(text):
            if sign and _value(sign + text, cell.numeric, mark)[1] is not None:
                token = _token(Cell(sign + text, cell.left, cell.right, cell.numeric), mark, conventions)
            may_touch = token.kind == "words" and not row.grid
            tokens += _touching(token, mark, conventions) if may_touch else [token]
        elif text[-1] in "$€£" and cell.right < row.cells[-1].right and _SIGN.fullmatch(text):
            sign = text  # an accountant's sign stands at the left of its cell, far from its figure
            continue
        elif text == "CR" and tokens and tokens[-1].kind == "money":
            tokens[-1].cents = -(tokens[-1].cents or 0)
        elif len(text) <= 8 or text.strip(" .·…"):  # dots only lead the eye to the amount
            tokens.append(token)
        sign = ""
    return tokens or [_token(cell, mark, conventions) for cell in row.cells]


def _unruled(row: Row) -> Sequence[Cell]:
    """A line printer draws a table's rules with bars."""
    if row.cells[0].text[0] != "|":
        return row.cells
    tokens = [Token(cell.text, cell.left, cell.right) for cell in row.cells]
    parts = [each.part(*found.span()) for each in tokens for found in _BETWEEN_BARS.finditer(each.text)]
    return parts or row.cells


def _regrouped(row: Sequence[Cell], height: float) -> list[Cell]:
    """Thousands that are marked by a space, as in "7 429,60", may come as cells of their own."""
    cells = [row[0]]
    for cell in row[1:]:
        last = cells[-1]
        is_close = cell.left - last.right < 0.4 * height
        if is_close and _THOUSANDS.fullmatch(last.text) and _GROUP.match(cell.text):
            cells[-1] = Cell(f"{last.text} {cell.text}", last.left, cell.right)
        else:
            cells.append(cell)
    return cells


def _touching(token: Token, mark: str | None, conventions: Conventions) -> list[Token]:
    """Wide amounts that stand a single space apart."""
    if " " not in token.text or _WORD.search(token.text) or not has_digit(token.text[-3:] + token.text[:2]):
        return [token]
    parts = [_token(token.part(*found.span()), mark, conventions) for found in _TOUCHING.finditer(token.text)]
    are_figures = parts and all(part.kind != "words" for part in parts) and parts[-1].kind != "number"
    return parts if are_figures else [token]


def _token(cell: Cell, mark: str | None, conventions: Conventions) -> Token:
    # Words come again in the next invoice, and amounts do not.
    if cell.text[-3:-2] == "." and (amount := usual_amount(cell.text)):
        return Token(cell.text, cell.left, cell.right, "money", *amount)
    return Token(cell.text, cell.left, cell.right, *_read(cell.text, cell.numeric, mark, conventions))


@lru_cache(maxsize=16384)
def _read(
    text: str, numeric: bool, mark: str | None, conventions: Conventions
) -> tuple[Kind, int | None, str, TextMeaning]:
    kind, cents, currency = _value(text, numeric, mark)
    return kind, cents, currency, NO_MEANING if kind == "money" else meaning_of(text, conventions)


def _value(text: str, numeric: bool, mark: str | None) -> Value:
    """It is `numeric` where a workbook stored a number."""
    if amount := usual_amount(text):
        return "money", amount.cents, amount.currency
    if len(text) > (28 if has_digit(text) else 8) or _WORD.search(text):
        return _WORDS
    if _DASH.fullmatch(text):
        return "dash", 0, ""
    if _PERCENT.fullmatch(text):
        return "percent", None, ""
    if not _NUMBER.fullmatch(text) or (mark == "," and "." in text and not numeric):
        is_a_code = _NO_AMOUNT.search(text) or (text.isalnum() and not _SIGN.search(text))
        return _WORDS if is_a_code else _dressed(text, numeric, mark)
    if len(text.partition(".")[2]) == 3 and not (numeric or mark or text.startswith("0")):
        return _WORDS  # outside a workbook, "1.234" may be a thousand and more
    cents = int((Decimal(text) * 100).to_integral_value("ROUND_HALF_UP"))
    return "money" if text[-3:-2] == "." else "number", cents, ""


def _dressed(text: str, numeric: bool, mark: str | None) -> Value:
    """A credit, or an amount with a currency or with its thousands marked."""
    if numeric:  # a workbook does not round what it stores
        text, mark = _UNROUNDED.sub(lambda found: f"{Decimal(found[0]):.2f}", text), "."
    # A column in the sender's own currency may mark its cents in the sender's own way.
    amount = read_amount(text, mark) or (read_amount(text) if _CENTS.search(text) else None)
    # "R457388.01" and "1042-R" are numbers of things, and not sums in rand.
    if not amount or (amount.currency == "ZAR" and not {*text} & {*" ,"}):
        return _WORDS
    if amount.currency or _MARKED.search(text):
        return "money", amount.cents, amount.currency
    return ("number", amount.cents, "") if text[0] == "(" or text[-1] == "-" else _WORDS
