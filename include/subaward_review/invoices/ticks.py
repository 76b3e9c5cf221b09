"""Whether a form says yes to a word: by a ticked box, or by an answer beside it or under it."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from subaward_review.documents import Cell, Document, Row
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.quote import Quote
from subaward_review.invoices.signing_words import phrases, word_set
from subaward_review.invoices.tokens import has_digit

BILLS, CHOICES = word_set("bills"), word_set("choices")
_IN_A_LABEL = BILLS | {"indicator", "flag"}
_ANSWERS = phrases("agrees", "declines")
_TOKEN = re.compile(
    r"(?P<ticked>[\[(] ?[xX✓✔√*•] ?[\])]|[☒☑✓✔√✗✘✕✖⊠●◉■]|_+[xX]_+|(?<![\w-])[xX](?![\w-]))"
    r"|(?P<empty>\[[ _]*\]|\([ _]*\)|[☐□❑❏❒○◯]|_{2,})"
    r"|(?i:\(y(?:es)? ?(?:/|or) ?no?\))"  # a legend, which is passed over
    r"|(?P<word>[^\W_]+)|(?P<asks>[:?])|(?P<stop>[.;](?= [A-Z])| [-–—|] |[()])"
)
_BOXES = ("ticked", "empty")
_DRAWN = {"ticked box": "ticked", "box": "empty"}
YES, UNSURE, NO = 2, 1, 0


class Piece(NamedTuple):
    kind: str
    #: In small letters.
    text: str
    left: float
    right: float
    cell: Cell | None


def yes_or_no(field: str, question: str, quote: Quote) -> Doubt:
    return Doubt(field, question, (Candidate("false", quote), Candidate("true", quote)))


def pieces_of(document: Document, row: Row) -> list[Piece]:
    """The row's words and boxes, typed or drawn, from left to right."""
    tokens = []
    for cell in _with_whole_boxes(row.cells[:40]):
        step = (cell.right - cell.left) / len(cell.text)
        for found in _TOKEN.finditer(cell.text[:600]):
            if found.lastgroup:
                left, right = (cell.left + step * at for at in found.span())
                tokens.append(Piece(found.lastgroup, found[0].lower(), left, right, cell))
    for mark in document.marks if row.words else ():
        is_level = abs(mark.top + mark.bottom - 2 * row.y) < 1.2 * row.height
        if mark.kind in _DRAWN and mark.quote.page == row.quote.page and is_level:
            after = sum((token.left + token.right) / 2 < mark.left for token in tokens)
            tokens.insert(after, Piece(_DRAWN[mark.kind], "", mark.left, mark.right, None))
    return tokens


def _with_whole_boxes(cells: Sequence[Cell]) -> list[Cell]:
    """The space in an empty box may be wide enough to part two cells."""
    whole: list[Cell] = []
    for cell in cells:
        if whole and whole[-1].text[-1] + cell.text[0] in ("[]", "()"):
            whole[-1] = Cell(f"{whole[-1].text} {cell.text}", whole[-1].left, cell.right)
        else:
            whole.append(cell)
    return whole


def words_from(tokens: Iterable[Piece], cell: Cell | None) -> list[str]:
    """Up to the first piece that is no word of this cell."""
    return [each.text for each in takewhile(lambda each: each.kind == "word" and each.cell is cell, tokens)]


def _past_label(tokens: list[Piece], end: int) -> int:
    """Past the rest of a label such as "Final invoice for this subaward?"."""
    cell = tokens[end - 1].cell
    rest = [*takewhile(lambda each: each.cell is cell, tokens[end:])]
    words = words_from(rest[:7], cell)
    asks = any(each.kind == "asks" for each in rest[len(words) :][:1])
    past = len(words) if asks and {"no", "number", "yes"}.isdisjoint(words) else 0
    while past < len(rest) and (rest[past].kind in ("asks", "stop") or rest[past].text in _IN_A_LABEL):
        past += 1
    return end + past


