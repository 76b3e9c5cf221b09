"""FINAL, VOID and other markings. Forms print these words on every invoice, so a word is not enough."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from rapidfuzz import fuzz

from subaward_review.documents import Cell, Document, Mark, Row
from subaward_review.domain.doubt import Candidate, Doubt
from subaward_review.domain.quote import Quote
from subaward_review.invoices import ticks
from subaward_review.invoices.signing_words import grouped, phrases, word_set
from subaward_review.invoices.ticks import BILLS, CHOICES, NO, UNSURE, YES, Piece
from subaward_review.invoices.tokens import has_digit
from subaward_review.text.words import lines_with, plain_words, remembered

_MARKINGS = grouped("markings")
_STEMS = ["last ", "closing", "closeout", "not pay", "not for pay", "v o i d", "d r a f t", "credit"]
_STEMS += ["final", "void", "cancel", "draft", "supersed", "specimen", "revised", "corrected", "amended"]
_STEMS += ["forma", "quot", "reissued", "replacement", "resubmi", "supplement"]
_KINDS, _OURS = word_set("kinds"), word_set("ours")
_SAYS_SO, _NOT_ABOUT_THIS = phrases("says_so"), phrases("not_about_this")
_TITLE_WORDS = word_set("title_words") | BILLS
_CENTS = re.compile(r"\.[0-9]{2}\)*$")
_VOIDS = ("void", "draft", "cancelled")
Kind = Literal["invoice", "revised", "supplemental", "credit"]
#: Of several, the first counts.
_KINDS_OF_BILL: list[Kind] = ["revised", "credit", "supplemental"]


class Markings(Struct, frozen=True):
    final: Quote | None = None
    #: VOID, CANCELLED or DRAFT.
    void: Quote | None = None
    kind: Kind = "invoice"
    #: About FINAL, which is then None.
    doubt: Doubt | None = None


def read_markings(document: Document, rows: Sequence[Row]) -> Markings:
    """`rows` are all the rows of one invoice, in order."""
    sure: dict[str, Quote] = {}
    doubt = None
    for marking, verdict, quote in (*_stamped(document, rows), *_printed(document, rows)):
        if verdict == YES:
            sure.setdefault(marking, quote)
        elif verdict == UNSURE and marking == "final":
            question = "Is this the final invoice? The word is there, but it may not be marked."
            doubt = ticks.yes_or_no("final", question, quote)
    kind: Kind = next((each for each in _KINDS_OF_BILL if each in sure), "invoice")
    return Markings(sure.get("final"), sure.get("void"), kind, None if "final" in sure else doubt)


def read_paid_stamp(document: Document, rows: Sequence[Row]) -> Doubt | None:
    """Only a stamp counts, since forms print the word over a column. Either party may have put it there."""
    for mark in _stamps(document, rows):
        if _unspaced(mark.quote.text)[:1] == ["paid"]:
            question = "The invoice is stamped PAID. Is it still owed? If it is not, return it."
            return Doubt("paid", question, (Candidate("", mark.quote),))
    return None


def _stamps(document: Document, rows: Sequence[Row]) -> Iterator[Mark]:
    for mark in document.marks:
        place = mark.quote.page, mark.quote.sheet
        if mark.kind == "stamp" and any((row.quote.page, row.quote.sheet) == place for row in rows):
            yield mark


def _stamped(document: Document, rows: Sequence[Row]) -> Iterator[tuple[str, int, Quote]]:
    for mark in _stamps(document, rows):
        words = _unspaced(mark.quote.text)
        if len(words) == 1 and mark.bottom - mark.top > 45:  # OCR may miss a letter that print runs through
            words = [next((it for it in _VOIDS if fuzz.ratio(it, words[0]) >= 75), words[0])]
        for start, end, marking in _MARKINGS.find(words):
            others = {word for word in words[:start] + words[end:] if word.isalpha()}
            if others <= _TITLE_WORDS or (marking == "void" and not start and not others & {"after", "if"}):
                yield marking, YES, mark.quote


def _unspaced(text: str) -> list[str]:
    words = plain_words(text)
    return ["".join(words)] if len(words) > 3 and all(len(word) == 1 for word in words) else words


@remembered
def _is_spaced_out(text: str) -> bool:
    return " " in text and "".join(_unspaced(text)) in ("void", "draft")


@remembered
def _has_a_marking(text: str) -> bool:
    return _MARKINGS.among(plain_words(text))


def _printed(document: Document, rows: Sequence[Row]) -> Iterator[tuple[str, int, Quote]]:
    for at in lines_with([row.quote.text for row in rows], _STEMS):
        row = rows[at]
        for cell in row.cells:
            if _is_spaced_out(cell.text[:20]):
                yield "void", YES, document.quote(row, cell)
        tokens = ticks.pieces_of(document, row) if _has_a_marking(row.text[:2000]) else []
        for start, end, marking in _MARKINGS.find([token.text for token in tokens]):
            verdict = ticks.by_box(tokens, start, end, row)
            if verdict is None and tokens[start].text == "final":
                verdict = ticks.by_answer(document, rows, at, tokens, start, end)
            if verdict is None:
                verdict = _by_wording(rows, at, tokens, start, end, marking)
            yield marking, verdict, document.quote(row, tokens[start].cell)


def _by_wording(rows: Sequence[Row], at: int, tokens: list[Piece], start: int, end: int, marking: str) -> int:
    """A title, a field's value or a sentence: the sum of what speaks for it."""
    row, cell = rows[at], tokens[start].cell
    assert cell
    before = ticks.words_from(reversed(tokens[:start]), cell)[::-1]
    named, after = [token.text for token in tokens[start:end]], ticks.words_from(tokens[end:], cell)
    earlier = tokens[: start - len(before)]
    label = [each.text for each in earlier if each.kind == "word" and each.cell is earlier[-1].cell][-4:]
    if at and not (before or after or _KINDS.intersection(label)):
        over = plain_words(" ".join(other.text for other in rows[at - 1].cells if other.overlaps(cell)))
        label = over if _KINDS.intersection(over) and len(over) < 4 else label
    if _SAYS_SO.among(before[-4:]) and not _NOT_ABOUT_THIS.among(before) and not cell.text.endswith("?"):
        return YES if not after or BILLS.intersection(named + after[:3]) else NO
    if before[-1:] and before[-1] in _KINDS and len(before) < 4:  # "Invoice type Final"
        label, before = before, []
    if (
        named[0] == "last"  # "Billed through last invoice"
        or _NOT_ABOUT_THIS.among(before + after)
        or {"rate", "rates"}.intersection(label)
        or CHOICES.intersection(before[-1:] + after[:1])
    ):
        return NO
    others = before + after
    markings = {word for begin, stop, _ in _MARKINGS.find(others) for word in others[begin:stop]}
    has_number = any(map(has_digit, after))
    own_words = [word for word in others if word not in _TITLE_WORDS | markings and not has_digit(word)]
    alone = all(has_number and len(word) < 4 for word in own_words)  # short ones may be part of a number
    title = named + after[:4] + (before + label if alone else [])
    names_a_bill = marking == "credit" or not BILLS.isdisjoint(title)
    is_a_kind = not before and bool(_KINDS & {*label} or (CHOICES & {*label} and marking in label))
    if not others and not is_a_kind and _is_a_choice(rows, at, cell):
        return UNSURE if row.scanned or not row.grid else NO
    capitals = named[0].upper() in cell.text
    at_top = at < 6 or (bool(row.words) and row.height > 15)
    is_a_cost = len(row.cells) > 1 and bool(_CENTS.search(row.cells[-1].text))
    ends_a_number = not (alone or after) and has_digit(before[-1]) and capitals  # "Subaward 17 FINAL"
    is_a_stray = row.grid and not (at_top or capitals or is_a_kind or label or any(map(has_digit, others)))
    score = 2 * names_a_bill + capitals + at_top + (not before or not after) + min(len(_OURS & {*others}), 2)
    score += 2 + 3 * is_a_kind - 2 * is_a_stray if alone else 2 * ends_a_number
    score -= 4 * (is_a_cost and not (alone and names_a_bill))
    if marking == "final":
        return YES if score >= 4 else UNSURE if score == 3 and (alone or names_a_bill) else NO
    is_a_title = alone and (names_a_bill or ((capitals or is_a_kind) and not has_number))
    return YES if is_a_title and score >= 4 else NO


def _is_a_choice(rows: Sequence[Row], at: int, cell: Cell) -> bool:
    """The word stands in a list of choices, across or down, and no box was found for it."""
    column = [other for row in rows[max(at - 2, 0) : at + 3] for other in row.cells if other.overlaps(cell)]
    near = [plain_words(other.text) for other in (*rows[at].cells, *column) if not other.text.endswith(":")]
    return any(len(words) < 3 and CHOICES.intersection(words) for words in near)
