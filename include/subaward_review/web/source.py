"""A sender's file as it is shown: pages or rows, with a spot on each value read and each row cited."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from subaward_review.documents import count_pages, draw_page, format_of, read_document
from subaward_review.documents.text import decode
from subaward_review.domain.errors import Unreadable
from subaward_review.domain.invoice import Invoice
from subaward_review.domain.quote import Quote, find_phrase
from subaward_review.domain.reading import ORDINARY
from subaward_review.domain.review import Finding, LineReview, Review
from subaward_review.web import words

# Past these, reading the file again would keep the page waiting, so the stored rows are shown.
_LARGEST_TEXT, _LARGEST_WORKBOOK = 300_000, 150_000
_MOST_PAGES, _MOST_ROWS, _CONTEXT = 40, 300, 3
#: Along a page's longer side: enough to read small print when it is zoomed.
_PIXELS = 1900
#: A spot that has several tones is shown in the last of them.
_TONES = ("read", "note", "warn", "ask")
#: The value that a finding is about, where it quotes nothing.
_ABOUT = {
    "total": ("total-mismatch", "over-obligation", "cumulative-mismatch", "conversion-mismatch"),
    "period": ("overlapping-period", "period-overrun", "advance-billing", "already-billed", "sequence-gap"),
    "invoice": ("duplicate-invoice", "revises-closed", "superseded"),
    "subaward": ("no-terms", "terms-differ"),
    "subrecipient": ("wrong-payee",),
    "final": ("late-final", "after-final"),
}

#: Runs of text, each marked or not.
Pieces = list[tuple[str, bool]]


class Opened(NamedTuple):
    """A file has pages to draw, or rows of cells, or neither where it cannot be opened."""

    pages: int = 0
    rows: tuple[tuple[Quote, list[str]], ...] = ()
    grid: bool = False


@dataclass
class Highlight:
    quote: Quote
    label: str
    tone: str
    #: The words within it that show a fault.
    words: list[str] = field(default_factory=list)


class ShownRow(NamedTuple):
    quote: Quote
    #: Each with the spots that lie wholly in it.
    cells: list[tuple[Pieces, list[Highlight]]]
    spots: list[Highlight]
    after_gap: bool


@dataclass
class Source:
    #: The spots on each page that is shown, by its number.
    pages: dict[int, list[Highlight]]
    rows: list[ShownRow]
    grid: bool
    #: False where some of the file is left out.
    whole: bool

    @cached_property
    def keys(self) -> set[str]:
        """Of the spots that are shown."""
        spots = [*self.pages.values(), *(row.spots for row in self.rows)]
        spots += [inside for row in self.rows for _, inside in row.cells]
        return {key_of(spot.quote) for each in spots for spot in each}


def key_of(quote: Quote) -> str:
    """What ties a value or a finding on the page to its spot on the original."""
    return f"q{zlib.crc32(repr(quote).encode(errors='replace')):x}"


def pieces(text: str, phrases: Iterable[str]) -> Pieces:
    found: Pieces = []
    done = 0
    for start, end in sorted(filter(None, (find_phrase(phrase, text) for phrase in phrases))):
        if end > done:
            found += [(text[done:start], False), (text[max(start, done) : end], True)]
            done = end
    return [piece for piece in [*found, (text[done:], False)] if piece[0]]


def cited_words(line: LineReview) -> list[str]:
    cited = [problem.words for problem in line.problems]
    if (reading := line.reading) and reading.kind != ORDINARY:
        cited += [reading.words, reading.price_words if line.problems else ""]
    return [each for each in cited if each]


def places(invoice: Invoice) -> dict[str, Quote]:
    signed = invoice.certification
    more = {"certification": signed.statement, "signed": signed.signature} if signed else {}
    return {name: quote for name, quote in (more | invoice.places).items() if quote}


def quotes_for(finding: Finding, invoice: Invoice) -> list[Quote]:
    """Where on the invoice itself a finding points. Ledger detail has row numbers of its own."""
    in_ledger = {each.row for each in invoice.backup.transactions} if invoice.backup else set()
    found = [each for each in finding.evidence if each not in in_ledger]
    found += [each.quote for each in finding.candidates if not finding.field.startswith("terms.")]
    found += [line.row for line in invoice.lines if line.number in finding.lines]
    about = next((name for name, codes in _ABOUT.items() if finding.code in codes), finding.field)
    return found or [quote for name, quote in places(invoice).items() if name == about]


def spots_of(review: Review, invoice: Invoice) -> list[Highlight]:
    found: dict[Quote, Highlight] = {}

    def mark(quote: Quote, label: str, tone: str, cited: Iterable[str] = ()) -> None:
        spot = found.setdefault(quote, Highlight(quote, words.upper_first(label), tone))
        spot.tone = max(spot.tone, tone, key=_TONES.index)
        spot.words += cited

    reviewed = {line.line: line for line in review.lines}
    for line in invoice.lines:
        cited = cited_words(reviewed[line.number]) if line.number in reviewed else []
        mark(line.row, f"line {line.number}", "warn" if line.number in review.hold_lines else "read", cited)
    for name, quote in places(invoice).items():
        mark(quote, words.label(name), "read")
    for finding in review.findings:
        is_ours = finding.field or finding.code == "no-terms"
        tone = "note" if finding.severity == "note" else "ask" if is_ours else "warn"
        for quote in quotes_for(finding, invoice) if finding.code != "not-checked" else ():
            mark(quote, words.label(finding.field) or finding.code, tone)
    return [each for each in found.values() if each.quote.row or each.quote.box]


def opened(name: str, data: bytes, as_text: bool = False) -> Opened:
    kind = format_of(data)
    with suppress(Unreadable):
        if pages := count_pages(data):
            return Opened(pages)
        if len(data) > (_LARGEST_TEXT if kind == "text" else _LARGEST_WORKBOOK):
            return Opened()
        if as_text and kind == "text":
            lines = enumerate(decode(data).splitlines(), 1)
            return Opened(rows=tuple((Quote(text, row), [text]) for row, text in lines))
        rows = read_document(name, data).rows
        grid = any(row.grid for row in rows)
        return Opened(0, tuple((row.quote, row.values if grid else [row.text]) for row in rows), grid)
    return Opened()


def drawn(name: str, data: bytes, number: int) -> bytes | None:
    with suppress(Unreadable):
        if 1 <= number <= count_pages(data):
            return draw_page(data, number, _PIXELS)
    return None


def shown(file: Opened, spots: list[Highlight]) -> Source:
    if file.pages:
        # The larger first, so that a value's box lies over its row's and can be chosen.
        boxed = sorted((each for each in spots if each.quote.box), key=lambda each: -len(each.quote.text))
        numbers = {*range(1, min(file.pages, _MOST_PAGES) + 1), *(each.quote.page for each in boxed)}
        pages = {number: [each for each in boxed if each.quote.page == number] for number in sorted(numbers)}
        return Source(pages, [], False, len(pages) == file.pages)
    by_row: dict[tuple[str, int], list[Highlight]] = {}
    for spot in spots:
        by_row.setdefault((spot.quote.sheet, spot.quote.row), []).append(spot)
    # A mark must never land on another row, as it could if a later release numbers this file's rows anew.
    texts = {(quote.sheet, quote.row): quote.text for quote, _ in file.rows}
    if not all(_agree(texts.get(at, ""), each[0].quote.text) for at, each in by_row.items()):
        stored = tuple((each[0].quote, [each[0].quote.text]) for _, each in sorted(by_row.items()))
        return Source({}, _rows(stored, by_row), False, False)
    rows = _rows(file.rows, by_row)
    return Source({}, rows, file.grid, len(rows) == len(file.rows))


def _agree(row: str, cited: str) -> bool:
    """A quote is part of its row, or else a line that wraps, which is quoted with its cells put together."""
    is_part = "".join(cited.split()) in "".join(row.split())
    return is_part or (bool(row.strip()) and set(row.split()) <= set(cited.split()))


def _rows(
    read: tuple[tuple[Quote, list[str]], ...], by_row: dict[tuple[str, int], list[Highlight]]
) -> list[ShownRow]:
    """Of a long file, such as an export of many invoices: its head, and what is around this invoice's rows."""
    spots = [by_row.get((quote.sheet, quote.row), []) for quote, _ in read]
    kept = [at for at, own in enumerate(spots) for _ in own][:_MOST_ROWS]
    kept += [at for at, own in enumerate(spots) if any(each.tone != "read" or each.words for each in own)]
    wanted = {near for at in (0, *kept) for near in range(at - _CONTEXT, at + _CONTEXT + 1)}
    if len(read) <= _MOST_ROWS or not kept:
        wanted |= set(range(_MOST_ROWS))
    rows = []
    for at, (quote, texts) in enumerate(read):
        if at in wanted:
            left = spots[at]
            cited, cells = [word for each in left for word in each.words], []
            for text in texts:
                inside = [each for each in left if len(texts) > 1 and text and each.quote.text in text]
                left = [each for each in left if each not in inside]
                cells.append((pieces(text, cited), inside))
            rows.append(ShownRow(quote, cells, left, at - 1 not in wanted))
    return rows