def by_box(tokens: list[Piece], start: int, end: int, row: Row) -> int | None:
    """None where the word has no box."""
    boxes = [at for at, token in enumerate(tokens) if token.kind in _BOXES]
    if not boxes:
        return None
    cell, end = tokens[start].cell, _past_label(tokens, end)
    following = [token.text for token in tokens[end : end + 4]]
    if "yes" in following and boxes[-1] >= end:
        tokens = tokens[end : end + 4]
        start = following.index("yes")
        return by_box(tokens, start, start + 1, row) or NO
    before, after = start - 1 in boxes, end in boxes
    if not (before or after):  # "☐ Check here if this is the final invoice"
        words = [at for at, token in enumerate(tokens) if token.cell is cell and token.kind not in _BOXES]
        start, end = words[0], words[-1] + 1
        before, after = start - 1 in boxes, end in boxes
        if len(words) > 16 or not (before or after) or any(start < at < end for at in boxes):
            return None
    # A form's boxes stand either all before their words or all after them.
    first_is_a_word = boxes[0] > 0 and tokens[boxes[0] - 1].text in CHOICES | {"no"}
    if before and after:
        before = not (first_is_a_word or boxes[-1] == len(tokens) - 1)
    elif before and first_is_a_word and boxes == [start - 1]:
        return _between(tokens[start - 2 : start + 1], row, tokens[0].left)
    elif after and tokens[start].text != "yes":
        beyond = "".join(token.text for token in tokens[end + 1 : end + 2])
        if boxes == [end] and beyond in CHOICES:  # "Final  X  Interim"
            return NO if tokens[end].kind == "empty" else YES if tokens[end].cell is cell else UNSURE
        if following[1:2] == ["no"]:
            return NO
    box = tokens[start - 1 if before else end]
    gap = tokens[start].left - box.right if before else box.left - tokens[end - 1].right
    if row.words and gap > (4 if before else 14) * row.height:
        return None
    # A font with no box glyphs prints a black square for ticked and empty alike.
    alike = box.text == "■" and all(tokens[at].kind == "ticked" for at in boxes)
    return YES if box.kind == "ticked" and not alike else NO


def _between(tokens: list[Piece], row: Row, first: float) -> int:
    """ "Interim  X  Final" shows no empty box, so only the tick's place tells whose it is."""
    other, tick, word = tokens
    if tick.kind == "empty" or (tick.cell is other.cell is not word.cell):
        return NO
    if tick.cell is word.cell is not other.cell:
        return YES
    if row.grid and other.left < 1 and first < 1:
        return NO  # there is no cell for a box before the first word
    gaps = tick.left - other.right, word.left - tick.right
    return UNSURE if max(gaps) <= 3 * min(gaps) or max(gaps) < 0.5 else YES if gaps[1] < gaps[0] else NO


def _answer_in(words: list[str]) -> int | None:
    found = list(_ANSWERS.find(words[:3]))
    if not found or found[0][0] or (words[0] in ("no", "n", "1", "0") and any(map(has_digit, words[1:3]))):
        return None  # "No. 7" is a number
    if len(words[0]) == 1 and len(words) > found[0][1]:
        return None
    return YES if all(group == "agrees" for *_, group in found) else NO


def by_answer(
    document: Document, rows: Sequence[Row], at: int, tokens: list[Piece], start: int, end: int
) -> int | None:
    """Yes or No after the label, or under it."""
    row, cell, past = rows[at], tokens[start].cell, _past_label(tokens, end)
    assert cell
    if any(token.text in ("rate", "report", "reports") for token in tokens[max(start - 2, 0) : past]):
        return NO
    asks = any(token.kind == "asks" for token in tokens[end:past])
    rest = [token.text for token in tokens[past:] if token.cell is tokens[past].cell and token.kind == "word"]
    goes_on = past < len(tokens) and tokens[past].cell is cell
    has_a_value = any(token.kind == "asks" or has_digit(token.text) for token in tokens[past + 1 : past + 3])
    if goes_on and not asks and rest == ["no"] and has_a_value:
        return None  # "Final Invoice No:  7"
    is_number = goes_on and not asks and rest[:1] in (["1"], ["0"])
    answer = None if is_number else _answer_in(rest)
    if answer is None and not goes_on:
        answer = _answer_under(document, row, cell, rows[at + 1 : at + 3])
    if answer is None and asks and not any(map(has_digit, rest)):
        return YES if rest[:1] == ["final"] else NO
    return answer


def _answer_under(document: Document, row: Row, cell: Cell, following: Sequence[Row]) -> int | None:
    further = [each.left for each in row.cells if each.left > cell.left]
    reach = min(further, default=cell.right + 12 * row.height)
    for below in following:
        under = [each for each in pieces_of(document, below) if each.right > cell.left and each.left < reach]
        if not under or not 0 < below.y - row.y < 2.8 * row.height:
            continue
        words, first = [each.text for each in under], under[0]
        if first.cell and first.cell.text == "No.":  # a column's heading
            return None
        if len(under) > 1:
            yes = words.index("yes") if "yes" in words else None
            return None if yes is None else by_box(under, yes, yes + 1, below)
        if first.kind in _BOXES:
            return YES if first.kind == "ticked" else NO
        return None if first.text.isdigit() else _answer_in(words)
    return None
